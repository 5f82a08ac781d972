"""Days away cannot put a deadline off for ever."""

from engine.table import turns
from engine.table.table import DAY, HOUR
from tests.engine.table.walk import START, Walk


def test_going_away_for_a_moment_moves_a_deadline_by_twelve_hours_at_most():
    walk = Walk("gostop", 2, turn_seconds=DAY)
    seat = walk.match.state.waiting_on()[0]
    user_id = walk.at(seat).user_id
    for _ in range(4):
        walk.wait(turns.deadline(walk.match, walk.match.table.players[seat]) - walk.now - 30)
        hour = int(START.hour + walk.now // HOUR) % 24
        walk.set(user_id, time_zone="UTC", quiet_hours=((hour - 1) % 24, (hour + 10) % 24))
        walk.go_away(user_id, 1)
        walk.go_away(user_id, 0)
    assert turns.deadline(walk.match, walk.match.table.players[seat]) <= DAY + turns.MOST_GRACE
