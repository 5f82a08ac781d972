"""What a start sends to Discord, and what the host is told when that fails."""

import asyncio
import ssl
from unittest import mock

import aiohttp
import pytest

from cogs.kit.host_advice import connection_advice
from cogs.kit.icons import icon_files, upload_icons
from data import preferences
from engine.table.table import DAY, HOUR, MINUTE
from tests.cogs.tichu_tables import on_a_single
from tests.simulator.club import said, text_of


async def restart_with_failing_sync(club, **fault):
    await preferences.keep_note(club.bot.db, "commands", "older")
    club.env.inject_error("PUT", "*/commands", **fault)
    await club.restart()
    assert "Tichu" in said(await club.ann.slash(club.channel, "help"))
    await club.wait(HOUR)


async def test_commands_are_sent_again_after_a_failure_that_may_pass(club):
    await restart_with_failing_sync(club, status=503)
    assert await preferences.note(club.bot.db, "commands") != "older"


@pytest.mark.parametrize(
    ("status", "code", "advice"), [(400, 50035, "Guild Install"), (400, 30034, "tomorrow"), (403, 50001, "token")]
)
async def test_refused_commands_get_their_own_advice_once(club, status, code, advice):
    await restart_with_failing_sync(club, status=status, code=code, times=None)
    assert advice in club.errors.pop()
    assert await preferences.note(club.bot.db, "commands") == "older"


def test_a_certificate_error_is_not_blamed_on_the_network():
    key = mock.Mock(host="discord.com", port=443)
    advice = connection_advice(aiohttp.ClientConnectorCertificateError(key, ssl.SSLCertVerificationError("no issuer")))
    assert "Install Certificates.command" in advice
    assert "network" not in advice
    assert "network" in connection_advice(aiohttp.ClientConnectorError(key, ConnectionRefusedError()))


def test_the_emoji_of_tichu_and_go_stop_go_up_first():
    leading = [name.startswith(("tichu_", "gostop_")) for name in icon_files()]
    assert leading == sorted(leading, reverse=True)


async def test_one_refused_emoji_holds_back_no_other(club):
    files = dict(list(icon_files().items())[:3])
    club.env.inject_error("POST", "*/emojis", status=400, code=50035)
    await upload_icons(club.bot, files)
    assert list(club.bot.icons) == list(files)[1:]


async def held_back(*arguments, **options):
    await asyncio.sleep(DAY)


async def test_a_dm_that_takes_long_to_open_becomes_a_mention(club, monkeypatch):
    monkeypatch.setattr(club.bot, "create_dm", held_back)
    with club.at_once():
        await club.ann.slash(club.channel, "tichu start")
    await club.env.settle()
    with club.at_once():
        await club.ann.slash(club.channel, "table begin")
    await club.wait(20)
    assert f"<@{club.ann.id}>" in text_of(club.messages()[-1])


@pytest.mark.parametrize("slow", ["discord.Guild.fetch_member", "discord.PartialMessage.delete"])
async def test_a_long_rate_limit_on_a_side_request_leaves_no_panel_behind(club, monkeypatch, slow):
    table_id, seats = await on_a_single(club, slow=True)
    monkeypatch.setattr(slow, held_back)
    await club.wait(2 * MINUTE)
    await seats[1].slash(club.channel, "tichu pass")
    await club.wait(3 * MINUTE)
    assert await club.stale_messages(table_id) == 0
