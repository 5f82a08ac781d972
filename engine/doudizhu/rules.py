"""Dou Dizhu's options, and its plays with suits put on."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from engine.climbing.cards import Faces
from engine.climbing.combos import Combo
from engine.climbing.shapes import Pools, Shape, StandardRules
from engine.doudizhu.patterns import Plays, counts_of, pattern_of, plays_under


@dataclass(frozen=True)
class Rules(StandardRules):
    """The options of one match."""

    key = "doudizhu"

    rounds: int = 3
    four_with_two: bool = True
    kickers: str = "loose"

    @property
    def plays(self) -> Plays:
        return plays_under(self.four_with_two, self.kickers)

    def read(self, faces: Faces) -> Combo | None:
        reading = None if "=" in "".join(faces) else self.plays.read(pattern_of(faces))
        return reading and Combo(reading.form.kind, faces, reading.rank, (reading.rank,), reading.form.width)

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        plays, hand = self.plays, pattern_of(chain(*pools))
        table = top and plays.read(pattern_of(top.faces))
        found = plays.answers(hand, table) if table else plays.leads(hand)
        return [Shape(tuple(counts_of(pattern).items())) for pattern in found]
