"""A live turn's notice carries the panel's buttons, under the panel that is there already."""

import pytest

from cogs.kit.sending.attempts import remove_leftovers
from cogs.kit.sending.message import SPLIT_SECONDS
from cogs.table.service import TableService
from engine.table.table import NO_CLOCK, Notice
from tests.cogs.test_requests import plays_next
from tests.simulator.club import alts_of, labels_of, text_of


async def rung(club, between=None):
    """Everyone takes 45 s a move, until a player who has clicked before has just been rung."""
    table_id = await club.start("bigtwo start", pace=NO_CLOCK)
    seats = await club.seated(table_id)
    first = seats[(await club.match(table_id)).state.waiting_on()[0]]
    await plays_next(club, table_id)
    for lap in range(3):
        await club.wait(45)
        if between and lap == 1:
            await between(first, table_id)
        since = len(club.env.http_requests)
        await plays_next(club, table_id)
    await club.wait(1)
    assert (await club.match(table_id)).waits_on(first.id)
    assert len(club.notifications(first, since)) == 1
    return table_id, first, since


def counted(club, member, since):
    return [sent.method for sent in club.env.http_requests[since:] if f"/{member.user.dm_channel.id}/" in sent.path]


async def is_whole(club, member, table_id):
    panels = [
        message for message in club.dms(member) if not message.ephemeral and f"table {table_id}" in text_of(message)
    ]
    return [bool(alts_of(panel) and labels_of(panel)) for panel in panels] == [True]


async def test_a_turn_costs_one_counted_request_in_the_dm_and_shows_everything_once(club):
    table_id, member, since = await rung(club)

    upper, line = club.dms(member)
    assert (len(alts_of(upper)), labels_of(upper)) == (2, [])
    assert line.content == f"Big Two · table {table_id}: your turn"
    assert "More" in labels_of(line)
    assert await club.stale_messages(table_id) == 0

    await remove_leftovers(club.bot)
    assert len(club.dms(member)) == 2
    await plays_next(club, table_id)

    assert await is_whole(club, member, table_id)
    assert await club.stale_messages(table_id) == 0
    assert counted(club, member, since) == ["POST"]


async def test_the_two_parts_are_joined_when_nobody_answers(club):
    table_id, member, _ = await rung(club)
    await club.wait(SPLIT_SECONDS + club.config.pulse_seconds)
    assert await is_whole(club, member, table_id)


async def test_the_two_parts_are_joined_after_a_restart(club):
    table_id, member, _ = await rung(club)
    await club.bot.service(TableService).publisher.tidy()
    await club.restart()
    assert await is_whole(club, member, table_id)


async def test_the_notice_becomes_the_whole_panel_if_the_old_one_cannot_be_edited(club):
    async def expire(member, table_id):
        club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)

    table_id, member, _ = await rung(club, expire)
    assert await is_whole(club, member, table_id)


@pytest.mark.parametrize("what", ["an answer", "another table", "a table in the DM"])
async def test_buttons_are_never_parted_from_their_hand_by_another_message(club, what):
    async def intervene(member, table_id):
        if what == "an answer":
            await member.user.slash("help")
        elif what == "another table":
            await club.start("tichu start")
        else:
            await member.user.slash("tichu start")

    table_id, member, _ = await rung(club, intervene)
    assert await is_whole(club, member, table_id)


@pytest.mark.parametrize("step", [1, -1], ids=["the other is sent first", "the other overtakes"])
async def test_two_tables_that_ring_together_do_not_come_between_each_others_parts(club, monkeypatch, step):
    other = await club.start("bigtwo start", pace=NO_CLOCK)
    table_id, member, _ = await rung(club)
    await club.press(member, await club.panel(member, table_id), "Pick")
    send = club.bot.http.send_message

    async def takes(seconds):
        with pytest.raises(TimeoutError):
            await club.bot.wait_for("never", timeout=seconds)

    async def slowly(channel_id, *, params):
        await takes(0.5 if f"table {table_id}" in params.payload["content"] else 0.2)
        message = await send(channel_id, params=params)
        await takes(0.2)
        return message

    monkeypatch.setattr(club.bot.http, "send_message", slowly)
    for ringing, notice in [(other, Notice.RESTORED), (table_id, Notice.TURN)][::step]:
        async with club.changing(ringing) as match:
            match.notify(match.table.players[match.seat_for(member.id)], notice)
    await club.wait(1)

    assert [await is_whole(club, member, one) for one in (other, table_id)] == [True, True]
