"""A whole match: the public table, and beside it the secrets."""

from dataclasses import dataclass, replace
from typing import Any, Self

from engine.events import Event, Seat
from engine.game import Timer
from engine.refusal import IllegalMove
from engine.results import Side, placed
from engine.shuffle import shuffle
from engine.tichu import legality
from engine.tichu.cards import DECK, DRAGON, MAHJONG, Cards, points, sort_hand, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.events import Happened
from engine.tichu.moves import Close, Deal, Exchange, Gift, Grand, Move, Pass, Play, Tichu
from engine.tichu.scoring import is_one_two, score_round
from engine.tichu.view import (
    FIRST_DEAL,
    FULL_HAND,
    SEATS,
    Call,
    Phase,
    TichuView,
    opponents_of,
    others_of,
    partner_of,
)
from engine.tricks import Played, Trick
from engine.tuples import put

CLOSING_SECONDS = 3
SCORE_SHEET_SECONDS = 8

Log = list[Event]


def _private(kind: Happened, seat: Seat, cards: Cards) -> Event:
    return Event(kind, seat, cards=cards, audience=(seat,))


@dataclass(frozen=True, slots=True)
class TichuMatch:
    """`table` is the spectator's view. A seat's view is built up from it, so no other field can leak."""

    table: TichuView
    seed: str
    hands: tuple[Cards, ...]
    undealt: tuple[Cards, ...] = ((),) * 4
    given: tuple[Cards, ...] = ((),) * 4
    offender: Seat | None = None  # The first to ignore a wish, where that forfeits the round.
    moves_made: tuple[int, ...] = (0,) * 4  # This round.

    @classmethod
    def dealt(cls, table: TichuView, seed: str) -> tuple[Self, tuple[Event, ...]]:
        """Deal the round of an empty table. Each seat in turn takes 14 cards, and sees the first 8."""
        shuffled = shuffle(seed, "deal", table.round, DECK)
        packs = [shuffled.cards[seat * FULL_HAND : (seat + 1) * FULL_HAND] for seat in SEATS]
        hands = tuple(sort_hand(pack[:FIRST_DEAL]) for pack in packs)
        undealt = tuple(sort_hand(pack[FIRST_DEAL:]) for pack in packs)
        draws = [_private(Happened.DREW, seat, hands[seat]) for seat in SEATS]
        return cls(table, seed, hands, undealt), (shuffled, Event(Happened.ROUND, number=table.round), *draws)

    @property
    def over(self) -> bool:
        return self.table.match_over

    def view(self, seat: Seat | None) -> TichuView:
        if seat is None:
            return self.table
        received = () if self.table.dealing else self._cards_for(seat)
        return replace(self.table, seat=seat, hand=self.hands[seat], given=self.given[seat], received=received)

    def waiting_on(self) -> tuple[Seat, ...]:
        return self.table.waiting_on

    def decision(self, seat: Seat) -> str:
        table = self.table
        if table.dealing:
            # A Grand Tichu that was decided before the partner's came must be thought over.
            second = not table.answered[seat] and table.calls[partner_of(seat)] is Call.GRAND
            stage = f"d{table.counts[seat]}{'p' * second}"
        elif table.phase is Phase.OVER:
            stage = "o"
        else:
            role = "g" if table.phase is Phase.GIFT else "t" if table.turn == seat else "w"
            stage = f"{len(table.tricks)}{role}{len(table.trick)}"
        return f"{table.round}.{self.moves_made[seat]}.{stage}"

    def legal_moves(self, seat: Seat) -> list[Move]:
        return legality.legal_moves(self.view(seat))

    def default(self, seat: Seat) -> Move:
        return legality.default_move(self.view(seat))

    def forced(self, seat: Seat) -> Move | None:
        return legality.forced_move(replace(self.table, seat=seat))

    def timer(self) -> Timer[Move] | None:
        if self.table.phase is Phase.CLOSING:
            bomb_is_thinkable = max(self.table.counts) >= legality.cards_to_bomb(self.table)
            return Timer(Close(), CLOSING_SECONDS if bomb_is_thinkable else 0)
        if self.table.phase is Phase.OVER and not self.over:
            return Timer(Deal(), SCORE_SHEET_SECONDS)
        return None

    def result(self) -> tuple[Side, ...]:
        return placed(zip(((0, 2), (1, 3)), self.table.totals, strict=True)) if self.table.history else ()

    def apply(self, seat: Seat | None, move: Move) -> tuple[Self, tuple[Event, ...]]:
        log: Log = []
        after = self._timer_move(move, log) if seat is None else self._seat_move(seat, move, log)
        return after, tuple(log)

    def _timer_move(self, move: Move, log: Log) -> Self:
        timer, table = self.timer(), self.table
        if timer is None or timer.move != move:
            raise IllegalMove("tichu.refusal.not_due")
        if table.phase is Phase.CLOSING:
            return self._close(log)
        empty = TichuView(table.rules, table.round + 1, history=table.history, totals=table.totals)
        after, events = self.dealt(empty, self.seed)
        log += events
        return after

    def _seat_move(self, seat: Seat, move: Move, log: Log) -> Self:
        view = self.view(seat)
        counted = replace(self, moves_made=put(self.moves_made, seat, self.moves_made[seat] + 1))
        if isinstance(move, Play):
            combo = legality.checked_play(view, move)
            return counted._noting_offence(view, combo)._play(seat, combo, move.wish, log)
        legality.check(view, move)
        match move:
            case Pass():
                return counted._noting_offence(view, None)._pass(seat, log)
            case Grand(called):
                return counted._answer(seat, called, log)
            case Exchange(cards):
                return counted._choose(seat, cards, log)
            case Gift(to):
                last = [opponent for opponent in opponents_of(seat) if view.counts[opponent]] == [to]
                log.append(
                    Event(Happened.GAVE_TO_LAST if last else Happened.GAVE, seat, to, number=points(view.trick_cards))
                )
                return counted._gather(to, log)
        assert isinstance(move, Tichu)
        log.append(Event(Happened.TICHU, seat))
        return counted._showing(calls=put(view.calls, seat, Call.TICHU))

    def _showing(self, **changes: Any) -> Self:
        return replace(self, table=replace(self.table, **changes))

    def _holding(self, seat: Seat, hand: Cards) -> Self:
        table = replace(self.table, counts=put(self.table.counts, seat, len(hand)))
        return replace(self, table=table, hands=put(self.hands, seat, hand))

    def _answer(self, seat: Seat, called: bool, log: Log) -> Self:
        log.append(Event(Happened.GRAND if called else Happened.NO_GRAND, seat))
        answered = put(self.table.answered, seat, True)
        after = self._showing(
            answered=answered,
            calls=put(self.table.calls, seat, Call.GRAND if called else None),
            phase=Phase.EXCHANGE if all(answered) else Phase.GRAND,
        )
        for drawer in (seat,) if self.table.rules.grand_deal == "each" else SEATS if all(answered) else ():
            log.append(_private(Happened.DREW, drawer, self.undealt[drawer]))
            after = after._holding(drawer, sort_hand(self.hands[drawer] + self.undealt[drawer]))
            after = replace(after, undealt=put(after.undealt, drawer, ()))
        return after

    def _cards_for(self, seat: Seat) -> Cards:
        # We are our next player's previous one, so each giver's order is ours backwards.
        return tuple([card for at, giver in enumerate(others_of(seat)) for card in self.given[giver][2 - at : 3 - at]])

    def _choose(self, seat: Seat, cards: Cards, log: Log) -> Self:
        log.append(_private(Happened.CHOSE, seat, cards))
        chosen = replace(self, given=put(self.given, seat, cards))
        chosen = chosen._showing(exchanged=put(self.table.exchanged, seat, True))
        return chosen._exchange(log) if all(chosen.table.exchanged) else chosen

    def _exchange(self, log: Log) -> Self:
        hands = tuple(sort_hand(without(self.hands[seat], self.given[seat]) + self._cards_for(seat)) for seat in SEATS)
        leader = next(seat for seat in SEATS if MAHJONG in hands[seat])
        log += [_private(Happened.RECEIVED, seat, self._cards_for(seat)) for seat in SEATS]
        log.append(Event(Happened.EXCHANGED, leader))
        return replace(self, hands=hands)._showing(phase=Phase.PLAY, turn=leader)

    def _noting_offence(self, view: TichuView, combo: Combo | None) -> Self:
        forfeits = view.rules.wish_enforcement == "forfeit" and legality.ignores_wish(view, combo)
        return replace(self, offender=view.seat) if forfeits and self.offender is None else self

    def _play(self, seat: Seat, combo: Combo, new_wish: int | None, log: Log) -> Self:
        after = self._holding(seat, without(self.hands[seat], combo.cards))
        table, wish, out = after.table, self.table.wish, self.table.out
        turn = table.next_holder(partner_of(seat) if combo.kind is Kind.DOG else seat + 1)
        if combo.kind is Kind.DOG:
            log.append(Event(Happened.DOG, seat, turn, combo.cards))
        else:
            log.append(
                Event(Happened.PLAYED, seat, cards=combo.laid_out, number=int(combo.rank * 2), detail=combo.kind.value)
            )
        if legality.fulfils_wish(table, combo):
            log.append(Event(Happened.WISH_FULFILLED, seat, number=wish))
            wish = None
        if MAHJONG in combo.cards:
            log.append(Event(Happened.WISHED, seat, number=new_wish))
            wish = new_wish
        if not after.hands[seat]:
            out += (seat,)
            log.append(Event(Happened.OUT, seat, number=len(out)))
        trick = (*table.trick, Played(seat, combo))
        after = after._showing(phase=Phase.PLAY, turn=turn, trick=trick, passed=(), wish=wish, out=out)
        if combo.kind is Kind.DOG or is_one_two(out):
            return after._gather(seat, log)
        return after._close(log) if len(out) == 3 else after

    def _pass(self, seat: Seat, log: Log) -> Self:
        log.append(Event(Happened.PASSED, seat))
        table = self.table
        passed, turn = (*table.passed, seat), table.next_holder(seat + 1)
        if turn != table.trick[-1].seat and turn not in passed:
            return self._showing(passed=passed, turn=turn)
        closing = self._showing(passed=passed, turn=None, phase=Phase.CLOSING)
        return closing if table.rules.has_closing_phase else closing._close(log)

    def _close(self, log: Log) -> Self:
        table, top, after = self.table, self.table.trick[-1], self
        if table.wish is not None and table.rules.wish_scope == "trick":
            log.append(Event(Happened.WISH_LAPSED, number=table.wish))
            after = self._showing(wish=None)
        keeps_dragon = len(table.out) == 3 and table.rules.last_trick_dragon == "keep"
        if top.combo.cards == (DRAGON,) and not keeps_dragon:
            return after._showing(phase=Phase.GIFT, turn=top.seat)
        log.append(Event(Happened.TOOK, top.seat, number=points(table.trick_cards)))
        return after._gather(top.seat, log)

    def _gather(self, taker: Seat, log: Log) -> Self:
        table, top = self.table, self.table.trick[-1]
        gathered = self._showing(
            phase=Phase.PLAY,
            turn=table.next_holder(partner_of(top.seat) if top.combo.kind is Kind.DOG else top.seat),
            trick=(),
            passed=(),
            tricks=(*table.tricks, Trick(table.trick, taker)),
            won=put(table.won, taker, table.won[taker] + table.trick_cards),
        )
        return gathered._score(log) if len(table.out) == 3 or is_one_two(table.out) else gathered

    def _score(self, log: Log) -> Self:
        sheet = score_round(self.table, self.hands, self.offender)
        if sheet.offender is not None:
            log.append(Event(Happened.FORFEIT, sheet.offender))
        if sheet.one_two is not None:
            log.append(Event(Happened.ONE_TWO, sheet.out[0], sheet.out[1]))
        log += [Event(Happened.CALL_SETTLED, bet.seat, number=bet.points, detail=bet.call.value) for bet in sheet.calls]
        log.append(Event(Happened.SCORED, number=sheet.number, detail=" ".join(map(str, sheet.score))))
        history = (*self.table.history, sheet)
        return self._showing(phase=Phase.OVER, turn=None, wish=None, history=history, totals=sheet.totals)
