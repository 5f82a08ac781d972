"""Deals of Go-Stop that are played side by side."""

from dataclasses import replace

from engine.gostop.board import Phase
from engine.gostop.dealing import everyone_plays
from engine.gostop.moves import JOIN, LEAVE, STAY, Move
from engine.gostop.rules import rules_for
from engine.gostop.sitting import Outcome, Sitting, begin_alone
from engine.gostop.view import Member, Presence
from engine.options import Setup
from engine.separate_deals import Length, SeparateDeals


class SeparateHands(SeparateDeals[Sitting]):
    """Nobody may sit out, since that binds the next deal. A draw doubles nothing, and nobody pushes."""

    unused_options = ("nagari_cap", "push")

    def length(self, setup: Setup, players: int) -> Length | None:
        rules = rules_for(setup, players)
        return Length(rules.hands or None) if everyone_plays(rules, players) else None

    def begin(self, setup: Setup, players: int, seed: str, number: int, sheet: Sitting | None) -> Outcome:
        room = max(seats for seats in range(players, setup.seats + 1) if self.length(setup, seats))
        members = (Member(),) * players if sheet is None else sheet.members
        dealt_in = (one if one.presence is Presence.GONE else replace(one, presence=Presence.HERE) for one in members)
        return begin_alone(replace(setup, seats=room), tuple(dealt_in), seed, number, sheet.settled if sheet else None)

    def has_ended(self, deal: Sitting) -> bool:
        return deal.deal.board.phase is Phase.ENDED

    def with_totals(self, deal: Sitting, sheet: Sitting) -> Sitting:
        members = tuple(
            replace(member, total=scored.total + deal.deal.board.net(seat), deals=scored.deals, wins=scored.wins)
            for seat, (member, scored) in enumerate(zip(deal.members, sheet.members, strict=True))
        )
        return replace(deal, members=members, settled=sheet.settled)

    def as_sheet(self, deal: Sitting, finished: int, *, others_open: bool) -> Sitting:
        return replace(deal, number=deal.number if others_open else finished, others_open=others_open)

    def is_seating(self, move: Move) -> bool:
        return move in (JOIN, LEAVE, STAY)
