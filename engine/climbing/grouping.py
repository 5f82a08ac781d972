"""Sorts a hand into the combinations that a player would keep together."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engine.climbing.cards import Cards, without
from engine.climbing.combos import Combo
from engine.climbing.plays import distinct_plays
from engine.climbing.rules import ClimbingRules
from engine.climbing.view import AnyView

TOP_RANKS = 15  # Twos and jokers win tricks by themselves, so they are not spent as filling.
BROKEN_SET = 0.35  # What it costs to take a card out of a pair or more, in turns.


def natural_combinations(view: AnyView) -> tuple[Combo, ...]:
    """The whole hand as a few combinations that share no card: weakest first, or in the order of a fixed hand."""
    rules = view.rules
    if rules.keeps_order:
        return stretches(rules, view.hand)
    groups = grouped(rules, view.hand)
    return tuple(sorted(groups, key=lambda c: (c.kind in rules.bombs, view.ranking.height(c.rank), c.size)))


@lru_cache(maxsize=1024)  # Every hand of some 200 tables.
def grouped(rules: ClimbingRules, hand: Cards) -> tuple[Combo, ...]:
    """Bombs, then whichever longer combination saves the most turns, again and again, then what is left by rank."""
    rank, groups = rules.deck.rank, []
    while bombs := [combo for combo in _natural(rules, hand) if combo.kind in rules.bombs]:
        groups.append(bombs[-1])
        hand = without(hand, bombs[-1].faces)
    while True:
        body = tuple([card for card in hand if card not in rules.wilds and rank[card] < TOP_RANKS])
        held = Counter(map(rank.__getitem__, body))
        savings = [(_saving(rules, combo, held), combo) for combo in _natural(rules, body) if combo.size > combo.width]
        saving, best = max(savings, key=lambda pair: pair[0], default=(0, None))
        if best is None or saving <= 0:
            return (*groups, *by_rank(rules, hand))
        groups.append(best)
        hand = without(hand, best.faces)


def by_rank(rules: ClimbingRules, cards: Iterable[str]) -> list[Combo]:
    """Cards as sets, each as large as the rules allow."""
    groups = []
    for pool in rules.deck.by_rank(rules.deck.sort(cards)).values():
        while pool:
            groups.append(next(filter(None, (rules.read(pool[:size]) for size in range(len(pool), 0, -1)))))
            pool = pool[groups[-1].size :]
    return groups


@lru_cache(maxsize=256)
def stretches(rules: ClimbingRules, hand: Cards) -> tuple[Combo, ...]:
    """The fewest combinations of neighbours that make up a hand that keeps its order."""
    best: dict[int, tuple[Combo, ...]] = {len(hand): ()}
    for combo in sorted(distinct_plays(rules, hand, None), key=lambda combo: -(combo.at or 0)):
        at = combo.at or 0
        split = (combo, *best[at + combo.size])
        if at not in best or len(split) <= len(best[at]):
            best[at] = split
    return best[0]


def _natural(rules: ClimbingRules, hand: Cards) -> list[Combo]:
    # Without the wild cards there is far less to look through.
    plain = tuple([card for card in hand if card not in rules.wilds])
    return [*distinct_plays(rules, plain, None), *rules.wild_bombs(hand)]


def _saving(rules: ClimbingRules, combo: Combo, held: Counter[int]) -> float:
    ranks = [rules.deck.rank[face] for face in combo.faces]
    used = set(ranks)
    emptied = sum([ranks.count(rank) == held[rank] for rank in used])
    return emptied - 1 - BROKEN_SET * (len(used) - emptied) - sum(used) / len(used) / 100 + combo.suited / 10
