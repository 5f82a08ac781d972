"""A match of Zheng Shangyou: tribute, points for places, and a target."""

from typing import Self

from engine.climbing.cards import Cards, without
from engine.climbing.combos import Combo
from engine.climbing.events import Happened
from engine.climbing.exchange import Exchanging
from engine.climbing.match import Log
from engine.climbing.moves import Give, Move, Take
from engine.climbing.passloop import UNBEATABLE
from engine.climbing.refusals import Reason
from engine.climbing.view import Duty, Task, Transfer
from engine.events import Event, Seat
from engine.refusal import IllegalMove
from engine.shangyou.events import ShangyouEvent
from engine.shangyou.view import ShangyouTask, ShangyouView


class Shangyou(Exchanging[ShangyouView]):
    """Every place matters, so a round goes on until one player is left."""

    view_type = ShangyouView

    def begin(self, log: Log) -> Self:
        """After the first round, the last two each lay out their highest card."""
        if not self.table.standing:
            return super().begin(log)
        return self._asking(*[Duty(seat, Task.GIVE_HIGHEST) for seat in self.table.standing[-2:]])

    def _is_taking(self, seat: Seat) -> bool:
        return Duty(seat, ShangyouTask.TAKE) in self.table.duties

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        if not self._is_taking(seat):
            return super()._choices(seat)
        return tuple(map(Take, sorted(self.table.pool, key=self.table.rules.card_height, reverse=True)))

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        if not self._is_taking(seat):
            return super()._why_not(seat, move)
        return IllegalMove(Reason.NOT_ON_OFFER if isinstance(move, Take) else Reason.NOT_NOW)

    def _carry_out(self, duty: Duty, move: Move, log: Log) -> Self:
        seat, table = duty.seat, self.table
        if isinstance(move, Take):
            return self._take(seat, (move.card,), log)
        assert isinstance(move, Give)
        log.append(Event(ShangyouEvent.LAID_OUT, seat, cards=move.cards))
        transfers = (*table.transfers, Transfer(seat, None, move.cards, highest=duty.task == Task.GIVE_HIGHEST))
        hand = without(self.hands[seat], move.cards)
        return self._with_hand(seat, hand, pool=table.pool + move.cards, transfers=transfers)

    def _take(self, seat: Seat, cards: Cards, log: Log) -> Self:
        table = self.table
        log.append(Event(Happened.TOOK, seat, cards=cards))
        hand, transfers = table.rules.arrange(self.hands[seat] + cards), (*table.transfers, Transfer(None, seat, cards))
        return self._with_hand(seat, hand, pool=without(table.pool, cards), transfers=transfers)

    def _after_duty(self, done: Duty, log: Log) -> Self:
        table = self.table
        first, second, *_, second_last, last = table.standing
        match done.task:
            case Task.GIVE_HIGHEST:
                return self if table.duties else self._asking(Duty(first, ShangyouTask.TAKE))
            case ShangyouTask.TAKE if done.seat == first:
                return self._take(second, table.pool, log)._asking(Duty(first, Task.GIVE_ANY))
            case Task.GIVE_ANY:
                return self._asking(
                    Duty(second, Task.GIVE_ANY) if done.seat == first else Duty(second_last, ShangyouTask.TAKE)
                )
        return self._take(last, table.pool, log)._lead(table.dealer, log)

    def _fewest_to_beat(self, top: Combo) -> int:
        return UNBEATABLE if self.table.rules.unbeatable(top) else top.size

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        table = self.table
        if table.rules.mode == "teams6":
            ours, theirs = _three_a_side([table.allied(seat, order[0]) for seat in order])
            return tuple(ours if table.allied(seat, order[0]) else theirs for seat in table.seating)
        return tuple(2 * table.allied(seat, order[0]) + table.allied(seat, order[1]) for seat in table.seating)

    def next_dealer(self) -> Seat:
        return self.table.history[-1].order[4 if self.table.rules.mode == "teams6" else 2]

    def _ends_match(self) -> bool:
        return max(self.table.totals) >= self.table.rules.target

    def _merit(self, side: tuple[Seat, ...]) -> tuple[int, ...]:
        """Of those level at the top when the target is reached, whoever went out earlier wins."""
        total, order = self.table.totals[side[0]], self.table.history[-1].order
        contends = self._ends_match() and total == max(self.table.totals)
        return total, -min(map(order.index, side)) if contends else 0


def _three_a_side(with_first: list[bool]) -> tuple[int, int]:
    """The points of the first's team and of the other, given for each place whether it is the first's team's."""
    _, second, third, *_, last = with_first
    if not second:
        return (3, 4) if last else (5, 2)
    if third:
        return 10, 0
    return 5, 2 if last else 0
