"""A hint in words: the move, and the plainest true thing that speaks for it."""

from engine.events import Seat
from engine.gostop.board import Board
from engine.gostop.cards import SETS, Cards, Kind, is_bonus, junk_value, kind, month, of_month
from engine.gostop.hints import hand_marks, near_sets
from engine.gostop.moves import Move, Verb
from engine.gostop.timeout import capture_of
from engine.gostop.view import View
from render.advice import Advice
from render.gostop.naming import move_name
from render.language import Words
from render.presenter import Scene

WITHIN_REACH = 2  # Points short of going out.


def advice(view: View, seat: Seat, move: Move, scene: Scene) -> Advice:
    words = scene.words
    if move.verb in (Verb.PLAY, Verb.TAKE, Verb.FLIP):
        name = move_name(move, words)
    else:
        name = words(f"gostop.advice.{move.role or move.verb}")
    return Advice(name, _reason(view, seat, move, words))


def _reason(view: View, seat: Seat, move: Move, words: Words) -> str:
    board = view.board
    if move.verb is Verb.TAKE and move.take:
        return _capture_reason(board, seat, (move.take,), words)
    if move.verb in (Verb.GO, Verb.STOP):
        short = min(board.needs(other.seat) - board.score(other.seat).total for other in board.opponents(seat))
        key = move.verb + ("_close" if short <= WITHIN_REACH else "")
        return words(f"gostop.why.{key}", points=board.if_stopped(seat).collected, short=short)
    if move.verb is not Verb.PLAY:
        return words(f"gostop.why.{move.verb}")
    card = move.cards[0]
    reasons = {
        "bonus": is_bonus(card),
        "bomb": len(move.cards) == 3,
        "shake": move.shake,
        "stack": board.stack(month(card)) is not None,
    }
    if plain := next((name for name, applies in reasons.items() if applies), None):
        return words(f"gostop.why.{plain}")
    if taken := capture_of(board, move):
        return _capture_reason(board, seat, taken, words)
    if len(of_month(view.hand, month(card))) > 1:
        return words("gostop.why.pair")
    return words("gostop.why.wait" if any(marks.match for marks in hand_marks(view)) else "gostop.why.discard")


def _capture_reason(board: Board, seat: Seat, taken: Cards, words: Words) -> str:
    for near in sorted(near_sets(board), key=lambda near: near.seat != seat):
        if set(near.missing) & set(taken):
            key = "completes" if near.seat == seat else "blocks"
            return words(f"gostop.why.{key}", set=words(f"gostop.part.{near.name}"))
    if board.mission and board.race_winner is None and any(board.mission.counts(card, board.gukjin) for card in taken):
        if not board.mission_is_lost(seat):
            return words("gostop.why.mission")
        if not all(board.mission_is_lost(other.seat) for other in board.opponents(seat)):
            return words("gostop.why.mission_blocks")
    best = max(taken, key=lambda card: (kind(card) is Kind.BRIGHT, junk_value(card) > 1, kind(card) is not Kind.JUNK))
    lost = {card for other in board.opponents(seat) for card in other.pile}
    for name, cards in SETS.items():
        if kind(best) is not Kind.BRIGHT and set(cards) & set(taken) and not lost & set(cards):
            return words("gostop.why.builds", set=words(f"gostop.part.{name}"))
    return words("gostop.why.double" if junk_value(best) > 1 else f"gostop.why.{kind(best)}")
