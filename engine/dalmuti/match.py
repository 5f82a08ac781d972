"""A match of The Great Dalmuti: classes, revolution and tax."""

from typing import Self

from engine.climbing.cards import Cards, without
from engine.climbing.combos import Combo
from engine.climbing.exchange import TaxedMatch
from engine.climbing.match import Log
from engine.climbing.moves import Move, Pass
from engine.climbing.passloop import UNBEATABLE
from engine.climbing.rules import ClimbingRules
from engine.dalmuti.events import DalmutiEvent
from engine.dalmuti.moves import Revolt
from engine.dalmuti.rules import JESTER, JESTERS
from engine.dalmuti.view import DalmutiPhase, DalmutiView
from engine.events import Event, Seat
from engine.refusal import IllegalMove
from engine.tuples import put


class Dalmuti(TaxedMatch[DalmutiView]):
    """Turn order is class order, drawn by lot for the first round. The Greater Peon deals."""

    view_type = DalmutiView

    @classmethod
    def _seated(cls, rules: ClimbingRules, draw: tuple[Seat, ...]) -> DalmutiView:
        return DalmutiView.empty(rules, len(draw), standing=draw, dealer=draw[-1])

    def _shared_out(self, cards: Cards) -> Self:
        table = self.table
        return self.holding([cards[table.standing.index(seat) :: table.players] for seat in range(table.players)])

    def _first_leader(self) -> Seat:
        return self.table.standing[0]

    def begin(self, log: Log) -> Self:
        if self.table.round == 1 and not self.table.rules.first_round_tax:
            return self._lead(self._first_leader(), log)
        return self.showing(phase=DalmutiPhase.REVOLUTION, waiting_on=tuple(range(self.table.players)))

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        if self.table.phase != DalmutiPhase.REVOLUTION:
            return super()._choices(seat)
        return (Pass(),) if without(JESTERS, self.hands[seat]) else (Pass(), Revolt())

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        if self.table.phase == DalmutiPhase.REVOLUTION and move == Revolt():
            return IllegalMove("dalmuti.refusal.no_jesters")
        return super()._why_not(seat, move)

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        if self.table.phase != DalmutiPhase.REVOLUTION:
            return super()._choose(seat, move, log)
        if move == Revolt():
            return self._revolt(seat, log)
        log.append(Event(DalmutiEvent.NO_REVOLT, seat))
        undecided = tuple(other for other in self.table.waiting_on if other != seat)
        return self.showing(waiting_on=undecided) if undecided else self._taxed(log)

    def _revolt(self, seat: Seat, log: Log) -> Self:
        """There is no tax, and the Greater Peon's revolution turns the classes over."""
        table = self.table
        greater = seat == table.standing[-1]
        log.append(Event(DalmutiEvent.GREATER_REVOLT if greater else DalmutiEvent.REVOLT, seat, cards=JESTERS))
        standing = table.standing[::-1] if greater else table.standing
        shown = put(table.shown, seat, JESTERS)
        return self.showing(revolt=seat, greater_revolt=greater, standing=standing, shown=shown)._lead(standing[0], log)

    def _taxed(self, log: Log) -> Self:
        """Cards of one number are all alike, so the peons have nothing to choose and are not asked."""
        after = self._taxing()
        for duty in after.table.duties:
            after = after._choose(duty.seat, after._choices(duty.seat)[0], log)
        return after

    def _fewest_to_beat(self, top: Combo) -> int:
        """There are only so many cards of the next lower number."""
        jesters = len(JESTERS) - self.table.played_cards.count(JESTER)
        return top.size if top.rank > 1 and top.rank - 1 + jesters >= top.size else UNBEATABLE

    def _ends_match(self) -> bool:
        return self.table.round == self.table.rules.rounds
