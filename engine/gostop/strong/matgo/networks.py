"""The networks, and deals played on by them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from engine.gostop.missions import Mission
from engine.gostop.strong import masks, mission_odds
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.matgo import features
from engine.gostop.strong.matgo.features import MoverFeatures
from engine.search.network import Array, Network, NetworkSet

WEIGHTS = Path(__file__).with_name("weights.npz")
POINTS_A_UNIT = 20
MOST_POINTS = 60  # So that one freak deal does not decide.
# An outcome is a pair: 1, 0 or -1 for a win, a draw or a loss, and the points in units. This weighs the two.
WORTH = np.array([1, 0.4], dtype=np.float32)
_EVEN_GAIN = 0.5  # In units: what each side expects from its wins, in a level deal.
SCORE_UNIT = 0.1  # Of worth. Plays differ by little, and a network learns best with outputs near one.


@dataclass(frozen=True, slots=True)
class MatgoNetworks(NetworkSet):
    """`reader` and `chooser` are the policy. Only `judge` sees the rival's hand."""

    reader: Network  # Gives the chooser its context.
    chooser: Network  # Gives a play's worth, against the others of its turn.
    guesser: Network  # Gives the log odds that the rival holds a card.
    judge: Network

    def rate(self, deals: Deals, plays: Plays) -> Array:
        seen = MoverFeatures(deals)
        return SCORE_UNIT * self.chooser(seen.choices(plays), self.reader(seen.situations())[plays.owners])[:, 0]

    def choose(self, deals: Deals) -> Plays:
        """The play that each deal's mover likes best."""
        plays = open_plays(deals)
        return plays if len(plays.owners) == len(deals) else plays.only(plays.best(self.rate(deals, plays)))

    def expect(self, deals: Deals) -> Array:
        """The outcome of each deal for its mover."""
        outcomes = as_outcomes(self.judge(features.positions(deals)))
        if deals.mission:  # The judge knows no missions, so each side's part of its points is multiplied here.
            mine, theirs = mission_odds.likely_factors(
                deals.mission, deals.piles, deals.hands, deals.raced, deals.cup_roles
            )
            wins, points = outcomes.T
            either_way = _EVEN_GAIN * (1 - wins**2)
            outcomes[:, 1] = mine * (points.clip(min=0) + either_way) + theirs * (points.clip(max=0) - either_way)
        return outcomes

    def play_on(self, deals: Deals, plays: Plays, turns: int) -> Array:
        """Make these plays and then the policy's, for so many turns in all. Gives each outcome for the first mover."""
        outcomes, rows, sign = np.zeros((len(deals), 2), dtype=np.float32), np.arange(len(deals)), 1
        for turn in range(turns):
            won, (collected,) = deals.play(self.choose(deals) if turn else plays)
            outcomes[rows] += sign * outcomes_of(won, collected, deals.mission)
            if won.all() or not deals.left[0]:
                return outcomes
            deals, rows, sign = deals.copies(np.flatnonzero(~won)), rows[~won], -sign
        outcomes[rows] += sign * self.expect(deals)
        return outcomes


@cache
def trained() -> MatgoNetworks:
    return MatgoNetworks.load(WEIGHTS)


def outcomes_of(won: Array, collected: Array, mission: Mission | None = None) -> Array:
    return np.stack(
        [won, mission_odds.capped(collected, MOST_POINTS, mission) / POINTS_A_UNIT], axis=-1, dtype=np.float32
    )


def as_outcomes(judged: Array) -> Array:
    return np.stack([np.tanh(judged[:, 0]), judged[:, 1]], axis=1)


def open_plays(deals: Deals) -> Plays:
    """A plain player has only one: the richest capture, or else the cheapest discard, and never a bomb."""
    plays = deals.plays()
    if not deals.plain[0].any():
        return plays
    card, taken = masks.ranks(masks.lowest(plays.cards)), masks.ranks(masks.better(plays.taken))
    capture = 6 * np.maximum(card, taken) + np.minimum(card, taken) + 3 * (masks.count(plays.taken) == 3)
    face_values = np.where(masks.count(plays.cards) > 1, -9, np.where(taken, capture, -card))
    considered = ~deals.plain[0, plays.owners]
    considered[plays.best(face_values)] = True
    return plays.only(np.flatnonzero(considered))
