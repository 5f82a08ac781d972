"""The computer player. It values every cell by the chance of winning afterwards, and solves the game that results."""

from functools import cache
from random import Random
from statistics import fmean

from engine.football.ball import GOAL, LAST_DOWN, ONSIDE_SPOT, TOUCHBACK_SPOT, Ball
from engine.football.cards import INTERCEPTED_AFTER, Call, Special
from engine.football.charts.model import INTERCEPTION, Cell, yards_of
from engine.football.matrix import Matrix, Solution, solve
from engine.football.outlook import AFTER_KICKOFF, Outlook, good
from engine.football.payoffs import LONGEST_NEED, draw_card, payoffs, solved
from engine.football.view import Board, FootballView, Phase

_TURNOVER_RETURN, _PUNT_RETURN, _SAFETY_KICK_GAIN = 11, 6, 15
_SLIPS = 0.02
_YARD = 1e-7  # Among plays that are equally sure to win or lose, the longer gain is better.


def choose(view: FootballView, rng: Random) -> Call | None:
    board, choices = view.board, view.choices
    if not choices:
        return None
    if not board.at_snap:
        return max(choices, key=lambda call: _worth(board, call))
    solution = solve_snap(board)
    if view.attacking and not board.is_routine(board.ball.seat):
        kicks = {call: _worth(board, call) for call in choices[len(solution.rows) :]}
        if kicks and max(kicks.values()) > solution.value:
            return max(kicks, key=kicks.__getitem__)
    return draw_card(solution, rng, attacking=view.attacking)


def solve_snap(board: Board) -> Solution:
    """Both sides' best mixes for this down, score and clock."""
    if board.phase is Phase.TWO_POINTS:
        return solved(board.charts, min(board.ball.to_go, LONGEST_NEED))
    return solve(snap_payoffs(board))


def snap_payoffs(board: Board) -> Matrix:
    """The offence's chance of winning after each two cards on this down."""
    ball, then = board.ball, Outlook.of(board).after(plays=1)

    @cache
    def ending_at(spot: int) -> float:
        return _after_gain(then, ball, spot) + _YARD * (spot - ball.spot)

    def worth(card: Call, cell: Cell) -> float:
        if isinstance(cell, int):
            return ending_at(min(max(ball.spot + cell, 0), GOAL))
        lost_at = ball.spot + (INTERCEPTED_AFTER[card] if cell == INTERCEPTION else 0)
        return then.defending(TOUCHBACK_SPOT if lost_at >= GOAL else min(GOAL - lost_at + _TURNOVER_RETURN, GOAL - 1))

    return _with_slips(payoffs(board.charts, worth))


def _with_slips(matrix: Matrix) -> Matrix:
    """Let each side now and then pick at random. Where perfect play leaves no hope, this goes for the long shot."""
    rows, columns = list(map(fmean, matrix)), list(map(fmean, zip(*matrix, strict=True)))
    return [
        [(1 - 2 * _SLIPS) * entry + _SLIPS * (row + column) for entry, column in zip(line, columns, strict=True)]
        for line, row in zip(matrix, rows, strict=True)
    ]


def _after_gain(then: Outlook, ball: Ball, spot: int) -> float:
    if spot == GOAL:
        return then.touchdown()
    if spot == 0:
        return then.after(points=-2).defending(AFTER_KICKOFF + _SAFETY_KICK_GAIN)
    if spot >= ball.line:
        return then.first_down(spot)
    if ball.down == LAST_DOWN:
        return then.defending(GOAL - spot)
    # The two estimates are separate curves, and a first down is never worse than another down on the same spot.
    return min(then.series(spot, ball.down + 1, ball.line), then.first_down(spot))


def _worth(board: Board, call: Call) -> float:
    """The chance of winning after a choice that is not a card."""
    now, spot, charts = Outlook.of(board), board.ball.spot, board.charts
    match call:
        case Call.FIELD_GOAL:
            return now.field_goal(spot)
        case Call.LONG_PUNT | Call.SHORT_PUNT:
            then, back = now.after(plays=1), _PUNT_RETURN if call is Call.LONG_PUNT else 0

            def punted(cell: Cell) -> float:
                caught_at = GOAL - spot - yards_of(cell)
                return then.defending(min(caught_at + back, GOAL - 1) if caught_at > 0 else TOUCHBACK_SPOT)

            return charts.expect(call, punted)
        case Call.KICK:
            return now.kicking_the_try()
        case Call.TWO:
            return now.going_for_two()
        case Call.ONSIDE:
            chance = good(charts, Special.ONSIDE)
            return chance * now.first_down(ONSIDE_SPOT) + (1 - chance) * now.defending(GOAL - ONSIDE_SPOT)
        case Call.RETURN:
            return charts.expect(Special.KICKOFF_RETURN, lambda cell: _after_return(now, spot, cell))
        case Call.TOUCHBACK:
            return now.first_down(TOUCHBACK_SPOT)
    return now.defending(AFTER_KICKOFF)


def _after_return(now: Outlook, spot: int, cell: Cell) -> float:
    if isinstance(cell, str):
        kept = good(now.charts, Special.FUMBLE)
        return kept * now.first_down(TOUCHBACK_SPOT) + (1 - kept) * now.after(points=-7).first_down(AFTER_KICKOFF)
    if spot + cell >= GOAL:
        return now.touchdown()
    return now.first_down(spot + cell if spot + cell > 0 else TOUCHBACK_SPOT)
