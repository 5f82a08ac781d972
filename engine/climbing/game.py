"""What the table sees of any climbing game."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random
from typing import Any, ClassVar

from engine.climbing import computer, orders, strong
from engine.climbing.events import Happened
from engine.climbing.match import ClimbingMatch
from engine.climbing.moves import Give, Move, Pass
from engine.climbing.notation import read_move
from engine.climbing.plays import offered_plays
from engine.climbing.rules import ClimbingRules
from engine.climbing.strong.model import Model
from engine.climbing.view import AnyView, Phase
from engine.events import Event
from engine.game import Budget, Game, Order, Scoring
from engine.options import Setup, Value


class ClimbingGame(Game[Move, AnyView]):
    """A game names its rules and its match, and has the rest from here."""

    state_type: ClassVar[type[ClimbingMatch[Any]]]
    rules_type: ClassVar[type[ClimbingRules]]
    model_type: ClassVar[type[Model]] = Model  # For the strong player of the pass loop.
    presets = ("standard",)
    can_skip = True
    version = 2
    rules_version = 1

    def defaults(self, setup: Setup, players: int) -> dict[str, Value]:
        """The defaults that depend on the table or on another option."""
        return {}

    def rules(self, setup: Setup, players: int) -> ClimbingRules:
        return self.rules_type(**self.defaults(setup, players) | setup.chosen)

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(self.rules(setup, players))

    def start(self, setup: Setup, players: int, seed: str) -> tuple[ClimbingMatch[Any], tuple[Event, ...]]:
        self.check(setup)
        self.check(Setup(setup.preset, players))
        return self.state_type.first(self.rules(setup, players), players, seed)

    def read_move(self, notation: str) -> Move:
        return read_move(self.rules_type, notation)

    def sample(self, view: AnyView, rng: Random) -> ClimbingMatch[Any]:
        return self.state_type.sampled(view, rng)

    def choose(self, view: AnyView, rng: Random) -> Move | None:
        return self.decide(view) if view.seat in view.waiting_on else None

    def decide(self, view: AnyView) -> Move:
        """The computer's move for a seat that is waited on."""
        return computer.choose(view)

    def search(self, view: AnyView, rng: Random, more: Budget) -> Move | None:
        if not view.on_turn:
            return self.choose(view, rng)
        return strong.search(self.model_type(view, self.state_type), rng, more)

    def follow(self, view: AnyView, order: str) -> Move | Order:
        return orders.follow(view, order)

    def idle_move(self, view: AnyView) -> Move | None:
        """A pass, or a tribute, that leaves nothing to choose."""
        if len(view.choices) != 1 or (view.phase == Phase.PLAY and offered_plays(view)):
            return None
        return view.choices[0] if isinstance(view.choices[0], Pass | Give) else None

    def open_ended(self, setup: Setup) -> bool:
        return self.option_values(setup, self.players_needed(setup, 1)).get("rounds") == 0

    def deal_will_pay(self, view: AnyView) -> bool:
        return self.scoring is Scoring.POINTS and view.phase != Phase.OVER

    def upgrade(self, snapshot: Any, version: int) -> Any:
        """Version 1 called a trick's taker its winner. It also had every game's fields, which are now ignored."""
        if version != 1:
            return super().upgrade(snapshot, version)
        table = snapshot["table"]
        tricks = [{"plays": trick["plays"], "taker": trick["winner"]} for trick in table["tricks"]]
        return snapshot | {"table": table | {"tricks": tricks}}

    def is_big_moment(self, event: Event) -> bool:
        return event.kind == Happened.SCORED or (
            event.kind == Happened.PLAYED and event.detail in self.rules_type.bombs
        )

    def _turns(self, setup: Setup, players: int, turns_a_round: int) -> int | None:
        """For games of a set number of rounds."""
        return int(self.option_values(setup, players)["rounds"]) * turns_a_round or None
