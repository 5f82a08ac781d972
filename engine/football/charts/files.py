"""Reads charts from CSV, as a person or a spreadsheet may have saved it. This happens at start-up only."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.csv_text import BadQuotes, CsvText, Record, is_workbook, without_marks
from engine.football.cards import CHARTED, DEFENCES, OFFENCES
from engine.football.charts.model import ALLOWED, ALLOWED_MODIFIER, Allowed, BadCharts, Cell, Charts, yards_of
from engine.football.dice import COLUMNS, ROWS
from engine.saved_files import decoded, read_up_to

Decode = Callable[[bytes], str | None]
LARGEST_FILE = 256 * 1024
MOST_FILES = 50
ROW_LABELS = tuple(f"{first} to {last}" for first, last in ROWS)
COLUMN_LABELS = tuple(f"{first} to {last}" for first, last in COLUMNS)
CARD, D10, MODIFIERS = "card", "d10", "modifiers"

_SUFFIXES = (".csv", ".tsv")
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
_NUMBER = re.compile(r"([+-]?) ?(\d{1,4})(?:[.,]0{1,2})?", re.ASCII)
_NOTE = re.compile(r"(?<![^\r\n])[ \t,;|]*#[^\r\n]*")
_DATE_HINT = 'Spreadsheets turn "2-3" into a date, so write "2 to 3"'


def _tidy(text: str) -> str:
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    return " ".join(visible.translate(_DASHES).split()).lstrip("'")


def _key(label: str) -> str:
    """The same for "Goal Line" and "goalline", and for "9 to 10", "9-10" and "9~10"."""
    return re.sub(r"(?<=\d) ?to ?(?=\d)|[ _~-]", "", label.casefold())


def _named(label: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if _key(name) == _key(label)), None)


def _decode(path: Path, decode: Decode) -> str:
    try:
        raw = read_up_to(path, LARGEST_FILE)
    except OSError as error:
        raise BadCharts(f"cannot read {path}: {error.strerror}") from error
    if raw is None:
        raise BadCharts(f"{path} is larger than {LARGEST_FILE // 1024} KB, so it is not a chart file")
    if is_workbook(raw):
        raise BadCharts(f"{path} is a workbook. Save it as CSV")
    if (text := decode(raw)) is None:
        raise BadCharts(f"{path} is not text. Save it as CSV in UTF-8")
    return without_marks(text)


def _is_header(cells: Sequence[str]) -> bool:
    return any(_key(_tidy(cell)) == CARD for cell in cells) and sum(map(bool, cells)) > 2


def _records(path: Path, decode: Decode) -> list[Record]:
    """The rows from the first header on. Notes are blanked beforehand, so that they can hold any quotes."""
    source = CsvText(_NOTE.sub("", _decode(path, decode)))
    header = next((heading for heading in source.headings() if _is_header(heading.cells)), None)
    if header is None:
        raise BadCharts(f'{path} has no header: a line with the columns "card", "d10", "2 to 3" and so on')
    try:
        records = [(number, [_tidy(cell) for cell in cells]) for number, cells in source.records(header)]
    except BadQuotes as error:
        raise BadCharts(f"{path}, line {error.row}: a quote is never closed, or has text after it") from None
    return [(number, cells) for number, cells in records if not next(filter(None, cells), "#").startswith("#")]


def _cell(text: str, allowed: Allowed, where: str) -> Cell:
    signed = f"-{text[1:-1]}" if text.startswith("(") and text.endswith(")") else text
    number = _NUMBER.fullmatch(signed)
    cell: Cell = int(number[1] + number[2]) if number else text.upper()
    if cell not in allowed:
        found = f"is {text[:20]!r}" if text else "is empty"
        raise BadCharts(f"{where}: the cell {found}, but must be {allowed}")
    return cell


@dataclass(frozen=True, slots=True)
class _Header:
    """Where each column of a table stands. A table with no `d10` column holds modifiers."""

    card: int
    d10: int | None
    values: dict[str, int]
    width: int

    @classmethod
    def read(cls, cells: Sequence[str], where: str) -> "_Header":
        keys = [_key(cell) for cell in cells]
        of_modifiers = D10 not in keys and any(_key(defence) in keys for defence in DEFENCES)
        wanted: Sequence[str] = DEFENCES if of_modifiers else COLUMN_LABELS
        for label in (CARD, *wanted) if of_modifiers else (CARD, D10, *wanted):
            if (count := keys.count(_key(label))) > 1:
                raise BadCharts(f'{where}: the header has {count} columns "{label}"')
            if not count:
                hint = f". {_DATE_HINT}" if label in COLUMN_LABELS else ""
                raise BadCharts(f'{where}: the header has no column "{label}"{hint}')
        values = {label: keys.index(_key(label)) for label in wanted}
        width = max(place for place, key in enumerate(keys) if key) + 1
        return cls(keys.index(CARD), None if of_modifiers else keys.index(D10), values, width)


@dataclass(slots=True)
class _Collection:
    """The rows read so far, by card and row label, each with where it stood."""

    rows: dict[tuple[str, str], tuple[Cell, ...]] = field(default_factory=dict)
    places: dict[tuple[str, str], str] = field(default_factory=dict)

    def read(self, path: Path, decode: Decode) -> None:
        header, card = None, ""
        for number, cells in _records(path, decode):
            where = f"{path}, line {number}"
            if _is_header(cells):
                header, card = _Header.read(cells, where), ""
            elif header is not None:
                card = self._add(header, cells + [""] * header.width, card, where)

    def _add(self, header: _Header, cells: list[str], card_above: str, where: str) -> str:
        names: Sequence[str] = OFFENCES if header.d10 is None else CHARTED
        typed = cells[header.card] or card_above
        card = _named(typed, names)
        if card is None:
            nearest = difflib.get_close_matches(typed[:40].casefold(), names, 1, 0)[0]
            raise BadCharts(
                f'{where}: there is no card {typed[:40]!r}. Did you mean "{nearest}"? A note must start with #'
            )
        row = MODIFIERS if header.d10 is None else _named(cells[header.d10], ROW_LABELS)
        if row is None:
            found = cells[header.d10 or 0][:20]
            raise BadCharts(f"{where}: d10 is {found!r}, but must be one of {', '.join(ROW_LABELS)}. {_DATE_HINT}")
        if any(cells[header.width :]):
            raise BadCharts(f"{where} ({card}, {row}): there are more cells than the header has columns")
        if (card, row) in self.rows:
            raise BadCharts(f"{where}: {card}, {row} is already given in {self.places[card, row]}")
        allowed, title = (ALLOWED_MODIFIER, "modifier") if row == MODIFIERS else (ALLOWED[card], f"row {row}")
        self.rows[card, row] = tuple(
            _cell(cells[place], allowed, f"{where} ({card}, {title}, column {label})")
            for label, place in header.values.items()
        )
        self.places[card, row] = where
        return card

    def charts(self, source: Path) -> Charts:
        missing = [f"{card}, row {row}" for card in CHARTED for row in ROW_LABELS if (card, row) not in self.rows]
        missing += [f"the modifiers of {card}" for card in OFFENCES if (card, MODIFIERS) not in self.rows]
        if missing:
            others = f", and {len(missing) - 1} more rows" if len(missing) > 1 else ""
            raise BadCharts(f"{source} lacks {missing[0]}{others}")
        return Charts(
            {card: tuple(self.rows[card, row] for row in ROW_LABELS) for card in CHARTED},
            {card: tuple(map(yards_of, self.rows[card, MODIFIERS])) for card in OFFENCES},
        )


def read_charts(source: Path, decode: Decode = decoded) -> Charts:
    """A full set from one file, or from all the CSV files in a folder."""
    paths = [source]
    if source.is_dir():
        # Hidden files and the lock files of spreadsheets are no charts.
        paths = sorted(
            path for path in source.glob("*") if path.suffix.lower() in _SUFFIXES and path.name[0] not in ".~"
        )
        if not 1 <= len(paths) <= MOST_FILES:
            raise BadCharts(f"{source} must hold 1 to {MOST_FILES} CSV files, and holds {len(paths)}")
    collection = _Collection()
    for path in paths:
        collection.read(path, decode)
    return collection.charts(source)
