"""From text to rows of named cells: the separator, the header and whatever stands above it."""

import re
from dataclasses import dataclass

from engine.csv_text import BadQuotes, CsvText, Heading
from engine.league.csv.columns import REQUIRED, positions
from engine.league.csv.formulas import unguarded
from engine.league.csv.problems import BadFile, Problem, bad_file

_FORCED_TEXT = re.compile(r'="([^"]*)"')


@dataclass(frozen=True, slots=True)
class CsvRow:
    """A row's trimmed cells by column. A column that the file lacks is empty."""

    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True, slots=True)
class Grid:
    """`headings` are the columns as this file spells them."""

    headings: dict[str, str]
    rows: list[CsvRow]
    problems: list[Problem]


def read_grid(text: str) -> Grid:
    if not text.strip():
        raise bad_file("csv.empty")
    source = CsvText(text)
    try:
        (header_row, header), *records = source.records(_find_header(source))
    except BadQuotes as error:
        raise bad_file("csv.bad_quotes", error.row) from None
    places = positions(header)
    if doubled := [header[indexes[0]] for indexes in places.values() if len(indexes) > 1]:
        raise BadFile(Problem("csv.doubled_column", row=header_row, column=heading) for heading in doubled)
    grid = Grid({column: header[index] for column, (index,) in places.items()}, [], [])
    for number, cells in records:
        named = {column: _text(cells[index]) for column, (index,) in places.items() if index < len(cells)}
        if any(cells[len(header) :]):
            grid.problems.append(Problem("csv.extra_cells", {"count": len(header)}, number))
        elif any(named.values()) and named != grid.headings and not _is_comment(cells):
            grid.rows.append(CsvRow(number, named))
    return grid


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith(("# ", "```")) and not any(cells[1:])


def _text(cell: str) -> str:
    forced = _FORCED_TEXT.fullmatch(cell)
    return forced[1] if forced else unguarded(cell)


def _find_header(source: CsvText) -> Heading:
    """The first line that names every required column."""
    most, nearest, missing = 1, 0, list(REQUIRED)
    for heading in source.headings():
        places = positions(heading.cells)
        absent = [column for column in REQUIRED if column not in places]
        if not absent:
            return heading
        if len(places) > most:
            most, nearest, missing = len(places), heading.row, absent
    raise bad_file("csv.missing_columns" if nearest else "csv.no_header", nearest, columns=", ".join(missing))
