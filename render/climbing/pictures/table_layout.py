"""Draws the table. Seats are rows in turn order, which hold eight players; the play lies last, next to the hand."""

from dataclasses import dataclass
from functools import lru_cache

from engine.climbing.cards import Cards, Faces
from render.climbing.pictures.painter import BACK, MARK, CardPainter
from render.climbing.pictures.theme import CORAL, MINT, MIST, RED, Theme
from render.drawing import Canvas, Colour, fit, fitting_size, pill_width, text_width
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
from render.numerals import number

FELT = (WIDTH - 2 * MARGIN, 296)
NAME_ROOM = 250  # For a name in a notice.
_CENTRE, _LEFT, _RIGHT = WIDTH // 2, MARGIN + 12, WIDTH - MARGIN - 12
_HEADER, _GAP = 66, 4
_CAPTION, _CARDS, _FOOT = 30, 58, 261  # From the top of the felt.
_BARE_CUT = 100  # How much lower the felt is with no cards on it.
_CORNER = 16
_TOTAL_COLUMN, _COUNT_COLUMN, _STATUS_COLUMN = 106, 84, 136
_FEW_CARDS = 2


@dataclass(frozen=True, slots=True)
class Role:
    """What a seat is or has in this round: a mark before its name, and words or face-up cards after it."""

    mark: str = ""
    text: str = ""
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Sign:
    """What the whole table should know, in the top right corner. `told` is for the alt text."""

    text: str = ""
    told: str = ""
    mark: str = ""
    cards: Cards = ()
    alarm: bool = False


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
    told: bool = False  # Whether the alt text names the faces.


@dataclass(frozen=True, slots=True)
class TableLayout:
    """All that is drawn, already in words."""

    theme: Theme
    goal: str
    sign: Sign
    team_totals: tuple[int, ...]
    rows: tuple[Row, ...]
    centre: TopPlay | Notice
    earlier: tuple[Faces, ...]
    note: str


def draw_table(table: TableLayout) -> bytes:
    pitch, felt_top = _measures(len(table.rows))
    cut = 0 if table.centre.faces else _BARE_CUT
    painter = _backdrop(table.theme, len(table.rows), bool(table.team_totals), cut)
    _header(painter, table)
    role_width = max(_role_width(row.role) for row in table.rows)
    for line, row in enumerate(table.rows):
        _row(painter, row, _HEADER + line * pitch, pitch - _GAP, role_width)
    if isinstance(table.centre, TopPlay):
        _top_play(painter, table.centre, felt_top)
    else:
        _notice(painter, table.centre, felt_top)
    _foot(painter, table, felt_top + _FOOT - cut)
    return painter.canvas.png()


def _measures(players: int) -> tuple[int, int]:
    """The distance from one row to the next, and the top of the felt."""
    pitch = 66 if players <= 5 else 52
    return pitch, _HEADER + pitch * players + _GAP


def _plate_width(teams: bool) -> int:
    """Partners have no total of their own beside them."""
    return WIDTH - 2 * MARGIN - (0 if teams else _TOTAL_COLUMN + _GAP)


