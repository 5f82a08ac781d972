"""Dou Dizhu's options, and its plays with suits put on."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from engine.climbing.cards import Faces
from engine.climbing.combos import Combo, Kind
from engine.climbing.moves import Move, Pass
from engine.climbing.shapes import Pools, Shape, StandardRules
from engine.doudizhu.moves import Bid
from engine.doudizhu.patterns import DoudizhuKind, Plays, counts_of, pattern_of, plays_under


@dataclass(frozen=True)
class DoudizhuRules(StandardRules):
    """The options of one match."""

    key = "doudizhu"
    kinds = (
        Kind.SINGLE,
        Kind.PAIR,
        Kind.TRIPLE,
        DoudizhuKind.TRIPLE_SINGLE,
        DoudizhuKind.TRIPLE_PAIR,
        Kind.RUN,
        DoudizhuKind.PAIR_RUN,
        DoudizhuKind.PLANE,
        DoudizhuKind.PLANE_SINGLES,
        DoudizhuKind.PLANE_PAIRS,
        DoudizhuKind.FOUR_SINGLES,
        DoudizhuKind.FOUR_PAIRS,
        DoudizhuKind.BOMB,
        DoudizhuKind.ROCKET,
    )
    bombs = frozenset({DoudizhuKind.BOMB, DoudizhuKind.ROCKET})
    own_verbs = (("bid", "BID", "입찰"),)

    rounds: int = 3
    four_with_two: bool = True
    kickers: str = "loose"

    @property
    def plays(self) -> Plays:
        return plays_under(self.four_with_two, self.kickers)

    @classmethod
    def own_move(cls, verb: str, argument: str, at: int | None) -> Move | None:
        if verb != "bid" or argument not in ("0", "1", "2", "3"):
            return None
        return Pass() if argument == "0" else Bid(int(argument))

    def read(self, faces: Faces) -> Combo | None:
        reading = None if "=" in "".join(faces) else self.plays.read(pattern_of(faces))
        return reading and Combo(reading.form.kind, faces, reading.rank, (reading.rank,), reading.form.width)

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        plays, hand = self.plays, pattern_of(chain(*pools))
        table = top and plays.read(pattern_of(top.faces))
        found = plays.answers(hand, table) if table else plays.leads(hand)
        return [Shape(tuple(counts_of(pattern).items())) for pattern in found]
