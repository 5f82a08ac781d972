"""Faults of Discord, the disk and the bot itself, after which a match goes on."""

import sqlite3
from contextlib import closing

import discord
import pytest

from cogs.kit import throttle
from engine.table.table import HOUR, LIVE
from tests.cogs.tichu_tables import HANDS, moves, on_a_single, stored
from tests.engine.tichu.positions import position
from tests.simulator.club import answer_of, open_club, said, text_of


async def passes(club, table_id, member):
    return await club.press(member, await club.panel(member, table_id), "Pass")


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_failing_edits_cost_no_move_and_are_made_good(club, status):
    table_id, seats = await on_a_single(club)
    club.env.inject_error("PATCH", "*", status=status, times=None)
    since = len(club.env.http_requests)
    await passes(club, table_id, seats[1])
    await club.wait(20)
    assert len(await moves(club, table_id)) == 1
    assert await club.stale_messages(table_id) == 5
    assert len(club.sent(since, "PATCH")) <= 5 * 5, "it backs off"

    club.env.backend.faults.clear()
    await club.wait(20)
    assert await club.stale_messages(table_id) == 0


async def test_a_dropped_connection_is_tried_again(club, monkeypatch):
    table_id, seats = await on_a_single(club)

    async def drop(*arguments, **options):
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.http, "request", drop)
        await passes(club, table_id, seats[1])
        assert await club.stale_messages(table_id) == 3
    await club.wait(2)
    assert await club.stale_messages(table_id) == 0


async def test_what_a_stop_left_unpublished_is_published_at_the_next_start(club):
    table_id, seats = await on_a_single(club)
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await passes(club, table_id, seats[1])
    club.env.backend.faults.clear()
    await club.restart()
    assert await club.stale_messages(table_id) == 0


async def test_a_dead_token_is_dropped_for_the_channel(club):
    table_id, seats = await on_a_single(club)
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await passes(club, table_id, seats[1])
    assert await club.stale_messages(table_id) == 0


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (429, 30046), (404, 10008)])
async def test_a_table_that_cannot_be_edited_is_posted_anew(club, status, code):
    table_id, seats = await on_a_single(club, slow=True)
    await club.wait(HOUR)
    old = await club.table(table_id)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=status, code=code)
    await passes(club, table_id, seats[1])
    assert [message.id != old.id for message in club.messages()] == [True]


async def test_a_match_outlives_its_channel_and_moves_to_another(club):
    table_id, seats = await on_a_single(club)
    await club.bot.get_channel(club.channel.id).delete()
    await club.env.settle()
    assert "channel is gone" in text_of(await club.panel(seats[1], table_id))
    await passes(club, table_id, seats[1])

    club.channel = club.guild.create_text_channel("new")
    assert "not at such a table" in said(await club.eun.slash(club.channel, "table show"))
    await seats[2].slash(club.channel, "table show")

    assert (await club.table(table_id)).channel_id == club.channel.id
    assert "channel is gone" not in text_of(await club.panel(seats[1], table_id))


async def test_a_lost_permission_is_named_and_the_table_returns_with_it(club):
    table_id, seats = await on_a_single(club)
    channel = club.bot.get_channel(club.channel.id)
    await channel.set_permissions(club.guild.me, overwrite=discord.PermissionOverwrite(attach_files=False))
    since = len(club.env.http_requests)
    await passes(club, table_id, seats[1])
    assert "without: Attach Files" in text_of(await club.panel(seats[2], table_id))
    assert not club.sent(since, "PATCH", f"/channels/{club.channel.id}/")

    await channel.set_permissions(club.guild.me, overwrite=None)
    await club.env.settle()
    assert await club.stale_messages(table_id) == 0
    assert "Attach Files" not in text_of(await club.panel(seats[2], table_id))


async def test_a_locked_thread_is_named_and_not_hammered(club):
    table_id, seats = await on_a_single(club, slow=True)
    await club.wait(HOUR)
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=160005, times=None)
    since = len(club.env.http_requests)
    await passes(club, table_id, seats[1])
    await club.wait(HOUR)
    assert "thread is locked" in text_of(await club.panel(seats[1], table_id))
    assert len(club.sent(since, "PATCH", f"/channels/{club.channel.id}/")) < 8


