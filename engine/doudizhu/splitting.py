"""The cheapest way to split a hand into plays. Suits never matter, so it is found exactly.

A search spends most of its time here, and mostly asks only for the cost, so that is found without the plays.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.climbing.cards import ACE, BLACK_JOKER, RED_JOKER, TWO
from engine.climbing.strong.hands import BOMB_COST, cost_of
from engine.doudizhu.patterns import EVERY_RANK, ROCKET, UNIT, Pattern, chains_in, counts_of

_COPIES = dict.fromkeys(UNIT, 4) | {BLACK_JOKER: 1, RED_JOKER: 1}
_HIGHER = {rank: sum(copies for other, copies in _COPIES.items() if other > rank) / 54 for rank in UNIT}
_ROCKET_COST = -2.2


class _Sets(NamedTuple):
    """Sets of one size, lowest first, and the cost of the first so many of them."""

    plays: tuple[Pattern, ...]
    costs: tuple[float, ...]


@cache
def _cost(main: Pattern) -> float:
    """Of a set or a chain, without kickers."""
    counts = counts_of(main)
    width, higher = max(counts.values()), _HIGHER[max(counts)]
    if main == ROCKET or width == 4:
        return _ROCKET_COST if main == ROCKET else min(BOMB_COST, 4 * cost_of(1, 1, higher))
    cost = cost_of(width * len(counts), width, higher)
    return min(cost, width * cost_of(1, 1, higher)) if len(counts) == 1 else cost


@lru_cache(maxsize=1 << 12)
def _sets(ranks: Pattern, width: int) -> _Sets:
    """Threes in a row make a plane. It adds to the sets below the highest, and so shares their numbers in memory."""
    if not ranks:
        return _Sets((), (0.0,))
    unit = 1 << ranks.bit_length() - 1
    (plays, costs), play = _sets(ranks - unit, width), width * unit
    if width == 3 and ranks & unit >> 4 and unit <= UNIT[ACE]:
        plays, costs, play = plays[:-1], costs[:-1], plays[-1] + play
    return _Sets((*plays, play), (*costs, costs[-1] + _cost(play)))


def _by_rank(hand: Pattern, kickers: bool, plays: list[Pattern] | None = None) -> float:
    """The cost as sets and planes, with the worst singles or pairs as the threes' kickers. Those go in `plays`."""
    rocket = ROCKET if hand >= ROCKET else 0
    odd, even = (hand - rocket) & EVERY_RANK, hand >> 1 & EVERY_RANK
    singles, single_costs = _sets(odd & ~even, 1)
    pairs, pair_costs = _sets(even & ~odd, 2)
    threes, three_costs = _sets(odd & even, 3)
    fours, four_costs = _sets(hand >> 2 & EVERY_RANK, 4)
    used_singles = used_pairs = 0
    for main in threes:
        if kickers and main < UNIT[TWO]:
            wanted = main.bit_count() // 2
            single_end, pair_end = used_singles + wanted, used_pairs + wanted
            by_singles = single_costs[single_end] - single_costs[used_singles] if single_end <= len(singles) else 0
            by_pairs = pair_costs[pair_end] - pair_costs[used_pairs] if pair_end <= len(pairs) else 0
            if by_singles > max(by_pairs, 0):
                main, used_singles = main + sum(singles[used_singles:single_end]), single_end
            elif by_pairs > 0:
                main, used_pairs = main + sum(pairs[used_pairs:pair_end]), pair_end
        if plays is not None:
            plays.append(main)
    if plays is not None:
        plays += singles[used_singles:] + pairs[used_pairs:] + (rocket,) * bool(rocket) + fours
    loose = single_costs[-1] - single_costs[used_singles] + pair_costs[-1] - pair_costs[used_pairs]
    return loose + three_costs[-1] + four_costs[-1] + (_ROCKET_COST if rocket else 0)


@lru_cache(maxsize=1 << 13)  # Eight times as many would take 15 MB, and save a search next to no time.
def cheapest(hand: Pattern, kickers: bool) -> tuple[float, Pattern]:
    """The cost of the best split, and one of its chains, or 0 if it has none."""
    least, best = _by_rank(hand, kickers), 0
    for chain in chains_in(hand):
        if (cost := cheapest(hand - chain, kickers)[0] + _cost(chain)) < least:
            least, best = cost, chain
    return least, best


def split(hand: Pattern, kickers: bool) -> list[Pattern]:
    plays = []
    while chain := cheapest(hand, kickers)[1]:
        plays.append(chain)
        hand -= chain
    _by_rank(hand, kickers, plays)
    return plays
