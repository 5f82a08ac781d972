"""The bot is removed from a server: its tables wait, and its data goes in the end."""

import lzma
import sqlite3
from contextlib import closing
from unittest import mock

import pytest

from data import privacy, removals, server_deletion
from data.database import Database, StorageTrouble
from data.tables import marks
from engine.cascadia.goals import SCENARIOS, Goal, Scenario
from engine.table.table import DAY, HOUR, Status
from tests.cogs.league.club_league import ask, at, report
from tests.cogs.league.fixtures.club_fixtures import CHORE, at_a_real_table, draw_state, drawn, playable, words_of
from tests.cogs.test_cascadia import begin, play_out
from tests.cogs.test_daily import RELEASED
from tests.simulator.club import said
from tests.simulator.membership import invite_bot, remove_bot, restart_outside

NO_SERVERS = {"clock", "notes", "people", "marks", "career_entries", "leftovers"}


async def rows_by_table(db):
    names = await db.rows("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    counts = {name: await db.value(f"SELECT count(*) FROM {name}") for (name,) in names if name not in NO_SERVERS}
    return {name: count for name, count in counts.items() if count}


async def run_for(club, seconds):
    """Most of it is skipped: the simulator would go through every pulse."""
    club.bot.clock._now += seconds - 2 * HOUR
    await club.wait(2 * HOUR)


def answer_about_the_server(club, status, code, times=None):
    club.env.inject_error("GET", f"/guilds/{club.guild.id}", status=status, code=code, times=times)


async def test_tables_wait_in_silence_and_go_on_when_the_bot_returns(club):
    table_id = await club.start("cascadia start", people=2)
    lobby_id = await club.lobby(people=2)
    mover = (await club.seated(table_id))[0]
    (button, _), *_ = await club.route(table_id, 0, (await club.match(table_id)).state.default(0))
    await remove_bot(club)
    since = len(club.env.http_requests)

    await run_for(club, 40 * DAY)

    assert club.env.http_requests[since:] == []
    assert "removed" in said(await club.tap(table_id, 0, button))
    await invite_bot(club)
    match = await club.match(table_id)
    assert (match.running, match.table.move_number) == (True, 0)
    assert (await club.match(lobby_id)).table.status is Status.LOBBY
    await club.wait(1)
    assert club.notifications(mover, since)
    await club.play(table_id, until=lambda match: match.table.move_number == 2)


async def test_a_daily_that_closes_meanwhile_is_shown_only_on_return(club):
    table_id = await begin(club, club.ann, "daily")
    await play_out(club, table_id)
    await club.wait(CHORE)
    await remove_bot(club)
    since = len(club.env.http_requests)

    await club.wait(DAY + CHORE)

    assert club.env.http_requests[since:] == []
    await invite_bot(club)
    assert (await club.table(table_id)).attachments


async def test_a_return_while_the_bot_was_down_is_noticed(club):
    table_id = await club.start("cascadia start", people=2)
    await remove_bot(club)
    await restart_outside(club)
    assert not (await club.match(table_id)).running

    await club.restart()

    assert (await club.match(table_id)).running
    assert not await removals.is_removed(club.bot.db, club.guild.id)


async def test_an_outage_or_an_absence_starts_nothing(club):
    table_id = await club.start("cascadia start", people=2, pace=0)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    await restart_outside(club)
    await club.wait(CHORE)

    assert (await club.match(table_id)).running
    assert not await removals.is_removed(club.bot.db, club.guild.id)


async def test_a_stop_between_the_removal_and_the_pause_loses_nothing(club):
    table_id = await club.start("cascadia start", people=2)
    await removals.note_removal(club.bot.store, club.guild.id)

    await restart_outside(club)

    assert (await club.match(table_id)).table.server_gone


async def test_a_removal_that_the_disk_refused_is_stored_later(club):
    table_id = await club.start("cascadia start", people=2, pace=0)
    with mock.patch.object(removals, "note_removal", side_effect=StorageTrouble("storage.full")):
        await remove_bot(club)

    await club.wait(CHORE)

    assert (await club.match(table_id)).table.server_gone


async def test_a_table_that_cannot_be_read_holds_up_no_other(club):
    broken, whole = [await club.start("cascadia start", people=2, pace=0) for _ in range(2)]
    async with club.bot.db.writing() as tx:
        await tx.run("UPDATE tables SET snapshot = '{}' WHERE id = ?", (broken,))

    await remove_bot(club)
    assert not (await club.match(whole)).running
    await invite_bot(club)

    assert (await club.match(whole)).running
    assert not await removals.is_removed(club.bot.db, club.guild.id)


async def test_fixtures_and_reports_get_back_the_time_that_they_had_left(club):
    await drawn(club, "cascadia", "round_robin", 4, days=7)
    await report(club, club.bob, f"{at(club.bob, club.cho)} vs {at(club.dee, club.eun)}")
    before = await draw_state(club)
    await remove_bot(club)

    club.env.backend.advance_clock(20 * DAY)
    await invite_bot(club)
    await club.wait(3 * CHORE)

    after = await draw_state(club)
    assert len(after.draw.begun) == 1
    for old, new in zip(before.fixtures, after.fixtures, strict=True):
        assert new.deadline - old.deadline == pytest.approx(20 * DAY, abs=60)
        assert f"<t:{new.deadline}:" in await words_of(club, new.id)
    assert await club.bot.db.value("SELECT state FROM league_results") == "pending"


@pytest.mark.parametrize(("status", "code"), [(404, 10004), (403, 50001)])
async def test_all_but_peoples_marks_goes_after_90_days_of_running(club, monkeypatch, status, code):
    monkeypatch.setitem(SCENARIOS, 1, Scenario("AAAAA", (Goal("total", 40),)))
    await play_out(club, await begin(club, club.ann, "scenario"))
    await play_out(club, await begin(club, club.ann, "daily"))
    await drawn(club, "matgo", "round_robin", 4)
    await at_a_real_table(club, next(iter(await playable(club))), "7", "-7")
    await ask(club, club.ann, "server language", language="korean")
    await club.start("cascadia start", people=2)
    await remove_bot(club)
    answer_about_the_server(club, status, code)
    stored = await rows_by_table(club.bot.db)
    assert {"habits", "servers", "draw_fixtures", "league_audit", "tries", "moves"} < set(stored)

    await run_for(club, 89 * DAY)
    await restart_outside(club, down_for=HOUR)
    assert set(await rows_by_table(club.bot.db)) >= set(stored) - {"packing_backlog"}
    await run_for(club, DAY + 2 * HOUR)

    assert await rows_by_table(club.bot.db) == {}
    assert await marks.held(club.bot.db, club.ann.id, "cascadia") == ["scenario 1"]
    await invite_bot(club)
    assert "only swap" in said(await club.ann.slash(club.channel, "cascadia claim", achievement="1"))


async def test_time_that_the_bot_was_down_does_not_count(club):
    await club.lobby()
    await remove_bot(club)
    answer_about_the_server(club, 404, 10004)

    await restart_outside(club, down_for=365 * DAY)
    await club.wait(2 * HOUR)

    assert "tables" in await rows_by_table(club.bot.db)


@pytest.mark.parametrize("status", [503, 404, 403])
async def test_nothing_is_deleted_until_discord_confirms(club, status):
    await club.lobby()
    await remove_bot(club)
    answer_about_the_server(club, status, 0)

    await run_for(club, 91 * DAY)

    assert club.sent(method="GET", path=f"/guilds/{club.guild.id}")
    assert "tables" in await rows_by_table(club.bot.db)


async def test_a_return_that_was_missed_is_found_by_the_request(club):
    table_id = await club.start("cascadia start", people=2, pace=0)
    await remove_bot(club)

    await run_for(club, 91 * DAY)

    assert (await club.match(table_id)).running


async def test_a_deletion_that_was_cut_short_is_finished_on_return(club):
    await play_out(club, await begin(club, club.ann, "daily"))
    await remove_bot(club)
    with mock.patch.object(server_deletion, "_STEPS", server_deletion._STEPS[:5]):
        await server_deletion.delete_server(club.bot.db, club.guild.id)

    await club.restart()

    assert await rows_by_table(club.bot.db) == {}


async def test_a_deleted_server_leaves_no_trace_in_the_files(club):
    await drawn(club, "gostop", "swiss", 4)
    await ask(club, club.ann, "night set", game="tichu", format="swiss", weekday=3, time="19:30")
    await remove_bot(club)

    await server_deletion.delete_server(club.bot.db, club.guild.id)

    stored = b"".join(path.read_bytes() for path in club.bot.db.path.parent.glob("hanpan.db*"))
    for trace in (b"Spring", str(club.channel.id).encode(), club.guild.id.to_bytes(8), club.bob.id.to_bytes(8)):
        assert trace not in stored


async def test_one_servers_deletion_leaves_the_others_whole(tmp_path, monkeypatch):
    (path := tmp_path / "old.db").write_bytes(lzma.decompress(RELEASED.read_bytes()))
    with closing(sqlite3.connect(path)) as old:
        (guild_id,) = old.execute("SELECT DISTINCT guild_id FROM tables").fetchone()
    monkeypatch.setattr(server_deletion, "_STEPS", [(*step[:3], 1) for step in server_deletion._STEPS])
    db = await Database.open(path)
    try:
        stored, held = await rows_by_table(db), await db.rows("SELECT user_id, mark FROM marks")
        for removed, left in ((guild_id + 1, stored), (guild_id, {})):
            async with db.writing() as tx:
                await tx.run("INSERT INTO removals VALUES (?, 0, 0, 0)", (removed,))
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                async with db.writing() as tx:
                    await tx.run("DELETE FROM league_audit")
            await server_deletion.delete_server(db, removed)
            assert await rows_by_table(db) == left
        assert await db.rows("SELECT user_id, mark FROM marks") == held
    finally:
        await db.close()


async def test_a_removed_servers_league_stands_still_and_sends_nothing(club):
    await drawn(club, "cascadia", "round_robin", 4, days=1)
    await report(club, club.bob, f"{at(club.bob, club.cho)} vs {at(club.dee, club.eun)}")
    await ask(club, club.ann, "league-admin board", game="tichu")
    await remove_bot(club)
    since = len(club.env.http_requests)

    await privacy.erase_person(club.bot.store, club.eun.id)
    club.env.backend.advance_clock(10 * DAY)
    await club.wait(3 * CHORE)

    assert club.env.http_requests[since:] == []
    assert len((await draw_state(club)).draw.begun) == 1
    assert await club.bot.db.value("SELECT state FROM league_results") == "pending"


async def test_a_removed_server_gets_no_rematch(club):
    table_id = await begin(club, club.ann, "solo")
    await play_out(club, table_id)
    await remove_bot(club)

    assert "removed" in said(await club.press(club.ann, await club.panel(club.ann, table_id), "Rematch"))
    assert await club.newest_table() == table_id
