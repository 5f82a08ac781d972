"""Every turn reaches its player, and nobody loses time over one that did not."""

import logging

import discord
import pytest

from cogs.kit.sending.channels import QUARANTINE_SECONDS
from data.tables.posts import PUBLIC, Role
from engine.table.table import DAY, HOUR, LIVE, MINUTE
from tests.cogs.tichu_tables import moves, on_a_single
from tests.simulator.club import answer_of, components_of, labels_of, open_club, seen_in, text_of


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path, pulse_seconds=6 * HOUR) as opened:
        yield opened


def refuse(club, path, status, code, method="*", times=None):
    club.env.inject_error(method, path, status=status, code=code, times=times)


def dm_path(member):
    return f"/channels/{member.user.dm_channel.id}/*"


async def in_the_channel(club, *members):
    for member in members:
        await member.slash(club.channel, "settings hand", where="channel")


async def timeouts(club, table_id):
    return [seat for seat, _, made_by in await moves(club, table_id) if made_by == "timeout"]


@pytest.mark.parametrize("by_dm", [True, False])
async def test_what_rings_has_a_plain_line_with_the_game_and_the_reason(club, by_dm):
    await in_the_channel(club, *club.members[: 0 if by_dm else 4])
    _, seats = await on_a_single(club)
    since = len(club.env.http_requests)
    await club.wait(LIVE - 20)
    await seats[1].slash(club.channel, "tichu pass")
    await club.wait(30)

    lines = [sent.json["content"] for seat in (1, 2) for sent in club.notifications(seats[seat], since)]
    mentions = ["" if by_dm else f" <@{seats[seat].id}>" for seat in (1, 2)]
    assert lines == [
        f"Tichu · table 1: your turn, 30 seconds left{mentions[0]}",
        f"Tichu · table 1: your turn{mentions[1]}",
    ]
    if by_dm:
        (panel,) = club.dms(seats[2])
        assert (panel.content, "Your 5 cards" in seen_in(panel)) == ("", True)


async def test_a_mention_is_in_the_tables_language_whatever_its_player_reads(club):
    await in_the_channel(club, *club.members[:4])
    for member in club.members[:4]:
        await member.slash(club.channel, "settings language", language="korean")
    table_id, _ = await on_a_single(club, slow=True)
    await club.wait(2 * MINUTE)
    assert "your turn" in text_of(club.messages()[-1])
    assert "To play" in seen_in(await club.table(table_id))


@pytest.mark.parametrize(("status", "code"), [(403, 20026), (400, 40003), (400, 20009), (403, 50001), (400, 0)])
async def test_any_refused_dm_becomes_a_mention_and_is_not_remembered(club, status, code):
    table_id, seats = await on_a_single(club, slow=True)
    refuse(club, dm_path(seats[1]), status, code, "POST")
    since = len(club.env.http_requests)
    await club.wait(2 * MINUTE)

    mention = club.messages()[-1]
    assert f"your turn <@{seats[1].id}>" in text_of(mention)
    assert len(club.sent(since, path=dm_path(seats[1])[:-1])) == 1
    await club.press(seats[1], answer_of(await club.press(seats[1], mention, "My hand")), "Pass")

    club.env.backend.faults.clear()
    await club.wait(QUARANTINE_SECONDS)
    await seats[2].slash(club.channel, "tichu play", cards="Q")
    await club.play(table_id, until=lambda match: match.state.waiting_on() == (1,))
    await club.wait(1)
    assert "**Your " in text_of(club.dms(seats[1])[-1])
    assert (len(club.dms(seats[1])), len(club.messages())) == (1, 1)


async def test_a_quarantined_bot_opens_no_dm_for_some_hours_and_tells_its_host(club, caplog):
    refuse(club, "/users/@me/channels", 403, 20026)
    with caplog.at_level(logging.WARNING):
        await club.start(people=2, pace=DAY)
    assert "20026" in caplog.text
    await club.restart()
    since = len(club.env.http_requests)

    await club.start(people=4, pace=DAY)

    assert not club.sent(since, path="/users/@me/channels")
    assert all(club.notifications(member, since) for member in club.members[:4])


async def lose_permission(club):
    overwrite = discord.PermissionOverwrite(view_channel=False)
    await club.bot.get_channel(club.channel.id).set_permissions(club.guild.me, overwrite=overwrite)


async def delete_channel(club):
    await club.bot.get_channel(club.channel.id).delete()


async def delete_channel_unseen(club):
    await club.restart(while_down=lambda: club.env.backend.delete_channel(club.channel.id))


async def refuse_mentions(club):
    refuse(club, f"/channels/{club.channel.id}/messages", 403, 50001, "POST")


@pytest.mark.parametrize("trouble", [lose_permission, delete_channel, delete_channel_unseen, refuse_mentions])
async def test_the_clock_of_a_player_without_dms_stands_still_while_the_channel_fails(club, trouble):
    table_id, seats = await on_a_single(club, slow=True)
    await in_the_channel(club, seats[1])
    if trouble is not refuse_mentions:
        await club.wait(2 * MINUTE)  # Their mention has arrived, and is lost with the channel.
    else:
        await club.wait(59)
    since = len(club.env.http_requests)
    await trouble(club)
    await club.wait(3 * DAY)

    assert await timeouts(club, table_id) == []
    assert f"cannot reach **{seats[1].name}**" in text_of(await club.panel(seats[2], table_id))
    assert len(club.notifications(seats[2], since)) == 1

    club.channel = club.guild.create_text_channel("new")
    await club.env.settle()
    since = len(club.env.http_requests)
    await seats[2].slash(club.channel, "table show")
    await club.wait(DAY - HOUR)
    assert len(club.notifications(seats[1], since)) >= 1
    assert await timeouts(club, table_id) == []
    await club.wait(2 * HOUR)
    assert await timeouts(club, table_id) == [1]


