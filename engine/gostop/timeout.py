"""The safe move for a player whose time has run out, and the plain measures of a card and a play that it goes by."""

from dataclasses import replace

from engine.gostop.board import Board, Phase
from engine.gostop.cards import Card, Kind, is_bonus, junk_value, kind
from engine.gostop.legal import chongtong_cards, turn_moves
from engine.gostop.moves import CHONGTONG, COLLECT, FLIP, IN, NEXT, STOP, Move
from engine.gostop.view import View

_RANKS = {Kind.BRIGHT: 5, Kind.ANIMAL: 3, Kind.RIBBON: 2, Kind.JUNK: 1}
_DOUBLE_JUNK_RANK = 4


def rank(card: Card) -> int:
    """Bright, double junk, animal, ribbon, junk."""
    return _DOUBLE_JUNK_RANK if junk_value(card) > 1 else _RANKS[kind(card)]


def capture_of(board: Board, move: Move) -> tuple[Card, ...]:
    """The cards that a play of month cards would capture, if the flip let it."""
    matches = board.matches(move.cards[0])
    if len(matches) == 2 and not move.bomb:
        matches = (move.take or matches[0],)
    return move.cards + matches if matches else ()


def best_cup(board: Board, moves: tuple[Move, ...]) -> Move:
    return max(moves, key=lambda move: replace(board, gukjin=move.role).if_stopped(board.mover).collected)


def _default_play(board: Board, moves: tuple[Move, ...]) -> Move:
    singles = [move for move in moves if len(move.cards) == 1 and not move.shake]
    if bonus := [move for move in singles if is_bonus(move.cards[0])]:
        return bonus[0]
    if captures := [move for move in singles if capture_of(board, move)]:
        return max(captures, key=lambda move: sorted(map(rank, capture_of(board, move)), reverse=True))
    return FLIP if FLIP in moves else min(singles, key=lambda move: rank(move.cards[0]))


def default_move(view: View) -> Move:
    board = view.board
    if chongtong_cards(board, board.mover, view.hand):
        return CHONGTONG
    moves = turn_moves(board, view.hand)
    match board.phase:
        case Phase.IN_OR_OUT:
            return IN
        case Phase.PLAY:
            return _default_play(board, moves)
        case Phase.TAKE:
            return max(moves, key=lambda move: rank(move.take or ""))
        case Phase.CUP:
            return best_cup(board, moves)
        case Phase.GO_OR_STOP:
            return STOP
        case Phase.PUSH:
            return COLLECT
        case Phase.ENDED:
            return NEXT
