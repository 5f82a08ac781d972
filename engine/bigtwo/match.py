"""A match of Big Two: the first out is paid for every card that the others still hold."""

from typing import Self

from engine.bigtwo.view import BigtwoView
from engine.climbing.cards import NATURALS, Cards
from engine.climbing.combos import Combo
from engine.climbing.match import Log
from engine.climbing.passloop import UNBEATABLE, PassLoop
from engine.events import Seat

HAND = 13
HIGHEST_CARD = NATURALS[-1]


def penalty(cards_left: int) -> int:
    return cards_left * (3 if cards_left == HAND else 2 if cards_left >= 10 else 1)


class Bigtwo(PassLoop[BigtwoView]):
    """With fewer than four players, the rest of the deck stays unseen."""

    view_type = BigtwoView
    first_out_ends_round = True

    def _shared_out(self, cards: Cards) -> Self:
        dealt = HAND * self.table.players
        return self.holding(super()._shared_out(cards[:dealt]).hands, cards[dealt:])

    def begin(self, log: Log) -> Self:
        """The lowest card dealt must be in the first play."""
        _, lowest, holder = min((NATURALS.index(hand[0]), hand[0], seat) for seat, hand in enumerate(self.hands))
        return self.showing(opening=lowest)._lead(holder, log, because_of=(lowest,))

    def _fewest_to_beat(self, top: Combo) -> int:
        return UNBEATABLE if top.size <= 3 and HIGHEST_CARD in top.faces else top.size

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        losses = list(map(penalty, self.table.counts))
        return tuple(sum(losses) if seat == order[0] else -loss for seat, loss in enumerate(losses))

    def _ends_match(self) -> bool:
        return self.table.round >= self.table.rules.rounds
