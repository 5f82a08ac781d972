"""Two strong partners against two normal ones. Each deal is one round, played from both sides."""

from typing import cast

from benchmarks.duels.estimates import Estimate, mean, rate
from benchmarks.duels.trial import Trial
from engine.tichu.state import TichuMatch
from engine.tichu.view import SEATS, Call, team_of

DEALS = 1000
SECONDS = 0.05


def duel(trial: Trial) -> dict[str, Estimate]:
    setup, strong = trial.game.default_setup().changed("rounds", 1), trial.strong(SECONDS)
    margins: list[float] = []
    made: dict[Call, list[bool]] = {call: [] for call in Call}
    for deal in trial.deals(DEALS):
        margin = 0
        for team in (0, 1):
            players = [strong if team_of(seat) == team else trial.normal for seat in SEATS]
            sheet = cast(TichuMatch, trial.play(setup, deal, players, cutting_in=True)).table.history[0]
            margin += sheet.score[team] - sheet.score[1 - team]
            for bet in sheet.calls:
                if team_of(bet.seat) == team:
                    made[bet.call].append(bet.points > 0)
        margins.append(margin / 2)
    hands = 4 * len(margins)
    return {
        "points_per_round": mean(margins),
        "call_rate": rate(len(made[Call.TICHU]), hands),
        "call_success": rate(sum(made[Call.TICHU]), len(made[Call.TICHU])),
        "grand_rate": rate(len(made[Call.GRAND]), hands),
        "grand_success": rate(sum(made[Call.GRAND]), len(made[Call.GRAND])),
    }
