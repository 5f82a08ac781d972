"""Draws the table. Seats take the corners, partners diagonally, which leaves the full width for a long straight."""

from dataclasses import dataclass
from functools import cache

from engine.events import Seat
from engine.tichu.cards import PHOENIX, Cards
from engine.tichu.view import Call, team_of
from render.drawing import Canvas, fit, fitting_size, pill_width, text_width
from render.drawing.pieces import (
    BADGE,
    CARD_HEIGHT,
    CARD_WIDTH,
    GOLD,
    INK,
    MARGIN,
    PAPER,
    SMALLEST_TEXT,
    TEAM_COLOURS,
    WIDTH,
    latest_plays,
    spread,
    squeezed,
    team_badge,
)
from render.numerals import number
from render.tichu.pictures import kit

HEIGHT = 588
_CENTRE = WIDTH // 2
_PLATE_WIDTH, _PLATE_HEIGHT = 370, 94
_FELT_TOP, _FELT_HEIGHT = 160, 314
_FELT_RIM, _NOTICE_BAND = 18, (240, 352)
_CARDS_TOP = 220
_HEADER, _FOOT = 30, 434
_NAME_LINE, _STATUS_LINE = 27, 69
_LEFT, _RIGHT, _UPPER, _LOWER = MARGIN, WIDTH - MARGIN - _PLATE_WIDTH, 58, 482
_CORNERS = ((_LEFT, _LOWER), (_RIGHT, _LOWER), (_RIGHT, _UPPER), (_LEFT, _UPPER))  # Counter-clockwise, by seat.
_ARROWS = {
    "right": (_CENTRE - 12, _LOWER + 35),
    "up": (WIDTH - MARGIN - 27, _CARDS_TOP + 72),
    "left": (_CENTRE - 12, _UPPER + 35),
    "down": (MARGIN + 3, _CARDS_TOP + 72),
}


@dataclass(frozen=True, slots=True)
class Plate:
    """One seat. `place` is empty until it is out, and `won` while its tricks have no points."""

    name: str
    count: int
    place: str
    call: Call | None
    call_label: str
    call_lost: bool
    won: str
    status: str
    waited_on: bool
    on_top: bool


@dataclass(frozen=True, slots=True)
class TopPlay:
    """The play to beat. `phoenix` is the rank to write on the Phoenix, if it is among the cards."""

    team: int
    owner: str
    reading: str
    cards: Cards
    phoenix: str
    bomb: bool


@dataclass(frozen=True, slots=True)
class Notice:
    """What the middle of the table says while no play lies there."""

    title: str
    detail: str
    backs: bool = False


@dataclass(frozen=True, slots=True)
class TableLayout:
    """All that is drawn, already in words."""

    goal: str
    totals: tuple[int, int]
    plates: tuple[Plate, ...]
    centre: TopPlay | Notice
    earlier: tuple[Cards, ...]
    note: str
    wish: str


def draw_table(table: TableLayout) -> bytes:
    canvas = _backdrop(tuple(plate.waited_on for plate in table.plates)).copy()
    _header(canvas, table)
    for seat, plate in enumerate(table.plates):
        _plate(canvas, seat, plate)
    if isinstance(table.centre, TopPlay):
        _top_play(canvas, table.centre)
    else:
        _notice(canvas, table.centre)
    _foot(canvas, table)
    if isinstance(table.centre, Notice) and not table.centre.backs:
        canvas = _lowered(canvas, with_foot=bool(table.earlier or table.note or table.wish))
    return canvas.png()


def _lowered(canvas: Canvas, *, with_foot: bool) -> Canvas:
    """Without the bare felt around a notice. A lead and the exchange need that room for their buttons."""
    foot = _FOOT - 32 if with_foot else _FELT_TOP + _FELT_HEIGHT - _FELT_RIM
    bands = (0, _FELT_TOP + _FELT_RIM), _NOTICE_BAND, (foot, HEIGHT)
    lowered, y = kit.new_canvas(sum(end - start for start, end in bands)), 0
    for start, end in bands:
        lowered.image.paste(canvas.image.crop((0, start, WIDTH, end)), (0, y))
        y += end - start
    return lowered


@cache
def _backdrop(lit: tuple[bool, ...]) -> Canvas:
    """The empty table, with a pale plate for each seat that is waited on."""
    canvas = kit.new_canvas(HEIGHT)
    canvas.box(MARGIN, _FELT_TOP, WIDTH - 2 * MARGIN, _FELT_HEIGHT, kit.FELT, 18)
    team_badge(canvas, 0, MARGIN + 12, _HEADER)
    team_badge(canvas, 1, WIDTH - MARGIN - 12 - BADGE, _HEADER)
    for seat, (x, y) in enumerate(_CORNERS):
        canvas.box(x, y, _PLATE_WIDTH, _PLATE_HEIGHT, PAPER if lit[seat] else kit.PLATE, 16)
        team_badge(canvas, team_of(seat), x + 12, y + _NAME_LINE)
    for direction, place in _ARROWS.items():
        canvas.paste(kit.sprite(f"marks/{direction}"), *place)
    return canvas


