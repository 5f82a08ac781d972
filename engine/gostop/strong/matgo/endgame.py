"""Deals played to their end, Gos and all, and judged by their points.

The judge takes going out for a Stop, and cares more for winning than for how much. With a mission on top of the other
multipliers that misleads it, since a sitting is then decided by the deals in which someone says Go again and again.
"""

import numpy as np

from engine.gostop.board import Board, Phase
from engine.gostop.strong.deals import Deals, Plays
from engine.gostop.strong.matgo.networks import MatgoNetworks
from engine.search.network import Array

_ORDINARY_WIN = 50
_SAFE_LEAD = 4  # The points that the rival must still lack, for a player to say Go.


def applies(board: Board) -> bool:
    """From the moment someone goes out. Before that, a whole deal holds too much luck to tell plays apart."""
    return board.mission is not None and (bool(board.gos) or board.phase is Phase.GO_OR_STOP)


def worth_of(points: Array) -> Array:
    """In step with the points of an ordinary deal. Beyond that, every doubling counts alike, however large the sum."""
    worth: Array = np.arcsinh(points / _ORDINARY_WIN)
    return worth


def play_out(networks: MatgoNetworks, deals: Deals, plays: Plays) -> Array:
    """Make these plays and then the policy's. Gives the first mover's points in each deal."""
    points, rows, sign = np.zeros(len(deals)), np.arange(len(deals)), 1
    while True:
        out, (collected,) = deals.play(plays)
        goes = out & _says_go(deals)
        points[rows] += sign * collected * ~goes
        deals.gos[1] += goes
        deals.needs[1] = np.where(goes, deals.points(deals.piles[1]) + 1, deals.needs[1])
        going_on = np.flatnonzero(goes | ~out)
        if not (going_on.size and deals.left[0]):
            return points
        deals, rows, sign = deals.copies(going_on), rows[going_on], -sign
        plays = networks.choose(deals)


def _says_go(deals: Deals) -> Array:
    """Whether the player who has just moved would, on going out."""
    safe = deals.needs[0] - deals.points(deals.piles[0]) >= _SAFE_LEAD
    by_ppeoks = (deals.ppeoks[1] >= 3) & deals.rules.three_ppeok
    turns_needed = np.where(deals.gos[1] < 2, 2, 1)  # A Go that doubles is worth risking a draw for.
    goes: Array = safe & ~by_ppeoks & (deals.left[1] >= turns_needed)
    return goes
