"""Zheng Shangyou as the table sees it."""

from collections.abc import Sequence
from typing import Any

from engine.climbing.game import ClimbingGame
from engine.climbing.match import ClimbingMatch
from engine.events import Event
from engine.game import Scoring
from engine.league.traits import Traits
from engine.options import Option, Setup, Value
from engine.refusal import Refusal
from engine.shangyou.match import Shangyou
from engine.shangyou.rules import TEAM_PLAYERS, ShangyouRules
from engine.shangyou.strong import ShangyouModel


def _mode(setup: Setup) -> str:
    return str(setup.chosen.get("mode", ShangyouRules.mode))


class ShangyouGame(ClimbingGame):
    """Four to eight alone, two against two, or three against three."""

    key = ShangyouRules.key
    rules_type = ShangyouRules
    state_type = Shangyou
    model_type = ShangyouModel
    seats = range(4, 9)
    scoring = Scoring.RANKED
    league = Traits(aliases=("Zheng Shangyou", "쩡상요"), target=ShangyouRules.target)
    options = (
        Option("mode", ("solo", *TEAM_PLAYERS), featured=True),
        Option("target", (3, 5, 11, 25, 50), limits=(1, 500), featured=True),
        Option("multi_run_min", (3, 2)),
        Option("sets_of_twos", (False, True)),
        Option("pure_first", (False, True)),
    )
    slow_changes = (("target", 3),)

    def defaults(self, setup: Setup, players: int) -> dict[str, Value]:
        return {"target": 50} if _mode(setup) == "teams6" else {}

    def team_count(self, setup: Setup) -> int:
        return self.rules(setup, setup.seats).teams

    def most_players(self, setup: Setup) -> int:
        return TEAM_PLAYERS.get(_mode(setup), setup.seats)

    def players_needed(self, setup: Setup, seated: int) -> int:
        return max(seated, TEAM_PLAYERS.get(_mode(setup), self.seats[0]))

    def start(self, setup: Setup, players: int, seed: str) -> tuple[ClimbingMatch[Any], tuple[Event, ...]]:
        if (needed := TEAM_PLAYERS.get(_mode(setup), players)) != players:
            raise Refusal("shangyou.refusal.team_size", count=needed)
        return super().start(setup, players, seed)

    def scoring_of(self, sizes: Sequence[int]) -> Scoring:
        return Scoring.TEAM if max(sizes) > 1 else super().scoring_of(sizes)

    def expected_turns(self, setup: Setup, players: int) -> int:
        leaders_pace = {"teams4": 1.8, "teams6": 4.8}.get(_mode(setup), 0.2 + 4.5 / players)  # Points a round.
        rounds = max(1, round(int(self.option_values(setup, players)["target"]) / leaders_pace))
        return rounds * (17 * players - 16)
