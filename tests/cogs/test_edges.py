"""What Discord does that is easy to overlook, and the rarer turns in a table's life."""

import asyncio
import pickle
import time
from dataclasses import replace

import discord
import pytest

from cogs.kit.layout import lay_out
from data import preferences
from data.tables.history import record_of
from engine.record import verify
from engine.refusal import IllegalMove
from engine.table import seats, timing
from engine.table.match import ROUNDING
from engine.table.table import DAY, HOUR, MINUTE, Absence, Control, Status
from render.screen import TEXT_LIMIT
from tests.simulator.club import said, text_of


async def finished(club, people=2):
    table_id = await club.start(people=people)
    await club.ann.slash(club.channel, "tichu resign", confirm=True)
    return table_id


async def test_the_daily_panel_never_takes_the_place_of_a_public_answer(club, monkeypatch):
    await preferences.change_personal(club.bot.db, club.ann.id, by_dm=False)
    edit = discord.Interaction.edit_original_response

    async def losing_the_table(interaction, **options):
        if "view" in options and not options["attachments"]:
            raise ConnectionResetError
        return await edit(interaction, **options)

    monkeypatch.setattr(discord.Interaction, "edit_original_response", losing_the_table)
    await club.ann.slash(club.channel, "cascadia daily")

    assert [bool(message.attachments) for message in club.messages()] == [False]
    assert any(message.ephemeral and message.attachments for message in club.messages(viewer=club.ann))


async def test_a_command_is_answered_before_it_waits_for_the_database(club):
    await club.bot.db._turn.acquire()
    with club.at_once():
        result = await club.ann.slash(club.channel, "cascadia daily")
    await asyncio.to_thread(time.sleep, 0.2)
    acknowledged = result.acknowledged
    club.bot.db._turn.release()
    await club.env.settle()
    assert acknowledged


async def test_server_commands_are_not_offered_in_dms(club):
    contexts = {command["name"]: command["contexts"] for command in club.sent(method="PUT", path="/commands")[0].json}
    assert contexts["server"] == contexts["league"] == [0]
    assert contexts["games"] is None or 1 in contexts["games"]


async def test_a_rematch_asked_for_in_a_dm_keeps_names_and_outlives_its_first_lobby(club):
    table_id = await finished(club)
    await club.press(club.ann, await club.panel(club.ann, table_id), "Rematch")
    await club.wait(31 * MINUTE)
    for member in (club.bob, club.ann):
        await club.press(member, await club.panel(member, table_id), "Rematch")

    table = (await club.match(table_id + 2)).table
    assert table.status is Status.PLAYING
    assert sorted(player.name for player in table.people()) == ["ann", "bob"]


async def test_someone_who_left_the_server_opens_no_rematch_in_it(club):
    table_id = await finished(club)
    panel = await club.panel(club.bob, table_id)
    club.env.backend.remove_member(club.guild.id, club.bob.id)
    assert "server" in said(await club.press(club.bob, panel, "Rematch"))
    assert await club.newest_table() == table_id


async def test_a_table_is_unknown_on_other_servers(club):
    table_id = await finished(club)
    guild = club.env.create_guild()
    stranger = guild.add_member(club.env.create_user("zed"))
    message = (await stranger.slash(guild.create_text_channel("far"), "help")).response
    for act in ("scores:", "more:", "menu-ask:end", "replay:", "frame:0.0", "record:", "substitute:0"):
        assert "no table" in said(await club.forge(stranger, message, f"hp:{table_id}:{act}"))


async def test_a_substitute_who_was_replaced_takes_no_other_seat(club):
    table_id = await club.start()

    async def open_seat(seat):
        async with club.changing(table_id) as match:
            match.table.rules = replace(match.table.rules, absence=Absence.SUBSTITUTE)
            seats.vanish(match, seat)

    for member in club.members[4:6]:
        await open_seat(0)
        await member.click(await club.table(table_id), custom_id=f"hp:{table_id}:substitute:0")
    await open_seat(1)
    assert said(await club.eun.click(await club.table(table_id), custom_id=f"hp:{table_id}:substitute:1"))
    assert club.eun not in await club.seated(table_id)


async def test_erasure_revives_no_old_table_and_reaches_lobbies_that_only_await_the_person(club):
    table_id = await finished(club)
    await club.press(club.ann, await club.table(table_id), "Rematch")
    await club.wait(2 * HOUR)
    club.env.inject_error("PATCH", "/channels/*", status=400, code=50083, times=None)
    since, notice = len(club.env.http_requests), (await club.bob.slash(club.channel, "privacy")).response
    await club.forge(club.bob, notice, "hp:0:privacy:delete")

    assert club.sent(since, path="/channels/") == []
    assert await club.bot.db.value("SELECT count(*) FROM tables WHERE instr(document, ?)", (club.bob.id,)) == 0


async def test_auto_play_does_not_run_a_match_with_no_end_for_ever(club, monkeypatch):
    monkeypatch.setattr(timing, "UNWATCHED_SECONDS", 4)
    table_id = await club.start("gostop start", people=1, pace=DAY, deals=0)
    await club.ann.slash(club.channel, "table autoplay", on=True)
    await club.wait(10)

    match = await club.match(table_id)
    assert [player.control for player in match.table.people()] == [Control.OWN]
    assert 0 < match.table.move_number < 20


async def test_a_proposal_lapses_on_a_clock_that_stopped_a_hair_before_its_time(club):
    table_id = await club.start(people=2)
    await club.ann.slash(club.channel, "table pause")
    match = await club.match(table_id)
    match.table.proposal.expires_at = match.clock.now() + ROUNDING / 2
    timing.keep_appointments(match)
    assert match.table.proposal is None


async def test_a_deleted_thread_is_noticed_before_the_next_move(club):
    table_id = await club.start(people=1, thread=True)
    await club.bot.get_channel((await club.match(table_id)).table.channel_id).delete()
    await club.env.settle()
    assert "channel is gone" in text_of(await club.panel(club.ann, table_id))


async def test_typing_the_key_of_a_long_text_does_not_fetch_it(club):
    answer = await club.ann.slash(club.channel, "settings quiet", start=1, end=2, zone="privacy.notice")
    assert len(said(answer)) < 200


@pytest.mark.parametrize("lengths", [(4001,), (3000, 900, 900), (2000,) * 5])
async def test_too_much_text_is_cut_rather_than_refused_by_discord(lengths):
    layout = await lay_out(None, tuple("x" * length for length in lengths), 0)
    texts = [component["content"] for component in layout.view.to_components()]
    assert (len(texts), sum(map(len, texts))) == (len(lengths), TEXT_LIMIT)


def test_a_refusal_comes_back_whole_from_a_worker_process():
    refusal = pickle.loads(pickle.dumps(IllegalMove("table.unknown", number=3)))
    assert (type(refusal), refusal.reason, refusal.details) == (IllegalMove, "table.unknown", {"number": 3})


async def test_the_record_of_a_sitting_that_someone_joined_verifies(club):
    table_id = await club.start("gostop start", people=2)
    await club.cho.slash(club.channel, "table join")
    await club.ann.slash(club.channel, "server close", number=table_id)

    record = await record_of(club.bot.db, await club.match(table_id), ("ann", "bob", "cho"))
    assert record.moves[-1].seat == 2
    assert verify(record).moves == len(record.moves) - 1
