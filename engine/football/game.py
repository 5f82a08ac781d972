"""Playbook Football as the table sees it."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from random import Random

from engine.events import Event, Seat
from engine.football import cards, computer, levels, orders
from engine.football.cards import Move
from engine.football.charts.editions import STANDARD, name_of
from engine.football.charts.files import Decode, read_charts
from engine.football.league import TRAITS
from engine.football.rules import OPTIONS, QUARTERS, FootballRules
from engine.football.state import Match
from engine.football.view import Board, FootballView
from engine.game import Budget, Game, Level, Order, Scoring
from engine.options import Setup, Value


class FootballGame(Game[Move, FootballView]):
    """Two seats, which call at the same time."""

    key = "football"
    state_type = Match
    seats = range(2, 3)
    scoring = Scoring.TEAM
    league = TRAITS
    options = OPTIONS
    presets = ("standard",)
    slow_changes = (("quarter_plays", 8),)

    edition = STANDARD

    def use_charts(self, source: Path, decode: Decode) -> None:
        """Begin new matches with a host's own charts. A ValueError says what is wrong with them."""
        self.edition = name_of(read_charts(source, decode))

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(FootballRules(**setup.chosen))

    def start(self, setup: Setup, players: int, seed: str) -> tuple[Match, tuple[Event, ...]]:
        self.check(setup)
        return Match.seeded(Board(FootballRules(**setup.chosen), self.edition), seed), ()

    def read_move(self, notation: str) -> Move:
        return cards.read_move(notation)

    def sample(self, view: FootballView, rng: Random) -> Match:
        return Match.sampled(view, rng)

    def choose(self, view: FootballView, rng: Random) -> Move | None:
        return computer.choose(view, rng)

    def think(self, view: FootballView, seat: Seat, rng: Random, level: Level, more: Budget) -> Move | None:
        return levels.easy(view, rng) if level is Level.EASY else super().think(view, seat, rng, level, more)

    def search(self, view: FootballView, rng: Random, more: Budget) -> Move | None:
        return levels.strong(view, rng)

    def follow(self, view: FootballView, order: str) -> Move | Order:
        return orders.follow(view, order)

    def expected_turns(self, setup: Setup, players: int) -> int:
        # Both sides call at once, so a play is one turn. About one in ten brings a try or a kickoff to decide.
        return round(QUARTERS * FootballRules(**setup.chosen).quarter_plays * 1.1)
