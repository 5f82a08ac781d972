"""A CSV file or one worksheet, as rows of text."""

from dataclasses import dataclass
from datetime import datetime

NO_VALUE = "#NO VALUE\0"  # A formula that failed or was never worked out. No file's own text has a NUL.
EPOCH = datetime(1899, 12, 30)


@dataclass(frozen=True, slots=True)
class PageRow:
    """`merged` are the columns whose text comes from a merged cell that begins in a row above."""

    number: int
    cells: list[str]
    merged: frozenset[int] = frozenset()

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Page:
    """Empty rows are left out. A CSV file has no `name`. Day numbers count from `epoch`."""

    name: str
    rows: list[PageRow]
    epoch: datetime = EPOCH
    hidden: bool = False
