"""What a view of Dou Dizhu adds: the auction, the landlord and the stake."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.cards import Cards
from engine.climbing.view import ClimbingView, Phase, Sheet
from engine.doudizhu.rules import DoudizhuRules
from engine.events import Seat


class DoudizhuPhase(StrEnum):
    """The phase before play."""

    AUCTION = auto()


@dataclass(frozen=True, slots=True)
class DoudizhuSheet(Sheet):
    """A score sheet with what its payments rest on."""

    landlord: Seat | None = None
    bid: int = 0
    bombs: int = 0


@dataclass(frozen=True)
class DoudizhuView(ClimbingView[DoudizhuRules]):
    """Once there is a landlord, the other two are allies."""

    turn_phases = (DoudizhuPhase.AUCTION, Phase.PLAY)

    history: tuple[DoudizhuSheet, ...] = ()
    bids: tuple[tuple[Seat, int], ...] = ()  # In order; 0 is a pass.
    landlord: Seat | None = None
    kitty: Cards = ()  # The three cards that the landlord showed.

    def own_facts(self) -> dict[str, object]:
        return {"Stake": self.stake or None, "Landlord": self.landlord, "Kitty": self.kitty}

    @property
    def bid(self) -> int:
        return max((stake for _, stake in self.bids), default=0)

    @property
    def stake(self) -> int:
        return self.bid << self.bombs

    @property
    def expected_verb(self) -> str:
        return "bid" if self.phase == DoudizhuPhase.AUCTION else "play"

    def allied(self, one: Seat, other: Seat) -> bool:
        return one == other or self.landlord not in (None, one, other)
