"""Dou Dizhu's hands and plays for the search, kept as patterns."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import cast

from engine.climbing.cards import BLACK_JOKER, JOKERS, NATURALS, RED_JOKER, THREE, Cards
from engine.climbing.combos import Combo
from engine.climbing.rules import ClimbingRules
from engine.climbing.strong.hands import Group, Hand, Sorter, in_leading_order
from engine.climbing.view import AnyView
from engine.doudizhu.patterns import UNIT, Pattern, counts_of, pattern_of
from engine.doudizhu.rules import DoudizhuRules
from engine.doudizhu.splitting import cheapest, split

_CARDS = {rank: NATURALS[4 * (rank - THREE) :][:4] for rank in UNIT} | {BLACK_JOKER: JOKERS[:1], RED_JOKER: JOKERS[1:]}


class _Groups(dict[Pattern, Group]):
    """Makes a pattern's group when it is first asked for, and remembers which pattern that was."""

    def __init__(self, make: Callable[[Pattern], Group]) -> None:
        self._make, self.patterns = make, dict[Group, Pattern]()

    def __missing__(self, pattern: Pattern) -> Group:
        group = self[pattern] = self._make(pattern)
        self.patterns[group] = pattern
        return group


class _PatternHand(Hand):
    """It is split only once it is looked into. Most hands are merely weighed, and many not even that."""

    def __init__(self, pattern: Pattern, size: int, groups: _Groups, kickers: bool) -> None:
        self.pattern, self.size, self._groups, self._kickers = pattern, size, groups, kickers
        self.replies = {}

    @cached_property
    def cost(self) -> float:  # type: ignore[override]
        return cheapest(self.pattern, self._kickers)[0]

    @cached_property
    def groups(self) -> list[Group]:  # type: ignore[override]
        return in_leading_order(map(self._groups.__getitem__, split(self.pattern, self._kickers)))


class PatternSorter(Sorter):
    """Groups have the lowest suits of their ranks, whichever are really held."""

    def __init__(self, view: AnyView) -> None:
        super().__init__(view)
        rules = view.rules
        assert isinstance(rules, DoudizhuRules)
        self._plays, self._kickers = rules.plays, rules.kickers != "none"
        plain = Sorter(view)  # With `self` there would be a cycle, and every search's hands would await the collector.
        self._by_pattern = _Groups(lambda pattern: plain.group(_combo(rules, pattern)))
        self._patterns = self._by_pattern.patterns
        self._hands: dict[Pattern, Hand] = {}

    def _hand(self, pattern: Pattern, size: int) -> Hand:
        if (hand := self._hands.get(pattern)) is None:
            hand = self._hands[pattern] = _PatternHand(pattern, size, self._by_pattern, self._kickers)
        return hand

    def group(self, combo: Combo) -> Group:
        return self._by_pattern[pattern_of(combo.faces)]

    def hand(self, cards: Cards) -> Hand:
        return self._hand(pattern_of(cards), len(cards))

    def after(self, hand: Hand, played: Group) -> Hand:
        return self._hand(cast(_PatternHand, hand).pattern - self._patterns[played], hand.size - played.size)

    def plays(self, hand: Hand, top: Group | None) -> list[Group]:
        held, table = cast(_PatternHand, hand).pattern, top and self._plays.read(self._patterns[top])
        found = self._plays.answers(held, table) if table else self._plays.leads(held)
        return list(map(self._by_pattern.__getitem__, found))

    def _replies(self, hand: Hand, top: Group) -> list[Group]:
        found, held, kickers = self.plays(hand, top), cast(_PatternHand, hand).pattern, self._kickers
        if len(found) > 1:
            found.sort(key=lambda group: cheapest(held - self._patterns[group], kickers)[0] + 0.4 * group.cost)
        return found


@lru_cache(maxsize=1 << 12)
def _combo(rules: ClimbingRules, pattern: Pattern) -> Combo:
    combo = rules.read(tuple(card for rank, count in counts_of(pattern).items() for card in _CARDS[rank][:count]))
    assert combo is not None
    return combo
