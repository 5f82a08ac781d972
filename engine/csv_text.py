"""The CSV reader for results and charts alike, as a person or a spreadsheet may have saved them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import StringIO
from itertools import islice

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_HEADER_WITHIN = 50
_INVISIBLE = "\u200b\u200e\u200f\u2060"

Record = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its trimmed cells."""


class BadQuotes(Exception):
    """A quote in this row is never closed, or has text after it."""

    def __init__(self, row: int) -> None:
        super().__init__(row)
        self.row = row


def is_workbook(raw: bytes) -> bool:
    return raw.startswith(_WORKBOOKS)


def trimmed(cell: str) -> str:
    return cell.strip().strip(_INVISIBLE).strip()


def without_marks(text: str) -> str:
    """Files that were joined have a byte-order mark at each seam, and DOS ends a file with Ctrl-Z."""
    return text.replace("\ufeff", "").rstrip("\x1a\0")


@dataclass(frozen=True, slots=True)
class Heading:
    """A line that may be the header, split at one of the separators."""

    row: int
    separator: str
    cells: list[str]


class CsvText:
    """The caller picks the header from `headings`, which settles the separator, and then reads `records` from it."""

    def __init__(self, text: str) -> None:
        self._separators = _SEPARATORS
        if stated := _SEPARATOR_LINE.match(text):
            self._separators, text = stated[1], text[stated.end() :]
        self._lines = StringIO(text, newline="").readlines()

    def headings(self) -> Iterator[Heading]:
        """Each of the first lines is split alone, so that a title above the header can hold anything."""
        filled = ((row, line) for row, line in enumerate(self._lines, 1) if line.strip(_SEPARATORS + ' "\r\n'))
        for row, line in islice(filled, _HEADER_WITHIN):
            for separator in self._separators:
                yield Heading(row, separator, [cell.strip(' "\r\n') for cell in line[:10_000].split(separator)])

    def records(self, header: Heading) -> list[Record]:
        """The header and every row below it."""
        lines = self._lines[header.row - 1 :]
        try:
            return list(_split(lines, header.separator, header.row))
        except BadQuotes:
            # People who line up their columns leave spaces after a closing quote.
            padding = re.compile(rf'" +(?={re.escape(header.separator)}|[\r\n]|$)')
            return list(_split([padding.sub('"', line) for line in lines], header.separator, header.row))


def _split(lines: list[str], separator: str, number: int) -> Iterator[Record]:
    # Strict, because a quote that is never closed would otherwise swallow the rows after it.
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            yield number, [trimmed(cell) for cell in cells]
            number += 1
    except (csv.Error, ValueError):
        raise BadQuotes(number) from None
