"""What every layout comes to: results, each as one row of named cells for each player."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.league.csv.problems import Problem

WORKBOOK = "xlsx"
NOTHING = re.compile(r"[-–—]|#?n/?a|null|none|nan|\\n", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class CsvRow:
    """One player's trimmed cells by column, and the headings that they stood under. A column it lacks is empty."""

    number: int
    cells: dict[str, str]
    headings: Mapping[str, str]
    worksheet: str = ""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def problem(self, reason: str, column: str, /, **details: str | int) -> Problem:
        return Problem(reason, details, self.number, self.headings.get(column, ""), self.worksheet)


@dataclass(slots=True)
class Grid:
    """A row keeps its `result_id` only where that is meant to be unique in the league. `encoding` may be WORKBOOK."""

    encoding: str
    results: list[list[CsvRow]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    years: dict[str, int] = field(default_factory=dict)  # In which each worksheet with dates that have none begins.
