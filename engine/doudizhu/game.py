"""Dou Dizhu as the table sees it."""

from collections.abc import Iterator, Mapping
from random import Random

from engine.climbing.cards import ACE, STANDARD
from engine.climbing.events import Happened
from engine.climbing.game import ClimbingGame
from engine.climbing.grouping import natural_combinations
from engine.climbing.moves import Move, Pass
from engine.climbing.separate import SeparateRounds
from engine.climbing.view import AnyView
from engine.doudizhu.match import HIGHEST_BID, Doudizhu
from engine.doudizhu.moves import Bid
from engine.doudizhu.rules import DoudizhuRules
from engine.doudizhu.strong import CONTROL, DoudizhuModel, bid
from engine.doudizhu.view import DoudizhuPhase, DoudizhuView
from engine.events import Seat
from engine.game import Budget, Scoring
from engine.league.traits import Rate, Traits
from engine.options import Option, Setup, Value


def _landlords(match: Doudizhu) -> Iterator[tuple[Seat, str]]:
    sheet = match.table.history[-1]
    if sheet.landlord is not None:
        yield sheet.landlord, "landlord"
        if sheet.order[0] == sheet.landlord:
            yield sheet.landlord, "landlord_won"


class DoudizhuGame(ClimbingGame):
    """Three players."""

    key = DoudizhuRules.key
    rules_type = DoudizhuRules
    state_type = Doudizhu
    model_type = DoudizhuModel
    seats = range(3, 4)
    scoring = Scoring.POINTS
    league = Traits(
        aliases=("Dou Dizhu", "도디주", "투지주"),
        zero_sum=True,
        rates=(Rate("landlord_won", "landlord"),),
        deal_end=Happened.SCORED,
        tally_deal=_landlords,
    )
    options = (
        Option("rounds", (1, 3, 6, 9), limits=(1, 100), featured=True),
        Option("four_with_two", (True, False)),
        Option("kickers", ("loose", "distinct", "none")),
    )

    def __init__(self) -> None:
        self.separate_deals = SeparateRounds(self)

    def turns_a_deal(self, players: int) -> int:
        return 35

    def decide(self, view: AnyView) -> Move:
        assert isinstance(view, DoudizhuView)
        return _bid(view) if view.phase == DoudizhuPhase.AUCTION else super().decide(view)

    def search(self, view: AnyView, rng: Random, more: Budget) -> Move | None:
        assert isinstance(view, DoudizhuView)
        if view.phase == DoudizhuPhase.AUCTION and view.seat in view.waiting_on:
            return bid(view, rng, more) or _bid(view)
        return super().search(view, rng, more)

    def idle_options(self, values: Mapping[str, Value]) -> tuple[str, ...]:
        return ("four_with_two",) if values["kickers"] == "none" else ()

    def expected_turns(self, setup: Setup, players: int) -> int | None:
        return self._turns(setup, players, self.turns_a_deal(players))


def _bid(view: DoudizhuView) -> Move:
    """Weigh the cards that win tricks against the combinations that need a lead."""
    groups = natural_combinations(view)
    control = sum(CONTROL.get(STANDARD.rank[card], 0) for card in view.hand)
    strength = (
        control + 3 * sum(group.kind in view.rules.bombs for group in groups) - 0.7 * sum(g.rank < ACE for g in groups)
    )
    stake = min(HIGHEST_BID, int(strength / 1.5 + 1))
    return Bid(stake) if stake > view.bid else Pass()
