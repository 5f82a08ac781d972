"""Seeded matches of any game, for the tests that every game must pass."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from random import Random
from typing import Any

from engine.games import all_games
from engine.options import Setup

MOST_MOVES = 5000
RANDOM_SETUPS = 3


@dataclass(frozen=True)
class Step:
    """One move and what came of it. The first step of a match has no `before`, seat or move."""

    before: Any
    seat: int | None
    move: Any
    after: Any
    events: tuple


@dataclass(frozen=True)
class Table:
    """A game and how it is set up. Variant 0 is the preset as it stands, and the others have random options."""

    key: str
    preset: str
    players: int
    variant: int

    def __str__(self):
        return f"{self.key}-{self.preset}-{self.players}-{self.variant}"

    @property
    def game(self):
        return all_games()[self.key]

    @property
    def checks(self):
        return import_module(f"tests.engine.{self.key}.checks")

    @property
    def slow_computer(self):
        return getattr(self.checks, "SLOW_COMPUTER", False)

    @property
    def seats(self):
        return range(self.players)

    @property
    def viewers(self):
        return (None, *self.seats)

    @property
    def setup(self):
        rng = Random(str(self))
        changes = {option.name: rng.choice(option.choices) for option in self.game.options if self.variant}
        return Setup(self.preset, self.players, tuple(sorted((changes | dict(self.checks.SHORT)).items())))


def tables(random_setups=RANDOM_SETUPS):
    """Each preset of each game at each number of seats, and for each number of seats some random options."""
    found = []
    for key, game in all_games().items():
        for players in game.seats:
            found += [Table(key, preset, players, 0) for preset in game.presets]
            found += [Table(key, game.presets[n % len(game.presets)], players, n + 1) for n in range(random_setups)]
    return found


def next_move(game, state, seats, rng, computer_share, slow_computer=False):
    """Mostly a seat that is waited on moves, or else the timer; now and then anyone cuts in."""
    waiting, timer = state.waiting_on(), state.timer()
    if rng.random() < 0.1 and (moves := state.legal_moves(seat := rng.choice(seats))):
        return seat, rng.choice(moves)
    if not waiting:
        assert timer is not None, "The match is stuck: it is not over, and waits for no seat and no timer"
        return None, timer.move
    seat = rng.choice(waiting)
    if rng.random() < computer_share:
        return seat, state.default(seat) if slow_computer else game.choose(state.view(seat), rng)
    return seat, rng.choice(state.legal_moves(seat))


@cache
def playout(table, computer_share=0.3):
    """The steps of one match, cut off if it runs on and on."""
    rng = Random(f"{table} moves")
    state, events = table.game.start(table.setup, table.players, f"{table} seed")
    steps = [Step(None, None, None, state, events)]
    while not state.over and len(steps) < MOST_MOVES:
        seat, move = next_move(table.game, state, table.seats, rng, computer_share, table.slow_computer)
        steps.append(Step(state, seat, move, *state.apply(seat, move)))
        state = steps[-1].after
    return tuple(steps)


def some_states(table, count):
    """The first and last states of the table's playout, and a seeded choice of the others."""
    states = [step.after for step in playout(table)]
    middle = states[1:-1]
    return [states[0], *Random(str(table)).sample(middle, min(count, len(middle))), states[-1]]
