"""Dou Dizhu for the strong player: what bids give away, what a round is worth, and its own bids."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from random import Random

from engine.climbing.cards import ACE, BLACK_JOKER, RED_JOKER, STANDARD, TWO, Cards
from engine.climbing.moves import Move, Pass
from engine.climbing.sampling import redeal
from engine.climbing.strong.model import Model
from engine.climbing.strong.playout import Playout
from engine.doudizhu import weights
from engine.doudizhu.match import HIGHEST_BID, PLAYERS, Doudizhu, payments
from engine.doudizhu.moves import Bid
from engine.doudizhu.sorter import PatternSorter
from engine.doudizhu.view import DoudizhuView
from engine.events import Seat
from engine.game import Budget

CONTROL = {ACE: 0.5, TWO: 1.5, BLACK_JOKER: 2, RED_JOKER: 3}
_BID_SAYS = (-0.25, 0, 0.25, 0.45)  # By stake: how much likelier each point of control makes it, as a logarithm.
_DEALS_COMPARED = 3
_BOMB = 0.25  # A bomb doubles the points, but a playout's bombs are less certain than its winner.
_BIDDING_WORLDS = range(24, 400)
_WINS_TO_BID = (0.45, 0.52, 0.6)


def _fitting_the_bids(view: DoudizhuView, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
    signs = {seat: _BID_SAYS[stake] for seat, stake in sorted(view.bids) if seat != view.seat}
    deals = [redeal(view, rng) for _ in range(_DEALS_COMPARED if any(signs.values()) else 1)]
    likelihoods = [
        exp(sum(sign * CONTROL.get(STANDARD.rank[card], 0) for seat, sign in signs.items() for card in hands[seat]))
        for hands, _ in deals
    ]
    return rng.choices(deals, likelihoods)[0]


class DoudizhuModel(Model):
    """Either side wins as one."""

    view: DoudizhuView
    sorter_type = PatternSorter
    parts, traits = weights.PARTS, weights.TRAITS

    def roles(self) -> Sequence[str]:
        """Seats are counted from the landlord."""
        landlord = self.view.landlord
        return () if landlord is None else [f"seat{(seat - landlord) % PLAYERS}" for seat in range(PLAYERS)]

    def deal(self, rng: Random) -> Sequence[Cards]:
        return _fitting_the_bids(self.view, rng)[0]

    def points(self, ended: Playout) -> Sequence[int]:
        return payments(self.view.bid << ended.bombs, self.view.landlord, ended.out[0])

    def worth(self, ended: Playout, seat: Seat) -> float:
        worth = 1 + _BOMB * (ended.bombs - self.table.bombs)
        return -worth if ended.out[0] in ended.rivals[seat] else worth


def bid(view: DoudizhuView, rng: Random, more: Budget) -> Move | None:
    """By how often it wins as the landlord, or None if there is no time to find out."""
    model, wins = DoudizhuModel(replace(view, landlord=view.me), Doudizhu), list[bool]()
    while len(wins) < _BIDDING_WORLDS.stop and more():
        hands, kitty = _fitting_the_bids(view, rng)
        dealt = [model.sorter.hand(hand + kitty if seat == view.me else hand) for seat, hand in enumerate(hands)]
        wins.append(model.table.dealt(dealt).finish().out[0] == view.me)
    if len(wins) < _BIDDING_WORLDS.start:
        return None
    stake = min(HIGHEST_BID, sum(sum(wins) >= share * len(wins) for share in _WINS_TO_BID))
    return Bid(stake) if stake > view.bid else Pass()
