"""What is wrong with a file or in doubt, and where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self
from zlib import crc32

from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Problem:
    """`reason` is a catalogue key. Rows are numbered as a spreadsheet does, and 0 is the file as a whole."""

    reason: str
    details: Mapping[str, str | int] = field(default_factory=dict)
    row: int = 0
    column: str = ""
    worksheet: str = ""

    @classmethod
    def of(cls, refusal: Refusal, row: int = 0, column: str = "", worksheet: str = "") -> Self:
        return cls(refusal.reason, refusal.details, row, column, worksheet)


@dataclass(frozen=True, slots=True)
class Question:
    """What only the organiser can settle. `topic` is the command line's flag; a question on a column has a heading."""

    topic: str
    options: tuple[str, ...]
    heading: str = ""

    @property
    def key(self) -> str:
        """Where `ImportHints.answers` has its answer."""
        return f"{self.topic}:{self.heading}" if self.heading else self.topic

    @property
    def seal(self) -> int:
        """Tells a button for this question from one for an earlier question."""
        return crc32(repr(self).encode())


class BadFile(Exception):
    """Nothing can be taken from the file until these are mended, or the question is answered."""

    def __init__(self, problems: Iterable[Problem], question: Question | None = None) -> None:
        self.problems = sorted(problems, key=lambda problem: (problem.worksheet, problem.row))
        self.question = question
        super().__init__(self.problems, question)


def bad_file(reason: str, row: int = 0, **details: str | int) -> BadFile:
    return BadFile([Problem(reason, details, row)])
