"""From text to rows of named cells: the separator, the header and whatever stands above it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from data.league.csv.columns import REQUIRED, positions
from data.league.csv.formulas import unguarded
from data.league.csv.problems import BadFile, Problem, bad_file

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_HEADER_WITHIN = 50
_INVISIBLE = "\u200b\u200e\u200f\u2060"
_FORCED_TEXT = re.compile(r'="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Row:
    """A row's trimmed cells by column. A column that the file lacks is empty."""

    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True, slots=True)
class Grid:
    """`headings` are the columns as this file spells them."""

    headings: dict[str, str]
    rows: list[Row]
    problems: list[Problem]


def read_grid(text: str) -> Grid:
    if not text.strip():
        raise bad_file("csv.empty")
    separators = _SEPARATORS
    if stated := _SEPARATOR_LINE.match(text):
        separators, text = stated[1], text[stated.end() :]
    lines = StringIO(text, newline="").readlines()
    start, separator = _find_header(lines, separators)
    (_, header), *records = _records(lines[start:], separator, first=start + 1)
    places = positions(header)
    if doubled := [header[indexes[0]] for indexes in places.values() if len(indexes) > 1]:
        raise BadFile(Problem("csv.doubled_column", row=start + 1, column=heading) for heading in doubled)
    grid = Grid({column: header[index] for column, (index,) in places.items()}, [], [])
    for number, cells in records:
        named = {column: _text(cells[index]) for column, (index,) in places.items() if index < len(cells)}
        if any(cells[len(header) :]):
            grid.problems.append(Problem("csv.extra_cells", {"count": len(header)}, number))
        elif any(named.values()) and named != grid.headings and not _is_comment(cells):
            grid.rows.append(Row(number, named))
    return grid


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith(("# ", "```")) and not any(cells[1:])


def _text(cell: str) -> str:
    forced = _FORCED_TEXT.fullmatch(cell)
    return forced[1] if forced else unguarded(cell)


def _find_header(lines: list[str], separators: str) -> tuple[int, str]:
    """The first line that names every required column. Each is read alone, so that a title can hold anything."""
    most, nearest, missing = 1, 0, list(REQUIRED)
    filled = ((index, line) for index, line in enumerate(lines) if line.strip(_SEPARATORS + ' "\r\n'))
    for index, line in islice(filled, _HEADER_WITHIN):
        for separator in separators:
            places = positions(line[:10_000].split(separator))
            absent = [column for column in REQUIRED if column not in places]
            if not absent:
                return index, separator
            if len(places) > most:
                most, nearest, missing = len(places), index + 1, absent
    raise bad_file("csv.missing_columns" if nearest else "csv.no_header", nearest, columns=", ".join(missing))


def _records(lines: list[str], separator: str, first: int) -> list[tuple[int, list[str]]]:
    try:
        return list(_split(lines, separator, first))
    except BadFile:
        # People who line up their columns leave spaces after a closing quote.
        padding = re.compile(rf'" +(?={re.escape(separator)}|[\r\n]|$)')
        return list(_split([padding.sub('"', line) for line in lines], separator, first))


def _split(lines: list[str], separator: str, number: int) -> Iterator[tuple[int, list[str]]]:
    # Strict, because a quote that is never closed would otherwise swallow the rows after it.
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            yield number, [cell.strip().strip(_INVISIBLE).strip() for cell in cells]
            number += 1
    except (csv.Error, ValueError):
        raise bad_file("csv.bad_quotes", number) from None
