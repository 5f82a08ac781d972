"""The moves that the climbing games share, and their notation."""

from dataclasses import dataclass

from engine.climbing.cards import Card, Cards, Faces

LONGEST_NOTATION = 85


class Move:
    """A frozen value whose `str` is its notation. A game may add moves of its own."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Play(Move):
    """A combination. Faces are sorted, unless the hand keeps its order: then they lie from index `at` on."""

    faces: Faces
    at: int | None = None

    def __str__(self) -> str:
        return f"play {' '.join(self.faces)}" + ("" if self.at is None else f" @{self.at}")


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Leave the top play unbeaten for now, or decline whatever else is asked."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Give(Move):
    """Hand over sorted cards as tribute or tax, or in return for it."""

    cards: Cards

    def __str__(self) -> str:
        return f"give {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Pick up a face-up card. In a hand that keeps its order, it ends up at index `at`."""

    card: Card
    at: int | None = None

    def __str__(self) -> str:
        return f"take {self.card}" + ("" if self.at is None else f" @{self.at}")


@dataclass(frozen=True, slots=True)
class Deal(Move):
    """Begin the next round. No seat makes this move."""

    def __str__(self) -> str:
        return "deal"
