"""The scoring cards as small diagrams."""

from functools import lru_cache

from engine.cascadia.board import Spot
from engine.cascadia.tiles import SPECIES
from engine.cascadia.wildlife import LETTERS, Card, card_set
from render.cascadia.colours import CREAM, GOLD, INK, MIST, PANEL, RAISED
from render.cascadia.naming import card_points, card_title
from render.cascadia.pictures import kit
from render.cascadia.pictures.boards import Frame, draw_links
from render.cascadia.pictures.kit import WIDTH
from render.drawing import Canvas, fitting_size
from render.language import Words

# Rows of a board, each cell two characters wide. Capitals are the animals that score, and "." is an empty cell.
DIAGRAMS = {
    "bA": (" . . .", ". B B .", " . . ."),
    "bB": (" B", "B B"),
    "bC": ("B . B B", " . . .", "B B B"),
    "bD": (" B B", "B B"),
    "eA": ("E E E E",),
    "eB": (" E", "E E", " E"),
    "eC": (" E E", "E E E", "     E"),
    "eD": (" E E", "E . E", " E E"),
    "sA": (" S S   S", "S   S S"),
    "sB": (" S S", "S   S S"),
    "sC": (" S S", "S"),
    "sD": (" b f", "S S S", " h e"),
    "hA": (" . .", ". H .", " . ."),
    "hB": (" . . .", "H . . H", " . . ."),
    "hC": ("  H", " . .", "H . H"),
    "hD": ("H b e H",),
    "fA": (" b e", "s F h", " f ."),
    "fB": (" b b", "s F e", " s e"),
    "fC": (" e e", "e F e", " . ."),
    "fD": (" b b e", "s F F e", " s . ."),
}
_ANY_GROUP = (" X X", "X")
_LINKS = {"hB": 1, "hC": 3, "hD": 1}
_COUNTED = {"bA": "pairs", "hC": "lines", "hD": "species", "fA": "species", "fB": "species", "fD": "species"}
_STRIP_HEIGHT = 142
_ROW_HEIGHT = 176


def diagram(card: Card) -> dict[Spot, str]:
    own = SPECIES[card.species]
    rows = DIAGRAMS.get(own + card.name) or [row.replace("X", own.upper()) for row in _ANY_GROUP]
    shift = len(rows[0]) - len(rows[0].lstrip())
    return {((x - shift - r) // 2, r): mark for r, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def _draw_diagram(canvas: Canvas, card: Card, x: int, y: int, width: int, height: int) -> None:
    cells = diagram(card)
    frame = Frame.around(cells, width, height, height // 2)
    places = {(x + frame.at(spot)[0], y + frame.at(spot)[1]): mark for spot, mark in cells.items()}
    for at in places:
        kit.draw_hexagon(canvas, RAISED, at, frame.pitch)
    ends = [at for at, mark in places.items() if mark.isupper()]
    lines = range(_LINKS.get(SPECIES[card.species] + card.name, 0))
    draw_links(canvas, [(ends[n - 1], ends[n], card.species) for n in lines], frame.pitch)
    for at, mark in places.items():
        if mark != ".":
            kit.draw_token(canvas, mark.lower(), at, round(frame.pitch * (0.98 if mark.isupper() else 0.74)))


@lru_cache(maxsize=16)
def card_strip(cards: str) -> Canvas:
    canvas, width = kit.blank(_STRIP_HEIGHT), WIDTH // 5
    for card in card_set(cards):
        left = card.species * width
        canvas.box(left + 3, 6, width - 6, _STRIP_HEIGHT - 12, PANEL, 14)
        _draw_diagram(canvas, card, left + 4, 18, width - 8, _STRIP_HEIGHT - 24)
        if card.name in LETTERS:
            canvas.text(card.name, left + 11, 26, 28, GOLD)
    return canvas


def draw_cards(cards: str, words: Words) -> bytes:
    canvas = kit.blank(5 * _ROW_HEIGHT + 8)
    for card in card_set(cards):
        top = card.species * _ROW_HEIGHT + 8
        canvas.box(8, top, WIDTH - 16, _ROW_HEIGHT - 8, PANEL, 18)
        _draw_diagram(canvas, card, 12, top + 2, 232, _ROW_HEIGHT - 12)
        title = card_title(card, words)
        unit = words(f"cascadia.picture.by.{_COUNTED.get(SPECIES[card.species] + card.name, 'animals')}")
        room = 510 - canvas.text(unit, WIDTH - 24, top + 35, 24, MIST, "right")
        canvas.text(title, 256, top + 34, fitting_size(title, room, 34, 24), CREAM)
        if not (table := card_points(card)):
            canvas.text(words("cascadia.picture.surrounded"), 256, top + 104, 26, MIST)
        for column, (count, points) in enumerate(table):
            middle = 286 + 66 * column
            canvas.text(count, middle, top + 84, 26, MIST, "centre")
            canvas.box(middle - 30, top + 106, 60, 48, INK, 12)
            canvas.text(str(points), middle, top + 130, 32, GOLD, "centre")
    return canvas.png()
