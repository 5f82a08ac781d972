"""An .xlsx file as pages of text. Formulas are never run: a cell is the value that was saved with it."""

import warnings
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from io import BytesIO
from typing import Any

from openpyxl.cell.cell import ERROR_CODES
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries

from engine.csv_text import trimmed
from engine.league.csv.archive import MOST_CELLS, LimitedArchive, PartNotes, inspect, too_large
from engine.league.csv.pages import NO_VALUE, Page, PageRow
from engine.league.csv.problems import BadFile, bad_file

_MOST_WORK = 24 * MOST_CELLS  # Cells, the gaps between them, and their characters, which may be shared many times over.


def read_workbook(content: bytes) -> list[Page]:
    try:
        with warnings.catch_warnings(action="ignore"), LimitedArchive(content) as archive:
            notes = inspect(archive)
            reader = ExcelReader(BytesIO(content), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
            cells = _CellReader()
            return [cells.page(sheet, notes[parts[sheet.title]]) for sheet in reader.wb.worksheets]
    except BadFile:
        raise
    except Exception as error:  # On a damaged file the library raises whatever its insides do.
        raise bad_file("csv.workbook") from error


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case datetime():
            moment = (value + timedelta(milliseconds=500)).replace(microsecond=0)
            return str(moment.date() if moment.time() == time() else moment)
        case float():
            # Six decimals, so that 1.020 is never taken for a thousand and twenty.
            return f"{value:.6f}".removesuffix(".000000")
    return NO_VALUE if value in ERROR_CODES else trimmed(str(value))


class _CellReader:
    def __init__(self) -> None:
        self._work = self._filled = 0

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK or self._filled > MOST_CELLS:
            raise too_large()

    def page(self, sheet: Any, notes: PartNotes) -> Page:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        uncalculated = defaultdict(list)
        for number, column in notes.uncalculated:
            uncalculated[number].append(column - 1)
        rows = {}
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            self._spend(5 + len(values))
            if values:
                cells = [_text(value) for value in values]
                for column in uncalculated.get(number, ()):
                    cells[column] = NO_VALUE
                self._filled += len(cells) - cells.count("")
                self._spend(sum(map(len, cells)))
                if any(cells):
                    rows[number] = cells
        merged = self._fill_down(rows, notes.merged)
        filled = [PageRow(number, cells, frozenset(merged.get(number, ()))) for number, cells in rows.items()]
        return Page(sheet.title, filled, sheet.parent.epoch, sheet.sheet_state != "visible")

    def _fill_down(self, rows: dict[int, list[str]], ranges: Iterable[str]) -> dict[int, set[int]]:
        numbers, merged = list(rows), defaultdict(set)
        for left, top, _, bottom in map(range_boundaries, ranges):
            if left and top and bottom and left <= len(rows.get(top, ())) and (text := rows[top][left - 1]):
                for number in numbers[bisect_left(numbers, top + 1) : bisect_right(numbers, bottom)]:
                    self._spend(left + len(text))
                    rows[number] += [""] * (left - len(rows[number]))
                    rows[number][left - 1] = text
                    merged[number].add(left - 1)
        return merged
