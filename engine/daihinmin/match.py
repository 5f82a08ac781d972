"""A match of Daihinmin: titles, the exchange, and revolutions."""

from typing import Self

from engine.climbing.cards import BLACK_JOKER, TWO
from engine.climbing.combos import Combo, Kind
from engine.climbing.exchange import TaxedMatch
from engine.climbing.match import Log
from engine.climbing.passloop import UNBEATABLE
from engine.daihinmin.events import DaihinminEvent
from engine.daihinmin.view import DaihinminView
from engine.events import Event, Seat


class Daihinmin(TaxedMatch[DaihinminView]):
    """From the second round on, the Daihinmin deals, pays and leads."""

    view_type = DaihinminView

    def begin(self, log: Log) -> Self:
        return self._taxing() if self.table.standing else super().begin(log)

    def _first_leader(self) -> Seat:
        return self.table.standing[-1]

    def _after_play(self, seat: Seat, log: Log) -> Self:
        rules = self.table.rules
        revolts = rules.revolution == "immediate" and rules.revolts(self.table.trick[-1].combo)
        return super(Daihinmin, self._reversed(seat, log) if revolts else self)._after_play(seat, log)

    def _close_trick(self, winner: Seat, log: Log) -> Self:
        after = super()._close_trick(winner, log)
        return after._reversed(self.table.trick[0].seat, log) if self.table.revolution_coming else after

    def _reversed(self, seat: Seat, log: Log) -> Self:
        upside_down = not self.table.upside_down
        log.append(Event(DaihinminEvent.REVERSED, seat, number=int(upside_down)))
        return self.showing(upside_down=upside_down)

    def _fewest_to_beat(self, top: Combo) -> int:
        rules, upside_down = self.table.ranking, self.table.upside_down
        strongest_end = top.rank - top.size + 1 if top.kind == Kind.RUN and upside_down else top.rank
        highest = BLACK_JOKER if top.size <= rules.jokers else TWO
        return UNBEATABLE if rules.height(strongest_end) >= highest else top.size

    def _ends_match(self) -> bool:
        return self.table.round == self.table.rules.rounds