def _header(canvas: Canvas, table: TableLayout) -> None:
    inset = MARGIN + BADGE + 22
    canvas.text(number(table.totals[0]), inset, _HEADER, 36, TEAM_COLOURS[0])
    canvas.text(number(table.totals[1]), WIDTH - inset, _HEADER, 36, TEAM_COLOURS[1], "right")
    squeezed(canvas, table.goal, _CENTRE, _HEADER, 26, kit.MIST, 400, "centre")


def _plate(canvas: Canvas, seat: Seat, plate: Plate) -> None:
    x, y = _CORNERS[seat]
    right, upper, lower = x + _PLATE_WIDTH - 12, y + _NAME_LINE, y + _STATUS_LINE
    ink = INK if plate.waited_on else kit.MIST if plate.place else PAPER
    if plate.place:
        taken = canvas.pill(plate.place, right, upper, 26, INK, kit.MINT, "right")
    else:
        alarm = kit.RED if plate.waited_on else kit.CORAL
        taken = 36 + canvas.text(str(plate.count), right, upper + 1, 38, alarm if plate.count <= 2 else ink, "right")
        canvas.paste(kit.sprite("small/back"), right - taken, upper - 20)
    name_left = x + BADGE + 22
    squeezed(canvas, plate.name, name_left, upper, 30, ink, right - taken - 8 - name_left)

    if plate.waited_on or plate.on_top:
        colours = (INK, GOLD) if plate.waited_on else (GOLD, kit.NIGHT)
        left = x + 12 + canvas.pill(plate.status, x + 12, lower, SMALLEST_TEXT, *colours)
    else:
        left = x + 14 + canvas.text(plate.status, x + 14, lower, 26, kit.MIST)
    if plate.call_lost:
        right -= canvas.pill(f"× {plate.call_label}", right, lower, SMALLEST_TEXT, kit.CORAL, kit.NIGHT, "right") + 6
    elif plate.call:
        ground = kit.VIOLET if plate.call is Call.GRAND else kit.RED
        right -= canvas.pill(plate.call_label, right, lower, SMALLEST_TEXT, PAPER, ground, "right") + 6
    # Beside a call there may be room for the figure alone.
    figure = "".join(char for char in plate.won if not char.isalpha()).strip()
    won = next((text for text in (plate.won, figure) if text_width(text, SMALLEST_TEXT) <= right - left - 4), "")
    canvas.text(won, right, lower, SMALLEST_TEXT, INK if plate.waited_on else kit.MIST, "right")


def _top_play(canvas: Canvas, top: TopPlay) -> None:
    middle, lead_in = _FELT_TOP + 31, BADGE + 10 + text_width(top.owner, 28) + 16
    size = fitting_size(top.reading, WIDTH - 90 - lead_in, 30, SMALLEST_TEXT)
    x = _CENTRE - (lead_in + (pill_width if top.bomb else text_width)(top.reading, size)) // 2
    team_badge(canvas, top.team, x, middle)
    canvas.text(top.owner, x + BADGE + 10, middle, 28, PAPER)
    if top.bomb:
        canvas.pill(top.reading, x + lead_in, middle, size, PAPER, kit.RED)
    else:
        canvas.text(top.reading, x + lead_in, middle, size, GOLD)

    lefts = spread(len(top.cards), 718)
    for card, left in zip(top.cards, lefts, strict=True):
        canvas.paste(kit.sprite(f"cards/{card}"), left, _CARDS_TOP)
        if card == PHOENIX:
            visible = min(lefts.step, CARD_WIDTH)
            size = fitting_size(top.phoenix, visible - 26, 34, SMALLEST_TEXT)
            middle = _CARDS_TOP + CARD_HEIGHT - size
            canvas.pill(top.phoenix, left + visible // 2, middle, size, INK, PAPER, "centre")


def _notice(canvas: Canvas, notice: Notice) -> None:
    if notice.backs:
        for left in spread(8, 400):
            canvas.paste(kit.sprite("cards/back"), left, _FELT_TOP + 22)
    middle = 394 if notice.backs else 272
    squeezed(canvas, notice.title, _CENTRE, middle, 40 if notice.backs else 48, GOLD, 690, "centre")
    squeezed(canvas, notice.detail, _CENTRE, middle + (46 if notice.backs else 56), 28, PAPER, 690, "centre")


def _foot(canvas: Canvas, table: TableLayout) -> None:
    left, right = MARGIN + 14, WIDTH - MARGIN - 14
    if table.wish:
        right -= canvas.pill(table.wish, right, _FOOT, 30, INK, GOLD, "right") + 14
    right -= canvas.text(fit(table.note, 26, 340), right, _FOOT, 26, PAPER, "right") + 14
    latest_plays(canvas, table.earlier, kit.small, (left, right), _FOOT, kit.MIST)
