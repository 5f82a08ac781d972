"""Deals for two, many at once, as the rules' own dealing is too slow for training."""

import numpy as np

from engine.gostop import GAME
from engine.gostop.cards import deck
from engine.gostop.strong import masks
from engine.gostop.strong.bits import BIT, BONUS
from engine.gostop.strong.deals import Deals
from engine.options import Setup


def shuffled(preset: str, size: int, rng: np.random.Generator) -> Deals:
    """Fresh deals, less the few that have a bonus card or a whole month on the field."""
    start = GAME.start(Setup(preset, 2), 2, "training")[0].deal
    held, lying = len(start.hands[0]), len(start.board.field)
    pack = np.array([BIT[card] for card in deck(start.board.rules.bonus_cards)])
    cards = rng.permuted(np.tile(pack, (2 * size, 1)), axis=1)
    field = cards[:, :lying].sum(axis=1)
    fit = np.flatnonzero((field & BONUS | masks.months_with(4, field)) == 0)[:size]
    hands, stocks = np.split(cards[fit, lying:], [2 * held], axis=1)
    deals = Deals.of(start.board, hands.reshape(-1, 2, held).sum(axis=2).T, stocks)
    deals.field, deals.piles[:] = field[fit], 0
    deals.lay_bonus_cards()
    return deals
