"""Where the ball is. A spot is whole yards from the goal line of the team that has it."""

from dataclasses import dataclass
from typing import Self

from engine.events import Seat

GOAL = 100
LAST_DOWN = 4
TOUCHBACK_SPOT, KICKOFF_SPOT, SAFETY_KICK_SPOT, ONSIDE_SPOT, TRY_SPOT = 20, 35, 20, 45, 98
END_ZONE = 10
LONGEST_FIELD_GOAL = 59
_HOLD = 7  # A field goal is kicked from this far behind the spot.


@dataclass(frozen=True, slots=True)
class Ball:
    """Who has it, where, on which down, and the line to gain."""

    seat: Seat
    spot: int
    down: int = 1
    line: int = GOAL

    @classmethod
    def first_down(cls, seat: Seat, spot: int) -> Self:
        return cls(seat, spot, 1, min(spot + 10, GOAL))

    @property
    def to_go(self) -> int:
        return self.line - self.spot

    @property
    def goal_to_go(self) -> bool:
        return self.line == GOAL


def kick_distance(spot: int) -> int:
    return GOAL + END_ZONE + _HOLD - spot


def in_range(spot: int) -> bool:
    return kick_distance(spot) <= LONGEST_FIELD_GOAL


def spot_after_miss(spot: int) -> int:
    """Where the other team takes over after a missed field goal, counted from its own goal."""
    return max(GOAL + _HOLD - spot, TOUCHBACK_SPOT)
