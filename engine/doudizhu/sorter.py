"""Sorts Dou Dizhu hands for the search. Suits never matter, so the cheapest split can be found exactly."""

from functools import cache, lru_cache

from engine.climbing.cards import ACE, BLACK_JOKER, JOKERS, NATURALS, RED_JOKER, THREE, TWO, Cards
from engine.climbing.combos import Combo
from engine.climbing.rules import Rules
from engine.climbing.strong.hands import BOMB_COST, Group, Hand, Sorter, cost_of
from engine.doudizhu import rules as doudizhu
from engine.doudizhu.patterns import ROCKET, UNIT, Pattern, chains_in, counts_of, pattern_of

Split = tuple[float, tuple[Pattern, ...]]

_CARDS = {rank: NATURALS[4 * (rank - THREE) :][:4] for rank in UNIT} | {BLACK_JOKER: JOKERS[:1], RED_JOKER: JOKERS[1:]}
_HIGHER = {rank: sum(len(cards) for other, cards in _CARDS.items() if other > rank) / 54 for rank in UNIT}
_ROCKET_COST = -2.2


@cache
def _cost(main: Pattern) -> float:
    """Of a set or a chain, without kickers."""
    counts = counts_of(main)
    width, higher = max(counts.values()), _HIGHER[max(counts)]
    if main == ROCKET or width == 4:
        return _ROCKET_COST if main == ROCKET else min(BOMB_COST, 4 * cost_of(1, 1, higher))
    cost = cost_of(width * len(counts), width, higher)
    return min(cost, width * cost_of(1, 1, higher)) if len(counts) == 1 else cost


def _by_rank(hand: Pattern, kickers: bool) -> Split:
    """Sets and planes, with the worst singles or pairs as the kickers of the threes."""
    sets: tuple[list[Pattern], ...] = [], [], [], [], []
    if hand >= ROCKET:
        sets[4].append(ROCKET)
        hand -= ROCKET
    unit = 1
    while hand:
        count = hand & 15
        if count == 3 and sets[3] and sets[3][-1] & unit >> 4 and unit <= UNIT[ACE]:
            sets[3][-1] += 3 * unit
        elif count:
            sets[count].append(count * unit)
        hand, unit = hand >> 4, unit << 4
    _, singles, pairs, threes, bombs = sets
    cost = sum(map(_cost, singles + pairs + threes + bombs))
    for place, main in enumerate(threes if kickers else ()):
        wanted = main.bit_count() // 2
        saved, spare = max(
            [(sum(map(_cost, some[:wanted])) * (len(some) >= wanted), some) for some in (singles, pairs)]
        )
        if saved > 0 and main < UNIT[TWO]:
            cost, threes[place] = cost - saved, main + sum(spare[:wanted])
            del spare[:wanted]
    return cost, (*singles, *pairs, *threes, *bombs)


@lru_cache(maxsize=1 << 15)
def split(hand: Pattern, kickers: bool) -> Split:
    best = _by_rank(hand, kickers)
    for chain in chains_in(hand):
        cost, groups = split(hand - chain, kickers)
        if cost + _cost(chain) < best[0]:
            best = cost + _cost(chain), (chain, *groups)
    return best


class PatternSorter(Sorter):
    """Groups have the lowest suits of their ranks, whichever are really held."""

    def __init__(self, rules: Rules, upside_down: bool = False) -> None:
        super().__init__(rules)
        assert isinstance(rules, doudizhu.Rules)
        self._plays, self._kickers = rules.plays, rules.kickers != "none"
        self._by_pattern: dict[Pattern, Group] = {}
        self._hands: dict[Pattern, Hand] = {}
        self._patterns: dict[Hand | Group, Pattern] = {}

    def _group(self, pattern: Pattern) -> Group:
        if (group := self._by_pattern.get(pattern)) is None:
            group = self._by_pattern[pattern] = super().group(_combo(self.rules, pattern))
            self._patterns[group] = pattern
        return group

    def _hand(self, pattern: Pattern) -> Hand:
        if (hand := self._hands.get(pattern)) is None:
            cost, groups = split(pattern, self._kickers)
            hand = self._hands[pattern] = Hand(map(self._group, groups))
            hand.cost, self._patterns[hand] = cost, pattern
        return hand

    def group(self, combo: Combo) -> Group:
        return self._group(pattern_of(combo.faces))

    def hand(self, cards: Cards) -> Hand:
        return self._hand(pattern_of(cards))

    def _without(self, hand: Hand, played: Group) -> Hand:
        return self._hand(self._patterns[hand] - self._patterns[played])

    def _found(self, hand: Hand, top: Group | None) -> list[Pattern]:
        table = top and self._plays.read(self._patterns[top])
        return self._plays.answers(self._patterns[hand], table) if table else self._plays.leads(self._patterns[hand])

    def plays(self, hand: Hand, top: Group | None) -> list[Group]:
        return list(map(self._group, self._found(hand, top)))

    def _replies(self, hand: Hand, top: Group) -> list[Group]:
        found, held, kickers = self.plays(hand, top), self._patterns[hand], self._kickers
        if len(found) > 1:
            found.sort(key=lambda group: split(held - self._patterns[group], kickers)[0] + 0.4 * group.cost)
        return found


@lru_cache(maxsize=1 << 12)
def _combo(rules: Rules, pattern: Pattern) -> Combo:
    combo = rules.read(tuple(card for rank, count in counts_of(pattern).items() for card in _CARDS[rank][:count]))
    assert combo is not None
    return combo
