"""The combinations that the games of the Zheng family share. Twos and jokers are wild."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from engine.climbing.cards import ACE, BLACK_JOKER, JOKERS, RED_JOKER, SUITS, THREE, TWO, TWOS, Faces, one_suit
from engine.climbing.combos import Combo, Kind
from engine.climbing.shapes import RANK, Pools, Shape, StandardRules, chains, consecutive, in_suit, sets, singles

SHORTEST_RUN = 3
RUN_RANKS = range(THREE, ACE + 1)
LARGEST_SET = 10  # Four of a rank, four twos and both jokers.
_HIGHEST: dict[str, int] = {Kind.SINGLE: RED_JOKER, Kind.RUN: ACE, Kind.MULTI_RUN: ACE}


def is_pure(faces: Faces) -> bool:
    return "=" not in "".join(faces)


@dataclass(frozen=True)
class ZhengRules(StandardRules):
    """Singles, sets, runs and multi-runs."""

    kinds: ClassVar[tuple[str, ...]] = (Kind.SINGLE, Kind.SET, Kind.RUN, Kind.MULTI_RUN)
    wilds = TWOS + JOKERS

    multi_run_min: int = 3
    sets_of_twos: bool = False

    @property
    def set_ranks(self) -> range:
        return range(THREE, (TWO if self.sets_of_twos else ACE) + 1)

    def power(self, rank: int, pure: bool) -> tuple[int, ...]:
        """Purity only breaks a tie of rank."""
        return rank, int(pure)

    def read(self, faces: Faces) -> Combo | None:
        low, high, size, pure = RANK[faces[0]], RANK[faces[-1]], len(faces), is_pure(faces)
        if size == 1:
            return Combo(Kind.SINGLE, faces, high, (high,)) if pure else None
        if low == high:
            return Combo(Kind.SET, faces, high, self.power(high, pure), size) if high in self.set_ranks else None
        ranks = [RANK[face] for face in faces]
        width = ranks.count(low)
        if high > ACE or size % width or not consecutive(ranks[::width]) or ranks[::width] != ranks[width - 1 :: width]:
            return None
        # Each rank needs a natural card or a joker, so a run has no twos at all.
        if not pure and len({RANK[face] for face in faces if face[0] != "2"}) * width < size:
            return None
        if width == 1 and size >= SHORTEST_RUN:
            suited = one_suit(faces)
            return Combo(Kind.RUN, faces, high, (int(suited), *self.power(high, pure)), suited=suited)
        if width > 1 and size // width >= self.multi_run_min:
            return Combo(Kind.MULTI_RUN, faces, high, self.power(high, pure), width)
        return None

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        jokers = pools[BLACK_JOKER] + pools[RED_JOKER]
        wilds = pools[TWO] + jokers
        if top is None or top.kind == Kind.SINGLE:
            yield from singles(pools)
        if top is None or top.kind == Kind.SET:
            yield from sets(pools, self.set_ranks, range(2, LARGEST_SET + 1) if top is None else (top.size,), wilds)
        if top is None or top.kind == Kind.RUN:
            yield from _runs(pools, _lengths(top, SHORTEST_RUN), jokers)
        if top is None or top.kind == Kind.MULTI_RUN:
            for width in range(2, 5 + len(wilds) // 2) if top is None else (top.width,):
                for needs in chains(pools, RUN_RANKS, width, _lengths(top, self.multi_run_min), len(wilds)):
                    if sum([not pools[rank] for rank, _ in needs]) <= len(jokers):
                        yield Shape(needs, wilds)

    def unbeatable(self, top: Combo) -> bool:
        """Whether nothing of its own kind beats a play."""
        highest = _HIGHEST.get(top.kind, self.set_ranks[-1])
        return top.rank == highest and is_pure(top.faces) and (top.suited or top.kind != Kind.RUN)


def _lengths(top: Combo | None, shortest: int) -> range:
    if top is None:
        return range(shortest, len(RUN_RANKS) + 1)
    return range(top.size // top.width, top.size // top.width + 1)


def _runs(pools: Pools, lengths: range, jokers: tuple[str, ...]) -> Iterator[Shape]:
    mixed = [Shape(needs, jokers) for needs in chains(pools, RUN_RANKS, 1, lengths, len(jokers))]
    yield from mixed
    for suit in SUITS if mixed else "":
        suited = chains(in_suit(pools, suit), RUN_RANKS, 1, lengths, len(jokers))
        yield from (Shape(needs, jokers, suit) for needs in suited)
