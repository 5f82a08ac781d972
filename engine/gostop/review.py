"""Which of Go-Stop's decisions a review judges: those that the strong player searches."""

from collections.abc import Sequence
from random import Random

from engine.gostop import strong
from engine.gostop.board import Phase
from engine.gostop.legal import turn_moves
from engine.gostop.moves import Move
from engine.gostop.strong.questions import worth_trying
from engine.gostop.view import View
from engine.reviewer import Outcomes, Reviewer

ALTERNATIVES = 3
MOST_AT_STAKE = 30  # Playouts count a win as 60 points at most, so beyond this they would undervalue a Go.


class GoStopReviewer(Reviewer[Move, View]):
    """Points are what the player wins or pays in the deal."""

    least_cost = 1

    def can_judge(self, view: View, made: Move) -> bool:
        board = view.board
        if not strong.is_searched(view) or made not in (moves := turn_moves(board, view.hand)):
            return False
        if board.phase is Phase.GO_OR_STOP:
            stop = board.if_stopped(board.mover)
            return stop.collected <= MOST_AT_STAKE * stop.mission_factor
        return any(move != made for move in worth_trying(moves, always_bomb=False))

    def alternatives(self, view: View, made: Move, rng: Random) -> list[Move | None]:
        opinions = strong.searcher(view, rng).opinions()
        return [*sorted((move for move in opinions if move != made), key=lambda move: -opinions[move])[:ALTERNATIVES]]

    def try_out(self, view: View, moves: Sequence[Move | None], rng: Random) -> list[Outcomes]:
        return strong.searcher(view, rng).try_out([move for move in moves if move is not None])
