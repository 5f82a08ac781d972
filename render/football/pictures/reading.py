"""How the last play was read: its cards, its dice, and the chart with the cell marked."""

from dataclasses import dataclass
from functools import lru_cache

from engine.football.charts.model import FAILED, GOOD, Cell, Chart
from engine.football.dice import COLUMNS, ROWS
from render.drawing import Canvas, Colour, fitting_size
from render.football.naming import span
from render.football.pictures import colours as c
from render.football.pictures.kit import INNER, MARGIN, SMALL, WIDTH, new_canvas, on_night, sprite, squeezed

_CARD_WIDTH, _CARD_HEIGHT, _TITLE, _MODIFIER_WIDTH = 200, 150, 38, 54
_CELL_WIDTH, _CELL_HEIGHT, _LABELS = 71, 36, 70
_CHART_HEIGHT = 6 * _CELL_HEIGHT
HEIGHT = _CARD_HEIGHT + 8 + _CHART_HEIGHT
_BIG_GAIN, _RIM = 10, 5


@dataclass(frozen=True, slots=True)
class Card:
    """A card's name and its diagram's sprite."""

    title: str
    diagram: str
    colour: Colour
    modifier: str = ""


@dataclass(frozen=True, slots=True)
class Shown:
    """A reading in words. With no `right` card, `result` takes its place."""

    left: Card
    right: Card | None
    result: tuple[str, str]
    dice: tuple[int, ...]
    sums: tuple[str, str]
    chart: Chart
    cell: tuple[int, int]
    letters: tuple[tuple[str, str], ...]
    plain: bool  # Whether more yards are neither good nor bad, as on the Penalty card.


@lru_cache(maxsize=128)
def _card(card: Card) -> Canvas:
    canvas = new_canvas(_CARD_HEIGHT, _CARD_WIDTH)
    canvas.box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, card.colour, 8)
    room = _CARD_WIDTH
    if card.modifier:
        room -= _MODIFIER_WIDTH + 4
        canvas.box(room, 4, _MODIFIER_WIDTH, _TITLE - 8, c.PAPER, 6)
        canvas.text(card.modifier, room + _MODIFIER_WIDTH // 2, _TITLE // 2, 30, c.NIGHT, "centre")
    squeezed(canvas, card.title, room // 2, _TITLE // 2, 28, c.PAPER, room - 10, "centre")
    canvas.paste(sprite(card.diagram), 4, _TITLE)
    return canvas


@lru_cache(maxsize=64)
def _die(name: str, number: int) -> Canvas:
    canvas = new_canvas(76, 76)
    canvas.paste(sprite(name), 0, 0)
    canvas.text(str(number), 38, 41, 32, c.PAPER, "centre")
    return canvas


def _ground(cell: Cell, longest_plain: int) -> Colour:
    if isinstance(cell, str):
        return c.GAIN if cell == GOOD else c.LOSS if cell == FAILED else c.RED
    return c.LONG_GAIN if cell > longest_plain else c.GAIN if cell > 0 else c.LOSS if cell else c.SLATE


def _label(cell: Cell, letters: tuple[tuple[str, str], ...]) -> str:
    return dict(letters)[cell] if isinstance(cell, str) else str(cell).replace("-", "−")


def _corner(row: int, column: int) -> tuple[int, int]:
    return _LABELS + column * _CELL_WIDTH, (row + 1) * _CELL_HEIGHT


def _write(canvas: Canvas, text: str, x: int, y: int, ink: Colour, ground: Colour, size: int = 26) -> None:
    canvas.box(x + 1, y + 1, _CELL_WIDTH - 2, _CELL_HEIGHT - 2, ground)
    size = fitting_size(text, _CELL_WIDTH - 6, size, 22)
    canvas.text(text, x + _CELL_WIDTH // 2, y + _CELL_HEIGHT // 2, size, ink, "centre")


@lru_cache(maxsize=64)
def _chart(chart: Chart, letters: tuple[tuple[str, str], ...], plain: bool) -> Canvas:
    canvas = new_canvas(_CHART_HEIGHT, INNER)
    numbers = sorted(cell for row in chart for cell in row if isinstance(cell, int)) or [0]
    longest_plain = max(_BIG_GAIN - 1, numbers[len(numbers) * 2 // 3])
    for column, sums in enumerate(COLUMNS):
        _write(canvas, span(sums), _corner(0, column)[0], 0, c.MIST, c.NIGHT, 22)
    for row, cells in enumerate(chart):
        _write(canvas, span(ROWS[row]), -1, _corner(row, 0)[1], c.MIST, c.NIGHT, SMALL)
        for column, cell in enumerate(cells):
            ground = c.SLATE if plain else _ground(cell, longest_plain)
            _write(canvas, _label(cell, letters), *_corner(row, column), c.PAPER, ground)
    return canvas


@lru_cache(maxsize=256)
def _lit(text: str, ink: Colour, ground: Colour, size: int, rim: int = 0) -> Canvas:
    """A cell or a heading that the dice chose, `rim` pixels larger all round."""
    canvas = new_canvas(_CELL_HEIGHT + 2 * rim, _CELL_WIDTH + 2 * rim)
    if rim:
        canvas.box(3, 3, canvas.width - 6, canvas.height - 6, ground)
    _write(canvas, text, rim, rim, ink, ground, size)
    return canvas


def _draw_chart(canvas: Canvas, top: int, shown: Shown) -> None:
    row, column = shown.cell
    canvas.image.paste(_chart(shown.chart, shown.letters, shown.plain).image, (MARGIN, top))
    x, y = _corner(row, column)
    x, y = x + MARGIN, y + top
    cell = _label(shown.chart[row][column], shown.letters)
    canvas.image.paste(_lit(span(COLUMNS[column]), c.PAPER, c.PURPLE, 22).image, (x, top))
    canvas.image.paste(_lit(span(ROWS[row]), c.PAPER, c.RED, SMALL).image, (MARGIN - 1, y))
    canvas.image.paste(_lit(cell, c.NIGHT, c.GOLD, 32, _RIM).image, (x - _RIM, y - _RIM))


def _draw_dice(canvas: Canvas, top: int, dice: tuple[int, ...]) -> None:
    names = ("d10-offence", "d10-defence", "d12", "d12") if len(dice) == 4 else ("d10-offence", "d12", "d12")
    for place, (name, number) in enumerate(zip(names, dice, strict=True)):
        canvas.image.paste(_die(name, number).image, (WIDTH // 2 - 43 * len(dice) + 5 + 86 * place, top))


def draw_reading(canvas: Canvas, top: int, shown: Shown) -> None:
    right = WIDTH - MARGIN - _CARD_WIDTH
    canvas.image.paste(_card(shown.left).image, (MARGIN, top))
    if shown.right is not None:
        canvas.image.paste(_card(shown.right).image, (right, top))
    else:
        middle = right + _CARD_WIDTH // 2
        canvas.box(right, top, _CARD_WIDTH, _CARD_HEIGHT, c.SLATE, 8)
        squeezed(canvas, shown.result[0], middle, top + (60 if shown.result[1] else 75), 60, c.GOLD, 180, "centre")
        canvas.text(shown.result[1], middle, top + 114, SMALL, c.MIST, "centre")
    _draw_dice(canvas, top, shown.dice)
    for line, text in enumerate(shown.sums):
        on_night(canvas, text, WIDTH // 2, top + 99 + 33 * line, 26, c.PAPER, 368, "centre")
    _draw_chart(canvas, top + _CARD_HEIGHT + 8, shown)
