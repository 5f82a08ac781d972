"""No mark goes to a seat that the computer played for more than a quarter of its decisions."""

from unittest import mock

import pytest

from data.tables import marks
from engine.cascadia.goals import SCENARIOS, Goal, Scenario
from engine.table.match import MadeBy
from engine.table.table import Ending
from tests.cogs.test_cascadia import begin, play_out
from tests.simulator.club import answer_of, text_of


@pytest.fixture(autouse=True)
def easy_scenario(monkeypatch):
    monkeypatch.setitem(SCENARIOS, 1, Scenario("AAAAA", (Goal("total", 40),)))


async def held(club, member):
    return await marks.held(club.bot.db, member.id, "cascadia")


async def test_a_scenario_on_auto_play_earns_nothing(club):
    table_id = await begin(club, club.ann, "scenario")
    await club.ann.slash(club.channel, "table autoplay", on=True)

    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert match.game.marks(match.state, 0) == ("scenario 1",)
    assert await held(club, club.ann) == []
    assert "earned" not in text_of(await club.table(table_id))


@pytest.mark.parametrize(("turns", "earned"), [(5, ["scenario 1"]), (6, [])])
async def test_auto_play_may_take_a_quarter_of_the_turns(club, turns, earned):
    table_id = await begin(club, club.ann, "scenario")
    await club.ann.slash(club.channel, "table autoplay", on=True)
    await club.play(table_id, until=lambda match: match.table.move_number == turns)
    await club.ann.slash(club.channel, "table autoplay", on=False)

    assert (await play_out(club, table_id)).table.move_number == 20
    assert await held(club, club.ann) == earned


@pytest.mark.parametrize("made_by", [MadeBy.COMPUTER, MadeBy.TIMEOUT])
@pytest.mark.parametrize("turns", [5, 6])
async def test_an_achievement_needs_the_same_share(club, made_by, turns):
    """The moves decide, so this holds also for a match that began before auto-play was counted."""
    table_id = await club.start("cascadia start", people=2, cards="a")
    with mock.patch.object(club.bot.store, "on_change"):
        async with club.bot.store.changing(table_id) as match:
            while (view := match.state.table).turn < 2 * turns:
                match.move(view.mover, match.state.default(view.mover), made_by)

    match = await play_out(club, table_id)

    assert any(match.game.marks(match.state, seat) for seat in (0, 1))
    assert bool(await held(club, club.ann) + await held(club, club.bob)) == (turns == 5)


@pytest.mark.parametrize(("turns", "earned"), [(5, ["scenario 1"]), (6, [])])
async def test_a_hint_that_is_taken_is_the_computers_decision(club, monkeypatch, turns, earned):
    monkeypatch.setattr("cogs.table.hints.HINT_SECONDS", 0.01)
    table_id = await club.start("cascadia start", people=1, computers=1, scenario=1)

    async def take_hint(table_id, seat, move):
        hint = answer_of(await club.press(club.ann, await club.panel(club.ann, table_id), "Hint"))
        await club.press(club.ann, hint, "Do that")

    seat = (await club.seated(table_id)).index(club.ann)
    await club.play(table_id, until=lambda match: match.table.players[seat].decisions == turns, make=take_hint)
    await play_out(club, table_id)

    assert await held(club, club.ann) == earned
