"""A simulated server with the real bot in it. The `club` fixture opens one."""

import logging
import random
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from unittest import mock

import simcord
from simcord.backend.cdn import CdnStore

from bot import Hanpan
from cli.demo import simulated_clients
from cogs.kit.config import Config
from cogs.kit.layout import lay_out
from cogs.kit.replies import Explained
from data.tables import posts
from engine.refusal import Refusal
from engine.table.table import Status
from render.language import Words
from render.presenter import presenter_of
from render.screen import in_words
from render.table import wording
from render.table.screens import private_screen, public_screen
from render.table.seals import PLAY, seal
from tests.simulator import limits
from tests.simulator.routes import shortest_route

NAMES = ("ann", "bob", "cho", "dee", "eun", "fay", "gus", "hal", "ivy")


def components_of(message):
    raw = message.components
    return list(limits.walk([part if isinstance(part, dict) else part.to_dict() for part in raw]))


def text_of(message):
    """All the words of a message."""
    return "\n".join(
        [message.content, *(part["content"] for part in components_of(message) if "content" in part)]
    ).strip()


def alts_of(message):
    return [item["description"] for part in components_of(message) for item in part.get("items", ())]


def seen_in(message):
    """All that a message tells: its words, and what its pictures show."""
    return "\n".join([text_of(message), *alts_of(message)])


def labels_of(message):
    parts = components_of(message)
    return [part["label"] for part in [*parts, *(o for p in parts for o in p.get("options", ()))] if "label" in part]


def answer_of(result):
    """The last message that an interaction was answered with, if it is not just the one that was clicked."""
    assert result.acknowledged
    return result.followups[-1] if result.followups else result.response


def said(result):
    """The text of a private answer."""
    answer = answer_of(result)
    assert answer.ephemeral
    return text_of(answer)


def _gist(components):
    return [(part.get("content"), part.get("custom_id"), part.get("label")) for part in limits.walk(components)]


