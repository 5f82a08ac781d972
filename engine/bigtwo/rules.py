"""Big Two's combinations: singles, pairs, triples and poker hands, with suits to break ties."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import combinations

from engine.climbing.cards import ACE, NATURALS, SUITS, THREE, TWO, Cards, Faces, one_suit
from engine.climbing.combos import Combo, Kind
from engine.climbing.shapes import RANK, Pools, Shape, StandardRules, in_suit, sets


class BigtwoKind(StrEnum):
    """The poker hands other than the full house."""

    STRAIGHT = auto()
    FLUSH = auto()
    FOUR_PLUS_ONE = auto()
    STRAIGHT_FLUSH = auto()


RANKS = range(THREE, TWO + 1)
SMALL_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE)
FIVE_CARD_KINDS = (
    BigtwoKind.STRAIGHT,
    BigtwoKind.FLUSH,
    Kind.FULL_HOUSE,
    BigtwoKind.FOUR_PLUS_ONE,
    BigtwoKind.STRAIGHT_FLUSH,
)

_LOW_TO_HIGH = (ACE, TWO, *range(THREE, ACE + 1))
# Each straight's ranks as they are sorted in a hand, and as they are counted. None wraps round.
STRAIGHTS = {tuple(sorted(_LOW_TO_HIGH[low : low + 5])): _LOW_TO_HIGH[low : low + 5] for low in range(10)}


@dataclass(frozen=True)
class BigtwoRules(StandardRules):
    """The options of one match."""

    key = "bigtwo"
    kinds = (*SMALL_KINDS, *FIVE_CARD_KINDS)

    rounds: int = 4
    straights: str = "poker"
    flush_order: str = "suit"

    @property
    def pack(self) -> Cards:
        return NATURALS

    def comparable(self, combo: Combo, top: Combo) -> bool:
        """Five-card hands of all kinds are played on each other."""
        return combo.size == top.size

    def read(self, faces: Faces) -> Combo | None:
        if "=" in "".join(faces):
            return None
        ranks = tuple([RANK[face] for face in faces])
        high, suit = ranks[-1], SUITS.index(faces[-1][1])
        if len(faces) <= 3 and ranks[0] == high:
            return Combo(SMALL_KINDS[len(faces) - 1], faces, high, (high, suit * (len(faces) < 3)), len(faces))
        if len(faces) != 5:
            return None
        if ranks in STRAIGHTS:
            high = TWO if self.straights == "two_high" and STRAIGHTS[ranks][0] == TWO else STRAIGHTS[ranks][-1]
            kind = BigtwoKind.STRAIGHT_FLUSH if one_suit(faces) else BigtwoKind.STRAIGHT
            return _five(kind, faces, high, (high, SUITS.index(faces[ranks.index(high)][1])))
        if one_suit(faces):
            return _five(BigtwoKind.FLUSH, faces, high, (suit, high) if self.flush_order == "suit" else (high, suit))
        if len(set(ranks)) == 2:
            width = ranks.count(ranks[2])
            return _five(
                Kind.FULL_HOUSE if width == 3 else BigtwoKind.FOUR_PLUS_ONE, faces, ranks[2], (ranks[2],), width
            )
        return None

    def laid_out(self, combo: Combo) -> Faces:
        if counted := STRAIGHTS.get(tuple([RANK[face] for face in combo.faces])):
            return tuple(sorted(combo.faces, key=lambda face: counted.index(RANK[face])))
        return super().laid_out(combo)

    def combos(self, hand: Cards, top: Combo | None, *, every: bool) -> Iterable[Combo]:
        """No suit is idle here."""
        return super().combos(hand, top, every=True)

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        yield from sets(pools, RANKS, [size for size in (1, 2, 3) if top is None or size == top.size])
        if top is None or top.size == 5:
            yield from _poker_hands(pools)


def _five(kind: str, faces: Faces, rank: int, power: tuple[int, ...], width: int = 1) -> Combo:
    return Combo(kind, faces, rank, (FIVE_CARD_KINDS.index(kind), *power), width)


def _poker_hands(pools: Pools) -> Iterator[Shape]:
    held = [rank for rank in RANKS if pools[rank]]
    yield from (Shape(tuple((rank, 1) for rank in ranks)) for ranks in STRAIGHTS if all(pools[r] for r in ranks))
    for suit in SUITS:
        suited = [(rank, 1) for rank, pool in enumerate(in_suit(pools, suit)) if pool]
        yield from (Shape(needs, suit=suit) for needs in combinations(suited, 5))
    for main in held:
        for width in range(3, len(pools[main]) + 1):
            yield from (Shape(((main, width), (rank, 5 - width))) for rank in held if rank != main)
