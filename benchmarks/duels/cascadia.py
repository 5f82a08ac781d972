"""Four strong players with the A cards and no majority bonuses."""

from statistics import fmean

from benchmarks.duels.estimates import Estimate, mean
from benchmarks.duels.trial import Player, Trial

DEALS = 8
SECONDS = 0.3


def duel(trial: Trial) -> dict[str, Estimate]:
    setup, strong = trial.game.default_setup().changed("cards", "a").changed("bonuses", False), trial.strong(SECONDS)

    def score(deal: str, player: Player) -> float:
        return fmean(side.points for side in trial.play(setup, deal, [player] * 4).result())

    # The normal player plays the same deals for comparison, but takes too long for a quick run.
    players = {"mean": strong} if trial.quick else {"mean": strong, "normal_mean": trial.normal}
    scores = [{name: score(deal, player) for name, player in players.items()} for deal in trial.deals(DEALS)]
    return {name: mean([each[name] for each in scores]) for name in players}
