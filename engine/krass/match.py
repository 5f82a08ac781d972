"""A match of Krass Kariert: one turn each in a trick, reserve cards instead of a pass, and a token lost each round."""

from dataclasses import replace
from random import Random
from typing import Self

from engine.climbing.cards import Card, Cards, without
from engine.climbing.events import Happened
from engine.climbing.match import ClimbingMatch, Log
from engine.climbing.moves import Move, Pass, Take
from engine.climbing.plays import distinct_plays
from engine.climbing.refusals import NO_PASS, Reason
from engine.climbing.rules import ClimbingRules
from engine.climbing.view import Phase
from engine.events import Event, Seat
from engine.krass.events import KrassEvent
from engine.krass.moves import Put
from engine.krass.rules import KrassKind, KrassRules, inserted
from engine.krass.view import KrassPhase, KrassView
from engine.refusal import IllegalMove
from engine.tuples import put

RESERVE, CARDS_A_DRAW = 2, 3
_BAD_PLACE = "krass.refusal.bad_place"


class Krass(ClimbingMatch[KrassView]):
    """`totals` are the tokens left, and the dealer leads."""

    view_type = KrassView

    @classmethod
    def _seated(cls, rules: ClimbingRules, draw: tuple[Seat, ...]) -> KrassView:
        assert isinstance(rules, KrassRules)
        return KrassView.empty(rules, len(draw), dealer=draw[0], totals=(rules.tokens,) * len(draw))

    @classmethod
    def sampled(cls, view: KrassView, rng: Random) -> Self:
        # The round would be over if the seat on turn were bust, so that deal does not fit.
        while True:
            match = super().sampled(view, rng)
            if view.phase != Phase.PLAY or not match._is_bust(view.waiting_on[0]):
                return match

    def view(self, seat: Seat | None) -> KrassView:
        view = super().view(seat)
        return replace(view, drawn=self.stock[0]) if view.phase == KrassPhase.DRAW and seat in view.waiting_on else view

    def _in_match(self) -> list[Seat]:
        table = self.table
        return [seat for seat in table.seating if table.totals[seat] or table.rules.ending == "first_bust"]

    def _shared_out(self, cards: Cards) -> Self:
        playing = self._in_match()
        size = 7 if len(playing) == 5 else 10
        dealt = (size + RESERVE) * len(playing)
        packs = [cards[playing.index(s) : dealt : len(playing)] if s in playing else () for s in self.table.seating]
        after = self.holding([pack[:size] for pack in packs], cards[dealt:])
        return after.showing(reserves=tuple(pack[size:] for pack in packs))

    def _choices(self, seat: Seat) -> tuple[Move, ...]:
        table, places = self.table, range(len(self.hands[seat]), -1, -1)
        if table.phase == KrassPhase.DRAW:
            return tuple(map(Put, places))
        cards = () if table.top is None else dict.fromkeys(table.reserves[seat])
        return tuple([Take(card, at) for card in cards for at in places])

    def _why_not(self, seat: Seat, move: Move) -> IllegalMove:
        table = self.table
        if table.phase == KrassPhase.DRAW:
            return IllegalMove(_BAD_PLACE if isinstance(move, Put) else Reason.NOT_NOW)
        if isinstance(move, Take | Pass) and table.top is None:
            return IllegalMove(Reason.MUST_LEAD)
        if isinstance(move, Take):
            return IllegalMove(_BAD_PLACE if move.card in table.reserves[seat] else Reason.NOT_ON_OFFER)
        return table.rules.refusal(NO_PASS) if move == Pass() else IllegalMove(Reason.NOT_NOW)

    def _choose(self, seat: Seat, move: Move, log: Log) -> Self:
        table = self.table
        if isinstance(move, Put):
            log.append(Event(KrassEvent.PLACED, seat))
            after = replace(self._inserting(seat, self.stock[0], move.at), stock=self.stock[1:])
            return after.showing(stock=table.stock - 1)._drawing(seat, table.to_draw - 1, log)
        assert isinstance(move, Take) and move.at is not None
        log.append(Event(Happened.TOOK, seat, cards=(move.card,)))
        after = self._inserting(seat, move.card, move.at).showing(
            reserves=put(table.reserves, seat, without(table.reserves[seat], (move.card,))),
            shown=put(table.shown, seat, (*table.shown[seat], move.card)),
            passed=(*table.passed, seat),
        )
        return after._after_turn(seat, log)

    def _inserting(self, seat: Seat, card: Card, at: int) -> Self:
        return self._with_hand(seat, inserted(self.hands[seat], card, at))

    def _after_play(self, seat: Seat, log: Log) -> Self:
        holders = [other for other, count in enumerate(self.table.counts) if count]
        if len(holders) == 1:
            return self.lose(holders[0], log)
        if self.table.trick[-1].combo.kind == KrassKind.STOP:
            return self._close_trick(log)
        return self._after_turn(seat, log)

    def _after_turn(self, seat: Seat, log: Log) -> Self:
        table = self.table
        following = table.holders_after(seat)[0]
        if following in table.passed or any(played.seat == following for played in table.trick):
            return self._close_trick(log)
        if self._is_bust(following):
            log.append(Event(KrassEvent.BUST, following))
            return self.lose(following, log)
        return self.showing(waiting_on=(following,))

    def _is_bust(self, seat: Seat) -> bool:
        table = self.table
        return not table.reserves[seat] and not distinct_plays(table.rules, self.hands[seat], table.top)

    def _close_trick(self, log: Log) -> Self:
        """The best combination wins and leads. If its maker is out, the next best leads, or else the next seat."""
        table = self.table
        best_first = [played.seat for played in reversed(table.trick) if played.combo.kind != KrassKind.DRAW]
        winner = best_first[0] if best_first else table.trick[0].seat
        leader = next(seat for seat in (winner, *best_first, *table.holders_after(winner)) if table.counts[seat])
        owed = CARDS_A_DRAW * (len(table.trick) - len(best_first)) if leader == winner else 0
        after = self._gather(winner, leader, log)
        if owed := min(owed, table.stock):
            log.append(Event(KrassEvent.MUST_DRAW, winner, number=owed))
        return after._drawing(leader, owed, log)

    def _drawing(self, seat: Seat, owed: int, log: Log) -> Self:
        if owed:
            log.append(Event(KrassEvent.DREW, seat, cards=self.stock[:1], audience=(seat,)))
        return self.showing(phase=KrassPhase.DRAW if owed else Phase.PLAY, to_draw=owed)

    def lose(self, loser: Seat, log: Log) -> Self:
        """End the round with this seat last."""
        table = self.table
        safe = [seat for seat in self._in_match() if seat != loser and seat not in table.out]
        order = (*table.out, *sorted(safe, key=table.counts.__getitem__), loser)
        tokens = table.totals[loser]
        if tokens:
            log.append(Event(KrassEvent.LOST_TOKEN, loser, number=tokens - 1))
        if tokens == (table.rules.ending == "last_standing"):
            log.append(Event(KrassEvent.ELIMINATED, loser))
        return self.record(order, self.score(order), log)

    def score(self, order: tuple[Seat, ...]) -> tuple[int, ...]:
        return tuple(-1 if seat == order[-1] and tokens else 0 for seat, tokens in enumerate(self.table.totals))

    def next_dealer(self) -> Seat:
        loser = self.table.history[-1].order[-1]
        return min(self._in_match(), key=lambda seat: (seat - loser) % self.table.players)

    def _ends_match(self) -> bool:
        could_not_pay = not any(self.table.history[-1].points)
        return could_not_pay or len(self._in_match()) == 1

    def _merit(self, side: tuple[Seat, ...]) -> tuple[int, ...]:
        """More tokens, or having lasted longer. Under the publisher's ending, all win but the one who cannot pay."""
        (seat,), table = side, self.table
        if table.rules.ending == "last_standing":
            return table.totals[seat], sum(seat in sheet.order for sheet in table.history)
        return (seat != table.history[-1].order[-1],) if self._ends_match() else (table.totals[seat],)
