"""What the Matgo computer gains by playing for the mission, and by pushing.

Each deal is played from both seats, against the same player with the mission hidden from it, or against the normal one.
Those deals are then drawn at random into sittings, since the play of a deal does not depend on the pushes before it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from math import log2
from random import Random
from statistics import fmean
from typing import NamedTuple, cast

from benchmarks.duels.estimates import Estimate, mean
from benchmarks.duels.trial import Player, Trial
from engine.gostop import GAME
from engine.gostop.board import Board
from engine.gostop.pushing import should_push
from engine.gostop.settlement import MOST_PUSHES, End, draw_factor
from engine.gostop.sitting import Sitting
from engine.options import Setup

NORMAL_DEALS, STRONG_DEALS, SECONDS = 2000, 1000, 0.01
SITTINGS, DEALS_A_SITTING = 40_000, 5
MOST_POINTS = 200  # A few deals pay thousands, and would drown the rest.


class Played(NamedTuple):
    """A deal, and the seat of the player that is measured."""

    board: Board
    seat: int


def _ignoring_missions(player: Player) -> Player:
    return lambda view, seat: player(replace(view, board=replace(view.board, mission=None)), seat)


def play(trial: Trial, player: Player, rival: Player, deals: int) -> list[Played]:
    setup = Setup("missions", 2).changed("hands", 1)
    return [
        Played(cast(Sitting, trial.play(setup, deal, [rival, player] if seat else [player, rival])).deal.board, seat)
        for deal in trial.deals(deals)
        for seat in (0, 1)
    ]


def _sittings_won(points: Sequence[int]) -> list[float]:
    """A sample for each deal. Their mean is the share of sittings won, with a tie as half.

    Drawing more sittings from the same deals adds no knowledge, so the interval must come from the deals. Each moves
    the share by its own effect on a sitting, once for every place that it could take there.
    """
    rng = Random(0)
    rests = sorted(sum(rng.choices(points, k=DEALS_A_SITTING - 1)) for _ in range(SITTINGS))
    chances = [1 - (bisect_left(rests, -net) + bisect_right(rests, -net)) / (2 * SITTINGS) for net in points]
    share = fmean(chances)
    return [share + DEALS_A_SITTING * (chance - share) for chance in chances]


def mission_figures(played: Sequence[Played]) -> dict[str, Estimate]:
    points = [board.net(seat) for board, seat in played]
    samples: dict[str, Sequence[float]] = {
        "points": points,
        "capped_points": [max(-MOST_POINTS, min(MOST_POINTS, net)) for net in points],
        "deals_won": [0.5 + ((net > 0) - (net < 0)) / 2 for net in points],
        "sittings_won": _sittings_won(points),
        "doublings": [log2(board.mission_factor(seat) / board.mission_factor(1 - seat)) for board, seat in played],
    }
    return {name: mean([sum(one[at : at + 2]) / 2 for at in range(0, len(one), 2)]) for name, one in samples.items()}


def _total(deals: Sequence[Played], *, pushing: bool) -> int:
    """Against a rival who never pushes."""
    total = aside = pushes = draws = 0
    for number, (board, seat) in enumerate(deals, 1):
        assert board.settlement is not None
        total += sum(payment.net(seat) for payment in board.payments)
        won, left = board.settlement.net(seat) * draw_factor(board.rules, draws) << pushes, len(deals) - number
        draws = 0 if won else draws + 1
        may_push = won > 0 and left and pushes < MOST_PUSHES and board.settlement.end is End.STOP
        if may_push and pushing and should_push(won, total, 2 << pushes, left):
            aside, pushes = won, pushes + 1
        elif won:
            total, aside, pushes = total + won, 0, 0
    return total + aside


def push_figures(played: Sequence[Played], rng: Random, sittings: int) -> dict[str, Estimate]:
    drawn = (rng.choices(played, k=DEALS_A_SITTING) for _ in range(sittings))
    totals = [(_total(deals, pushing=True), _total(deals, pushing=False)) for deals in drawn]
    return {
        "sittings_gained_by_pushing": mean([(pushing > 0) - (never > 0) for pushing, never in totals]),
        "points_gained_by_pushing": mean([pushing - never for pushing, never in totals]),
    }


def measure(games: Sequence[str], seed: int, quick: bool) -> dict[str, float]:
    if GAME.key not in games:
        return {}
    trial, found = Trial(GAME, seed, quick, games_in_run=3), dict[str, dict[str, Estimate]]()
    strong, sittings = trial.strong(SECONDS), SITTINGS // (40 if quick else 1)
    played = play(trial, trial.normal, _ignoring_missions(trial.normal), NORMAL_DEALS)
    found["normal"] = mission_figures(played) | push_figures(played, trial.rng, sittings)
    found["strong"] = mission_figures(play(trial, strong, _ignoring_missions(strong), STRONG_DEALS))
    played = play(trial, strong, trial.normal, STRONG_DEALS)
    found["strong_against_normal"] = mission_figures(played) | push_figures(played, trial.rng, sittings)
    return {
        f"{level}.{name}{part}": value
        for level, figures in found.items()
        for name, estimate in figures.items()
        for part, value in zip(("", ".low", ".high"), estimate, strict=True)
    }
