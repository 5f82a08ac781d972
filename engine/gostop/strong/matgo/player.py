"""Chooses a move: the policy's opinion, corrected by playing each move on in the same made-up deals."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from engine.game import Budget
from engine.gostop.board import Board, Phase
from engine.gostop.computer import mission_leanings
from engine.gostop.legal import turn_moves
from engine.gostop.moves import GO, Move
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.matgo import endgame
from engine.gostop.strong.matgo.guessing import Guess
from engine.gostop.strong.matgo.networks import POINTS_A_UNIT, WORTH, outcomes_of, trained
from engine.gostop.strong.questions import Searcher, board_after, worth_trying
from engine.gostop.view import View
from engine.reviewer import Outcomes
from engine.search.network import Array
from engine.search.refine import refine_in_batches

_TURNS_AHEAD = 3
_DEALS_A_STEP = 384
_MOST_WORLDS = 6000
# In the units of `WORTH`, where a win is 1.
_ERROR_OF_A_PLAY = 0.02
_ERROR_WITHOUT_AN_OPINION = 1.0
_NOISE = 0.5
_MISSION_POINT = 0.03
_ERROR_WITH_A_MISSION = 0.06
_ERROR_IN_THE_ENDGAME = 0.15


class MatgoSearcher(Searcher):
    """Tries the mover's moves. In every other world the rival goes by face value."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._networks = view, trained()
        self._board = replace(view.board, draws=0, pushes=0)  # The networks know neither doubling.
        self._guess = Guess(view, self._networks, np.random.default_rng(rng.getrandbits(64)))

    def choose(self, more: Budget) -> Move:
        best = partial(refine_in_batches, self.opinions(), self.worths, noise=_NOISE, most_worlds=_MOST_WORLDS)
        if self._board.phase is Phase.PLAY:
            error = _ERROR_WITH_A_MISSION if self._board.mission else _ERROR_OF_A_PLAY
            return best(more, error=_ERROR_IN_THE_ENDGAME if endgame.applies(self._board) else error)
        # These have no opinion to fall back on, so the first step is taken however short the time.
        first = iter([True])
        return best(lambda: next(first, False) or more(), error=_ERROR_WITHOUT_AN_OPINION)

    def opinions(self) -> dict[Move, float]:
        board = self._board
        moves = worth_trying(turn_moves(board, self._view.hand), always_bomb=False)
        if board.phase is not Phase.PLAY:
            return dict.fromkeys(moves, 0)
        ratings = self._networks.rate(self._guess.seen, Plays.of(board, moves)).tolist()
        rated = zip(moves, ratings, mission_leanings(self._view, moves), strict=True)
        return {move: rating + _MISSION_POINT * leaning for move, rating, leaning in rated}

    def try_out(self, moves: list[Move]) -> list[Outcomes]:
        hidden = self._guess.draw(_DEALS_A_STEP // len(moves))
        if self._board.phase is Phase.PLAY:
            found = np.hsplit(self._after_plays(moves, *hidden), len(moves))
        else:
            found = [self._after_answer(move, *hidden) for move in moves]
        factor = self._view.board.draw_factor * self._view.board.push_factor
        return [Outcomes(worths.tolist(), (factor * points).tolist()) for worths, points in found]

    def _after_plays(self, moves: list[Move], hands: Array, stocks: Array) -> Array:
        deals = Deals.of(self._board, hands, stocks)
        deals.plain[1, ::2] = True
        deals = deals.copies(np.tile(np.arange(len(stocks)), len(moves)))
        plays = Plays.of(self._board, moves).only(np.arange(len(moves)).repeat(len(stocks)))
        if endgame.applies(self._board):
            return _by_points(endgame.play_out(self._networks, deals, plays))
        return _by_outcomes(self._networks.play_on(deals, plays, _TURNS_AHEAD))

    def _after_answer(self, move: Move, hands: Array, stocks: Array) -> Array:
        """For a move that ends the turn."""
        board, networks, me = self._board, self._networks, self._board.mover

        def rivals_turn(after: Board) -> tuple[Deals, Plays]:
            deals = Deals.of(after, hands, stocks)
            deals.plain[0, ::2] = True
            deals.lay_bonus_cards()
            return deals, networks.choose(deals)

        def judged(after: Board) -> Array:
            won = after.settlement is not None and after.settlement.winner == me
            outcomes = outcomes_of(np.array(won), np.array(after.net(me) - board.net(me)), board.mission)
            if after.settlement:
                return _by_outcomes(np.tile(outcomes, (len(stocks), 1)))
            return _by_outcomes(outcomes - networks.play_on(*rivals_turn(after), _TURNS_AHEAD + 1))

        def played_out(after: Board) -> Array:
            lost = np.zeros(len(stocks)) if after.settlement else endgame.play_out(networks, *rivals_turn(after))
            return _by_points(after.net(me) - board.net(me) - lost)

        stopping = board_after(board, move)
        if not endgame.applies(board):
            return judged(stopping)
        # A take that goes out is worth the better of the two calls.
        going = board_after(board, move, GO)
        found = map(played_out, [stopping] if going == stopping else [stopping, going])
        return max(found, key=lambda rows: float(rows[0].mean()))


def _by_outcomes(outcomes: Array) -> Array:
    """Two rows: each deal's worth, and its points."""
    return np.stack([outcomes @ WORTH, POINTS_A_UNIT * outcomes[:, 1]])


def _by_points(points: Array) -> Array:
    return np.stack([endgame.worth_of(points), points])
