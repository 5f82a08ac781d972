"""A team's chance of winning the match, and how a call would move it. The shares are measured in self-play."""

from collections.abc import Iterator
from itertools import product
from math import erf, exp, inf, sqrt
from typing import NamedTuple

from engine.events import Seat
from engine.tichu.scoring import ONE_TWO_POINTS
from engine.tichu.view import FULL_HAND, SEATS, Call, TichuView, team_of

CARD_POINTS = 100
MARGIN_SPREAD = 190  # The standard deviation of a round's margin.
LEADERS_POINTS_A_ROUND = 110
ONE_TWO_SHARE = 0.27
FIRST_HAD_CALLED = {Call.TICHU: 0.32, Call.GRAND: 0.14}
CALLERS_WEIGHT = 4  # How much likelier than anyone else a caller is to go out first.
_BELL = {points: exp(-(((points - 56) / 31) ** 2) / 2) for points in range(-25, 130, 5)}
# What the first player's team and the other team score without calls, and how often.
_SCORES = {
    (points, CARD_POINTS - points): (1 - ONE_TWO_SHARE) * weight / sum(_BELL.values())
    for points, weight in _BELL.items()
} | {(ONE_TWO_POINTS, 0): ONE_TWO_SHARE}


class Swing(NamedTuple):
    """What a call adds to the chance of winning the match if it is made, and takes from it if it fails."""

    gain: float
    loss: float

    def worth(self, chance: float) -> float:
        """With this chance of going out first."""
        return chance * self.gain - (1 - chance) * self.loss


def lead(view: TichuView) -> int:
    return view.totals[team_of(view.me)] - view.totals[1 - team_of(view.me)]


def _rounds_allowed_after(view: TichuView) -> float:
    """Rounds that are played side by side end in any order, so a round's number does not tell."""
    return view.rules.rounds - len(view.history) - 1 if view.rules.rounds else inf


def may_be_last(view: TichuView) -> bool:
    most = max(view.totals) + ONE_TWO_POINTS + max((call.stake for call in view.calls if call), default=0)
    return _rounds_allowed_after(view) <= 0 or (most >= view.rules.target_score and not view.rounds_beside)


def match_chance(view: TichuView, ours: float, theirs: float) -> float:
    """If our team and the other score these points in this round. A draw counts as half."""
    ours, theirs = ours + view.totals[team_of(view.me)], theirs + view.totals[1 - team_of(view.me)]
    to_go = view.rules.target_score - max(ours, theirs)
    needed = max(1, 0.5 + to_go / LEADERS_POINTS_A_ROUND) if to_go > 0 else 0
    rounds = min(max(needed, view.rounds_beside), _rounds_allowed_after(view))
    if rounds <= 0:
        return 0.5 if ours == theirs else float(ours > theirs)
    return 0.5 + 0.5 * erf((ours - theirs) / (MARGIN_SPREAD * sqrt(2 * rounds)))


def settled_calls(view: TichuView, first: Seat, team: int) -> int:
    """What the calls made so far bring a team."""
    return sum(
        call.stake if seat == first else -call.stake
        for seat, call in enumerate(view.calls)
        if call and team_of(seat) == team
    )


def may_yet_call(view: TichuView, seat: Seat) -> bool:
    return not view.calls[seat] and (view.dealing or view.counts[seat] == FULL_HAND)


def _endings(view: TichuView, first: Seat) -> Iterator[tuple[float, int, int]]:
    """How often, our score and theirs, if we make no call. An opponent who goes out first may yet have called."""
    team, winners = team_of(view.me), team_of(first)
    possible = Call if not view.answered[first] else (Call.TICHU,)
    later = {call.stake: FIRST_HAD_CALLED[call] for call in possible if winners != team and may_yet_call(view, first)}
    later[0] = 1 - sum(later.values())
    bets = settled_calls(view, first, winners), settled_calls(view, first, 1 - winners)
    for ((won, left), share), (stake, often) in product(_SCORES.items(), later.items()):
        scores = won + bets[0] + stake, left + bets[1]
        yield share * often, scores[winners != team], scores[winners == team]


def swing(view: TichuView, call: Call) -> Swing:
    def change(first: Seat, points: int) -> float:
        return sum(
            share * (match_chance(view, ours + points, theirs) - match_chance(view, ours, theirs))
            for share, ours, theirs in _endings(view, first)
        )

    others = {seat: CALLERS_WEIGHT if view.calls[seat] else 1 for seat in SEATS if seat != view.me}
    loss = -sum(weight * change(seat, -call.stake) for seat, weight in others.items()) / sum(others.values())
    return Swing(change(view.me, call.stake), loss)


def can_win(view: TichuView, call: Call | None) -> bool:
    """Whether the match can be saved by going out first with this call."""
    stake = call.stake if call else 0
    return any(match_chance(view, ours + stake, theirs) for _, ours, theirs in _endings(view, view.me))
