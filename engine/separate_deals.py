"""What a game provides so that a slow table can play several of its deals at once."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from engine.events import Event
from engine.options import Setup

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Length:
    """A match ends after so many `deals`, or at a `target` score. With neither, it has no set end."""

    deals: int | None = None
    target: int | None = None

    @property
    def in_waves(self) -> bool:
        """Otherwise a new deal begins as soon as one ends."""
        return self.deals is None or self.target is not None


class SeparateDeals(ABC, Generic[S]):
    """Each deal is an ordinary state of the game, in the middle of a match, that never goes on to another deal.

    The deal that ended last is the match's score sheet: it holds the totals, gives the result, and says when the
    match is over.
    """

    unused_options: ClassVar[tuple[str, ...]] = ()  # They carry something from one deal to the next.

    @abstractmethod
    def length(self, setup: Setup, players: int) -> Length | None:
        """None if the deals of this table cannot stand alone."""

    @abstractmethod
    def begin(self, setup: Setup, players: int, seed: str, number: int, sheet: S | None) -> tuple[S, tuple[Event, ...]]:
        """Deal `number` from its own seed. Only the totals carry over from the sheet, and the dealer rotates."""

    @abstractmethod
    def has_ended(self, deal: S) -> bool: ...

    @abstractmethod
    def with_totals(self, deal: S, sheet: S) -> S:
        """An open deal that knows of all that the sheet has scored. No seat's decision may change."""

    @abstractmethod
    def as_sheet(self, deal: S, finished: int, *, others_open: bool) -> S:
        """A deal that has just ended as the last of `finished`. The match is not over while others are open."""

    def with_deals_beside(self, deal: S, count: int) -> S:
        """An open deal that knows how many others are sure to be scored, for a computer that plays for the match."""
        return deal

    def is_seating(self, move: Any) -> bool:
        """Whether a move is about coming or going. It is then made in every open deal."""
        return False
