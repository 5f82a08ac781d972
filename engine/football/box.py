"""What is written down about a game: drives, statistics, and the play just made."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from engine.events import Event, Seat
from engine.football.charts.model import Cell
from engine.football.dice import column_of, row_of


class Ending(StrEnum):
    """How a drive ended."""

    TOUCHDOWN = auto()
    RETURN_TOUCHDOWN = auto()
    FIELD_GOAL = auto()
    MISS = auto()
    PUNT = auto()
    DOWNS = auto()
    INTERCEPTION = auto()
    FUMBLE = auto()
    SAFETY = auto()
    TIME = auto()


@dataclass(frozen=True, slots=True)
class Drive:
    """One possession. `spots` are where it began, and where each of its plays left the ball."""

    seat: Seat
    quarter: int
    spots: tuple[int, ...]
    ending: Ending | None = None

    @property
    def plays(self) -> int:
        return 0 if self.ending is Ending.RETURN_TOUCHDOWN else len(self.spots) - 1

    @property
    def yards(self) -> int:
        return self.spots[-1] - self.spots[0]


@dataclass(frozen=True, slots=True)
class Stats:
    """One team's box score. Tries are not counted. `passes` includes sacks, and yards stop at the goal line."""

    first_downs: int = 0
    runs: int = 0
    run_yards: int = 0
    run_fumbles: int = 0
    passes: int = 0
    completions: int = 0
    pass_yards: int = 0
    pass_fumbles: int = 0
    interceptions: int = 0
    sacks: int = 0
    sack_yards: int = 0
    return_fumbles: int = 0
    third_downs: int = 0
    third_downs_made: int = 0
    penalties: int = 0
    penalty_yards: int = 0

    def plus(self, **counts: int) -> Self:
        return replace(self, **{name: getattr(self, name) + count for name, count in counts.items()})

    @property
    def attempts(self) -> int:
        return self.passes - self.sacks

    @property
    def yards(self) -> int:
        return self.run_yards + self.pass_yards - self.sack_yards

    @property
    def turnovers(self) -> int:
        return self.interceptions + self.run_fumbles + self.pass_fumbles + self.return_fumbles


@dataclass(frozen=True, slots=True)
class Reading:
    """One look at a chart. Only a snap has a defence card and a modifier."""

    card: str
    d10: int
    d12s: tuple[int, int]
    cell: Cell
    defence: str = ""
    modifier: int = 0

    @property
    def row(self) -> int:
        return row_of(self.d10, self.modifier)

    @property
    def column(self) -> int:
        return column_of(sum(self.d12s))


@dataclass(frozen=True, slots=True)
class Play:
    """All that followed from the latest decision. `dice` are a snap's four: offence D10, defence D10, both D12."""

    seat: Seat
    dice: tuple[int, ...]
    readings: tuple[Reading, ...]
    events: tuple[Event, ...]
