"""Resigning, pausing, ending, and what a table does about those who are away."""

import pytest

from engine.table.table import DAY, HOUR, LIVE, Absence, Control, Ending, Status
from tests.cogs.tichu_tables import moves, on_a_single
from tests.engine.tichu.positions import position
from tests.simulator.club import answer_of, open_club, said, seen_in, text_of


async def from_the_menu(club, table_id, member, *labels):
    menu = answer_of(await club.press(member, await club.panel(member, table_id), "More"))
    for label in labels:
        await club.press(member, menu, label)
    return text_of(menu)


async def all_agree(club, table_id, members):
    for member in members:
        await club.press(member, await club.panel(member, table_id), "Agree")


async def choose_absence(club, table_id, absence):
    async with club.changing(table_id) as match:
        match.table.rules = type(match.table.rules)(match.table.rules.setup, absence=absence)
        match.table.timeouts_allowed = 1


async def test_resigning_asks_first_and_puts_that_side_last_whatever_the_score(club):
    table_id, seats = await on_a_single(club)
    await club.rig(table_id, position("9g", "5g 7g", "", "3b 4r", out=(2,)))
    await seats[0].slash(club.channel, "tichu play", cards="9")
    assert "Resign?" in await from_the_menu(club, table_id, seats[0], "Resign")
    assert (await club.match(table_id)).running

    await from_the_menu(club, table_id, seats[0], "Resign", "Resign")

    assert f"2\\. {seats[0].name} & {seats[2].name} · **200**" in text_of(await club.table(table_id))


@pytest.mark.parametrize(("command", "people"), [("tichu start", 4), ("gostop start", 3)])
async def test_resigning_before_anything_is_scored_is_still_a_loss(club, command, people):
    table_id = await club.start(command, people)
    await club.bob.slash(club.channel, f"{command.split()[0]} resign", confirm=True)
    await club.play(table_id)
    assert "bob" in text_of(await club.table(table_id)).partition("-# 🏆")[0].splitlines()[-1]
    assert await club.bot.db.value("SELECT count(*) FROM league_results") == 1


async def test_ending_takes_everyone_and_does_not_count(club):
    table_id, seats = await on_a_single(club)
    await from_the_menu(club, table_id, seats[0], "End by agreement", "End by agreement")
    await club.press(seats[1], await club.table(table_id), "Decline")
    assert (await club.match(table_id)).table.proposal is None

    await seats[0].slash(club.channel, "tichu end", confirm=True)
    assert "not playing" in said(await club.press(club.eun, await club.table(table_id), "Agree"))
    await all_agree(club, table_id, seats[1:3])
    assert (await club.match(table_id)).running
    await seats[3].slash(club.channel, "tichu end", confirm=True)

    assert (await club.match(table_id)).table.ending is Ending.AGREED
    assert "does not count" in text_of(await club.table(table_id))


async def test_a_pause_stops_clocks_and_moves_until_all_resume(club):
    table_id, seats = await on_a_single(club)
    await from_the_menu(club, table_id, seats[0], "Pause")
    await all_agree(club, table_id, seats[1:])
    await club.wait(HOUR)
    assert "paused" in said(await seats[1].slash(club.channel, "tichu pass"))
    assert await moves(club, table_id) == []

    await club.press(seats[2], await club.panel(seats[2], table_id), "Resume")
    for member in (seats[0], seats[1], seats[3]):
        await member.slash(club.channel, "table resume")
    await club.wait(LIVE - 1)
    assert await moves(club, table_id) == []
    await club.wait(2)
    assert len(await moves(club, table_id)) == 1


async def test_one_absentee_cannot_keep_a_match_paused(tmp_path):
    async with open_club(tmp_path, pulse_seconds=DAY) as club:
        table_id, seats = await on_a_single(club, slow=True)
        for member in seats:
            await member.slash(club.channel, "table pause")
        await seats[0].slash(club.channel, "table resume")
        await club.wait(2 * DAY + 1)
        assert (await club.match(table_id)).running


async def test_a_live_table_turns_slow_by_agreement(club):
    table_id, seats = await on_a_single(club)
    await from_the_menu(club, table_id, seats[0], "Slow, 1 day")
    await all_agree(club, table_id, seats[1:])
    await club.wait(2 * HOUR)
    assert (await club.match(table_id)).table.rules.turn_seconds == DAY
    assert await moves(club, table_id) == []


async def test_auto_play_is_shown_and_is_the_players_own_choice(club):
    table_id, seats = await on_a_single(club)
    await from_the_menu(club, table_id, seats[1], "Auto-play")
    await club.wait(2)
    assert [(seat, made_by) for seat, _, made_by in await moves(club, table_id)] == [(1, "computer")]
    assert f"playing for {seats[1].name}" in text_of(await club.table(table_id))
    assert (await club.match(table_id)).table.players[1].stood_in == 0


async def test_a_substitute_takes_an_open_seat_but_nobody_who_has_seen_a_hand(club):
    table_id, seats = await on_a_single(club)
    await choose_absence(club, table_id, Absence.SUBSTITUTE)
    await club.wait(LIVE + 1)
    table = await club.table(table_id)
    assert "already seen" in said(await club.press(seats[0], table, "Take over"))

    await club.press(club.eun, table, "Take over")

    assert (await club.seated(table_id))[1] is club.eun
    assert "Your 5 cards" in seen_in(club.dms(club.eun)[0])
    assert club.dms(seats[1]) == []


async def test_a_table_may_choose_that_a_vanished_player_forfeits(club):
    table_id, _ = await on_a_single(club)
    await choose_absence(club, table_id, Absence.FORFEIT)
    await club.wait(LIVE + 1)
    table = (await club.match(table_id)).table
    assert (table.ending, table.leaver) == (Ending.FORFEITED, 1)


@pytest.mark.parametrize("returns", [True, False])
async def test_a_table_that_everyone_left_waits_a_week_and_then_closes_with_notice(tmp_path, returns):
    async with open_club(tmp_path, pulse_seconds=DAY) as club:
        table_id = await club.start(people=2)
        await club.wait(6 * DAY)
        match = await club.match(table_id)
        assert {player.control for player in match.table.people()} == {Control.STAND_IN}
        assert match.table.move_number <= 8
        since = len(club.env.http_requests)
        if returns:
            await club.press(club.ann, await club.panel(club.ann, table_id), "Play myself")
            assert (await club.match(table_id)).running
        else:
            await club.wait(DAY + 1)
            assert (await club.match(table_id)).table.ending is Ending.DESERTED
            assert len(club.notifications(club.bob, since)) == 1


async def test_someone_alone_with_computers_has_no_clock(club):
    table_id = await club.start(people=1)
    await club.wait(HOUR)
    assert "timeout" not in {made_by for _, _, made_by in await moves(club, table_id)}
    assert (await club.match(table_id)).table.status is Status.PLAYING
