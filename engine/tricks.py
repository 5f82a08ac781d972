"""Plays and tricks, as every game in which a play beats the one before it keeps them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.events import Seat

Combination = TypeVar("Combination")


@dataclass(frozen=True)
class Played(Generic[Combination]):
    """A combination on the table, and whose it is."""

    seat: Seat
    combo: Combination

    def __str__(self) -> str:
        return f"seat {self.seat} played {self.combo}"


@dataclass(frozen=True)
class Trick(Generic[Combination]):
    """A finished trick, and the seat that got it."""

    plays: tuple[Played[Combination], ...]
    taker: Seat


def round_plays(
    finished: Iterable[Trick[Combination]], open_trick: Iterable[Played[Combination]]
) -> list[Played[Combination]]:
    """Every play of a round, oldest first."""
    return [*(played for trick in finished for played in trick.plays), *open_trick]
