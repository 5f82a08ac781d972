"""The reference coach: a fixed way to play, against which the charts and the computer are measured."""

from random import Random

from engine.football.ball import LAST_DOWN, in_range
from engine.football.cards import Call
from engine.football.payoffs import LONGEST_NEED, OPEN, draw_card, solved
from engine.football.view import Board, FootballView, Phase

_CLOSING_PLAYS = 8


def special_call(board: Board) -> Call | None:
    """What the team with the ball chooses, or None if it plays a card."""
    ball = board.ball
    match board.phase:
        case Phase.KICKOFF:
            return Call.KICKOFF
        case Phase.RETURN:
            return Call.TOUCHBACK if ball.spot <= -3 else Call.RETURN
        case Phase.TRY:
            return Call.KICK
        case Phase.TWO_POINTS:
            return None
    last_play = board.half_left == 1
    if not last_play and (ball.down < LAST_DOWN or (ball.to_go == 1 and 40 <= ball.spot <= 96)):
        return None
    deficit = -board.lead(ball.seat) if board.game_left <= _CLOSING_PLAYS else 0
    if in_range(ball.spot) and deficit <= 3:
        return Call.FIELD_GOAL
    if last_play or deficit > 0:
        return None
    return Call.SHORT_PUNT if ball.spot >= 50 else Call.LONG_PUNT


def choose(view: FootballView, rng: Random) -> Call:
    board = view.board
    if view.attacking and (call := special_call(board)):
        return call
    early = board.phase is Phase.DOWN and board.ball.down <= 2
    need = OPEN if early else min(board.ball.to_go, LONGEST_NEED)
    return draw_card(solved(board.charts, need), rng, attacking=view.attacking)
