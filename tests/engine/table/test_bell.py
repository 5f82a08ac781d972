from datetime import UTC, datetime
from random import Random

import pytest

from engine.games import all_games
from engine.league.fixtures.draw import Format
from engine.league.fixtures.draws import table_for
from engine.table import lobby, timing
from engine.table.bell import ring
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.report import match_report
from engine.table.table import Bell, Control, Ending, Status, Table, TableOptions, Visitor


class Playing:
    def __init__(self, key):
        self.now, self.rng, game = 0, Random(1), all_games()[key]
        setup, shape = table_for(game, Format.ROTATION, None, None)
        table = Table(key, key, 1, 1, "en", TableOptions(setup), secret="00", expected=list(range(1, shape.seats + 1)))
        self.match = Match(table, None, Clock(lambda: datetime.fromtimestamp(self.now, UTC), 0, 100))
        for user_id in table.expected:
            lobby.join(self.match, Visitor(user_id, "p", "en", user_id))

    def until(self, done=lambda: False, seconds=lambda seat: 0):
        match = self.match
        while match.table.status is Status.PLAYING and not done():
            timing.reschedule(match)
            if waiting := match.state.waiting_on():
                self.now += seconds(waiting[0])
                match.move(waiting[0], match.game.choose(match.state.view(waiting[0]), self.rng), MadeBy.PLAYER)
            else:
                match.move(None, match.state.timer().move, MadeBy.TIMER)


@pytest.mark.parametrize("key", all_games())
def test_the_bell_ends_a_match_with_the_deal_in_hand_and_it_counts(key):
    playing = Playing(key)
    match = playing.match
    playing.until(lambda: match.table.move_number >= 3)
    ring(match, Bell.RUNG)
    assert match.table.status is Status.PLAYING

    playing.until()

    assert match.table.ending is Ending.TIME
    assert match.state.over == (key in ("cascadia", "football"))
    assert not any(step.notation in ("deal", "next") for step in match.steps)
    report = match_report(match.table, match.game, match.state.result(), match.clock.wall())
    assert not report.friendly
    assert [one.status for side in report.sides for one in side.players] == [""] * len(match.table.players)


@pytest.mark.parametrize("slow_place", [1, 2])
def test_leaders_who_use_up_the_time_must_play_the_whole_match(slow_place):
    playing = Playing("tichu")
    match = playing.match
    playing.until(lambda: len({side.place for side in match.state.result()}) == 2)
    slow = next(side.seats for side in match.state.result() if side.place == slow_place)
    playing.until(lambda: playing.now > 600, lambda seat: 55 if seat in slow else 2)

    ring(match, Bell.HANDED_OVER)

    assert {player.control for player in match.table.players} == {Control.AUTO}
    playing.until()
    assert match.state.over == (slow_place == 1)
