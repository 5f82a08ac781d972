"""What a game provides so that a player's decisions can be reviewed after a match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

Move = TypeVar("Move")
View = TypeVar("View")


class Outcomes(NamedTuple):
    """How a move ended in each world: by the strong player's own measure, and in the game's points."""

    worths: Sequence[float]
    points: Sequence[float]


class Reviewer(ABC, Generic[Move, View]):
    """It is given one seat's view and the move that was `made` there. The move None is not to act yet."""

    least_cost: ClassVar[float]  # In points. A smaller loss is not worth naming.
    world_weight: ClassVar[float] = 1  # Less than one where worlds repeat, and so prove less.

    @abstractmethod
    def can_judge(self, view: View, made: Move) -> bool:
        """Whether there was a choice, of a kind that playouts can weigh. It runs outside the workers."""

    @abstractmethod
    def alternatives(self, view: View, made: Move, rng: Random) -> list[Move | None]:
        """The few other moves that the strong player would consider."""

    @abstractmethod
    def try_out(self, view: View, moves: Sequence[Move | None], rng: Random) -> list[Outcomes]:
        """One short step of the search: all these moves in the same fresh worlds. The first is the one made."""