async def test_a_locked_database_refuses_the_move_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("data.database.BUSY_SECONDS", 0.01)
    async with open_club(tmp_path) as club:
        table_id, seats = await on_a_single(club)
        with closing(sqlite3.connect(club.config.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "did not count: the database is locked" in said(await passes(club, table_id, seats[1]))
        assert await moves(club, table_id) == []
        await passes(club, table_id, seats[1])
        assert len(await moves(club, table_id)) == 1


async def test_a_full_disk_refuses_the_move_and_says_so(club):
    table_id = await club.start()
    async with club.bot.db.writing() as tx:
        await tx.run("PRAGMA max_page_count = 1")  # SQLite takes this to mean the present size.
    for seat in range(4):
        before, member = await stored(club), (await club.seated(table_id))[seat]
        answer = await club.press(member, await club.panel(member, table_id), "No")
        if answer.followups:
            break
    assert "disk is full" in said(answer)
    assert await stored(club) == before


async def test_a_table_that_raises_stops_no_other(club):
    broken, healthy = await club.start(people=1), await club.start(people=1)
    async with club.bot.db.writing() as tx:
        await tx.run("UPDATE tables SET snapshot = '{}' WHERE id = ?", (broken,))
    await club.wait(10)

    assert len(await moves(club, healthy)) >= 3
    assert len(club.errors) == 1
    assert f"Table {broken} failed" in club.errors.pop()
    await club.ann.slash(club.channel, "tichu grand", answer="no")
    assert (await moves(club, healthy))[-1][2] == "player"
    assert "closed" in said(await club.ann.slash(club.channel, "server close", number=broken))
    club.errors.clear()


async def test_a_table_that_cannot_be_read_keeps_nobody_from_deleting_their_data(club):
    await club.start()
    async with club.bot.db.writing() as tx:
        await tx.run("UPDATE tables SET snapshot = '{}'")
    notice = answer_of(await club.bob.slash(club.channel, "privacy"))
    assert answer_of(await club.press(club.bob, notice, "Download")).attachments
    for _ in range(2):
        await club.press(club.bob, notice, "Delete")
    assert str(club.bob.id) not in str(await stored(club))
    assert await club.bot.db.value("SELECT snapshot FROM tables") == "{}"


async def test_a_computer_that_fails_makes_the_default_move(club, monkeypatch):
    table_id = await club.start(people=1)
    turn = ((await club.seated(table_id)).index(club.ann) - 1) % 4
    await club.rig(table_id, position(*HANDS, turn=turn))
    monkeypatch.setattr("cogs.table.computer_moves.think", lambda *arguments: 1 / 0)
    await club.wait(2)
    assert [(seat, made_by) for seat, _, made_by in await moves(club, table_id)] == [(turn, "computer")]
    assert all("ZeroDivisionError" in error for error in club.errors)
    club.errors.clear()


async def test_time_without_a_gateway_or_with_the_computer_asleep_counts_against_nobody(club):
    table_id, _ = await on_a_single(club)
    club.bot.dispatch("shard_disconnect", 0)
    await club.wait(10 * LIVE)
    club.bot.dispatch("shard_resumed", 0)
    await club.wait(10)
    club.env.backend.advance_clock(8 * HOUR)
    await club.wait(10)
    assert await moves(club, table_id) == []
    await club.wait(LIVE)
    assert [made_by for _, _, made_by in await moves(club, table_id)] == ["timeout"]


async def test_a_flood_of_commands_is_slowed_for_its_sender_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "PER_PERSON", 3)
    async with open_club(tmp_path, rate_limited=True) as club:
        answers = [said(await club.bob.slash(club.channel, "settings show")) for _ in range(4)]
        assert ["too fast" in answer for answer in answers] == [False, False, False, True]
        assert "too fast" not in said(await club.cho.slash(club.channel, "settings show"))
        await club.wait(30)
        assert "too fast" not in said(await club.bob.slash(club.channel, "settings show"))


@pytest.mark.parametrize(
    "custom_id", ["hp:1:gone:", "other", "hp:99999999999999999999:play:", "hp:1:join:x", "hp:7:join:"]
)
async def test_an_unknown_control_is_answered(club, custom_id):
    table_id = await club.lobby(people=1)
    answer = said(await club.forge(club.bob, await club.table(table_id), custom_id))
    assert "do not know" in answer or "no table 7" in answer
