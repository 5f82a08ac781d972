"""The usual way of playing a trick: beat the table or pass, until everyone else has passed."""

from typing import ClassVar, Self

from engine.climbing.combos import Combo
from engine.climbing.events import Happened
from engine.climbing.match import ClimbingMatch, Log
from engine.climbing.moves import Move, Pass
from engine.climbing.view import Phase, V
from engine.events import Event, Seat

UNBEATABLE = 99  # More cards than any hand has.


class PassLoop(ClimbingMatch[V]):
    """A pass does not lock a seat out, and the last play of a seat that is out can still be beaten."""

    first_out_ends_round: ClassVar[bool] = False  # Otherwise it goes on until one seat is left.

    def _fewest_to_beat(self, top: Combo) -> int:
        """The fewest cards with which anyone could beat the table, by public facts."""
        return top.size

    def forced(self, seat: Seat) -> Move | None:
        table, top = self.table, self.table.top
        if table.turn != seat or top is None:
            return None
        return Pass() if table.counts[seat] < self._fewest_to_beat(top) else None

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        return (Pass(),) if self.table.phase == Phase.PLAY and self.table.trick else ()

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        log.append(Event(Happened.PASSED, seat))
        table = self.table
        following, maker = table.holders_after(seat)[0], table.trick[-1].seat
        if following == maker or following in table.passed:
            return self._close_trick(maker, log)
        return self.showing(passed=(*table.passed, seat), waiting_on=(following,))

    def _after_play(self, seat: Seat, log: Log) -> Self:
        table = self.table
        if not table.counts[seat] and (self.first_out_ends_round or len(table.holders_after(seat)) == 1):
            return self.showing(passed=()).end_round(log)
        return self.showing(passed=(), waiting_on=(table.holders_after(seat)[0],))

    def _close_trick(self, winner: Seat, log: Log) -> Self:
        return self._gather(winner, winner if self.table.counts[winner] else self.table.holders_after(winner)[0], log)
