"""Whatever people do at a table, it is never stuck, it ends, and its record holds."""

import pytest

from engine.record import verify
from engine.table import turns
from engine.table.table import DAY, LIVE, Absence, Status
from tests.engine.table.walk import Walk

TABLES = [
    ("gostop", 2, {}, {"turn_seconds": DAY, "at_once": 2}),
    ("gostop", 3, {}, {"turn_seconds": LIVE}),
    ("gostop", 3, {"hands": 3}, {"turn_seconds": DAY}),
    ("tichu", 4, {"target_score": 100}, {"turn_seconds": DAY, "at_once": 2, "skip": True}),
    ("doudizhu", 2, {"rounds": 3}, {"turn_seconds": DAY}),
    ("bigtwo", 3, {"rounds": 4}, {"turn_seconds": DAY, "at_once": 2}),
]


def check(match):
    table = match.table
    if match.running:
        assert match.state.waiting_on() or table.timer_at is not None
        assert table.computer_at is not None or not set(match.state.waiting_on()) & set(match.computer_seats())
    for seat, player in enumerate(table.players):
        owes = match.running and player.decides and seat in match.state.waiting_on()
        has_clock = owes and table.rules.turn_seconds > 0 and len(table.people()) > 1 and not match.is_away(player)
        assert (turns.deadline(match, player) is not None) == has_clock
        at_night = table.rules.slow and match.settings_of(player).night_until(match.clock.wall())
        assert match.is_silent(player) or not at_night


@pytest.mark.parametrize("absence", Absence)
@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_a_table_at_which_people_do_anything_ends_with_a_record_that_holds(seed, absence):
    key, people, changes, rules = TABLES[seed]
    walk = Walk(key, people, seed * 10 + list(Absence).index(absence), changes, absence=absence, **rules)
    walk.watch = check
    for _ in range(200):
        if walk.playing:
            walk.step()

    walk.wait(200 * DAY)

    assert walk.match.table.status is Status.CLOSED
    assert verify(walk.record()).moves == walk.match.table.move_number
