"""Tichu as a league sees it."""

from collections.abc import Iterator, Sequence

from engine.events import Event, Seat
from engine.league.traits import Mark, Rate, Traits
from engine.tichu.events import Happened
from engine.tichu.view import SEATS, Call


def _tallies_of(call: str, made: bool) -> tuple[str, ...]:
    return (f"{call}_called", f"{call}_made") if made else (f"{call}_called",)


def _tally(events: Sequence[Event]) -> Iterator[tuple[Seat, str]]:
    for event in events:
        if event.kind == Happened.SCORED:
            yield from ((seat, "rounds") for seat in SEATS)
        elif event.kind == Happened.CALL_SETTLED and event.seat is not None:
            yield from ((event.seat, name) for name in _tallies_of(event.detail, (event.number or 0) > 0))
        elif event.kind == Happened.ONE_TWO:
            yield from ((seat, "one_two") for seat in (event.seat, event.other) if seat is not None)


TRAITS = Traits(
    aliases=("티츄", "티추"),
    point_step=5,
    total_step=100,
    target=1000,
    deal_total=100,
    deal_points=range(-25, 126),
    marks=tuple(
        Mark(f"{call}_{outcome}", call.stake if made else -call.stake, _tallies_of(call, made), sole=made)
        for call in Call
        for outcome, made in (("made", True), ("missed", False))
    ),
    rates=(Rate("tichu_made", "tichu_called"), Rate("grand_made", "grand_called"), Rate("one_two", "rounds")),
    tally=_tally,
)
