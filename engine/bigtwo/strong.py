"""Big Two for the strong player."""

from collections.abc import Sequence

from engine.bigtwo import weights
from engine.bigtwo.match import penalty
from engine.climbing.combos import Combo
from engine.climbing.strong.hands import Sorter
from engine.climbing.strong.model import Model
from engine.climbing.strong.playout import Playout

_FIVE_CARD_COSTS = (0.5, 0.2, -0.1, -0.8, -1.0)  # From the straight up.


class _PokerSorter(Sorter):
    def form(self, combo: Combo) -> object:
        return combo.size

    def cost(self, combo: Combo, higher: float) -> float:
        return _FIVE_CARD_COSTS[combo.power[0]] + 0.3 * higher if combo.size == 5 else super().cost(combo, higher)


class BigtwoModel(Model):
    """Every card left counts."""

    sorter_type = _PokerSorter
    parts, traits = weights.PARTS, weights.TRAITS
    unit = 18

    def points(self, ended: Playout) -> Sequence[int]:
        losses = [penalty(hand.size) for hand in ended.hands]
        return [-loss or sum(losses) for loss in losses]
