"""`/server check`, as a first host meets it, with each thing failing in turn."""

import asyncio
import re
from unittest import mock

import discord
import pytest

from cogs.kit.icons import icon_files
from cogs.kit.permissions import INVITED, invite_link
from cogs.kit.sending.channels import Channels
from cogs.server_check import STEP_SECONDS
from render.language import LANGUAGES, Words
from render.server_check import Finding, Outcome, Step, report_screen
from tests.simulator.club import answer_of, said, text_of
from tests.simulator.membership import remove_bot


@pytest.fixture
async def club(club):
    """The bot has just what its invitation asks for, and its emoji are up."""
    guild = club.env.backend.get_guild(club.guild.id)
    for role in guild.roles.values():
        role.permissions = INVITED.value | discord.Permissions(use_application_commands=True).value
    club.bot.icons.update(dict.fromkeys(icon_files(), "<:card:123456789012345678>"))
    return club


def withhold(club, *names):
    for role in club.env.backend.get_guild(club.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(**dict.fromkeys(names, True)).value


async def check(club, channel=None):
    return said(await club.ann.slash(channel or club.channel, "server check"))


def failed(report):
    return [step for step in Step if f"❌ {Words('en')(f'check.step.{step}')}" in report]


def left_behind(club):
    """Discord's own lines about a thread do not count."""
    everywhere = [message for stored in club.env.backend.messages.values() for message in stored.values()]
    notes = discord.MessageType.thread_starter_message.value, discord.MessageType.thread_created.value
    return [message for message in everywhere if message.visible_to(None) and message.type not in notes]


def rings(club):
    """The mention and the DM."""
    paths = [f"/channels/{channel.id}/messages" for channel in (club.channel, club.ann.user.dm_channel)]
    return sum(sent.path in paths and bool(sent.json["content"]) for sent in club.sent())


@pytest.mark.parametrize("language", LANGUAGES)
async def test_everything_works_and_nothing_is_left(club, language):
    club.locales[club.ann.id] = language
    answer = answer_of(await club.ann.slash(club.channel, "server check"))

    assert text_of(answer).count("✅") == len(Step)
    assert Words(language)("check.passed") in text_of(answer)
    assert (answer.ephemeral, len(answer.attachments)) == (True, 1)
    assert rings(club) == 2
    assert left_behind(club) == []
    assert [sent.json for sent in club.sent(method="PATCH") if "archived" in sent.json] == [{"archived": True}]


@pytest.mark.parametrize(
    ("permission", "steps"),
    [
        ("send_messages", [Step.MENTION]),
        ("attach_files", [Step.PICTURE]),
        ("read_message_history", [Step.HISTORY, Step.THREAD]),
        ("create_public_threads", [Step.THREAD]),
        ("send_messages_in_threads", [Step.THREAD]),
    ],
)
async def test_a_missing_permission_is_named(club, permission, steps):
    withhold(club, permission)
    report = await check(club)
    assert failed(report) == steps
    assert f"give me: {Words('en')(f'permission.{permission}')}." in report
    assert left_behind(club) == []


@pytest.mark.parametrize(
    ("method", "path", "status", "code", "steps", "advice"),
    [
        ("POST", "/channels/{channel}/messages", 403, 50001, [Step.MENTION], "private thread"),
        ("POST", "/channels/{channel}/messages", 403, 160005, [Step.MENTION], "Unlock it"),
        ("PATCH", "/channels/{channel}/*", 400, 50035, [Step.CHANNEL_EDIT], "code 50035"),
        ("PATCH", "/webhooks/*", 400, 50035, [Step.TOKEN_EDIT], "code 50035"),
        ("GET", "/channels/{channel}/messages", 503, 0, [Step.HISTORY], "Try again"),
        ("POST", "/channels/{dm}/messages", 403, 50007, [Step.DM], "Privacy Settings"),
        ("POST", "/channels/{dm}/messages", 403, 50001, [Step.DM], "refused it (code 50001)"),
        ("POST", "/channels/{dm}/messages", 403, 20026, [Step.DM], "app-quarantine"),
        ("POST", "*/threads", 400, 160006, [Step.THREAD], "without a thread"),
    ],
)
async def test_a_refusal_fails_its_own_step_alone(club, method, path, status, code, steps, advice):
    path = path.format(channel=club.channel.id, dm=club.ann.user.dm_channel.id)
    club.env.inject_error(method, path, status=status, code=code, times=None)
    report = await check(club)
    assert failed(report) == steps
    assert advice in report
    assert left_behind(club) == []
    assert await club.bot.service(Channels).dms_are_suspended() == (code == 20026)


@pytest.mark.parametrize(("step", "part"), [(Step.PICTURE, "attachment://"), (Step.EMOJI, "'emoji'")])
async def test_a_refused_picture_or_emoji_is_told_from_a_refused_edit(club, monkeypatch, step, part):
    edit = discord.Message.edit

    async def choosy(message, **changes):
        if message.channel.id == club.channel.id and part in str(changes["view"].to_components()):
            raise discord.HTTPException(mock.Mock(status=400), {"code": 400001})
        return await edit(message, **changes)

    monkeypatch.setattr(discord.Message, "edit", choosy)
    assert failed(await check(club)) == [step]


async def test_a_message_that_discord_holds_back_is_reported_and_removed_when_it_comes(club, monkeypatch):
    create_dm = club.bot.create_dm

    async def slowly(user):
        await asyncio.sleep(100 * STEP_SECONDS)
        return await create_dm(user)

    monkeypatch.setattr(club.bot, "create_dm", slowly)
    with club.at_once():
        result = await club.ann.slash(club.channel, "server check")
    for _ in range(4):
        await club.wait(STEP_SECONDS)
    assert failed(said(result)) == [Step.DM]
    await club.wait(100 * STEP_SECONDS)
    assert rings(club) == 2
    assert left_behind(club) == []


async def test_emoji_on_their_way_and_a_channel_that_is_not_listed_are_told(club):
    club.bot.icons.popitem()
    await club.ann.slash(club.channel, "server channel", channel=club.guild.create_text_channel("cards"))
    report = await check(club)
    assert f"{len(club.bot.icons)} of {len(icon_files())} are uploaded" in report
    assert "`/server channel`" in report
    assert "can be played" not in report


async def test_in_a_thread_no_other_is_opened(club):
    await club.ann.slash(club.channel, "tichu start", thread=True)
    thread = club.channel.threads[0]
    report = await check(club, thread)
    assert (failed(report), len(club.sent(path="/threads"))) == ([], 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("outcome", Outcome)
def test_every_outcome_of_every_step_has_words_that_fit(outcome, language):
    findings = dict.fromkeys(Step, Finding(outcome, ("attach_files",), 50001))
    text = "".join(report_screen(findings, Words(language), None, listed=False))
    assert len(text) < 4000
    assert bool(re.search("[가-힣]", text)) == (language == "ko")


async def test_a_command_from_a_server_without_the_bot_gets_the_invite_link(club):
    await remove_bot(club)
    assert invite_link(club.bot.application_id) in said(await club.bob.slash(club.channel, "tichu start"))
    assert await club.newest_table() is None
    assert "Your data" in said(await club.bob.slash(club.channel, "privacy"))