async def test_requests_to_a_deleted_channel_stop(club):
    _, seats = await on_a_single(club, slow=True)
    await in_the_channel(club, seats[1], seats[2])
    await delete_channel(club)
    await club.env.settle()
    since = len(club.env.http_requests)
    await club.wait(2 * DAY)
    assert not [sent for sent in club.env.http_requests[since:] if f"/channels/{club.channel.id}" in sent.path]


async def test_the_clock_stands_still_while_discord_fails_to_deliver_the_turn(club):
    table_id, seats = await on_a_single(club)
    refuse(club, dm_path(seats[2]), 503, 0)
    await seats[1].slash(club.channel, "tichu pass")
    await club.wait(10 * LIVE)
    assert await timeouts(club, table_id) == []
    assert "not taking my messages" in text_of(await club.table(table_id))

    club.env.backend.faults.clear()
    await club.wait(5 * MINUTE + LIVE)
    assert (await timeouts(club, table_id))[0] == 2


async def test_whoever_hides_gets_one_extra_turns_time_once_a_match(club):
    table_id, seats = await on_a_single(club, slow=True)
    hider = 1 if seats[1] is not club.ann else 2
    await in_the_channel(club, seats[hider])
    overwrite = discord.PermissionOverwrite(view_channel=False)
    member = await club.bot.get_guild(club.guild.id).fetch_member(seats[hider].id)
    await club.bot.get_channel(club.channel.id).set_permissions(member, overwrite=overwrite)
    if hider == 2:
        await seats[1].slash(club.channel, "tichu pass")
    await club.wait(2 * DAY - HOUR)
    assert await timeouts(club, table_id) == []
    assert "one extra turn" in text_of(await club.table(table_id))
    await club.wait(2 * HOUR)
    assert await timeouts(club, table_id) == [hider]

    await club.play(table_id, until=lambda match: match.state.waiting_on() == (hider,))
    await club.wait(DAY + HOUR)
    assert await timeouts(club, table_id) == [hider, hider]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (400, 20009), (403, 400001)])
async def test_a_refused_edit_is_tried_again_without_pictures(club, status, code):
    table_id, seats = await on_a_single(club, slow=True)
    await club.wait(20 * MINUTE)
    before = await club.table(table_id)
    refuse(club, f"/channels/{club.channel.id}/*", status, code, "PATCH", times=1)
    await seats[1].slash(club.channel, "tichu pass")

    table = await club.table(table_id)
    assert (table.id, table.attachments) == (before.id, [])
    assert f"**{seats[2].name}** to play" in text_of(table)


async def test_a_hand_opens_without_pictures_if_discord_refuses_them(club):
    table_id, seats = await on_a_single(club)
    refuse(club, "/webhooks/*", 400, 50035, times=1)
    panel = answer_of(await club.press(seats[1], await club.table(table_id), "My hand"))
    assert "Pass" in labels_of(panel)
    assert not any(part["type"] == 12 for part in components_of(panel))


async def test_no_nonce_repeats_as_the_hand_moves_between_dm_and_channel(club):
    _, seats = await on_a_single(club, slow=True)
    for where in ("channel", "dm") * 3:
        await seats[1].slash(club.channel, "settings hand", where=where)
        await club.wait(2 * MINUTE)
    nonces = [sent.json["nonce"] for sent in club.sent(path="/channels/") if "nonce" in sent.json]
    assert len(set(nonces)) == len(nonces) >= 8


@pytest.mark.parametrize("lost", ["table", "panel", "mention"])
async def test_a_message_sent_just_before_a_kill_is_adopted_after_a_long_outage(club, monkeypatch, lost):
    table_id, seats = await on_a_single(club, slow=True)
    if lost == "mention":
        await in_the_channel(club, seats[1])

    async def killed(*arguments, **options):
        raise OSError("stopped before the message was stored")

    with monkeypatch.context() as patch:
        patch.setattr("cogs.kit.sending.message.LastingMessage._move_to", killed)
        await (seats[0].slash(club.channel, "table show") if lost == "table" else club.wait(61))
        shown = club.dms(seats[1]) if lost == "panel" else club.messages()
        assert len(shown) == 2
    for number in range(120):
        await club.eun.send(club.channel, f"chat {number}")
    await club.restart(down_for=DAY)
    await club.wait(5)

    address = {"table": PUBLIC, "panel": (Role.PANEL, seats[1].id), "mention": (Role.MENTION, seats[1].id)}[lost]
    assert (await club.posted(table_id, address)).id == shown[-1].id
    ours = [message for message in club.messages() if not message.content.startswith("chat")]
    assert (len(ours), len(club.dms(seats[1]))) == ((2, 0) if lost == "mention" else (1, 1))
    assert await club.stale_messages(table_id) == 0
