"""The three levels against each other, and against a player who never changes cards. Margins are points a game."""

from typing import cast

from benchmarks.duels.estimates import Estimate, mean
from benchmarks.duels.trial import Player, Trial
from engine.events import Seat
from engine.football import coach
from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.state import Match
from engine.football.view import FootballView
from engine.game import Level

DEALS = 100
SECONDS = 0.05


def duel(trial: Trial) -> dict[str, Estimate]:
    setup, strong = trial.game.default_setup(), trial.strong(SECONDS)
    habits: list[Call] = []

    def easy(view: FootballView, seat: Seat) -> Call:
        return cast(Call, trial.game.think(view, seat, trial.rng, Level.EASY, lambda: False))

    def stubborn(view: FootballView, seat: Seat) -> Call:
        call = coach.choose(view, trial.rng)
        return habits[0] if call in OFFENCES else habits[1] if call in DEFENCES else call

    def margin(deal: str, player: Player, rival: Player) -> float:
        matches = trial.play(setup, deal, [player, rival]), trial.play(setup, deal, [rival, player])
        return sum(cast(Match, match).board.lead(seat) for seat, match in enumerate(matches)) / 2

    contests: dict[str, tuple[Player, Player]] = {
        "normal_over_easy": (trial.normal, easy),
        "strong_over_normal": (strong, trial.normal),
        "normal_over_stubborn": (trial.normal, stubborn),
        "strong_over_stubborn": (strong, stubborn),
    }
    margins: dict[str, list[float]] = {name: [] for name in contests}
    for deal in trial.deals(DEALS):
        habits[:] = trial.rng.choice(OFFENCES), trial.rng.choice(DEFENCES)
        for name, players in contests.items():
            margins[name].append(margin(deal, *players))
    return {name: mean(samples) for name, samples in margins.items()}