@lru_cache(maxsize=12)
def _above_felt(theme: Theme, players: int, teams: bool) -> Canvas:
    pitch, felt_top = _measures(players)
    painter = CardPainter(theme, felt_top)
    painter.canvas.paste(painter.own("emblem"), MARGIN + 4, _HEADER // 2 - 24)
    for top in range(_HEADER, _HEADER + pitch * players, pitch):
        painter.canvas.box(MARGIN, top, _plate_width(teams), pitch - _GAP, theme.plate, 12)
        if not teams:
            painter.canvas.box(WIDTH - MARGIN - _TOTAL_COLUMN, top, _TOTAL_COLUMN, pitch - _GAP, theme.felt, 12)
    return painter.canvas


def _backdrop(theme: Theme, players: int, teams: bool, cut: int) -> CardPainter:
    above = _above_felt(theme, players, teams)
    felt_top = above.height
    painter = CardPainter(theme, felt_top + FELT[1] - cut + MARGIN)
    painter.canvas.image.paste(above.image)
    felt = painter.own("felt").body
    painter.canvas.image.paste(felt.crop((0, cut, *FELT)), (MARGIN, felt_top))
    for left in (0, FELT[0] - _CORNER):
        painter.canvas.image.paste(felt.crop((left, 0, left + _CORNER, _CORNER)), (MARGIN + left, felt_top))
    return painter


def _header(painter: CardPainter, table: TableLayout) -> None:
    canvas, sign, middle, right = painter.canvas, table.sign, _HEADER // 2, WIDTH - MARGIN
    for team, total in reversed(list(enumerate(table.team_totals))):
        right -= canvas.text(number(total), right - 8, middle, 36, TEAM_COLOURS[team], "right") + BADGE + 18
        team_badge(canvas, team, right, middle)
        right -= 18
    if sign.cards:
        right -= small_width(len(sign.cards)) + 10
        painter.small_cards(sign.cards, right + 10, middle)
    if sign.mark:
        right -= painter.mark(sign.mark, right - 232, middle)
    if sign.alarm:
        right -= canvas.pill(sign.text, right, middle, 26, PAPER, RED, "right")
    elif sign.text:
        right -= canvas.text(sign.text, right - 4, middle, 26, GOLD, "right") + 4
    squeezed(canvas, table.goal, MARGIN + 62, middle, 28, PAPER, right - MARGIN - 74)


def _role_width(role: Role) -> int:
    if not role.text:
        return 0
    return text_width(role.text, SMALLEST_TEXT) + 12 + (small_width(len(role.cards)) + 8 if role.cards else 0)


def _row(painter: CardPainter, row: Row, top: int, height: int, role_width: int) -> None:
    canvas, middle, left, right = painter.canvas, top + height // 2, _LEFT, _RIGHT
    if row.waited_on:
        canvas.box(MARGIN, top, _plate_width(row.team is not None), height, PAPER, 12)
    ink = INK if row.waited_on else PAPER if row.count else MIST
    if row.team is None:
        _total(painter, row.total, middle)
        right -= _TOTAL_COLUMN + _GAP
    else:
        team_badge(canvas, row.team, left, middle)
        left += BADGE + 10
    if row.role.mark:
        painter.mark(row.role.mark, left - 4, middle)
        left += MARK + 4

    _cards_held(painter, row, right, middle, ink)
    right -= _COUNT_COLUMN
    if row.waited_on or row.on_top:
        colours = (INK, GOLD) if row.waited_on else (GOLD, painter.theme.night)
        canvas.pill(row.status, right - _STATUS_COLUMN // 2, middle, SMALLEST_TEXT, *colours, "centre")
    elif row.status:
        canvas.text(row.status, right - _STATUS_COLUMN // 2, middle, SMALLEST_TEXT, MIST, "centre")
    right -= _STATUS_COLUMN + role_width

    if row.role.text:
        taken = canvas.text(row.role.text, right, middle, SMALLEST_TEXT, painter.theme.felt if row.waited_on else GOLD)
        painter.small_cards(row.role.cards, right + taken + 8, middle)
    squeezed(canvas, row.name, left, middle, 30, ink, right - left - 14)


def _total(painter: CardPainter, total: int, middle: int) -> None:
    canvas, centre, text = painter.canvas, WIDTH - MARGIN - _TOTAL_COLUMN // 2, number(total)
    if painter.theme.counter and total:
        painter.counters(total, centre, middle)
    elif painter.theme.counter or len(text) > 3:
        squeezed(canvas, text, centre, middle, 30, PAPER, _TOTAL_COLUMN - 6, "centre")
    else:
        x = centre - (text_width(text, 30) + 36) // 2
        canvas.text(text, x + painter.mark(painter.theme.tally, x, middle) + 6, middle, 30, PAPER)


def _cards_held(painter: CardPainter, row: Row, right: int, middle: int, ink: Colour) -> None:
    if row.place:
        painter.canvas.pill(row.place, right - 37, middle, 26, INK, MINT, "centre")
    elif row.count is not None:
        painter.canvas.paste(painter.own(BACK, (26, 36)), right - 74, middle - 18)
        alarm = RED if row.waited_on else CORAL
        painter.canvas.text(str(row.count), right - 42, middle, 34, alarm if row.count <= _FEW_CARDS else ink)


def _top_play(painter: CardPainter, top: TopPlay, felt_top: int) -> None:
    canvas, middle, lead_in = painter.canvas, felt_top + _CAPTION, text_width(top.owner, 28) + 18
    size = fitting_size(top.reading, _RIGHT - _LEFT - 30 - lead_in, 30, SMALLEST_TEXT)
    x = _CENTRE - (lead_in + (pill_width if top.bomb else text_width)(top.reading, size)) // 2
    canvas.text(top.owner, x, middle, 28, PAPER)
    if top.bomb:
        canvas.pill(top.reading, x + lead_in, middle, size, INK, GOLD)
    else:
        canvas.text(top.reading, x + lead_in, middle, size, GOLD)
    painter.fan(top.faces, felt_top + _CARDS, _RIGHT - _LEFT)


def _notice(painter: CardPainter, notice: Notice, felt_top: int) -> None:
    canvas, room = painter.canvas, _RIGHT - _LEFT
    if notice.faces:
        squeezed(canvas, notice.title, _CENTRE, felt_top + _CAPTION, 34, GOLD, room, "centre")
        painter.fan(notice.faces, felt_top + _CARDS, room)
        squeezed(canvas, notice.detail, _CENTRE, felt_top + _FOOT, 28, PAPER, room, "centre")
    else:
        squeezed(canvas, notice.title, _CENTRE, felt_top + 44, 46, GOLD, room, "centre")
        squeezed(canvas, notice.detail, _CENTRE, felt_top + 96, 28, PAPER, room, "centre")


def _foot(painter: CardPainter, table: TableLayout, middle: int) -> None:
    right = _RIGHT - painter.canvas.text(fit(table.note, 26, 400), _RIGHT, middle, 26, PAPER, "right") - 14
    latest_plays(painter.canvas, table.earlier, painter.small, (_LEFT, right), middle, MIST)
