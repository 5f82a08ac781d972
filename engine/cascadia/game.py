"""Cascadia as the table sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from random import Random

from engine.cascadia import computer, events, moves
from engine.cascadia.computer import strong
from engine.cascadia.moves import Move
from engine.cascadia.rules import OPTIONS, TURNS, CascadiaRules
from engine.cascadia.state import Match
from engine.cascadia.tiles import SPECIES_NAMES
from engine.cascadia.view import CascadiaView
from engine.cascadia.wildlife import FAMILY, INTERMEDIATE
from engine.events import Event, Seat
from engine.game import Budget, Game, Scoring, State
from engine.league.traits import Rate, Traits
from engine.options import Setup, Value


def _tally(history: Sequence[Event]) -> Iterator[tuple[Seat, str]]:
    for event in history:
        if event.kind == events.TOOK and event.seat is not None:
            yield event.seat, "turns"
            if event.detail != events.RETURNED:
                yield event.seat, "placed"
            if event.detail == events.ON_KEYSTONE:
                yield event.seat, "keystones"


class CascadiaGame(Game[Move, CascadiaView]):
    """One to four players, each for themselves. A game is always 20 turns each, so slow tables change nothing."""

    key = "cascadia"
    state_type = Match
    seats = range(1, 5)
    scoring = Scoring.RANKED
    league = Traits(
        aliases=("캐스캐디아", "카스카디아"),
        partners=False,
        rates=(Rate("placed", "turns"), Rate("keystones", "placed")),
        tally=_tally,
    )
    options = OPTIONS
    presets = ("standard",)
    slow_changes = ()

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(CascadiaRules(**setup.chosen))

    def idle_options(self, values: Mapping[str, Value]) -> tuple[str, ...]:
        if values["scenario"]:
            return "cards", *SPECIES_NAMES
        return SPECIES_NAMES if values["cards"] in (FAMILY, INTERMEDIATE) else ()

    def start(self, setup: Setup, players: int, seed: str) -> tuple[Match, tuple[Event, ...]]:
        self.check(setup)
        return Match.dealt(CascadiaRules(**setup.chosen), players, seed)

    def read_move(self, notation: str) -> Move:
        return moves.read_move(notation)

    def sample(self, view: CascadiaView, rng: Random) -> Match:
        return Match.sampled(view, rng)

    def choose(self, view: CascadiaView, rng: Random) -> Move | None:
        return computer.choose(view, rng) if view.on_turn else None

    def search(self, view: CascadiaView, rng: Random, more: Budget) -> Move | None:
        return strong.search(view, rng, more) if view.on_turn else None

    def lapse(self, view: CascadiaView, seat: Seat, better: Move, rng: Random) -> Move:
        return computer.careless_turn(view, rng)

    def expected_turns(self, setup: Setup, players: int) -> int:
        return TURNS * players

    def marks(self, state: State[Move, CascadiaView], seat: Seat) -> tuple[str, ...]:
        return state.view(None).marks(seat)
