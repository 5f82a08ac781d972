"""Zheng Fen as the table sees it."""

from engine.climbing.game import ClimbingGame
from engine.game import Scoring
from engine.league.traits import Traits
from engine.options import Option, Setup
from engine.zhengfen.match import Zhengfen
from engine.zhengfen.rules import ZhengfenRules
from engine.zhengfen.strong import ZhengfenModel


class ZhengfenGame(ClimbingGame):
    """Three to six, each alone."""

    key = ZhengfenRules.key
    rules_type = ZhengfenRules
    state_type = Zhengfen
    model_type = ZhengfenModel
    seats = range(3, 7)
    scoring = Scoring.RANKED
    league = Traits(
        aliases=("Zheng Fen", "쩡펀"), partners=False, point_step=5, total_step=100, target=ZhengfenRules.target
    )
    options = (
        Option("target", (100, 250, 500, 1000), limits=(5, 5000), featured=True),
        Option("specials", (True, False)),
        Option("multi_run_min", (3, 2)),
        Option("sets_of_twos", (False, True)),
    )
    slow_changes = (("target", 100),)

    def expected_turns(self, setup: Setup, players: int) -> int:
        leaders_pace = 135 / players  # Points a round.
        return max(1, round(int(self.option_values(setup, players)["target"]) / leaders_pace)) * (18 * players - 20)
