"""One deal, from the first play to the settlement."""

from dataclasses import dataclass, replace

from engine.events import Event, Seat
from engine.gostop import turn
from engine.gostop.board import SALE, Board, Phase
from engine.gostop.cards import GUKJIN, Card, Cards, Role, is_bonus, month, of_month, sort_hand, without
from engine.gostop.events import Happened, tell, turn_events
from engine.gostop.legal import chongtong_cards
from engine.gostop.missions import MissionKind
from engine.gostop.moves import Move, Verb
from engine.gostop.settlement import End, Settlement, settle_draw, settle_fixed

_PPEOKS_TO_WIN = 3


@dataclass(frozen=True, slots=True)
class Deal:
    """The face-up cards and the hidden ones."""

    board: Board
    hands: tuple[Cards, ...]  # Of `board.players`, in their order.
    stock: Cards  # Top first.
    shuffle: int = 1  # Which of the sitting's shuffles dealt it.

    def hand(self, seat: Seat) -> Cards:
        seats = self.board.seats
        return self.hands[seats.index(seat)] if seat in seats else ()

    def with_hand(self, seat: Seat, hand: Cards) -> "Deal":
        pairs = zip(self.board.seats, self.hands, strict=True)
        return replace(self, hands=tuple(sort_hand(hand) if owner == seat else old for owner, old in pairs))


Step = tuple[Deal, tuple[Event, ...]]


def after(events: tuple[Event, ...], step: Step) -> Step:
    return step[0], events + step[1]


def end(deal: Deal, settlement: Settlement) -> Step:
    board = replace(deal.board, phase=Phase.ENDED, settlement=settlement)
    collected = 0 if settlement.end is End.PUSHED else settlement.collected
    ended = tell(Happened.ENDED, settlement.winner, settlement.shown, collected, settlement.end)
    return replace(deal, board=board), (ended,)


def _chongtong(deal: Deal, seat: Seat) -> Step:
    # The win belongs before the first turn, so whatever was paid in play since then goes back.
    board = replace(deal.board, payments=tuple(paid for paid in deal.board.payments if paid.reason == SALE))
    won = settle_fixed(board.rules, End.CHONGTONG, seat, board.seats, board.draws, board.pushes)
    return end(replace(deal, board=board), replace(won, shown=chongtong_cards(board, seat, deal.hand(seat))))


def _stop(deal: Deal) -> Step:
    for seat in deal.board.seats:
        if chongtong_cards(deal.board, seat, deal.hand(seat)):
            return _chongtong(deal, seat)  # Its holder has not had a turn in which to show it.
    return end(deal, deal.board.if_stopped(deal.board.mover))


def _ask(deal: Deal, phase: Phase) -> Deal:
    return replace(deal, board=replace(deal.board, phase=phase))


def _pass_on(deal: Deal) -> Step:
    board = deal.board
    following = board.players[(board.seats.index(board.mover) + 1) % len(board.players)]
    if not following.turns_left:
        return end(deal, settle_draw(board.draws))
    return replace(deal, board=replace(board, phase=Phase.PLAY, mover=following.seat)), ()


def _go_or_stop(deal: Deal) -> Step:
    return (_ask(deal, Phase.GO_OR_STOP), ()) if deal.board.player(deal.board.mover).turns_left else _stop(deal)


def _judge_race(deal: Deal) -> Step:
    board, seat = deal.board, deal.board.mover
    racing = board.mission and board.mission.kind is MissionKind.RACE and board.race_winner is None
    if racing and board.mission_factor(seat) > 1:
        return replace(deal, board=replace(board, race_winner=seat)), (tell(Happened.RACE_WON, seat),)
    return deal, ()


def offer_push(stopped: Step) -> Step:
    """Hold back the end of a deal that a Stop has just made, until its winner collects or pushes."""
    deal, (*events, ended) = stopped
    board = replace(deal.board, phase=Phase.PUSH, settlement=None)
    return replace(deal, board=board), (*events, tell(Happened.STOPPED, ended.seat, number=ended.number))


