"""Daihinmin as the table sees it."""

from collections.abc import Mapping

from engine.climbing.game import ClimbingGame
from engine.daihinmin.match import Daihinmin
from engine.daihinmin.rules import DaihinminRules
from engine.daihinmin.strong import DaihinminModel
from engine.game import Scoring
from engine.league.traits import Traits
from engine.options import Option, Setup, Value


class DaihinminGame(ClimbingGame):
    """Three to eight, each alone."""

    key = DaihinminRules.key
    rules_type = DaihinminRules
    state_type = Daihinmin
    model_type = DaihinminModel
    seats = range(3, 9)
    scoring = Scoring.RANKED
    league = Traits(aliases=("Daifugo", "다이힌민", "다이후고", "대부호", "대빈민"), partners=False)
    options = (
        Option("rounds", (1, 2, 3, 5, 10, 0), limits=(0, 100), featured=True),
        Option("jokers", (0, 1, 2), featured=True),
        Option("revolution", ("after_trick", "immediate", "off")),
        Option("long_runs", (False, True)),
        Option("run_revolution", (False, True)),
    )
    slow_changes = (("rounds", 2),)

    def idle_options(self, values: Mapping[str, Value]) -> tuple[str, ...]:
        return ("run_revolution",) if values["revolution"] == "off" or not values["long_runs"] else ()

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        return self._turns(setup, players, 15 * players)
