"""Cards that change hands before play: the worse players' highest, for any of the better players'."""

from abc import abstractmethod
from dataclasses import replace
from itertools import combinations
from typing import Self

from engine.climbing.cards import without
from engine.climbing.events import Happened
from engine.climbing.match import Log
from engine.climbing.moves import Give, Move
from engine.climbing.passloop import PassLoop
from engine.climbing.refusals import Reason
from engine.climbing.view import Duty, Phase, Task, Transfer, V
from engine.events import Event, Seat
from engine.refusal import IllegalMove


class Exchanging(PassLoop[V]):
    """A game that asks for duties before play, and says what follows each."""

    @abstractmethod
    def _after_duty(self, done: Duty, log: Log) -> Self:
        """Go on, now that `done` has left the table's duties."""

    def _asking(self, *duties: Duty) -> Self:
        return self.showing(phase=Phase.EXCHANGE, duties=duties, waiting_on=tuple(sorted(d.seat for d in duties)))

    def _duty_of(self, seat: Seat) -> Duty:
        return next(duty for duty in self.table.duties if duty.seat == seat)

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        if self.table.phase != Phase.EXCHANGE:
            return super()._choices(seat)
        duty, rules = self._duty_of(seat), self.table.rules
        height = rules.card_height
        hand = sorted(self.hands[seat], key=lambda card: (card in rules.wilds, height(card)))
        gifts = list(dict.fromkeys(combinations(hand, min(duty.count, len(hand)))))
        if duty.task == Task.GIVE_HIGHEST:
            highest = sorted(map(height, hand))[-duty.count :]
            gifts = [gift for gift in gifts if sorted(map(height, gift)) == highest]
        return tuple([Give(rules.deck.sort(gift)) for gift in gifts])

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        if self.table.phase == Phase.EXCHANGE and isinstance(move, Give):
            if without(move.cards, self.hands[seat]):
                return IllegalMove(Reason.NOT_HELD)
            count = self._duty_of(seat).count
            return IllegalMove(Reason.GIVE_HIGHEST if len(move.cards) == count else Reason.GIVE_COUNT, count=count)
        return super()._why_not(seat, move)

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        if self.table.phase != Phase.EXCHANGE:
            return super()._choose(seat, move, log)
        duty = self._duty_of(seat)
        others = [other for other in self.table.duties if other != duty]
        return self._carry_out(duty, move, log)._asking(*others)._after_duty(duty, log)

    def _carry_out(self, duty: Duty, move: Move, log: Log) -> Self:
        """Move the cards. As it stands, they go from one seat to another in private."""
        assert isinstance(move, Give) and duty.to is not None
        seat, to, cards = duty.seat, duty.to, move.cards
        log.append(Event(Happened.GAVE_UNSEEN, seat, to, number=len(cards)))
        log.append(Event(Happened.GAVE, seat, to, cards, audience=(seat, to)))
        after = self._with_hand(seat, without(self.hands[seat], cards))
        after = after._with_hand(to, self.table.rules.arrange(self.hands[to] + cards))
        transfer = Transfer(seat, to, cards, highest=duty.task == Task.GIVE_HIGHEST)
        return replace(after, secrets=(*self.secrets, transfer))


class TaxedMatch(Exchanging[V]):
    """The last pay the first a tax in private, and the most first places win the match."""

    @abstractmethod
    def _first_leader(self) -> Seat: ...

    def _taxing(self) -> Self:
        """The last owes the first two cards and, with four or more players, the second-last owes the second one."""
        first, second, *_ = self.table.standing
        *_, second_last, last = self.table.standing
        taxes = Duty(last, Task.GIVE_HIGHEST, 2, first), Duty(second_last, Task.GIVE_HIGHEST, 1, second)
        return self._asking(*(taxes if self.table.players > 3 else taxes[:1]))

    def _after_duty(self, done: Duty, log: Log) -> Self:
        if done.task == Task.GIVE_HIGHEST and done.to is not None:
            return self._asking(*self.table.duties, Duty(done.to, Task.GIVE_ANY, done.count, done.seat))
        return self if self.table.duties else self._lead(self._first_leader(), log)

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        return tuple(int(seat == order[0]) for seat in range(self.table.players))

    def next_dealer(self) -> Seat:
        return self.table.history[-1].order[-1]

    def _merit(self, side: tuple[Seat, ...]) -> tuple[int, ...]:
        return self.table.totals[side[0]], -self.table.history[-1].order.index(side[0])