def _fix_cup(deal: Deal, role: Role) -> Step:
    fixed, raced = _judge_race(replace(deal, board=replace(deal.board, gukjin=role)))
    return after((tell(Happened.CUP, deal.board.mover, detail=role), *raced), _go_or_stop(fixed))


def _go_out(deal: Deal) -> Step:
    board, seat = deal.board, deal.board.mover
    player = board.player(seat)
    if board.rules.gukjin == "free" or board.gukjin or GUKJIN not in player.pile:
        return _go_or_stop(deal)
    roles = [score.gukjin for score in board.readings(seat) if score.gukjin and score.total >= board.needs(seat)]
    if len(roles) > 1 and player.turns_left:
        return _ask(deal, Phase.CUP), ()
    return _fix_cup(deal, max(roles, key=lambda role: replace(board, gukjin=role).if_stopped(seat).collected))


def _close_turn(deal: Deal, board: Board) -> Step:
    assert board.last is not None
    seat, paid = board.mover, board.payments[len(deal.board.payments) :]
    events = turn_events(board.last) + tuple(tell(Happened.PAID, seat, (), one.points, one.reason) for one in paid)
    deal = replace(deal, board=board)
    if board.rules.three_ppeok and len(board.player(seat).ppeok_turns) >= _PPEOKS_TO_WIN:
        won = settle_fixed(board.rules, End.THREE_PPEOK, seat, board.seats, board.draws, board.pushes)
        return after(events, end(deal, won))
    deal, events = after(events, _judge_race(deal))
    return after(events, _go_out(deal) if board.score(seat).total >= board.needs(seat) else _pass_on(deal))


def _lay_bonus(deal: Deal, card: Card) -> Step:
    seat, drawn = deal.board.mover, deal.stock[:1]
    deal = deal.with_hand(seat, without(deal.hand(seat), (card,)) + drawn)
    events = tell(Happened.BONUS, seat, (card,)), replace(tell(Happened.DREW, seat, drawn), audience=(seat,))
    return replace(deal, board=turn.lay_bonus(deal.board, card), stock=deal.stock[1:]), events


def _play(deal: Deal, move: Move) -> Step:
    seat, hand = deal.board.mover, deal.hand(deal.board.mover)
    used = 1 + next(depth for depth, card in enumerate(deal.stock) if not is_bonus(card))
    flips = deal.stock[:used]
    board = turn.play(deal.board, hand, move, flips)
    deal = replace(deal.with_hand(seat, without(hand, move.cards)), stock=deal.stock[used:])
    events = (tell(Happened.SHAKE, seat, of_month(hand, month(move.cards[0]))),) if move.shake else ()
    if board.phase is Phase.TAKE:
        return replace(deal, board=board), (*events, tell(Happened.CHOOSING, seat, move.cards + flips))
    return after(events, _close_turn(deal, board))


def _go(deal: Deal) -> Step:
    board, seat = deal.board, deal.board.mover
    board = board.with_player(replace(board.player(seat), go_score=board.score(seat).total))
    board = replace(board, gos=(*board.gos, seat))
    return after((tell(Happened.GO, seat, number=board.gos.count(seat)),), _pass_on(replace(deal, board=board)))


def advance(deal: Deal, seat: Seat, move: Move) -> Step:
    """Make a move of the play that is known to be legal."""
    match move:
        case Move(Verb.CHONGTONG):
            return _chongtong(deal, seat)
        case Move(Verb.PLAY, (card,)) if is_bonus(card):
            return _lay_bonus(deal, card)
        case Move(Verb.PLAY | Verb.FLIP):
            return _play(deal, move)
        case Move(Verb.TAKE, take=str(card)):
            return _close_turn(deal, turn.take(deal.board, card))
        case Move(Verb.CUP, role=Role() as role):
            return _fix_cup(deal, role)
        case Move(Verb.GO):
            return _go(deal)
        case Move(Verb.PUSH):
            return end(deal, replace(deal.board.if_stopped(seat), end=End.PUSHED))
        case _:
            return _stop(deal)
