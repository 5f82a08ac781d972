"""Plays deals out by the evaluation. Its players see no hidden card, and rate each month alone so that it is cached."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from engine.gostop.missions import Mission
from engine.gostop.strong import masks, mission_odds
from engine.gostop.strong.bits import Mask, face_value
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.evaluation import Evaluation
from engine.gostop.strong.weights import PARTS, TRAITS
from engine.search.network import Array
from engine.search.terms import rating

_WIN = 20  # In points: what winning is worth for its own sake.
_MOST_POINTS = 60  # So that one freak playout does not decide.
_KEYS = 17 << 13  # A month, or 16 for a free flip, then three sets of its four cards, then a flag.


class PlayoutPlayer:
    """Makes the play that its evaluation rates highest. In deals where it is `plain`, it goes by face value."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._ratings = evaluation, np.full(_KEYS, np.nan, dtype=np.float32)

    def choose(self, deals: Deals) -> Plays:
        plays = deals.plays(always_bomb=True)
        month, plain = masks.months(plays.cards), deals.plain[0, plays.owners]
        held, lying, unseen = (cards[plays.owners] & month for cards in (deals.hands[0], deals.field, deals.unseen))
        low = masks.count(masks.lowest(month) - 1).astype(np.int64)
        keys = (
            low << 11 | held >> low << 9 | lying >> low << 5 | (plays.cards | plays.taken | unseen) >> low << 1 | plain
        )
        new = np.flatnonzero(np.isnan(self._ratings[keys]))
        new = new[np.unique(keys[new], return_index=True)[1]]
        facts = np.stack([column[new] for column in (plain, plays.cards, plays.taken, held, lying, unseen)], axis=1)
        self._ratings[keys[new]] = [self._rate(*row) for row in facts.tolist()]
        return plays.only(plays.best(self._ratings[keys]))

    def _rate(self, plain: bool, cards: Mask, taken: Mask, held: Mask, lying: Mask, unseen: Mask) -> float:
        if plain:
            return face_value(cards | taken) if taken else -face_value(cards)
        return rating(self._evaluation.terms(cards, taken, held, lying, unseen), PARTS, TRAITS)


def outcomes_of(net: Array, won: Array, lost: Array, players: int, mission: Mission | None) -> Array:
    """Two rows: what finished deals were worth to one player, and the points alone."""
    points = mission_odds.capped(net, _MOST_POINTS, mission)
    return np.stack([points + _WIN * (won - lost / (players - 1)), points])


def play_out(deals: Deals, plays: Plays, players: Sequence[PlayoutPlayer], place: int, net: int = 0) -> Array:
    """Make these plays and finish the deals. Gives the outcomes for one player, who has won `net` in each so far.

    The `players` and that player's `place` are counted from the first mover.
    """
    rows, nets, size = np.arange(len(deals)), np.full(len(deals), net), len(players)
    won, lost = np.zeros((2, len(deals)), dtype=bool)
    for turn in count():
        ended, paid = deals.play(players[turn % size].choose(deals) if turn else plays)
        behind = (place - turn) % size
        nets[rows] += -paid[behind - 1] if behind else paid.sum(axis=0)
        (lost if behind else won)[rows] = ended
        if ended.all() or not deals.left[0]:
            break
        if ended.any():
            deals, rows = deals.copies(np.flatnonzero(~ended)), rows[~ended]
    return outcomes_of(nets, won, lost, size, deals.mission)
