"""Draws the table. Seats are rows in turn order, which hold eight players; the play lies last, next to the hand."""

from dataclasses import dataclass

from engine.climbing.cards import Cards, Faces
from render.climbing.pictures.kit import BACK, MARK, Brush
from render.climbing.pictures.particulars import Role, Sign
from render.climbing.pictures.themes import CORAL, MINT, MIST, RED, Theme
from render.drawing import Colour, fit, fitting_size, pill_width, text_width
from render.drawing.captions import number
from render.drawing.pieces import (
    BADGE,
    GOLD,
    INK,
    MARGIN,
    PAPER,
    SMALLEST_TEXT,
    TEAM_COLOURS,
    WIDTH,
    latest_plays,
    small_width,
    squeezed,
    team_badge,
)

FELT = (WIDTH - 2 * MARGIN, 296)
_CENTRE, _LEFT, _RIGHT = WIDTH // 2, MARGIN + 12, WIDTH - MARGIN - 12
_HEADER, _GAP = 66, 4
_CAPTION, _CARDS, _FOOT = 30, 58, 261  # From the top of the felt.
_TOTAL_COLUMN, _COUNT_COLUMN, _STATUS_COLUMN = 110, 84, 136
_FEW_CARDS = 2


@dataclass(frozen=True, slots=True)
class Row:
    """One seat. `place` is empty until it is out, and `count` is None once it has left the match."""

    name: str
    team: int | None
    role: Role
    status: str
    count: int | None
    place: str
    total: int
    waited_on: bool
    on_top: bool


@dataclass(frozen=True, slots=True)
class TopPlay:
    """The play to beat."""

    owner: str
    reading: str
    faces: Faces
    bomb: bool


@dataclass(frozen=True, slots=True)
class Notice:
    """What the felt says while there is no play to beat."""

    title: str
    detail: str
    faces: Faces = ()


@dataclass(frozen=True, slots=True)
class Table:
    """All that is drawn, already in words."""

    theme: Theme
    goal: str
    sign: Sign
    team_totals: tuple[int, ...]
    rows: tuple[Row, ...]
    centre: TopPlay | Notice
    earlier: tuple[Cards, ...]
    note: str


def draw_table(table: Table) -> bytes:
    pitch = 66 if len(table.rows) <= 5 else 52
    felt_top = _HEADER + pitch * len(table.rows) + _GAP
    brush = Brush(table.theme, felt_top + FELT[1] + MARGIN)
    _header(brush, table)
    role_width = max(_role_width(row.role) for row in table.rows)
    for line, row in enumerate(table.rows):
        _row(brush, row, _HEADER + line * pitch, pitch - _GAP, role_width)
    brush.canvas.paste(brush.own("felt"), MARGIN, felt_top)
    if isinstance(table.centre, TopPlay):
        _top_play(brush, table.centre, felt_top)
    else:
        _notice(brush, table.centre, felt_top)
    _foot(brush, table, felt_top + _FOOT)
    return brush.canvas.png()


def _header(brush: Brush, table: Table) -> None:
    canvas, sign, middle, right = brush.canvas, table.sign, _HEADER // 2, WIDTH - MARGIN
    for team, total in reversed(list(enumerate(table.team_totals))):
        right -= canvas.text(number(total), right - 8, middle, 36, TEAM_COLOURS[team], "right") + BADGE + 18
        team_badge(canvas, team, right, middle)
        right -= 18
    if sign.cards:
        right -= small_width(len(sign.cards)) + 10
        brush.small_cards(sign.cards, right + 10, middle)
    if sign.mark:
        right -= brush.mark(sign.mark, right - 232, middle)
    if sign.alarm:
        right -= canvas.pill(sign.text, right, middle, 26, PAPER, RED, "right")
    elif sign.text:
        right -= canvas.text(sign.text, right - 4, middle, 26, GOLD, "right") + 4
    canvas.paste(brush.own("emblem"), MARGIN + 4, middle - 24)
    squeezed(canvas, table.goal, MARGIN + 62, middle, 28, PAPER, right - MARGIN - 74)


def _role_width(role: Role) -> int:
    if not role.text:
        return 0
    return text_width(role.text, SMALLEST_TEXT) + 12 + (small_width(len(role.cards)) + 8 if role.cards else 0)


