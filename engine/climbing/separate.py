"""Deals that are played side by side, for a climbing game in which only the points carry over."""

from typing import Any

from engine.climbing.game import ClimbingGame
from engine.climbing.match import ClimbingMatch
from engine.climbing.view import Phase
from engine.events import Event
from engine.options import Setup
from engine.separate_deals import Length, SeparateDeals

Deal = ClimbingMatch[Any]


class SeparateRounds(SeparateDeals[Deal]):
    """The game's length is its option `rounds`."""

    def __init__(self, game: ClimbingGame) -> None:
        self._game = game

    def length(self, setup: Setup, players: int) -> Length:
        return Length(int(self._game.option_values(setup, players)["rounds"]) or None)

    def begin(
        self, setup: Setup, players: int, seed: str, number: int, sheet: Deal | None
    ) -> tuple[Deal, tuple[Event, ...]]:
        rules, log = self._game.rules(setup, players), list[Event]()
        table = self._game.state_type.view_type.empty(rules, players, round=number, dealer=(number - 1) % players)
        deal = self._game.state_type.dealt(table, seed, log)
        return deal if sheet is None else self.with_totals(deal, sheet), tuple(log)

    def has_ended(self, deal: Deal) -> bool:
        return bool(deal.table.phase == Phase.OVER)

    def with_totals(self, deal: Deal, sheet: Deal) -> Deal:
        return deal.showing(history=sheet.table.history, totals=sheet.table.totals)

    def as_sheet(self, deal: Deal, finished: int, *, others_open: bool) -> Deal:
        return deal.showing(winners=()) if others_open else deal.showing(round=finished, winners=()).with_winners()