class Club:
    """`ann` owns the server. The others are plain members."""

    def __init__(self, env, config, locales, errors, seed):
        self.env, self.config, self.locales, self.errors = env, config, locales, errors
        users = [env.create_user(name) for name in NAMES]
        self.guild = env.create_guild(owner=users[0])
        self.channel = self.guild.create_text_channel("games")
        self.members = [self.guild.add_member(user) for user in users]
        self.ann, self.bob, self.cho, self.dee, self.eun, *_ = self.members
        self.rng = random.Random(seed)
        self.taps = self.decisions = 0

    @property
    def bot(self):
        return self.env.bot

    def member(self, user_id):
        return next(member for member in self.members if member.id == user_id)

    async def match(self, table_id):
        return await self.bot.store.load(table_id)

    async def newest_table(self):
        return await self.bot.db.value("SELECT max(id) FROM tables")

    async def wait(self, seconds):
        step = 200 * self.config.pulse_seconds  # One advance gets only so much real time.
        for start in range(int(seconds // step) + 1):
            await self.env.advance_time(min(step, seconds - start * step))

    async def restart(self, down_for=0, while_down=lambda: None):
        """Stop the bot with no goodbye, and start another on the same database."""
        old = self.bot
        await old.scheduler.stop()
        await old.db.close()
        old.db.close = mock.AsyncMock()
        while_down()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(Hanpan(self.config, shard_count=1))
        await old.close()

    @contextmanager
    def at_once(self):
        """Interactions made inside are all in flight together. Await `env.settle()` afterwards."""
        with mock.patch.object(self.env, "_settle_internal", mock.AsyncMock()):
            yield

    def _message(self, channel_id, message_id):
        return simcord.ResponseMessage(self.env, self.env.backend.get_message(channel_id, message_id))

    def messages(self, channel=None, viewer=None):
        """What someone, or everyone, sees in a channel, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [self._message(m.channel_id, m.id) for m in stored if m.visible_to(viewer and viewer.id)]

    def dms(self, member):
        return self.messages(member.user.dm_channel)

    async def posted(self, table_id, address):
        post = (await posts.posts_of(self.bot.db, table_id)).get(address)
        return self._message(post.channel_id, post.message_id) if post and post.message_id else None

    async def table(self, table_id):
        """The public message."""
        return await self.posted(table_id, posts.PUBLIC)

    async def panel(self, member, table_id):
        """The member's panel: in their DMs if it is there, else by "My hand"."""
        if panel := await self.posted(table_id, (posts.Role.PANEL, member.id)):
            return panel
        prefix = f"hp:{table_id}:"
        for message in reversed(self.messages(viewer=member)):
            ids = [part.get("custom_id", "") for part in components_of(message)]
            if message.ephemeral and f"{prefix}more:" in ids:
                return message
        return answer_of(await member.click(await self.table(table_id), custom_id=f"{prefix}hand:"))

    async def without_pictures(self, *members):
        """From now on their panels have the full words."""
        for member in members:
            await member.slash(self.channel, "settings pictures", on=False)

    async def words_of(self, table_id, member=None):
        """The public table, or a member's panel, as it reads without its pictures. What is on show must be current."""
        assert await self.stale_messages(table_id) == 0
        match, icons = await self.match(table_id), self.bot.icons
        screen = private_screen(icons, match, member.id) if member else public_screen(icons, match)
        return "\n".join(block for block in in_words(screen) if isinstance(block, str))

    def actor(self, member, message):
        return member.user if message.channel_id == member.user.dm_channel.id else member

    async def press(self, member, message, label):
        """Press the button, or pick the menu entry, whose label is this or else starts with it."""
        labels = labels_of(message)
        label = label if label in labels else next((other for other in labels if other.startswith(label)), None)
        assert label, f"not among {labels}"
        for part in components_of(message):
            for option in part.get("options", ()):
                if option["label"] == label:
                    return await self.actor(member, message).select(
                        message, [option["value"]], custom_id=part["custom_id"]
                    )
        return await self.actor(member, message).click(message, label=label)

    async def forge(self, member, message, custom_id):
        """Click a button that the message does not have, as a changed client could."""
        stored = self.env.backend.get_message(message.channel_id, message.id)
        return await simcord.actors._component_interaction(
            member, stored, {"custom_id": custom_id, "component_type": 2}
        )

    async def lobby(self, command="tichu start", people=4, **options):
        """Open a table and seat the first so many members. Returns its id."""
        await self.ann.slash(self.channel, command, **options)
        table_id = await self.newest_table()
        for member in self.members[1:people]:
            await member.click(await self.table(table_id), custom_id=f"hp:{table_id}:join:")
        return table_id

    async def start(self, command="tichu start", people=4, computers=0, **options):
        table_id = await self.lobby(command, people, **options)
        for seated in range(people, people + computers):
            await self.ann.click(await self.table(table_id), custom_id=f"hp:{table_id}:computer:add.{seated}")
        await self.ann.click(await self.table(table_id), custom_id=f"hp:{table_id}:begin:")
        assert (await self.match(table_id)).table.status is Status.PLAYING
        return table_id

    async def seated(self, table_id):
        """The members by seat, with None for a computer."""
        return [player.user_id and self.member(player.user_id) for player in (await self.match(table_id)).table.players]

    @asynccontextmanager
    async def changing(self, table_id):
        """Change a stored table directly. The simulator must count what follows as the bot's own work."""
        with self.env._bot_scope():
            async with self.bot.store.changing(table_id) as match:
                yield match
        await self.env.settle()

    async def rig(self, table_id, state):
        """Put a position on a table that has begun. It plays one deal at a time from then on."""
        async with self.changing(table_id) as match:
            match.snapshot, match.table.log, match.table.at_once, match.table.deal_logs = state, [], 1, {}
            for player in match.table.players:
                player.notice = player.notified_at = player.turn = None
                player.open_deal = 0
        await self.wait(0.1)

    def sent(self, since=0, method="POST", path=""):
        return [sent for sent in self.env.http_requests[since:] if sent.method == method and path in sent.path]

    def notifications(self, member, since=0):
        """The requests that made this member's phone ring: DMs and mentions that were not silent."""
        dm = f"/channels/{member.user.dm_channel.id}/messages"
        return [
            sent
            for sent in self.sent(since, path="/messages")
            if not sent.json.get("flags", 0) & 1 << 12
            and (sent.path == dm or member.id in sent.json["allowed_mentions"].get("users", ()))
        ]

    async def tap(self, table_id, seat, button):
        """Press one of a game's buttons on the real message, which fails if the panel does not show it."""
        match = await self.match(table_id)
        member = self.member(match.table.players[seat].user_id)
        deal = match.table.players[seat].open_deal
        panel, act = await self.panel(member, table_id), f"{PLAY}:{seal(match, seat, deal, button)}"
        for part in components_of(panel):
            if any(option["value"] == act for option in part.get("options", ())):
                return await self.actor(member, panel).select(panel, [act], custom_id=part["custom_id"])
        return await self.actor(member, panel).click(panel, custom_id=f"hp:{table_id}:{act}")

    async def route(self, table_id, seat, move):
        match = await self.match(table_id)
        scene, presenter = wording.scene_of(match.table, Words("en")), presenter_of(match.table.game)
        deal = match.table.players[seat].open_deal
        view, order = match.state_of(deal).view(seat), match.table.players[seat].preparation(deal).order
        return shortest_route(presenter, view, scene, str(move), match.draft_of(seat, deal), order)

    async def by_buttons(self, table_id, seat, move):
        for button, taps in await self.route(table_id, seat, move):
            result = await self.tap(table_id, seat, button)
            assert result.acknowledged
            assert not result.followups, said(result)
            self.taps += taps
        self.decisions += 1

    def parts(self, channel_id, message_id):
        """A message as its reader sees it. One that is a plain line and buttons belongs to the one just above."""
        message, ids = self._message(channel_id, message_id), list(self.env.backend.messages[channel_id])
        above = ids[: ids.index(message_id)][-1:] if message.content else []
        return [*(self._message(channel_id, one) for one in above), message]

    async def stale_messages(self, table_id):
        """How many of the table's messages differ, in words, controls or pictures, from what is stored."""
        match, stale = await self.match(table_id), 0
        for (role, user_id), post in (await posts.posts_of(self.bot.db, table_id)).items():
            if role in (posts.Role.MENTION, posts.Role.NEWS) or not post.message_id:
                continue
            screen = private_screen(self.bot.icons, match, user_id) if user_id else public_screen(self.bot.icons, match)
            layout, parts = await lay_out(self.bot, screen, table_id), self.parts(post.channel_id, post.message_id)
            pictures = [await attachment.read() for part in parts for attachment in part.attachments]
            wanted = _gist(layout.view.to_components()), [file.fp.read() for file in layout.files]
            stale += (_gist([one for part in parts for one in part.components]), pictures) != wanted
        return stale

    def next_choice(self, match):
        """What the computer would do next in a person's seat, cutting in first. None if no person has a move."""
        waiting = match.state.waiting_on()
        for seat in sorted(range(len(match.table.players)), key=lambda seat: seat in waiting):
            if match.table.players[seat].decides:
                deal = match.table.players[seat].open_deal
                if deal in match.open_deals() and (
                    move := match.game.choose(match.state_of(deal).view(seat), self.rng)
                ):
                    return seat, move
        return None

    async def play(self, table_id, until=lambda match: False, make=None):
        """Make every person's moves, by buttons or by `make(table_id, seat, move)`, until `until` or the end."""
        for _ in range(20_000):
            match = await self.match(table_id)
            if match.table.status is not Status.PLAYING or until(match):
                return match
            if choice := self.next_choice(match):
                await (make or self.by_buttons)(table_id, *choice)
                after = await self.match(table_id)
                assert after.table.move_number > match.table.move_number, f"{choice[1]} was not made"
            else:
                due_at = await self.bot.db.value("SELECT due_at FROM tables WHERE id = ?", (table_id,))
                assert due_at - self.bot.clock.now() < 60, "the table is stuck"
                await self.wait(max(due_at - self.bot.clock.now(), 0) + 0.02)
        raise AssertionError("the match does not end")


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@contextmanager
def _seeded(seed):
    """Deals and computer players follow the seed, so that a failure can be repeated."""
    rng = random.Random(seed)
    with (
        mock.patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()),
        mock.patch("engine.thinking.Random", lambda: random.Random(seed)),
    ):
        yield


@asynccontextmanager
async def open_club(folder, seed=1, **changes):
    """On leaving, every request and upload is held to Discord's limits, and no error may have been logged."""
    config = Config(folder / "hanpan.db", backups=0, workers=0, pulse_seconds=600, requests_per_second=1e9)
    config = replace(config, **{"rate_limited": False, "upload_icons": False} | changes)
    locales, errors, uploads = {}, _Errors(), []
    store_attachment = CdnStore.store_attachment

    def note_upload(cdn, attachment_id, channel_id, name, content, *rest, **options):
        uploads.append((name, range(len(content))))
        return store_attachment(cdn, attachment_id, channel_id, name, content, *rest, **options)

    logging.getLogger().addHandler(errors)
    with simulated_clients(locales), _seeded(seed), mock.patch.object(CdnStore, "store_attachment", note_upload):
        env = simcord.Env(Hanpan(config, shard_count=1), settle_timeout=60)
        try:
            with mock.patch("discord.utils.utcnow", env.now):  # The tests read the bot's clock too.
                await env.start()
                yield Club(env, config, locales, errors.logged, seed)
        finally:
            logging.getLogger().removeHandler(errors)
            await env.shutdown()
            await env.bot.close()
    # The simulator notes every exception of a command, also those that are answers.
    assert [error for error in env.errors if not isinstance(error.__cause__, Refusal | Explained)] == []
    assert not errors.logged, "\n".join(errors.logged)
    for request in env.http_requests:
        limits.check_request(request)
    for upload in uploads:
        limits.check_upload(*upload)
