"""What a view of Krass Kariert adds: reserve cards, and the cards that a trick's winner draws."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from engine.climbing.cards import Card, Cards
from engine.climbing.view import ClimbingView, Phase
from engine.krass.rules import KrassRules


class KrassPhase(StrEnum):
    """The phase between two tricks."""

    DRAW = auto()  # A trick's winner places drawn cards.


@dataclass(frozen=True)
class KrassView(ClimbingView[KrassRules]):
    """`totals` are the tokens left, and `passed` are the seats that took a reserve card in this trick."""

    turn_phases = (Phase.PLAY, KrassPhase.DRAW)

    reserves: tuple[Cards, ...] = ()  # By seat.
    to_draw: int = 0  # Cards that the seat on turn has yet to place.
    drawn: Card | None = None  # The card to place, which only that seat sees.

    def own_facts(self) -> dict[str, object]:
        reserves = ", ".join(" ".join(reserve) or "none" for reserve in self.reserves)
        return {"Reserves": reserves, "To draw": self.to_draw or None, "Drawn": self.drawn}

    def public(self) -> Self:
        return replace(super().public(), drawn=None)

    @property
    def face_up(self) -> Cards:
        return sum(self.reserves, ())

    @property
    def takeable(self) -> Cards:
        return self.reserves[self.me]

    @property
    def known_stock(self) -> Cards:
        return () if self.drawn is None else (self.drawn,)

    @property
    def expected_verb(self) -> str:
        return "put" if self.phase == KrassPhase.DRAW else "play"
