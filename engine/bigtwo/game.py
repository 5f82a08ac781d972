"""Big Two as the table sees it."""

from engine.bigtwo.match import Bigtwo
from engine.bigtwo.rules import BigtwoRules
from engine.bigtwo.strong import BigtwoModel
from engine.climbing.game import ClimbingGame
from engine.climbing.separate import SeparateRounds
from engine.game import Scoring
from engine.league.traits import Traits
from engine.options import Option, Setup


class BigtwoGame(ClimbingGame):
    """Two to four, each alone."""

    key = BigtwoRules.key
    rules_type = BigtwoRules
    state_type = Bigtwo
    model_type = BigtwoModel
    seats = range(2, 5)
    scoring = Scoring.POINTS
    league = Traits(aliases=("Big Two", "Big 2", "다라오어", "빅투"), partners=False, zero_sum=True)
    options = (
        Option("rounds", (1, 2, 4, 8), limits=(1, 100), featured=True),
        Option("straights", ("poker", "two_high")),
        Option("flush_order", ("suit", "rank")),
    )

    def __init__(self) -> None:
        self.separate_deals = SeparateRounds(self)

    def turns_a_deal(self, players: int) -> int:
        return 9 * players - 2

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        return self._turns(setup, players, self.turns_a_deal(players))
