"""The palette, the sprites and the small pieces that both pictures share."""

from functools import cache, lru_cache
from pathlib import Path

from engine.events import Seat
from render.drawing import Canvas, Colour, Palette, Sprite, fit, fitting_size, load_art, text_width
from render.drawing.canvas import Align
from render.football.pictures import colours as c

SPRITES = Path(__file__).parent.parent / "sprites"
WIDTH, MARGIN = 800, 10
INNER = WIDTH - 2 * MARGIN
SMALL = 24
SCOREBOARD_HEIGHT = 84
_PLATE = 300

_INKS_BY_GROUND = {
    c.NIGHT: (c.PAPER, c.GOLD, c.RED, c.BLUE, c.PURPLE, *c.TEAMS),
    c.SLATE: (c.PAPER, c.GOLD, c.SKY, *c.TEAMS),
    c.GRASS: (c.PAPER, c.GOLD, c.NIGHT, *c.TEAMS),
    c.PAPER: (c.RED, c.BLUE, c.PURPLE, c.GAIN, c.LOSS),
}


@cache
def _reduced() -> tuple[Palette, dict[str, Sprite]]:
    art = {path.stem: load_art(path) for path in sorted(SPRITES.glob("*.png"))}
    ramps = [(ink, ground) for ground, inks in _INKS_BY_GROUND.items() for ink in inks]
    palette = Palette([c.MIST, c.STEEL, c.MOWN, c.CHALK], ramps, art.values())
    return palette, {name: Sprite(image, palette) for name, image in art.items()}


def sprite(name: str) -> Sprite:
    return _reduced()[1][name]


def new_canvas(height: int, width: int = WIDTH) -> Canvas:
    return Canvas(_reduced()[0], width, height, c.NIGHT)


def squeezed(
    canvas: Canvas, text: str, x: int, y: int, size: int, colour: Colour, room: int, align: Align = "left"
) -> int:
    """Write text smaller if it needs to be, and only then cut it."""
    size = fitting_size(text, room, size, SMALL)
    return canvas.text(fit(text, size, room), x, y, size, colour, align)


@lru_cache(maxsize=512)
def _word(word: str, size: int, colour: Colour) -> Canvas:
    canvas = new_canvas(2 * round(size * 0.6), text_width(f"{word} ", size))
    canvas.text(word, 1, canvas.height // 2, size, colour)
    return canvas


def line_width(text: str, size: int) -> int:
    return sum(text_width(f"{word} ", size) for word in text.split()) - text_width(" ", size)


def on_night(
    canvas: Canvas, text: str, x: int, y: int, size: int, colour: Colour, room: int = INNER, align: Align = "left"
) -> int:
    """As `squeezed`, on the plain background. Sentences seldom repeat but words do, so it pastes whole words."""
    width = line_width(text, size)
    if width > room:
        return squeezed(canvas, text, x, y, size, colour, room, align)
    x -= {"left": 0, "centre": width // 2, "right": width}[align] + 1
    for word in text.split():
        tile = _word(word, size, colour)
        canvas.image.paste(tile.image, (x, y - tile.height // 2))
        x += tile.width
    return width


def scoreboard(canvas: Canvas, names: tuple[str, ...], scores: tuple[int, int]) -> None:
    """Each team is on the side of the goal that it defends."""
    for seat in (0, 1):
        _plate(canvas, seat, names[seat], scores[seat])


def draw_clock(canvas: Canvas, clock: tuple[str, str]) -> None:
    room = INNER - 2 * _PLATE - 8
    on_night(canvas, clock[0], WIDTH // 2, 27 if clock[1] else 42, 30, c.PAPER, room, "centre")
    on_night(canvas, clock[1], WIDTH // 2, 61, SMALL, c.MIST, room, "centre")


def _plate(canvas: Canvas, seat: Seat, name: str, score: int) -> None:
    left = WIDTH - MARGIN - _PLATE if seat else MARGIN
    score_left, name_left = (left, left + 84) if seat else (left + _PLATE - 84, left)
    canvas.box(left, MARGIN, _PLATE, 66, c.SLATE, 12)
    canvas.box(score_left, MARGIN, 84, 66, c.TEAMS[seat], 12)
    squeezed(canvas, str(score), score_left + 42, 43, 48, c.NIGHT, 78, "centre")
    squeezed(canvas, name, name_left + (_PLATE - 84) // 2, 43, 32, c.TEAMS[seat], _PLATE - 104, "centre")
