"""For three or more: a trained evaluation, corrected by playing out deals that fit what the seat has seen."""

from random import Random

import numpy as np

from engine.game import Budget
from engine.gostop.board import Board, Phase
from engine.gostop.computer import mission_leanings
from engine.gostop.legal import turn_moves
from engine.gostop.moves import GO, STOP, Move
from engine.gostop.strong.bits import BIT, mask_of
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.evaluation import Evaluation, terms_of
from engine.gostop.strong.playouts import PlayoutPlayer, outcomes_of, play_out
from engine.gostop.strong.questions import Searcher, board_after, worth_trying
from engine.gostop.strong.weights import PARTS, TRAITS
from engine.gostop.strong.worlds import Worlds
from engine.gostop.view import View
from engine.reviewer import Outcomes
from engine.search.network import Array
from engine.search.refine import refine_in_batches
from engine.search.terms import rating

_DEALS_A_STEP = 512
# In points.
_NOISE = 22.0
_ERROR_EARLY, _ERROR_LATE, _ERROR_OF_A_CALL = 1.2, 3.0, 8.0
_CAUTION = 3.0  # With no time to think, it stops.


def _piles_from(board: Board, place: int) -> list[int]:
    return [mask_of(player.pile) for player in board.players[place:] + board.players[:place]]


class GeneralSearcher(Searcher):
    """Tries the mover's moves. In every other world the rivals go by face value."""

    def __init__(self, view: View, rng: Random) -> None:
        board = self._board = view.board
        self._view, self._worlds, self._me = view, Worlds(view, rng), board.seats.index(board.mover)
        # Each rates its turns to come by the piles as they are now.
        self._players = [
            PlayoutPlayer(Evaluation(_piles_from(board, place), player.turns_left - 2))
            for place, player in enumerate(board.players)
        ]

    def choose(self, more: Budget) -> Move:
        board = self._board
        early = board.phase is Phase.PLAY and board.player(board.mover).turns_left > 5
        error = _ERROR_OF_A_CALL if board.phase is Phase.GO_OR_STOP else _ERROR_EARLY if early else _ERROR_LATE
        return refine_in_batches(self.opinions(), self.worths, more, error=error, noise=_NOISE)

    def opinions(self) -> dict[Move, float]:
        board, moves = self._board, turn_moves(self._board, self._view.hand)
        if board.phase is Phase.PLAY:
            tried = worth_trying(moves, always_bomb=True)
            terms = terms_of(Deals.of(board, *self._draw(1)), Plays.of(board, tried), [self._worlds.spurned])
            rated = zip(tried, terms, mission_leanings(self._view, tried), strict=True)
            return {move: rating(each, PARTS, TRAITS) + leaning for move, each, leaning in rated}
        if board.phase is Phase.TAKE:
            traits = Evaluation(_piles_from(board, self._me)).traits
            return {move: sum(TRAITS.get(name, 0) for name in traits(BIT[str(move.take)])) for move in moves}
        return {STOP: _CAUTION, GO: 0}

    def try_out(self, moves: list[Move]) -> list[Outcomes]:
        board, worlds = self._board, _DEALS_A_STEP // len(moves)
        hidden = self._draw(worlds)
        if board.phase is not Phase.PLAY:
            return [Outcomes(*self._after_answer(board_after(board, move), *hidden).tolist()) for move in moves]
        deals = self._deals(board, *hidden).copies(np.tile(np.arange(worlds), len(moves)))
        plays = Plays.of(board, moves).only(np.arange(len(moves)).repeat(worlds))
        return [Outcomes(*each.tolist()) for each in np.hsplit(self._finish(board, deals, plays), len(moves))]

    def _draw(self, worlds: int) -> tuple[Array, Array]:
        hands, stocks = zip(*(self._worlds.draw() for _ in range(worlds)), strict=True)
        return np.array(hands).T, np.array(stocks, dtype=np.int64)

    def _after_answer(self, board: Board, hands: Array, stocks: Array) -> Array:
        if board.settlement:
            me = self._board.mover
            won, net = np.array(board.settlement.winner == me), np.full(len(stocks), board.net(me))
            return outcomes_of(net, won, np.array(False), len(board.players), board.mission)
        deals = self._deals(board, hands, stocks)
        deals.lay_bonus_cards()
        return self._finish(board, deals, self._players[board.seats.index(board.mover)].choose(deals))

    def _deals(self, board: Board, hands: Array, stocks: Array) -> Deals:
        deals = Deals.of(board, hands, stocks)
        deals.plain[:, ::2] = True
        deals.plain[self._me - board.seats.index(board.mover)] = False
        return deals

    def _finish(self, board: Board, deals: Deals, plays: Plays) -> Array:
        first = board.seats.index(board.mover)
        players = self._players[first:] + self._players[:first]
        return play_out(deals, plays, players, self._me - first, board.net(self._board.mover))
