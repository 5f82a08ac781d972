"""The bands above and below a board: its owner, the market, and the pieces in hand."""

from functools import lru_cache

from engine.cascadia.moves import TURN_LETTERS
from engine.cascadia.tiles import face
from render.cascadia.colours import CREAM, GOLD, INK, MIST, PANEL, RAISED, WHITE
from render.cascadia.pictures import kit
from render.cascadia.pictures.kit import NATURE, WIDTH
from render.drawing import Canvas, fit, fitting_size

PLATE_HEIGHT = 60


@lru_cache(maxsize=32)
def plate(name: str, nature: int, total: int, lit: bool, width: int = WIDTH) -> Canvas:
    canvas, middle = kit.blank(PLATE_HEIGHT, width), PLATE_HEIGHT // 2 + 2
    canvas.box(6, 6, width - 12, PLATE_HEIGHT - 8, GOLD if lit else RAISED, 14)
    ink = INK if lit else CREAM
    canvas.text(fit(name, 30, width - 190), 20, middle, 30, ink)
    kit.draw_token(canvas, NATURE, (width - 146, middle), 38)
    canvas.text(str(nature), width - 122, middle, 28, ink)
    canvas.text(str(total), width - 20, middle, 36, ink, "right")
    return canvas


@lru_cache(maxsize=8)
def market(tiles: tuple[str, ...], tokens: tuple[str, ...], picked: tuple[int, ...] = ()) -> Canvas:
    """`picked` tokens are about to be replaced."""
    canvas = kit.blank(188)
    for slot, (tile, token) in enumerate(zip(tiles, tokens, strict=True), 1):
        left = 200 * slot - 200
        kit.draw_tile(canvas, tile, 0, "", (left + 84, 76), 128)
        canvas.pill(str(slot), left + 34, 156, 36, INK, CREAM, "centre")
        if slot in picked:
            canvas.box(left + 96, 92, 96, 96, GOLD, 48)
        kit.draw_token(canvas, token, (left + 144, 140), 80)
    return canvas


def in_hand(tile: str, rotation: int, token: str, caption: str, change: str) -> Canvas:
    canvas = kit.blank(150)
    canvas.box(6, 0, WIDTH - 12, 3, RAISED)
    if tile:
        kit.draw_tile(canvas, tile, rotation, "", (76, 78), 116)
    kit.draw_token(canvas, token, (186 if tile else 76, 78), 80)
    left = 250 if tile else 140
    room = WIDTH - left - 30 - (canvas.pill(change, WIDTH - 20, 78, 56, INK, GOLD, "right") if change else 0)
    canvas.text(caption, left, 78, fitting_size(caption, room, 36, 24), CREAM)
    return canvas


def rotations(tile: str, changes: tuple[str, ...], shown: int) -> Canvas:
    canvas = kit.blank(208)
    canvas.box(6, 0, WIDTH - 12, 3, RAISED)
    for rotation, change in enumerate(changes):
        x = 70 + 132 * rotation
        kit.draw_ground(canvas, face(tile).terrain, rotation, (x, 80), 116)
        if rotation == shown:
            kit.draw_rim(canvas, WHITE, (x, 80), 116)
        canvas.pill(TURN_LETTERS[rotation], x, 80, 40, CREAM, PANEL, "centre")
        canvas.text(change, x, 178, 34, GOLD if change == changes[shown] else MIST, "centre")
    return canvas


@lru_cache(maxsize=32)
def heading(left: str, right: str) -> Canvas:
    canvas = kit.blank(48)
    used = canvas.text(right, WIDTH - 16, 30, 28, MIST, "right")
    canvas.text(fit(left, 30, WIDTH - 48 - used), 16, 30, 30, CREAM)
    return canvas
