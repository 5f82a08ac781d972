"""Which moves are open to a seat, and why another is not. It all follows from that seat's view."""

from engine.events import Seat
from engine.gostop.board import Board, Phase
from engine.gostop.cards import Card, Cards, Role, by_month, in_id_order, is_bonus, month, of_month
from engine.gostop.hints import marks
from engine.gostop.moves import CHONGTONG, COLLECT, FLIP, GO, IN, JOIN, LEAVE, NEXT, OUT, PUSH, STAY, STOP, Move, Verb
from engine.gostop.view import Presence, View
from engine.refusal import IllegalMove

MOST_SEATS_USED = 12


def four_of_a_month(cards: Cards) -> Cards:
    return next((group for number, group in by_month(cards).items() if number and len(group) == 4), ())


def chongtong_cards(board: Board, seat: Seat, hand: Cards) -> Cards:
    """The four that this seat may show to win, on turn or not, until it first lays down a card."""
    if not board.rules.chongtong or board.phase in (Phase.IN_OR_OUT, Phase.ENDED) or seat not in board.seats:
        return ()
    begun = board.player(seat).turns or (board.last is not None and board.last.seat == seat)
    return () if begun else four_of_a_month(hand)


def plays_of(board: Board, hand: Cards, card: Card) -> tuple[Move, ...]:
    """Every way for the mover to play this card."""
    if is_bonus(card):
        return (Move(Verb.PLAY, (card,)),)
    can = marks(board, board.mover, hand, card)
    bombs = (Move(Verb.PLAY, in_id_order(of_month(hand, month(card)))),) if can.bomb else ()
    shakes = (False, True) if can.shake else (False,)
    takes = board.takes(card) or (None,)
    return (*(Move(Verb.PLAY, (card,), shake, take) for shake in shakes for take in takes), *bombs)


def turn_moves(board: Board, hand: Cards) -> tuple[Move, ...]:
    """The mover's answers to what the deal asks."""
    match board.phase:
        case Phase.IN_OR_OUT:
            return (IN, OUT)
        case Phase.PLAY:
            plays = dict.fromkeys(move for card in hand for move in plays_of(board, hand, card))
            return (*plays, FLIP) if board.player(board.mover).free_flips else tuple(plays)
        case Phase.TAKE:
            return tuple(Move(Verb.TAKE, take=card) for card in board.choices)
        case Phase.CUP:
            return tuple(Move(Verb.CUP, role=role) for role in Role)
        case Phase.GO_OR_STOP:
            return (GO, STOP)
        case Phase.PUSH:
            return (COLLECT, PUSH)
        case Phase.ENDED:
            return ()


def _has_room(view: View, seat: Seat) -> bool:
    staying = sum(member.presence is not Presence.GONE for member in view.members)
    return staying < view.setup.seats and 0 <= seat <= min(len(view.members), MOST_SEATS_USED - 1)


def is_seated(view: View, seat: Seat) -> bool:
    return 0 <= seat < len(view.members) and view.members[seat].presence is not Presence.GONE


def legal_moves(view: View) -> tuple[Move, ...]:
    seat, board = view.seat, view.board
    if seat is None or view.over:
        return ()
    if not is_seated(view, seat):
        return (JOIN,) if _has_room(view, seat) else ()
    asked: tuple[Move, ...] = ()
    if seat in view.waiting_on:
        asked = (NEXT,) if view.between_deals else turn_moves(board, view.hand)
    chongtong = (CHONGTONG,) if chongtong_cards(board, seat, view.hand) else ()
    return (*asked, *chongtong, STAY if view.members[seat].leaving else LEAVE)


def _why_not_play(view: View, move: Move) -> str:
    if move.verb is Verb.FLIP:
        return "no_free_flip"
    if not move.cards or any(card not in view.hand for card in move.cards):
        return "not_in_hand"
    if move.bomb:
        return "cannot_bomb"
    if move.shake and not marks(view.board, view.board.mover, view.hand, move.cards[0]).shake:
        return "cannot_shake"
    return "cannot_take" if move.take else "must_take"


def _why_not(view: View, move: Move) -> str:
    if view.over:
        return "over"
    if view.seat is None or not is_seated(view, view.seat):
        return "full" if move == JOIN else "not_seated"
    by_verb = {
        Verb.JOIN: "already_seated",
        Verb.LEAVE: "already_leaving",
        Verb.STAY: "not_leaving",
        Verb.CHONGTONG: "no_chongtong",
        Verb.NEXT: "already_ready" if view.between_deals else "deal_under_way",
    }
    if move.verb in by_verb:
        return by_verb[move.verb]
    if move in (COLLECT, PUSH) and view.board.phase is not Phase.PUSH:
        return "no_push"
    if view.between_deals:
        return "between_deals"
    if view.seat != view.board.mover:
        return "not_your_turn"
    if view.board.phase is Phase.PLAY and move.verb in (Verb.PLAY, Verb.FLIP):
        return _why_not_play(view, move)
    if view.board.phase is Phase.TAKE and move.verb is Verb.TAKE:
        return "cannot_take"
    return f"asked.{view.board.phase}"


def check(view: View, move: Move) -> None:
    """Refuse an illegal move, naming the cause."""
    if move not in legal_moves(view):
        raise IllegalMove(f"gostop.refusal.{_why_not(view, move)}")
