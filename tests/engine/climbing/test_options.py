"""The properties of every game, for the options and team modes that their own tables leave out, and some more."""

from dataclasses import dataclass
from random import Random

import pytest

from engine.climbing.moves import Pass, Play
from engine.climbing.view import Phase
from engine.options import Setup
from tests.engine import test_properties
from tests.engine.climbing.positions import KEYS, game
from tests.engine.playouts import Table, playout, tables

LENGTHS = ("rounds", "target")
PROPERTIES = [check for name, check in vars(test_properties).items() if name.startswith("test_")]


@dataclass(frozen=True)
class Chosen(Table):
    changes: tuple = ()

    def __str__(self):
        return "-".join(map(str, (self.key, self.players, *(f"{name}={value}" for name, value in self.changes))))

    @property
    def setup(self):
        return Setup(self.preset, self.players, tuple(sorted((self.checks.SHORT | dict(self.changes)).items())))


def left_out():
    found = [
        Chosen("shangyou", "standard", 4, 0, (("mode", "teams4"), ("target", 4))),
        Chosen("shangyou", "standard", 6, 0, (("mode", "teams6"), ("target", 11))),
        Chosen("doudizhu", "standard", 3, 0, (("rounds", 1),)),
        Chosen("krass", "standard", 5, 0, (("tokens", 2),)),
    ]
    tried = {
        (table.key, *choice)
        for table in [*tables(), *found]
        if table.key in KEYS
        for choice in table.game.option_values(table.setup, table.players).items()
    }
    for key in KEYS:
        for option in game(key).options:
            values = () if option.name in (*LENGTHS, "tokens") else option.choices
            missed = [(option.name, value) for value in values if (key, option.name, value) not in tried]
            found += [Chosen(key, "standard", game(key).seats[0], 0, (change,)) for change in missed]
    return found


@pytest.mark.parametrize("table", left_out(), ids=str)
@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_every_property_holds(table, check):
    check(table)


every_table = pytest.mark.parametrize("table", [table for table in tables() if table.key in KEYS], ids=str)


@every_table
def test_a_pass_is_forced_only_where_no_hand_could_play(table):
    for step in playout(table):
        for seat in step.after.waiting_on():
            if (forced := step.after.forced(seat)) is not None:
                assert step.after.legal_moves(seat) == [forced] == [Pass()]


@every_table
def test_what_a_move_shows_to_its_maker_does_not_depend_on_other_hands(table):
    """But for what the rules turn face up: a new deal, the kitty, a tax, a drawn card, a bust, a last hand."""
    rng = Random(1)
    steps = [step for step in playout(table)[1:] if step.seat is not None]
    for step in rng.sample(steps, min(20, len(steps))):
        twin, events = table.game.sample(step.before.view(step.seat), rng).apply(step.seat, step.move)
        if {twin.table.phase, step.after.table.phase} != {
            step.before.table.phase
        } or twin.table.deal != step.before.table.deal:
            continue
        public = [[event for event in log if event.heard_by(None)] for log in (events, step.events)]

        assert public[0] == public[1]
        assert twin.table == step.after.table
        assert [twin.decision(seat) for seat in table.seats] == [step.after.decision(seat) for seat in table.seats]


@every_table
def test_an_idle_move_is_the_only_legal_one_and_never_a_play(table):
    for step in playout(table)[::5]:
        for seat in step.after.waiting_on():
            idle = table.game.idle_move(step.after.view(seat))
            if idle is not None:
                assert step.after.legal_moves(seat) == [idle]
                assert not isinstance(idle, Play)
            elif step.after.table.phase == Phase.PLAY:
                assert step.after.legal_moves(seat) != [Pass()]
