"""What is wrong with a file, and where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Problem:
    """`reason` is a catalogue key. Rows are numbered as a spreadsheet does, and 0 is the file as a whole."""

    reason: str
    details: Mapping[str, str | int] = field(default_factory=dict)
    row: int = 0
    column: str = ""

    @classmethod
    def of(cls, refusal: Refusal, row: int = 0, column: str = "") -> Self:
        return cls(refusal.reason, refusal.details, row, column)


class BadFile(Exception):
    """Nothing can be taken from the file until these are mended."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.row)
        super().__init__(self.problems)


def bad_file(reason: str, row: int = 0, **details: str | int) -> BadFile:
    return BadFile([Problem(reason, details, row)])
