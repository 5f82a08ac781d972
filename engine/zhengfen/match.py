"""A match of Zheng Fen: won tricks are kept for their points."""

from typing import Self

from engine.climbing.combos import Combo
from engine.climbing.match import Log
from engine.climbing.passloop import UNBEATABLE, PassLoop
from engine.climbing.view import ClimbingView
from engine.events import Seat
from engine.tuples import put
from engine.zhengfen.rules import ZhengfenKind, ZhengfenRules

FIRST_LEAD = "3H"
_FEWEST_BY_SPECIAL: dict[str, int] = {ZhengfenKind.FOUR_TWOS: UNBEATABLE, ZhengfenKind.SUITED_510K: 4}


class Zhengfen(PassLoop[ClimbingView[ZhengfenRules]]):
    """There are 100 points in a round, and the last player's all go to the first."""

    def begin(self, log: Log) -> Self:
        if self.table.standing:
            return super().begin(log)
        holder = next(seat for seat, hand in enumerate(self.hands) if FIRST_LEAD in hand)
        return self._lead(holder, log, because_of=(FIRST_LEAD,))

    def _fewest_to_beat(self, top: Combo) -> int:
        rules = self.table.rules
        in_kind = UNBEATABLE if rules.unbeatable(top) else top.size
        by_special = _FEWEST_BY_SPECIAL.get(top.kind, min(3, in_kind))
        return by_special if rules.specials else in_kind

    def end_round(self, log: Log) -> Self:
        """The last player's hand is shown, to be counted."""
        return super().end_round(log).showing(shown=self.hands)

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        table, worth = self.table, self.table.rules.points
        first, went_out_last, last = order[0], order[-2], order[-1]
        points = [worth(table.won(seat)) for seat in table.seating]
        points[went_out_last] += sum(worth(played.combo.cards) for played in table.trick)
        points[first] += points[last] + worth(self.hands[last])
        return put(tuple(points), last, 0)

    def next_dealer(self) -> Seat:
        return self.table.history[-1].order[0]

    def _ends_match(self) -> bool:
        best = max(self.table.totals)
        return best >= self.table.rules.target and self.table.totals.count(best) == 1
