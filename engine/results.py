"""The one form in which every game reports how a match stands."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.events import Seat


@dataclass(frozen=True, slots=True)
class Side:
    """Partners, or a lone player, with their points and place."""

    seats: tuple[Seat, ...]
    points: int
    place: int


def placed(scores: Iterable[tuple[tuple[Seat, ...], int]], *, last: Seat | None = None) -> tuple[Side, ...]:
    """Place sides by points, sharing places as 1, 2, 2, 4. The side of seat `last` is last whatever its points."""
    keyed = [(seats, points, (last not in seats, points)) for seats, points in scores]
    return tuple(Side(seats, points, 1 + sum(other > key for _, _, other in keyed)) for seats, points, key in keyed)
