"""The Great Dalmuti as the table sees it."""

from engine.climbing.game import ClimbingGame
from engine.climbing.moves import Move, Pass
from engine.climbing.view import AnyView
from engine.dalmuti.match import Dalmuti
from engine.dalmuti.rules import DalmutiRules
from engine.dalmuti.strong import DalmutiModel
from engine.dalmuti.view import DalmutiPhase
from engine.game import Scoring
from engine.league.traits import Traits
from engine.options import Option, Setup


class DalmutiGame(ClimbingGame):
    """Four to eight, each alone."""

    key = DalmutiRules.key
    rules_type = DalmutiRules
    state_type = Dalmuti
    model_type = DalmutiModel
    seats = range(4, 9)
    scoring = Scoring.RANKED
    league = Traits(aliases=("The Great Dalmuti", "Great Dalmuti", "달무티", "위대한 달무티"), partners=False)
    options = (
        Option("rounds", (1, 2, 3, 5, 10, 0), limits=(0, 100), featured=True),
        Option("first_round_tax", (True, False)),
    )
    slow_changes = (("rounds", 2),)

    def decide(self, view: AnyView) -> Move:
        if view.phase == DalmutiPhase.REVOLUTION:
            collects_tax = view.me in view.standing[:2]
            return Pass() if collects_tax else view.choices[-1]
        return super().decide(view)

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        return self._turns(setup, players, 26 * players - 31)
