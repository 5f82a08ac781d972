"""Two strong players against two normal ones, for one round. Each deal is played again with the seats swapped."""

from statistics import fmean
from typing import Any, cast

from benchmarks.duels.estimates import Estimate, mean
from benchmarks.duels.trial import Trial, next_move
from engine.climbing.match import ClimbingMatch
from engine.options import Setup

PLAYERS = 4
DEALS = 250
SECONDS = 0.015


def duel(trial: Trial) -> dict[str, Estimate]:
    """How far a strong player finishes ahead of a normal one, in the round's points and in places. Even is 0."""
    strong, points, places = trial.strong(SECONDS), [], []
    for deal in trial.deals(DEALS):
        gains: list[tuple[int, int]] = []
        for side in (0, 1):
            players = [strong if seat % 2 == side else trial.normal for seat in range(PLAYERS)]
            match = cast(ClimbingMatch[Any], trial.game.start(Setup(trial.game.presets[0], PLAYERS), PLAYERS, deal)[0])
            while not match.table.history:
                match, _ = match.apply(*next_move(match, players, cutting_in=False))
            sheet = match.table.history[0]
            signs = [1 if player is strong else -1 for player in players]
            gains += [(sign * sheet.points[seat], -sign * sheet.order.index(seat)) for seat, sign in enumerate(signs)]
        points.append(2 * fmean(gain for gain, _ in gains))
        places.append(2 * fmean(gain for _, gain in gains))
    return {"points_per_round": mean(points), "places_ahead": mean(places)}
