"""The limits on a workbook's archive and XML, which are held before the library sees any of it."""

from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from openpyxl.utils.cell import coordinate_to_tuple

from engine.league.csv.problems import BadFile, bad_file

MOST_UNPACKED_MEGABYTES = 16
MOST_CELLS = 250_000
_MOST_PARTS = 1000
_MOST_DEPTH = 40
_LONGEST_TAG = 2**18  # Older expat takes quadratic time over one long tag or comment.
_READINGS = 4  # Of each part, on average: ours, and the library's two. Worksheets that share a part would need more.
_OF_CELLS = frozenset(("row", "c", "v", "f", "is", "si", "t"))
_OTHER_COST = 10  # The library takes so much longer over a style, a name or a link than over an element of a cell.
_MOST_COST = 5 * MOST_CELLS


def too_large() -> BadFile:
    return bad_file("csv.workbook_too_large", megabytes=MOST_UNPACKED_MEGABYTES, cells=MOST_CELLS)


class LimitedArchive(ZipFile):
    """It unpacks no more than its directory states, and no part over and over."""

    def __init__(self, content: bytes) -> None:
        super().__init__(BytesIO(content))
        parts = self.infolist()
        unpacked = sum(part.file_size for part in parts)
        if unpacked > MOST_UNPACKED_MEGABYTES * 2**20 or len(parts) > _MOST_PARTS:
            raise too_large()
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
            raise bad_file("csv.workbook")
        self._allowance = _READINGS * unpacked

    def _size(self, name: str | ZipInfo) -> int:
        return (name if isinstance(name, ZipInfo) else self.getinfo(name)).file_size

    def open(self, name: str | ZipInfo, *arguments: Any, **options: Any) -> IO[bytes]:
        self._allowance -= self._size(name)
        if self._allowance < 0:
            raise too_large()
        return super().open(name, *arguments, **options)

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        with self.open(name) as part:
            return part.read(self._size(name))


@dataclass(slots=True)
class PartNotes:
    """What the library leaves out when it streams a worksheet: merged ranges, and formulas that have no value."""

    merged: list[str] = field(default_factory=list)
    uncalculated: set[tuple[int, int]] = field(default_factory=set)


class _Inspection:
    def __init__(self, cost: int) -> None:
        self.cost, self.notes = cost, PartNotes()
        self._depth = self._position = 0
        self._cell: dict[str, str] = {}
        self._awaiting = self._in_value = False
        self._parser = expat.ParserCreate()
        self._parser.StartDoctypeDeclHandler = self._refuse
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text

    def run(self, part: bytes) -> None:
        # A picture is not XML. If the library needs a part that is broken, it stops where this did.
        with suppress(expat.ExpatError):
            self._parser.Parse(part, True)
            self._advance(len(part))
        self._advance(self._parser.CurrentByteIndex)

    def _refuse(self, *_: object) -> None:
        raise bad_file("csv.workbook_unsafe")

    def _advance(self, position: int) -> None:
        if position - self._position > _LONGEST_TAG or self._depth > _MOST_DEPTH:
            self._refuse()
        self._position = max(position, self._position)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._depth += 1
        self._advance(self._parser.CurrentByteIndex)
        self.cost += 1 if name in _OF_CELLS else _OTHER_COST
        if self.cost > _MOST_COST:
            raise too_large()
        self._in_value = name == "v"
        if name == "c":
            self._cell, self._awaiting = attributes, False
        elif name == "f":
            self._awaiting = True
        elif name == "v" and self._cell.get("t") == "str":  # A formula may well come to "".
            self._awaiting = False
        elif name == "mergeCell":
            self.notes.merged.append(attributes["ref"])

    def _text(self, _: str) -> None:
        self._awaiting &= not self._in_value

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._in_value = False
        if self._awaiting and tag.rpartition(":")[2] == "c" and "r" in self._cell:
            self.notes.uncalculated.add(coordinate_to_tuple(self._cell["r"]))


def inspect(archive: LimitedArchive) -> dict[str, PartNotes]:
    """Refuse XML that no spreadsheet writes: entities, deep nesting, endless tags, or too much of it."""
    notes, cost = {}, 0
    for name in archive.namelist():
        inspection = _Inspection(cost)
        inspection.run(archive.read(name))
        notes[name], cost = inspection.notes, inspection.cost
    return notes
