"""Finds the combinations in a hand from its rank counts, and only then picks suits."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, product
from typing import NamedTuple

from engine.tichu.cards import (
    ACE,
    DOG,
    DRAGON_RANK,
    PHOENIX,
    RANK,
    RANKS,
    SUITS,
    Card,
    Cards,
    sort_hand,
    suit_of,
)
from engine.tichu.combos import SHORTEST_BOMB, SHORTEST_STRAIGHT, Combo, Kind, is_flush, lone_phoenix

Pools = list[Cards]  # A hand's cards by rank.
Needs = tuple[tuple[int, int], ...]  # How many cards of which ranks.
_SET_SIZES = {Kind.PAIR: 2, Kind.TRIPLE: 3}


class Shape(NamedTuple):
    """A combination of two or more cards without its suits. `needs` leaves out the card the Phoenix stands for."""

    kind: Kind
    rank: int
    needs: Needs
    phoenix: int | None


@lru_cache(maxsize=1024)
def bombs(hand: Cards) -> tuple[Combo, ...]:
    """Every bomb in a sorted hand, weakest first."""
    if len(hand) < SHORTEST_BOMB:
        return ()
    fours = [hand[at : at + 4] for at in range(len(hand) - 3) if RANK[hand[at]] == RANK[hand[at + 3]] > 0]
    flushes = []
    for suit in SUITS:
        cards = tuple([card for card in hand if suit_of(card) == suit])
        for low in range(len(cards) - SHORTEST_STRAIGHT + 1):
            highs = range(low + SHORTEST_STRAIGHT - 1, len(cards))
            flushes += [cards[low : high + 1] for high in highs if RANK[cards[high]] - RANK[cards[low]] == high - low]
    found = [Combo(Kind.BOMB, cards, RANK[cards[-1]]) for cards in fours + flushes]
    return tuple(sorted(found, key=strength))


def strength(combo: Combo) -> tuple[bool, int, float, bool]:
    """A key that sorts plays of one kind weakest first, and bombs after all others."""
    return combo.kind is Kind.BOMB, len(combo.cards), combo.rank, PHOENIX in combo.cards


def all_plays(hand: Cards, top: Combo | None, *, declared_phoenix: bool = False) -> list[Combo]:
    """Every reading of every part of the hand that may be led, or that beats `top`."""
    pools = _pools(hand)
    singles = _singles(hand, top, declared_phoenix)
    longer = [combo for shape in _shapes(pools, PHOENIX in hand, top) for combo in _suitings(shape, pools)]
    return singles + longer + beating_bombs(hand, top)


@lru_cache(maxsize=256)
def distinct_plays(hand: Cards, top: Combo | None, *, declared_phoenix: bool = False) -> tuple[Combo, ...]:
    """One of `all_plays` for each pattern of ranks, weakest first, in suits that keep straight flushes whole."""
    pools = _pools(spare_first(hand))
    one_of_each = tuple(card for card in hand if card in (DOG, PHOENIX) or card == pools[RANK[card]][0])
    singles = _singles(one_of_each, top, declared_phoenix)
    longer = [next(_suitings(shape, pools), None) for shape in _shapes(pools, PHOENIX in hand, top)]
    one_bomb_each = {strength(bomb): bomb for bomb in beating_bombs(hand, top)}
    return tuple(sorted([*singles, *filter(None, longer), *one_bomb_each.values()], key=strength))


def spare_first(hand: Cards) -> Cards:
    """The hand with the cards of straight flushes last, so that they are the last to be used."""
    precious = {card for bomb in bombs(hand) if is_flush(bomb.cards) for card in bomb.cards}
    return tuple(sorted(hand, key=precious.__contains__))


def beating_bombs(hand: Cards, top: Combo | None) -> list[Combo]:
    return [bomb for bomb in bombs(hand) if top is None or bomb.beats(top)]


def _pools(hand: Cards) -> Pools:
    pools: Pools = [()] * (DRAGON_RANK + 1)
    for card in hand:
        pools[RANK[card]] += (card,)
    return pools


def _lone_readings(card: Card, top: Combo | None, declared_phoenix: bool) -> list[Combo]:
    if card != PHOENIX:
        return [Combo(Kind.DOG if card == DOG else Kind.SINGLE, (card,), RANK[card])]
    return [Combo(Kind.SINGLE, (card,), rank, rank) for rank in RANKS] if declared_phoenix else [lone_phoenix(top)]


def _singles(cards: Cards, top: Combo | None, declared_phoenix: bool) -> list[Combo]:
    if top is not None and top.kind is not Kind.SINGLE:
        return []
    singles = [single for card in cards for single in _lone_readings(card, top, declared_phoenix)]
    return singles if top is None else [single for single in singles if single.beats(top)]


def _suitings(shape: Shape, pools: Pools) -> Iterator[Combo]:
    wild = (PHOENIX,) if shape.phoenix else ()
    for groups in product(*[combinations(pools[rank], count) for rank, count in shape.needs]):
        cards = sort_hand(chain(*groups, wild))
        if shape.kind is not Kind.STRAIGHT or not is_flush(cards):
            yield Combo(shape.kind, cards, shape.rank, shape.phoenix)


def _shapes(pools: Pools, wild: bool, top: Combo | None) -> Iterator[Shape]:
    held = list(map(len, pools))
    above = 1 if top is None else int(top.rank)
    for kind in (Kind.PAIR, Kind.TRIPLE, Kind.STAIRS, Kind.FULL_HOUSE, Kind.STRAIGHT) if top is None else (top.kind,):
        for rank, needs in _outlines(kind, held, wild, above, None if top is None else len(top.cards)):
            short = [need for need, count in needs if held[need] < count]
            if not short:
                yield Shape(kind, rank, needs, None)
            if wild:
                for stand_in in short or [need for need, _ in needs if need in RANKS]:
                    yield Shape(
                        kind, rank, tuple((need, count - (need == stand_in)) for need, count in needs), stand_in
                    )


def _outlines(kind: Kind, held: list[int], wild: bool, above: int, length: int | None) -> Iterator[tuple[int, Needs]]:
    """The rank and cards of each combination above a rank that the hand can fill, with the Phoenix if `wild`."""
    for rank in range(above + 1, ACE + 1):
        if kind in _SET_SIZES and held[rank] + wild >= _SET_SIZES[kind]:
            yield rank, ((rank, _SET_SIZES[kind]),)
        elif kind is Kind.FULL_HOUSE and held[rank] + wild >= 3:
            least = 2 - (wild and held[rank] >= 3)
            yield from ((rank, ((rank, 3), (pair, 2))) for pair in RANKS if pair != rank and held[pair] >= least)
        elif kind in (Kind.STAIRS, Kind.STRAIGHT):
            width, shortest = (2, 4) if kind is Kind.STAIRS else (1, SHORTEST_STRAIGHT)
            missing = 0
            for low in range(rank, 0, -1):
                missing += max(0, width - held[low])
                if missing > wild or (low == 1 and held[low] < width):
                    break
                size = (rank - low + 1) * width
                if size >= shortest and length in (None, size):
                    yield rank, tuple((step, width) for step in range(low, rank + 1))
