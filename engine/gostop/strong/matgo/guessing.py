"""Makes up the rival's hand and the stock, giving each card the chance that the guesser does."""

import numpy as np

from engine.gostop.cards import deck
from engine.gostop.strong.bits import bits_of, mask_of
from engine.gostop.strong.deals import Deals
from engine.gostop.strong.matgo.features import MoverFeatures
from engine.gostop.strong.matgo.networks import MatgoNetworks
from engine.gostop.strong.worlds import last_turn
from engine.gostop.view import View
from engine.search.network import Array


class Guess:
    """For the mover."""

    def __init__(self, view: View, networks: MatgoNetworks, rng: np.random.Generator) -> None:
        board, self._rng = view.board, rng
        (rival,) = board.opponents(board.mover)
        self._place, self._hand, self._shown = board.seats.index(board.mover), mask_of(view.hand), mask_of(rival.shown)
        hidden = mask_of(deck(board.rules.bonus_cards)) & ~mask_of(board.face_up()) & ~self._hand & ~self._shown
        self._pool, self._missing = np.array(bits_of(hidden), dtype=np.int64), rival.held - len(rival.shown)
        self._chances = _with_total(np.zeros(len(self._pool)), self._missing)
        found, captured = last_turn(board)
        played = captured or (mask_of(board.last.played) if found and board.last else 0)
        self.seen = Deals.of(board, *self.draw(1), found, played)  # The position, with any hidden cards.
        if board.last is None or board.last.seat == rival.seat:
            suspects = MoverFeatures(self.seen).suspects(np.zeros_like(self._pool), self._pool)
            self._chances = _with_total(networks.guesser(suspects)[:, 0].astype(float), self._missing)

    def draw(self, worlds: int) -> tuple[Array, Array]:
        """The hands by place and world, and the stocks by world."""
        rng, size = self._rng, len(self._pool)
        order = rng.random((worlds, size)).argsort(axis=1)
        # With the chances laid end to end, a comb whose teeth are one apart picks exactly the number of cards needed.
        ends = np.floor(self._chances[order].cumsum(axis=1) + rng.uniform(0.001, 0.999, (worlds, 1)))
        held, cards = np.diff(ends, axis=1, prepend=0) > 0, self._pool[order]
        hands = np.full((2, worlds), self._hand)
        hands[1 - self._place] = (cards * held).sum(axis=1) | self._shown
        return hands, rng.permuted(cards[~held].reshape(worlds, size - self._missing), axis=1)


def _with_total(log_odds: Array, total: int) -> Array:
    """Chances that add up to the total, by one shift of all the log odds."""
    low, high = -40.0, 40.0
    for _ in range(26):
        shift = (low + high) / 2
        chances: Array = 1 / (1 + np.exp(-log_odds.clip(-8, 8) - shift))
        low, high = (shift, high) if chances.sum() < total else (low, shift)
    return chances
