"""A match of Daihinmin: titles, the exchange, and revolutions."""

from typing import Self

from engine.climbing.cards import BLACK_JOKER, TWO
from engine.climbing.combos import Combo, Kind
from engine.climbing.events import Happened
from engine.climbing.exchange import Classes
from engine.climbing.match import Log
from engine.climbing.passloop import UNBEATABLE
from engine.daihinmin.rules import Rules
from engine.events import Event, Seat


class Daihinmin(Classes[Rules]):
    """From the second round on, the Daihinmin deals, pays and leads."""

    def begin(self, log: Log) -> Self:
        return self._taxing() if self.table.standing else super().begin(log)

    def _first_leader(self) -> Seat:
        return self.table.standing[-1]

    def _after_play(self, seat: Seat, log: Log) -> Self:
        rules = self.table.rules
        revolts = rules.revolution == "immediate" and rules.revolts(self.table.trick[-1].combo)
        return super(Daihinmin, self._reversed(seat, log) if revolts else self)._after_play(seat, log)

    def _close_trick(self, winner: Seat, log: Log) -> Self:
        rules, led = self.table.rules, self.table.trick[0]
        after = super()._close_trick(winner, log)
        return (
            after._reversed(led.seat, log) if rules.revolution == "after_trick" and rules.revolts(led.combo) else after
        )

    def _reversed(self, seat: Seat, log: Log) -> Self:
        upside_down = not self.table.upside_down
        log.append(Event(Happened.REVERSED, seat, number=int(upside_down)))
        return self.showing(upside_down=upside_down)

    def _fewest_to_beat(self, top: Combo) -> int:
        rules, upside_down = self.table.rules, self.table.upside_down
        strongest_end = top.rank - top.size + 1 if top.kind is Kind.RUN and upside_down else top.rank
        highest = BLACK_JOKER if top.size <= rules.jokers else TWO
        return UNBEATABLE if rules.height(strongest_end, upside_down) >= highest else top.size

    def _ends_match(self) -> bool:
        return self.table.round == self.table.rules.rounds
