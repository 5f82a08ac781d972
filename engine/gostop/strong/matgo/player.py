"""Chooses a move: the policy's opinion, corrected by playing each move on in the same made-up deals."""

from collections.abc import Callable
from random import Random

import numpy as np

from engine.game import Budget
from engine.gostop.board import Board, Phase
from engine.gostop.legal import turn_moves
from engine.gostop.moves import Move
from engine.gostop.strong.bits import mask_of
from engine.gostop.strong.matgo.deals import Deals, Plays
from engine.gostop.strong.matgo.guessing import Guess
from engine.gostop.strong.matgo.networks import WORTH, MatgoNetworks, outcomes_of, trained
from engine.gostop.strong.playout import Playout
from engine.gostop.strong.questions import aftermath, worth_trying
from engine.gostop.timeout import capture_of
from engine.gostop.view import View
from engine.search.network import Array
from engine.search.refine import refine_in_batches

Trial = Callable[[Array, int], Array]  # From some moves' places and a number of worlds to the worth of each in each.

_TURNS_AHEAD = 3
_DEALS_A_STEP = 384
_MOST_WORLDS = 6000
# In the units of `WORTH`, where a win is 1.
_ERROR_OF_A_PLAY = 0.02
_ERROR_WITHOUT_AN_OPINION = 1.0
_NOISE = 0.5


def choose(view: View, rng: Random, more: Budget) -> Move:
    networks, board = trained(), view.board
    guess = Guess(view, networks, np.random.default_rng(rng.getrandbits(64)))
    moves = worth_trying(turn_moves(board, view.hand), always_bomb=False)
    if board.phase is Phase.PLAY:
        plays = _as_plays(board, moves)
        opinions = networks.rate(guess.seen, plays)
        return moves[_best(opinions, _ERROR_OF_A_PLAY, _of_plays(networks, guess, plays), more)]
    trial = _of_answers(networks, guess, board, [aftermath(board, move) for move in moves])
    # These have no opinion to fall back on, so the first step is taken however short the time.
    first = iter([True])
    return moves[_best(np.zeros(len(moves)), _ERROR_WITHOUT_AN_OPINION, trial, lambda: next(first, False) or more())]


def _as_plays(board: Board, moves: list[Move]) -> Plays:
    cards = np.array([mask_of(move.cards) for move in moves])
    captures = np.array([mask_of(capture_of(board, move)) if move.cards else 0 for move in moves])
    return Plays(np.zeros_like(cards), cards, captures & ~cards, np.array([move.shake for move in moves]))


def _of_plays(networks: MatgoNetworks, guess: Guess, plays: Plays) -> Trial:
    def trial(places: Array, worlds: int) -> Array:
        deals = Deals.of(guess.now, *guess.draw(worlds))
        deals.plain[1, ::2] = True
        deals = deals.copies(np.tile(np.arange(worlds), len(places)))
        worths: Array = networks.play_on(deals, plays.only(places.repeat(worlds)), _TURNS_AHEAD) @ WORTH
        return worths.reshape(len(places), worlds)

    return trial


def _of_answers(networks: MatgoNetworks, guess: Guess, board: Board, aftermaths: list[Playout]) -> Trial:
    """For moves that end the turn."""
    me = guess.now.mover

    def worths(after: Playout, hands: Array, stocks: Array) -> Array:
        outcomes = outcomes_of(
            np.array(after.winner == me), np.array((after.net[me] - guess.now.net[me]) / board.draw_factor)
        )
        if after.over:
            return np.full(len(stocks), outcomes @ WORTH)
        deals = Deals.of(after, hands, stocks)
        deals.plain[0, ::2] = True
        deals.lay_bonus_cards()
        outcomes = outcomes - networks.play_on(deals, networks.choose(deals), _TURNS_AHEAD + 1)
        return np.asarray(outcomes @ WORTH)

    def trial(places: Array, worlds: int) -> Array:
        hidden = guess.draw(worlds)
        return np.array([worths(aftermaths[place], *hidden) for place in places])

    return trial


def _best(opinions: Array, error: float, trial: Trial, more: Budget) -> int:
    return refine_in_batches(
        dict(enumerate(opinions.tolist())),
        lambda places: trial(np.array(places), _DEALS_A_STEP // len(places)).tolist(),
        more,
        error=error,
        noise=_NOISE,
        most_worlds=_MOST_WORLDS,
    )
