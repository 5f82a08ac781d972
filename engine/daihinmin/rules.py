"""Daihinmin's combinations: singles, sets, and runs in one suit. A revolution turns the ranks upside down."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache

from engine.climbing.cards import BLACK_JOKER, JOKERS, NATURALS, RED_JOKER, SUITS, THREE, TWO, Cards, Faces, one_suit
from engine.climbing.combos import Combo, Kind
from engine.climbing.shapes import RANK, Pools, Shape, StandardRules, chains, consecutive, in_suit, sets, singles

RANKS = range(THREE, TWO + 1)
FOUR = 4


@dataclass(frozen=True)
class DaihinminRules(StandardRules):
    """The options of one match."""

    key = "daihinmin"
    kinds = (Kind.SINGLE, Kind.SET, Kind.RUN)
    wilds = JOKERS

    rounds: int = 5
    jokers: int = 0
    revolution: str = "after_trick"
    long_runs: bool = False
    run_revolution: bool = False

    @property
    def pack(self) -> Cards:
        return NATURALS + JOKERS[: self.jokers]

    @property
    def run_lengths(self) -> range:
        return range(3, len(RANKS) + 1 if self.long_runs else 4)

    def height(self, rank: int) -> int:
        """The jokers are equal."""
        return min(rank, BLACK_JOKER)

    def strength(self, combo: Combo) -> tuple[int, ...]:
        return (self.height(combo.rank),)

    def revolts(self, combo: Combo) -> bool:
        return combo.size >= FOUR and (combo.kind == Kind.SET or self.run_revolution)

    def read(self, faces: Faces) -> Combo | None:
        if any("=" in face and (len(faces) == 1 or face[0] == "2") for face in faces):
            return None
        ranks = [min(RANK[face], BLACK_JOKER) for face in faces]
        high, size = ranks[-1], len(faces)
        if ranks[0] == high and size <= FOUR:
            return Combo(Kind.SINGLE if size == 1 else Kind.SET, faces, high, (high,), size)
        if size in self.run_lengths and high in RANKS and consecutive(ranks) and one_suit(faces):
            return Combo(Kind.RUN, faces, high, (high,))
        return None

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        jokers = pools[BLACK_JOKER] + pools[RED_JOKER]
        if top is None or top.kind == Kind.SINGLE:
            yield from singles(pools)
        if top is None or top.kind == Kind.SET:
            yield from sets(pools, RANKS, range(2, FOUR + 1) if top is None else (top.size,), jokers)
            yield Shape(((BLACK_JOKER, 1), (RED_JOKER, 1)))
        if top is None or top.kind == Kind.RUN:
            for suit in SUITS:
                for needs in chains(in_suit(pools, suit), RANKS, 1, self.run_lengths, len(jokers)):
                    yield Shape(needs, jokers, suit)


@dataclass(frozen=True)
class _ReversedRules(DaihinminRules):
    def height(self, rank: int) -> int:
        return BLACK_JOKER if rank >= BLACK_JOKER else THREE + TWO - rank


@cache
def reversed_rules(rules: DaihinminRules) -> DaihinminRules:
    """The same rules after a revolution: the 3 is high, and the jokers are still the highest."""
    return _ReversedRules(**asdict(rules))
