"""Finds the combinations of standard cards from a hand's ranks, and only then picks suits and wild cards."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations, product
from typing import NamedTuple

from engine.climbing.cards import JOKERS, NATURALS, RANK_LETTERS, RED_JOKER, STANDARD, THREE, Cards, Faces
from engine.climbing.combos import Combo
from engine.climbing.rules import ClimbingRules

Needs = tuple[tuple[int, int], ...]  # How many cards of which ranks.
Pools = list[Cards]  # A hand's cards by rank.
RANK = STANDARD.rank


class Shape(NamedTuple):
    """A combination without its suits, or in one suit, and the wild cards that may stand in."""

    needs: Needs
    wilds: Cards = ()
    suit: str | None = None


@dataclass(frozen=True)
class StandardRules(ClimbingRules):
    """A game with the usual 52 cards and perhaps jokers."""

    deck = STANDARD

    @property
    def pack(self) -> Cards:
        return NATURALS + JOKERS

    @abstractmethod
    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        """The shapes that the hand might fill, at least those that could beat `top`. `read` has the last word."""

    def combos(self, hand: Cards, top: Combo | None, *, every: bool) -> Iterable[Combo]:
        pools = pools_of(hand)
        return self._filled(self.shapes(pools, top), pools, every)

    def readings(self, hand: Cards, cards: Cards) -> Iterable[Combo]:
        pools = pools_of(cards)
        whole = [shape for shape in self.shapes(pools, None) if sum(count for _, count in shape.needs) == len(cards)]
        return self._filled(whole, pools, every=True)

    def _filled(self, shapes: Iterable[Shape], pools: Pools, every: bool) -> Iterable[Combo]:
        found: dict[Faces, Combo] = {}
        for needs, wilds, suit in shapes:
            usable = pools if suit is None else in_suit(pools, suit)
            for filling in _fillings(needs, usable, wilds):
                faces = STANDARD.sort(filling)
                combo = found.get(faces) or self.read(faces)
                # A play in one suit has a shape of its own, so here it must not hide the weaker one in mixed suits.
                if combo and (every or suit or not combo.suited):
                    found[faces] = combo
                    if not every:
                        break
        return found.values()


def pools_of(hand: Cards) -> Pools:
    pools: Pools = [()] * (RED_JOKER + 1)
    for card in hand:
        pools[RANK[card]] += (card,)
    return pools


def in_suit(pools: Pools, suit: str) -> Pools:
    return [pool and tuple([card for card in pool if card[1] == suit]) for pool in pools]


def singles(pools: Pools) -> list[Shape]:
    return [Shape(((rank, 1),)) for rank, pool in enumerate(pools) if pool]


def sets(pools: Pools, ranks: Iterable[int], sizes: Iterable[int], wilds: Cards = ()) -> list[Shape]:
    return [
        Shape(((rank, size),), wilds) for rank, size in product(ranks, sizes) if len(pools[rank]) + len(wilds) >= size
    ]


def chains(pools: Pools, ranks: range, width: int, lengths: range, spare: int = 0) -> Iterator[Needs]:
    """Each stretch of consecutive ranks that the hand has `width` cards of, but for `spare` cards."""
    for low in ranks:
        missing = 0
        for high in range(low, min(ranks.stop, low + lengths[-1])):
            missing += max(0, width - len(pools[high]))
            if missing > spare:
                break
            if high - low + 1 in lengths:
                yield tuple([(rank, width) for rank in range(low, high + 1)])


def consecutive(ranks: list[int]) -> bool:
    """Whether sorted ranks rise one at a time."""
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def _fillings(needs: Needs, pools: Pools, wilds: Cards) -> Iterator[Faces]:
    """Every way to meet the needs, those with the fewest wild cards first.

    A need for twos must come first, so that a two is used as itself before any stands in for another rank.
    """
    if not wilds or not needs:
        for groups in product(*[combinations(pools[rank], count) for rank, count in needs]):
            yield tuple(chain(*groups))
        return
    (rank, count), later = needs[0], needs[1:]
    label = RANK_LETTERS[rank - THREE]
    free = [card for card in wilds if RANK[card] != rank]
    spare = len(wilds) - sum([max(0, wanted - len(pools[other])) for other, wanted in later])
    for used in range(max(0, count - len(pools[rank])), min(count, spare) + 1):
        for stand_ins in combinations(free, used):
            faces = tuple([f"{card}={label}" for card in stand_ins])
            for group in combinations(pools[rank], count - used):
                left = tuple([card for card in wilds if card not in stand_ins and card not in group])
                for rest in _fillings(later, pools, left):
                    yield group + faces + rest
