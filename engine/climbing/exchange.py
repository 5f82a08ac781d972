"""Cards that change hands before play: the worse players' highest, for any of the better players'."""

from abc import abstractmethod
from dataclasses import replace
from itertools import combinations
from typing import Self

from engine.climbing.cards import Cards, without
from engine.climbing.events import Happened
from engine.climbing.match import Log, R
from engine.climbing.moves import Give, Move, Take
from engine.climbing.passloop import PassLoop
from engine.climbing.refusals import Reason
from engine.climbing.view import Duty, Phase, Task, Transfer
from engine.events import Event, Seat
from engine.refusal import IllegalMove


class Exchanging(PassLoop[R]):
    """A game that asks for duties before play, and says what follows each."""

    @abstractmethod
    def _after_duty(self, done: Duty, log: Log) -> Self:
        """Go on, now that `done` has left the table's duties."""

    def _asking(self, *duties: Duty) -> Self:
        return self.showing(phase=Phase.EXCHANGE, duties=duties, waiting_on=tuple(sorted(d.seat for d in duties)))

    def _duty_of(self, seat: Seat) -> Duty:
        return next(duty for duty in self.table.duties if duty.seat == seat)

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        if self.table.phase is not Phase.EXCHANGE:
            return super()._choices(seat)
        duty, rules = self._duty_of(seat), self.table.rules
        height = rules.card_height
        if duty.task is Task.TAKE:
            return tuple(map(Take, sorted(self.table.pool, key=height, reverse=True)))
        hand = sorted(self.hands[seat], key=lambda card: (card in rules.wilds, height(card)))
        gifts = list(dict.fromkeys(combinations(hand, min(duty.count, len(hand)))))
        if duty.task is Task.GIVE_HIGHEST:
            highest = sorted(map(height, hand))[-duty.count :]
            gifts = [gift for gift in gifts if sorted(map(height, gift)) == highest]
        return tuple([Give(rules.deck.sort(gift)) for gift in gifts])

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        if self.table.phase is Phase.EXCHANGE:
            duty = self._duty_of(seat)
            if isinstance(move, Take) and duty.task is Task.TAKE:
                return IllegalMove(Reason.NOT_ON_OFFER)
            if isinstance(move, Give) and duty.task is not Task.TAKE:
                if without(move.cards, self.hands[seat]):
                    return IllegalMove(Reason.NOT_HELD)
                reason = Reason.GIVE_HIGHEST if len(move.cards) == duty.count else Reason.GIVE_COUNT
                return IllegalMove(reason, count=duty.count)
        return super()._why_not(seat, move)

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        if not isinstance(move, Give | Take):
            return super()._choose(seat, move, log)
        duty = self._duty_of(seat)
        after = self._take(seat, (move.card,), log) if isinstance(move, Take) else self._give(duty, move.cards, log)
        return after._asking(*[other for other in self.table.duties if other != duty])._after_duty(duty, log)

    def _give(self, duty: Duty, cards: Cards, log: Log) -> Self:
        seat, to, table = duty.seat, duty.to, self.table
        transfer = Transfer(seat, to, cards, highest=duty.task is Task.GIVE_HIGHEST)
        after = self._with_hand(seat, without(self.hands[seat], cards))
        if to is None:
            log.append(Event(Happened.LAID_OUT, seat, cards=cards))
            return after.showing(pool=table.pool + cards, transfers=(*table.transfers, transfer))
        log.append(Event(Happened.GAVE_UNSEEN, seat, to, number=len(cards)))
        log.append(Event(Happened.GAVE, seat, to, cards, audience=(seat, to)))
        after = after._with_hand(to, table.rules.arrange(self.hands[to] + cards))
        return replace(after, secrets=(*self.secrets, transfer))

    def _take(self, seat: Seat, cards: Cards, log: Log) -> Self:
        table = self.table
        log.append(Event(Happened.TOOK, seat, cards=cards))
        hand, transfers = table.rules.arrange(self.hands[seat] + cards), (*table.transfers, Transfer(None, seat, cards))
        return self._with_hand(seat, hand, pool=without(table.pool, cards), transfers=transfers)


class Classes(Exchanging[R]):
    """Daihinmin and Dalmuti: the last pay the first a tax in private, and the most first places win the match."""

    @abstractmethod
    def _first_leader(self) -> Seat: ...

    def _taxing(self) -> Self:
        """The last owes the first two cards and, with four or more players, the second-last owes the second one."""
        first, second, *_ = self.table.standing
        *_, second_last, last = self.table.standing
        taxes = Duty(last, Task.GIVE_HIGHEST, 2, first), Duty(second_last, Task.GIVE_HIGHEST, 1, second)
        return self._asking(*(taxes if self.table.players > 3 else taxes[:1]))

    def _after_duty(self, done: Duty, log: Log) -> Self:
        if done.task is Task.GIVE_HIGHEST and done.to is not None:
            return self._asking(*self.table.duties, Duty(done.to, Task.GIVE_ANY, done.count, done.seat))
        return self if self.table.duties else self._lead(self._first_leader(), log)

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        return tuple(int(seat == order[0]) for seat in range(self.table.players))

    def next_dealer(self) -> Seat:
        return self.table.history[-1].order[-1]

    def _merit(self, side: tuple[Seat, ...]) -> tuple[int, ...]:
        return self.table.totals[side[0]], -self.table.history[-1].order.index(side[0])
