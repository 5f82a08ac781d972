"""A result with what its league knows about it: where it came from, and whether it counts."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.league.result import PlayerId, Result


class Source(StrEnum):
    """Where a result or a change came from."""

    BOT = auto()
    REPORT = auto()
    IMPORT = auto()


class ResultState(StrEnum):
    """Only a confirmed result counts. A disputed or overdue one waits for an organiser."""

    PENDING = auto()
    DISPUTED = auto()
    OVERDUE = auto()
    CONFIRMED = auto()
    VOID = auto()

    @property
    def settled(self) -> bool:
        return self in (ResultState.CONFIRMED, ResultState.VOID)


@dataclass(frozen=True, slots=True)
class Filed:
    """A result with what is known about its filing. Its players are as entered: see `Result.merged`."""

    result: Result
    state: ResultState = ResultState.CONFIRMED
    source: Source = Source.REPORT
    label: str | None = None  # The id it was imported with.
    note: str = ""
    fixture_id: int | None = None
    table_id: int | None = None
    reporter: PlayerId | None = None
    revision: int = 0
