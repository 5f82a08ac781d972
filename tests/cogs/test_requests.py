"""Requests and uploads that the bot does without, and what it does when Discord insists."""

from dataclasses import replace

import pytest

from cogs.kit.sending.uploads import REFUSALS_IN_A_ROW
from cogs.table.reports import UNANSWERED_SECONDS
from data.tables.posts import Role
from engine.table.table import LIVE, MINUTE, NO_CLOCK, Control
from tests.cogs.test_reaching import in_the_channel
from tests.cogs.tichu_tables import on_a_single
from tests.simulator.club import text_of


def kept(club, since):
    """For each picture of each edit, whether it was kept."""
    edits = club.sent(since, "PATCH")
    return [[int(one["id"]) >= 10 for one in sent.json["attachments"]] for sent in edits]


def asked(club):
    return len(club.sent(0, "GET", "/members/"))


async def plays_next(club, table_id):
    await club.by_buttons(table_id, *club.next_choice(await club.match(table_id)))


async def test_a_picture_that_is_on_show_is_kept_by_its_id(club):
    table_id, _ = await on_a_single(club)
    since = len(club.env.http_requests)

    await plays_next(club, table_id)

    assert sum(map(sum, kept(club, since))) >= 3  # The hands of those who did not move.
    assert await club.stale_messages(table_id) == 0


@pytest.mark.parametrize("by_token", [False, True])
async def test_a_picture_that_discord_does_not_keep_is_uploaded(club, by_token):
    table_id, seats = await on_a_single(club)
    if by_token:
        await club.press(seats[3], await club.panel(seats[3], table_id), "Bomb")
    panel = await club.posted(table_id, (Role.PANEL, seats[3].id))
    club.env.backend.get_message(panel.channel_id, panel.id).attachments.clear()

    await plays_next(club, table_id)

    assert await club.stale_messages(table_id) == 0
    assert (await club.posted(table_id, (Role.PANEL, seats[3].id))).id == panel.id


async def test_nothing_is_kept_for_a_while_once_discord_keeps_refusing(club):
    table_id, seats = await on_a_single(club)
    for _ in range(REFUSALS_IN_A_ROW):
        for member in seats:
            panel = await club.panel(member, table_id)
            club.env.backend.get_message(panel.channel_id, panel.id).attachments.clear()
        since = len(club.env.http_requests)
        await plays_next(club, table_id)

    assert kept(club, since)
    assert not any(map(any, kept(club, since)))


@pytest.mark.parametrize("token_works", [True, False])
async def test_a_notice_removes_the_old_panel_by_its_token_if_it_can(club, token_works):
    table_id, seats = await on_a_single(club)
    await club.press(seats[2], await club.panel(seats[2], table_id), "Bomb")
    await club.wait(LIVE - 10)
    if not token_works:
        club.env.inject_error("DELETE", "/webhooks/*", status=401, code=50027)
    since, old = len(club.env.http_requests), await club.panel(seats[2], table_id)

    await seats[1].slash(club.channel, "tichu pass")
    await club.wait(15)

    assert len(club.notifications(seats[2], since)) == 1
    assert old.id not in [message.id for message in club.dms(seats[2])]
    assert len(club.sent(since, "DELETE", f"/channels/{old.channel_id}/")) == (not token_works)


async def test_nobody_asks_about_a_player_who_answers_their_notice(club):
    table_id, seats = await on_a_single(club)
    since = len(club.env.http_requests)
    for _ in range(6):
        await club.wait(45)
        await plays_next(club, table_id)

    assert sum(len(club.notifications(member, since)) for member in seats) >= 3
    assert asked(club) == 0


async def on_turn_unseen(club, pace=LIVE):
    """A player who is not the server's owner is next, and has not clicked for a while."""
    table_id, seats = await on_a_single(club)
    seat = 2 if seats[2] is not club.ann else 3
    if seat == 3:
        await seats[1].slash(club.channel, "tichu pass")
    async with club.changing(table_id) as match:
        match.table.rules = replace(match.table.rules, turn_seconds=pace)
        match.table.players[seat].seen_at = -LIVE
    return table_id, seats, seat


@pytest.mark.parametrize(("pace", "noticed_in"), [(MINUTE, 30), (LIVE, 60), (NO_CLOCK, UNANSWERED_SECONDS)])
async def test_someone_who_left_the_server_is_replaced_long_before_their_deadline(club, pace, noticed_in):
    table_id, seats, seat = await on_turn_unseen(club, pace)
    club.guild.remove_member(seats[seat])

    await seats[seat - 1].slash(club.channel, "tichu pass")
    await club.wait(noticed_in + 1)

    assert (await club.match(table_id)).table.players[seat].control is Control.STAND_IN


async def test_whoever_hides_at_a_live_table_gets_their_extra_turn(club):
    table_id, seats = await on_a_single(club)
    hider = 1 if seats[1] is not club.ann else 2
    await in_the_channel(club, seats[hider])
    member = await club.bot.get_guild(club.guild.id).fetch_member(seats[hider].id)
    await club.bot.get_channel(club.channel.id).set_permissions(member, view_channel=False)
    if hider == 2:
        await seats[1].slash(club.channel, "tichu pass")

    await club.wait(2 * LIVE - 5)

    assert "one extra turn" in text_of(await club.table(table_id))
    assert (await club.match(table_id)).table.players[hider].timeouts == 0
