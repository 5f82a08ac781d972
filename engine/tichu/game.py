"""Tichu as the table sees it."""

from collections.abc import Mapping
from dataclasses import asdict
from random import Random

from engine.events import Event
from engine.game import Budget, Game, Order, Scoring
from engine.options import Setup, Value
from engine.set_deals import SetDeals
from engine.tichu import computer, legality, moves, orders, sampling
from engine.tichu.combos import Kind
from engine.tichu.events import Happened
from engine.tichu.league import TRAITS
from engine.tichu.moves import Move, Pass
from engine.tichu.review import TichuReviewer
from engine.tichu.rules import OPTIONS, TichuRules
from engine.tichu.separate import SeparateRounds
from engine.tichu.state import TichuMatch
from engine.tichu.view import TichuView

TURNS_A_ROUND = 58
WINNERS_POINTS_A_ROUND = 110
_BIG_MOMENTS = (Happened.GRAND, Happened.TICHU, Happened.CALL_SETTLED, Happened.ONE_TWO, Happened.SCORED)


class TichuGame(Game[Move, TichuView]):
    """Four seats in two teams."""

    key = "tichu"
    state_type = TichuMatch
    seats = range(4, 5)
    scoring = Scoring.TEAM
    league = TRAITS
    options = OPTIONS
    presets = ("standard",)
    teams = 2
    slow_changes = (("rounds", 4),)
    separate_deals = SeparateRounds()
    reviewer = TichuReviewer()
    set_deals = SetDeals(Setup("standard", 4).changed("rounds", 1), (280, 4428, 6499, 21872))
    can_skip = True

    def option_values(self, setup: Setup, players: int) -> Mapping[str, Value]:
        return asdict(TichuRules(**setup.chosen))

    def idle_options(self, values: Mapping[str, Value]) -> list[str]:
        idle = {"target_score": values["rounds"] == 1, "closing_window": not values["out_of_turn_bombs"]}
        return [name for name, is_idle in idle.items() if is_idle]

    def start(self, setup: Setup, players: int, seed: str) -> tuple[TichuMatch, tuple[Event, ...]]:
        self.check(setup)
        return TichuMatch.dealt(TichuView(TichuRules(**setup.chosen)), seed)

    def read_move(self, notation: str) -> Move:
        return moves.read_move(notation)

    def sample(self, view: TichuView, rng: Random) -> TichuMatch:
        return sampling.sample(view, rng)

    def choose(self, view: TichuView, rng: Random) -> Move | None:
        return computer.choose(view)

    def search(self, view: TichuView, rng: Random, more: Budget) -> Move | None:
        from engine.tichu.strong import player  # Late, so that only the workers load NumPy and the tables.

        return player.choose(view, rng, more)

    def follow(self, view: TichuView, order: str) -> Move | Order:
        return orders.follow(view, order)

    def idle_move(self, view: TichuView) -> Move | None:
        return Pass() if legality.on_turn(view) and view.trick and not legality.offered_plays(view) else None

    def turns_a_deal(self, players: int) -> int:
        return TURNS_A_ROUND

    def is_big_moment(self, event: Event) -> bool:
        return event.kind in _BIG_MOMENTS or (event.kind == Happened.PLAYED and event.detail == Kind.BOMB)

    def expected_turns(self, setup: Setup, players: int) -> int:
        rules = TichuRules(**setup.chosen)
        rounds = max(1, round(rules.target_score / WINNERS_POINTS_A_ROUND))
        return TURNS_A_ROUND * min(rounds, rules.rounds or rounds)
