"""Krass Kariert as the table sees it."""

from random import Random

from engine.climbing.game import ClimbingGame
from engine.climbing.moves import Move
from engine.climbing.view import AnyView
from engine.game import Budget, Scoring
from engine.krass import computer, strong
from engine.krass.match import Krass
from engine.krass.rules import KrassRules
from engine.krass.view import KrassView
from engine.league.traits import Traits
from engine.options import Option, Setup, Value


class KrassGame(ClimbingGame):
    """Three to five, each alone."""

    key = KrassRules.key
    rules_type = KrassRules
    state_type = Krass
    seats = range(3, 6)
    scoring = Scoring.RANKED
    league = Traits(aliases=("Krass Kariert", "크라스 카리어트", "크라스"), partners=False)
    options = (
        Option("tokens", (1, 2, 3, 4, 5), featured=True),
        Option("ending", ("last_standing", "first_bust"), featured=True),
    )
    slow_changes = (("tokens", 1),)

    def defaults(self, setup: Setup, players: int) -> dict[str, Value]:
        return {"tokens": 2} if players == 5 else {}

    def decide(self, view: AnyView) -> Move:
        assert isinstance(view, KrassView)
        return computer.choose(view)

    def search(self, view: AnyView, rng: Random, more: Budget) -> Move | None:
        assert isinstance(view, KrassView)
        return strong.search(view, rng, more) if view.on_turn else self.choose(view, rng)

    def expected_turns(self, setup: Setup, players: int) -> int:
        values = self.option_values(setup, players)
        tokens = int(values["tokens"])
        if values["ending"] == "first_bust":
            return (2 * tokens + 2) * 8 * players
        return (tokens * players - (tokens + 1) // 2) * (4 * players + 6)
