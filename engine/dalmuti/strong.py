"""The Great Dalmuti for the strong player."""

from collections.abc import Iterable

from engine.climbing.cards import Cards
from engine.climbing.combos import Combo
from engine.climbing.grouping import by_rank
from engine.climbing.strong.hands import Group, Hand, Sorter
from engine.climbing.strong.model import Model
from engine.dalmuti import weights
from engine.dalmuti.rules import JESTER, JESTER_RANK

_JESTER_COST = -0.2


class _SetSorter(Sorter):
    def combinations(self, cards: Cards) -> Iterable[Combo]:
        return by_rank(self.rules, cards)

    def cost(self, combo: Combo, higher: float) -> float:
        return _JESTER_COST * combo.size if combo.faces[0] == JESTER else super().cost(combo, higher)

    def group(self, combo: Combo) -> Group:
        group = super().group(combo)
        if combo.faces[0] == JESTER:
            group.height = JESTER_RANK  # Jesters go with another set, so they are kept back like the best cards.
        return group

    def _without(self, hand: Hand, played: Group) -> Hand:
        """The last set takes the jesters with it."""
        rest = super()._without(hand, played)
        if len(rest.groups) != 2:
            return rest
        whole = self.rules.read(self.rules.deck.sort(rest.groups[0].cards + rest.groups[1].cards))
        return Hand([self.group(whole)]) if whole else rest


class DalmutiModel(Model):
    """Only the first place scores."""

    sorter_type = _SetSorter
    parts, traits = weights.PARTS, weights.TRAITS
