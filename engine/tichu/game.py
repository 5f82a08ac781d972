"""Tichu as the table sees it."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random

from engine.events import Event
from engine.game import Game, Order, Scoring
from engine.options import Setup, Value
from engine.tichu import computer, moves, orders, sampling
from engine.tichu.league import TRAITS
from engine.tichu.moves import Move
from engine.tichu.rules import OPTIONS, Rules
from engine.tichu.state import Match
from engine.tichu.view import TichuView


class TichuGame(Game[Move, TichuView]):
    """Four seats in two teams."""

    key = "tichu"
    state_type = Match
    seats = range(4, 5)
    scoring = Scoring.TEAM
    league = TRAITS
    options = OPTIONS
    presets = ("standard",)
    teams = 2

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(Rules.of(setup))

    def start(self, setup: Setup, players: int, seed: str) -> tuple[Match, tuple[Event, ...]]:
        self.check(setup)
        return Match.dealt(TichuView(Rules.of(setup)), seed)

    def read_move(self, notation: str) -> Move:
        return moves.read_move(notation)

    def sample(self, view: TichuView, rng: Random) -> Match:
        return sampling.sample(view, rng)

    def choose(self, view: TichuView, rng: Random) -> Move | None:
        return computer.choose(view)

    def follow(self, view: TichuView, order: str) -> Move | Order:
        return orders.follow(view, order)
