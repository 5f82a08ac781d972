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
from engine.gostop.strong.matgo.networks import WORTH, MatgoNetworks, outcomes_of, trained
from engine.gostop.strong.questions import board_after, worth_trying
from engine.gostop.view import View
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


def choose(view: View, rng: Random, more: Budget) -> Move:
    networks, board = trained(), replace(view.board, draws=0, pushes=0)  # The networks know neither doubling.
    guess = Guess(view, networks, np.random.default_rng(rng.getrandbits(64)))
    moves = worth_trying(turn_moves(board, view.hand), always_bomb=False)
    best = partial(refine_in_batches, noise=_NOISE, most_worlds=_MOST_WORLDS)
    if board.phase is Phase.PLAY:
        rated = zip(
            moves,
            networks.rate(guess.seen, Plays.of(board, moves)).tolist(),
            mission_leanings(view, moves),
            strict=True,
        )
        opinions = {move: rating + _MISSION_POINT * leaning for move, rating, leaning in rated}
        error = _ERROR_WITH_A_MISSION if board.mission else _ERROR_OF_A_PLAY
        error = _ERROR_IN_THE_ENDGAME if endgame.applies(board) else error
        return best(opinions, partial(_of_plays, networks, guess, board), more, error=error)
    # These have no opinion to fall back on, so the first step is taken however short the time.
    first, batch = iter([True]), partial(_of_answers, networks, guess, board)
    return best(dict.fromkeys(moves, 0), batch, lambda: next(first, False) or more(), error=_ERROR_WITHOUT_AN_OPINION)


def _of_plays(networks: MatgoNetworks, guess: Guess, board: Board, moves: list[Move]) -> list[list[float]]:
    worlds = _DEALS_A_STEP // len(moves)
    deals = Deals.of(board, *guess.draw(worlds))
    deals.plain[1, ::2] = True
    deals = deals.copies(np.tile(np.arange(worlds), len(moves)))
    plays = Plays.of(board, moves).only(np.arange(len(moves)).repeat(worlds))
    if endgame.applies(board):
        worths = endgame.worth_of(endgame.play_out(networks, deals, plays))
    else:
        worths = networks.play_on(deals, plays, _TURNS_AHEAD) @ WORTH
    return list(worths.reshape(len(moves), worlds).tolist())


def _of_answers(networks: MatgoNetworks, guess: Guess, board: Board, moves: list[Move]) -> list[list[float]]:
    """For moves that end the turn."""
    me, (hands, stocks) = board.mover, guess.draw(_DEALS_A_STEP // len(moves))

    def rivals_turn(after: Board) -> tuple[Deals, Plays]:
        deals = Deals.of(after, hands, stocks)
        deals.plain[0, ::2] = True
        deals.lay_bonus_cards()
        return deals, networks.choose(deals)

    def judged(after: Board) -> Array:
        won = after.settlement is not None and after.settlement.winner == me
        outcomes = outcomes_of(np.array(won), np.array(after.net(me) - board.net(me)), board.mission)
        if after.settlement:
            return np.full(len(stocks), outcomes @ WORTH)
        return np.asarray((outcomes - networks.play_on(*rivals_turn(after), _TURNS_AHEAD + 1)) @ WORTH)

    def played_out(after: Board) -> Array:
        lost = np.zeros(len(stocks)) if after.settlement else endgame.play_out(networks, *rivals_turn(after))
        return endgame.worth_of(after.net(me) - board.net(me) - lost)

    def worths(move: Move) -> Array:
        stopping = board_after(board, move)
        if not endgame.applies(board):
            return judged(stopping)
        # A take that goes out is worth the better of the two calls.
        going = board_after(board, move, GO)
        return max(map(played_out, [stopping] if going == stopping else [stopping, going]), key=np.mean)

    return [worths(move).tolist() for move in moves]
