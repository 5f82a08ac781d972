"""A page of the standings, as a picture and in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.game import Scoring
from engine.league.standings import Standings, StandingsRow
from render.drawing import Canvas, fit, fitting_size, text_width
from render.language import Words
from render.league import look
from render.league.wording import Names, decimal, fitted, provisional_note, record, record_words
from render.numerals import signed
from render.screen import Display, Picture

_SIZE, _HEAD_SIZE, _GAP, _NAMES_AT, _LINE, _PADDING = 30, 24, 24, 84, 38, 20
_MEDALS = {"1": look.GOLD, "2": look.SILVER, "3": look.BRONZE}
Cell = tuple[str, ...]  # One line for each partner, or one for all.


@dataclass(frozen=True, slots=True)
class Column:
    """`main` is what the standings are ordered by."""

    head: str
    cells: tuple[Cell, ...]
    main: bool = False

    @property
    def width(self) -> int:
        lines = (text_width(line, _SIZE) for cell in self.cells for line in cell)
        return min(max(text_width(self.head, _HEAD_SIZE), *lines), 150)


def _score(standings: Standings, row: StandingsRow) -> str:
    return ("+" if standings.kind is Scoring.POINTS and row.score > 0 else "") + decimal(row.score)


def _score_head(standings: Standings) -> str:
    if standings.rules.average and standings.kind is not Scoring.SOLO:
        return "average"
    return {Scoring.POINTS: "net", Scoring.SOLO: "best_five"}.get(standings.kind, "points")


def _figures(standings: Standings, row: StandingsRow) -> dict[str, Cell]:
    """By the name of the column."""
    tally, score = row.tally, {_score_head(standings): (_score(standings, row),)}
    if standings.kind is Scoring.SOLO:
        return {"played": (str(tally.played),), **score, "best": (str(tally.best),)}
    figures: dict[str, Cell] = {"record": (record(tally),), **score}
    if standings.kind is Scoring.TEAM:
        figures["net"] = (signed(tally.net),)
    elif any(other.tally.lone_played for other in standings.rows):
        figures["lone"] = (f"{tally.lone_won}/{tally.lone_played}",)
    return figures | ({"rating": tuple(rating.shown for rating in row.ratings)} if row.ratings else {})


def _write(canvas: Canvas, column: Column, cell: Cell, right: int, middle: int) -> None:
    for line, text in enumerate(cell):
        colour = look.GOLD if column.main else look.INK
        y = middle + _LINE * (2 * line + 1 - len(cell)) // 2
        canvas.text(text, right, y, fitting_size(text, column.width, _SIZE, 14), colour, "right")


def draw(title: str, subtitle: str, ranks: Cell, names: tuple[Cell, ...], columns: tuple[Column, ...]) -> bytes:
    row_height = _LINE * max(map(len, names)) + _PADDING
    top = look.HEADING + 44
    canvas = look.sheet(top + row_height * len(ranks) + 12, title, subtitle)
    rights, edge = list[int](), look.WIDTH - look.MARGIN
    for column in reversed(columns):
        rights.insert(0, edge)
        canvas.text(column.head, edge, top - 22, _HEAD_SIZE, look.GOLD if column.main else look.FAINT, "right")
        edge -= column.width + _GAP
    for index, rank in enumerate(ranks):
        middle = top + index * row_height + row_height // 2
        if index % 2 == 0:
            canvas.box(12, top + index * row_height, look.WIDTH - 24, row_height, look.STRIPE, 12)
        if rank in _MEDALS:
            canvas.pill(rank, 46, middle, _SIZE, look.GROUND, _MEDALS[rank], "centre")
        else:
            canvas.text(rank, 46, middle, fitting_size(rank, 60, _SIZE, 18), look.FAINT, "centre")
        for line, name in enumerate(names[index]):
            size = fitting_size(name, edge - _NAMES_AT, 32, 26)
            y = middle + _LINE * (2 * line + 1 - len(names[index])) // 2
            canvas.text(fit(name, size, edge - _NAMES_AT), _NAMES_AT, y, size, look.INK)
        for column, right in zip(columns, rights, strict=True):
            _write(canvas, column, column.cells[index], right, middle)
    return canvas.png()


def _facts(row: StandingsRow, figures: dict[str, Cell], words: Words) -> str:
    return " · ".join(
        record_words(row.tally, words) if name == "record" else words(f"league.figure.{name}", value="/".join(cell))
        for name, cell in figures.items()
    )


def standings_page(
    standings: Standings, rows: Sequence[StandingsRow], title: str, subtitle: str, names: Names, words: Words
) -> Display:
    figures = [_figures(standings, row) for row in rows]
    ranks = tuple("–" if row.rank is None else str(row.rank) for row in rows)
    columns = tuple(
        Column(words(f"league.column.{name}"), tuple(row[name] for row in figures), name == _score_head(standings))
        for name in figures[0]
    )
    lines, spoken = [], []
    for rank, row, own in zip(ranks, rows, figures, strict=True):
        lines.append(f"`{rank}` **{names.side(row.entrant)}** · {_facts(row, own, words)}")
        spoken.append(f"{rank} {' + '.join(map(names.raw, row.entrant))}: {_score(standings, row)}")
    if standings.rules.average and any(row.rank is None for row in rows):
        lines.append(f"-# {words('league.standings.unranked', count=standings.rules.minimum)}")
    if "rating" in figures[0]:
        lines += provisional_note((rating for row in rows for rating in row.ratings), words)
    drawn = tuple(tuple(map(names.drawn, row.entrant)) for row in rows)
    alt = f"{words('league.standings.title', game=title)}. {'; '.join(spoken)}"
    return Display(fitted(lines), Picture(alt, draw, (title, subtitle, ranks, drawn, columns)))