def _row(brush: Brush, row: Row, top: int, height: int, role_width: int) -> None:
    canvas, middle, left, right = brush.canvas, top + height // 2, _LEFT, _RIGHT
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, height, PAPER if row.waited_on else brush.theme.plate, 12)
    ink = INK if row.waited_on else PAPER if row.count else MIST
    if row.team is None:
        _total(brush, row.total, middle, ink)
        right -= _TOTAL_COLUMN
    else:
        team_badge(canvas, row.team, left, middle)
        left += BADGE + 10
    if row.role.mark:
        brush.mark(row.role.mark, left - 4, middle)
        left += MARK + 4

    _cards_held(brush, row, right, middle, ink)
    right -= _COUNT_COLUMN
    if row.waited_on or row.on_top:
        colours = (INK, GOLD) if row.waited_on else (GOLD, brush.theme.night)
        canvas.pill(row.status, right - _STATUS_COLUMN // 2, middle, SMALLEST_TEXT, *colours, "centre")
    elif row.status:
        canvas.text(row.status, right - _STATUS_COLUMN // 2, middle, SMALLEST_TEXT, MIST, "centre")
    right -= _STATUS_COLUMN + role_width

    if row.role.text:
        taken = canvas.text(row.role.text, right, middle, SMALLEST_TEXT, INK if row.waited_on else GOLD)
        brush.small_cards(row.role.cards, right + taken + 8, middle)
    squeezed(canvas, row.name, left, middle, 30, ink, right - left - 14)


def _total(brush: Brush, total: int, middle: int, ink: Colour) -> None:
    if brush.theme.tally == "tokens":
        brush.tokens(total, _RIGHT + 4, middle)
        return
    text, left = number(total), _RIGHT - _TOTAL_COLUMN + 18
    size = fitting_size(text, 62, 28, SMALLEST_TEXT)
    if brush.canvas.text(text, _RIGHT, middle, size, ink, "right") <= 62:
        brush.mark(brush.theme.tally, left, middle)


def _cards_held(brush: Brush, row: Row, right: int, middle: int, ink: Colour) -> None:
    if row.place:
        brush.canvas.pill(row.place, right - 37, middle, 26, INK, MINT, "centre")
    elif row.count is not None:
        brush.canvas.paste(brush.own(BACK, (26, 36)), right - 74, middle - 18)
        alarm = RED if row.waited_on else CORAL
        brush.canvas.text(str(row.count), right - 42, middle, 34, alarm if row.count <= _FEW_CARDS else ink)


def _top_play(brush: Brush, top: TopPlay, felt_top: int) -> None:
    canvas, middle, lead_in = brush.canvas, felt_top + _CAPTION, text_width(top.owner, 28) + 18
    size = fitting_size(top.reading, _RIGHT - _LEFT - 30 - lead_in, 30, SMALLEST_TEXT)
    x = _CENTRE - (lead_in + (pill_width if top.bomb else text_width)(top.reading, size)) // 2
    canvas.text(top.owner, x, middle, 28, PAPER)
    if top.bomb:
        canvas.pill(top.reading, x + lead_in, middle, size, INK, GOLD)
    else:
        canvas.text(top.reading, x + lead_in, middle, size, GOLD)
    brush.fan(top.faces, felt_top + _CARDS, _RIGHT - _LEFT)


def _notice(brush: Brush, notice: Notice, felt_top: int) -> None:
    canvas, room = brush.canvas, _RIGHT - _LEFT
    if notice.faces:
        squeezed(canvas, notice.title, _CENTRE, felt_top + _CAPTION, 34, GOLD, room, "centre")
        brush.fan(notice.faces, felt_top + _CARDS, room)
        squeezed(canvas, notice.detail, _CENTRE, felt_top + _FOOT, 28, PAPER, room, "centre")
    else:
        squeezed(canvas, notice.title, _CENTRE, felt_top + 100, 46, GOLD, room, "centre")
        squeezed(canvas, notice.detail, _CENTRE, felt_top + 154, 28, PAPER, room, "centre")


def _foot(brush: Brush, table: Table, middle: int) -> None:
    right = _RIGHT - brush.canvas.text(fit(table.note, 26, 400), _RIGHT, middle, 26, PAPER, "right") - 14
    latest_plays(brush.canvas, table.earlier, brush.small, (_LEFT, right), middle, MIST)
