"""The one form in which every game reports how a match stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.events import Seat


@dataclass(frozen=True, slots=True)
class Side:
    """Partners, or a lone player, with their points and place."""

    seats: tuple[Seat, ...]
    points: int
    place: int


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """The place of each merit. The highest is first, and equal ones share a place as in 1, 2, 2, 4."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def placed(scores: Iterable[tuple[tuple[Seat, ...], int]], *, last: Seat | None = None) -> tuple[Side, ...]:
    """Place sides by points. The side of seat `last` is last whatever its points."""
    sides = list(scores)
    found = places([(last not in seats, points) for seats, points in sides])
    return tuple(Side(seats, points, place) for (seats, points), place in zip(sides, found, strict=True))
