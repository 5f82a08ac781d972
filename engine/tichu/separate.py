"""Rounds of Tichu that are played side by side."""

from dataclasses import replace

from engine.events import Event
from engine.options import Setup
from engine.separate_deals import Length, SeparateDeals
from engine.tichu.rules import TichuRules
from engine.tichu.state import TichuMatch
from engine.tichu.view import Phase, TichuView


class SeparateRounds(SeparateDeals[TichuMatch]):
    """A round has no dealer, so only its seed and number tell it from another."""

    def length(self, setup: Setup, players: int) -> Length:
        rules = TichuRules(**setup.chosen)
        return Length(rules.rounds or None, rules.target_score)

    def begin(
        self, setup: Setup, players: int, seed: str, number: int, sheet: TichuMatch | None
    ) -> tuple[TichuMatch, tuple[Event, ...]]:
        deal, events = TichuMatch.dealt(TichuView(TichuRules(**setup.chosen), number), seed)
        return deal if sheet is None else self.with_totals(deal, sheet), events

    def has_ended(self, deal: TichuMatch) -> bool:
        return deal.table.phase is Phase.OVER

    def with_totals(self, deal: TichuMatch, sheet: TichuMatch) -> TichuMatch:
        return replace(deal, table=replace(deal.table, history=sheet.table.history, totals=sheet.table.totals))

    def with_deals_beside(self, deal: TichuMatch, count: int) -> TichuMatch:
        return replace(deal, table=replace(deal.table, rounds_beside=count))

    def as_sheet(self, deal: TichuMatch, finished: int, *, others_open: bool) -> TichuMatch:
        number = deal.table.round if others_open else finished
        return replace(deal, table=replace(deal.table, round=number, others_open=others_open, rounds_beside=0))
