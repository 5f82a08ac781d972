"""A match whose deals are played side by side, and added up."""

from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from engine.events import Event, Seat
from engine.game import AnyState
from engine.games import all_games
from engine.options import Setup
from engine.refusal import IllegalMove
from engine.results import Side
from engine.separate_deals import Length, SeparateDeals
from engine.shuffle import deal_seed

MOST_AT_ONCE = 8
S = TypeVar("S", bound=AnyState)


@dataclass(frozen=True, slots=True)
class DealStep(Generic[S]):
    """What a move did: the match after it, the deal that it was made in, and its events."""

    deals: "Deals[S]"
    state: S
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Deals(Generic[S]):
    """Deals are numbered from 1. Where a score could end the match or nothing does, they are dealt in waves."""

    game: str
    setup: Setup
    players: int
    seed: str
    at_once: int
    begun: int = 0
    wave_end: int = 0  # The last deal of the wave under way.
    open: dict[int, S] = field(default_factory=dict)
    ended: dict[int, S] = field(default_factory=dict)  # The latest only, in the order in which they ended.
    points: dict[int, dict[Seat, int]] = field(default_factory=dict)  # Of every deal that has ended.

    @property
    def rules(self) -> SeparateDeals[S]:
        rules: SeparateDeals[S] | None = all_games()[self.game].separate_deals
        assert rules is not None
        return rules

    @property
    def length(self) -> Length:
        return self.rules.length(self.setup, self.players) or Length()

    @property
    def sheet(self) -> S | None:
        return next(reversed(self.ended.values()), None)

    @property
    def over(self) -> bool:
        return self.sheet is not None and self.sheet.over

    def waiting_on(self) -> tuple[Seat, ...]:
        return tuple(sorted({seat for deal in self.open.values() for seat in deal.waiting_on()}))

    def result(self) -> tuple[Side, ...]:
        return () if self.sheet is None else self.sheet.result()

    def view(self, seat: Seat | None) -> Any:
        """For what is the same in every deal, such as who sits at the table."""
        return [*self.open.values(), *reversed(self.ended.values())][0].view(seat)

    def due(self) -> int | None:
        """The deal that is to begin now, if any."""
        length = self.length
        if self.over or self.begun == length.deals:
            return None
        room = (self.begun < self.wave_end or not self.open) if length.in_waves else len(self.open) < self.at_once
        return self.begun + 1 if room else None

    def begin(self) -> DealStep[S]:
        if (number := self.due()) is None:
            raise IllegalMove("table.stale")
        state, events = self.rules.begin(self.setup, self.players, deal_seed(self.seed, number), number, self.sheet)
        wave_end = self.wave_end if number <= self.wave_end else self.begun + self._wave_size()
        after = replace(self, begun=number, wave_end=wave_end)
        return after._with(number, after._told_of_others(state, len(self.points)), events)

    def _told_of_others(self, deal: S, finished: int) -> S:
        length = self.length
        last = self.wave_end if length.in_waves else length.deals or 0
        return self.rules.with_deals_beside(deal, last - finished - 1)

    def _wave_size(self) -> int:
        """A match that is level at its target plays one more deal."""
        length = self.length
        if length.target is not None and any(side.points >= length.target for side in self.result()):
            return 1
        return self.at_once if length.deals is None else min(self.at_once, length.deals - self.begun)

    def apply(self, number: int, seat: Seat | None, move: Any) -> DealStep[S]:
        if number not in self.open:
            raise IllegalMove("deals.ended", number=number)
        state, events = self.open[number].apply(seat, move)
        if not self.rules.is_seating(move):
            return self._with(number, state, events)
        everywhere = {other: deal.apply(seat, move)[0] for other, deal in self.open.items()}
        return DealStep(replace(self, open=everywhere), state, events)

    def _with(self, number: int, state: S, events: tuple[Event, ...]) -> DealStep[S]:
        if not self.rules.has_ended(state):
            return DealStep(replace(self, open=self.open | {number: state}), state, events)
        after = self._scored(number, state)
        return DealStep(after, after.ended[number], events)

    def _scored(self, number: int, state: S) -> Self:
        others = {other: deal for other, deal in self.open.items() if other != number}
        more = bool(others) or (self.begun < self.wave_end and self.begun != self.length.deals)
        finished = len(self.points) + 1
        sheet = self.rules.as_sheet(state, finished, others_open=more)
        before = {seat: side.points for side in self.result() for seat in side.seats}
        gains = {seat: side.points - before.get(seat, 0) for side in sheet.result() for seat in side.seats}
        return replace(
            self,
            open={
                other: self._told_of_others(self.rules.with_totals(deal, sheet), finished)
                for other, deal in others.items()
            },
            ended=dict([*self.ended.items(), (number, sheet)][-MOST_AT_ONCE:]),
            points=self.points | {number: gains},
        )
