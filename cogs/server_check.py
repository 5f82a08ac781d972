"""`/server check`: makes, in one channel, each kind of request that a table relies on."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from cogs.kit.app import Interaction
from cogs.kit.icons import icon_files, newcomers_first
from cogs.kit.layout import lay_out
from cogs.kit.replies import show, take_placeholder
from cogs.kit.sending.attempts import remove_leftover
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.tokens import ClickToken
from data import messages
from data.messages import Post
from engine.table.settings import ServerSettings
from render.language import Words
from render.screen import Screen
from render.server_check import Finding, Outcome, Step, report_screen, sample_picture, trial_screen

log = logging.getLogger(__name__)
STEP_SECONDS = 10
_WORKS = Finding(Outcome.WORKS)
_NOT_TRIED = Finding(Outcome.NOT_TRIED)
_OUTCOMES = {
    Failure.PASSING: Outcome.NO_ANSWER,
    Failure.NO_ACCESS: Outcome.NO_ACCESS,
    Failure.LOCKED: Outcome.LOCKED,
    Failure.DMS_CLOSED: Outcome.DMS_CLOSED,
    Failure.QUARANTINED: Outcome.QUARANTINED,
}


def _confirmed(took_effect: bool) -> Finding:
    return _WORKS if took_effect else Finding(Outcome.NO_EFFECT)


class ServerCheck:
    """One run. It makes its own requests, because the sender would work round the very failures that it looks for."""

    def __init__(self, interaction: Interaction, words: Words) -> None:
        self.interaction, self.words, self.app = interaction, words, interaction.client
        self.channel = self.app.get_partial_messageable(interaction.channel_id or 0, guild_id=interaction.guild_id)
        self.picture = sample_picture(newcomers_first()[0], words)
        self.findings: dict[Step, Finding] = {}
        self._first: discord.Message | None = None
        self._editable: discord.Message | None = None  # The same, once an edit of it has worked.
        self._posts: list[Post] = []
        self._tasks: list[asyncio.Task[None]] = []

    async def run(self, server: ServerSettings) -> None:
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        sending = "send_messages_in_threads" if in_thread else "send_messages"
        await self._try(Step.MENTION, self._mention, "view_channel", sending)
        await self._try(Step.CHANNEL_EDIT, self._edit_by_channel)
        await self._try(Step.PICTURE, self._show_picture, "attach_files")
        await self._try(Step.TOKEN_EDIT, self._edit_by_token)
        await self._try(Step.HISTORY, self._find_again, "read_message_history")
        await self._try(Step.EMOJI, self._show_emoji)
        await self._try(Step.DM, self._dm)
        if isinstance(self.interaction.channel, discord.TextChannel):
            needed = "create_public_threads", "send_messages_in_threads", "read_message_history"
            await self._try(Step.THREAD, self._thread, *needed)
        else:
            self.findings[Step.THREAD] = Finding(Outcome.NOT_HERE)
        await asyncio.wait([self.app.scheduler.spawn(self._clean_up(), "tidying after a check")], timeout=STEP_SECONDS)
        await self._report(server)

    async def _try(self, step: Step, attempt: Callable[[], Awaitable[Finding]], *needed: str) -> None:
        """A step that takes too long goes on, so that what it sends in the end is still removed."""

        async def note() -> None:
            try:
                self.findings[step] = await attempt()
            except NETWORK_ERRORS as error:
                log.warning("/server check, %s: %s", step, error)
                code = (error.code or error.status) if isinstance(error, discord.HTTPException) else 0
                outcome = _OUTCOMES.get(failure_of(error), Outcome.REFUSED)
                if outcome is Outcome.NO_ACCESS and step in (Step.DM, Step.TOKEN_EDIT):
                    outcome = Outcome.REFUSED  # The channel's permissions are not the cause.
                self.findings[step] = Finding(outcome, code=code)

        missing = tuple(name for name in needed if not getattr(self.interaction.app_permissions, name))
        self.findings[step] = Finding(Outcome.PERMISSIONS if missing else Outcome.NO_ANSWER, missing)
        if not missing:
            self._tasks.append(self.app.scheduler.spawn(note(), f"checking {step}"))
            await asyncio.wait(self._tasks[-1:], timeout=STEP_SECONDS)

    async def _ring(self, channel: discord.abc.Messageable, *users: int) -> discord.Message:
        ring = Ring(self.words("check.trial"), users)
        await self.app.pacer.acquire()
        message = await channel.send(ring.content, allowed_mentions=ring.mentions)
        self._posts.append(Post(message.channel.id, message.id, 0))
        return message

    async def _edit(self, message: discord.Message, screen: Screen) -> discord.Message:
        layout = await lay_out(self.app, screen, 0)
        await self.app.pacer.acquire()
        return await message.edit(content=None, view=layout.view, attachments=layout.files)

    async def _mention(self) -> Finding:
        self._first = await self._ring(self.channel, self.interaction.user.id)
        return _confirmed(any(user.id == self.interaction.user.id for user in self._first.mentions))

    async def _edit_by_channel(self) -> Finding:
        if self._first is None:
            return _NOT_TRIED
        self._editable = await self._edit(self._first, trial_screen(self.words))
        return _confirmed(self._editable.flags.components_v2)

    async def _show_picture(self) -> Finding:
        if self._editable is None:
            return _NOT_TRIED
        edited = await self._edit(self._editable, trial_screen(self.words, self.picture))
        return _confirmed(any(part.type is discord.ComponentType.media_gallery for part in edited.components))

    async def _edit_by_token(self) -> Finding:
        layout = await lay_out(self.app, trial_screen(self.words, self.picture), 0)
        return _confirmed((await ClickToken(self.interaction).edit(layout)).flags.components_v2)

    async def _find_again(self) -> Finding:
        if self._first is None:
            return _NOT_TRIED
        await self.app.pacer.acquire()
        near = discord.Object(self._first.id - 1)  # The sender knows only about when it sent.
        return _confirmed(self._first.id in [message.id async for message in self.channel.history(around=near)])

    async def _show_emoji(self) -> Finding:
        icons, total = self.app.icons, len(icon_files())
        if icons and self._editable is not None:
            await self._edit(self._editable, trial_screen(self.words, icon=next(iter(icons))))
        if len(icons) < total:
            return Finding(Outcome.UPLOADING, progress=(len(icons), total))
        return _NOT_TRIED if self._editable is None else _WORKS

    async def _dm(self) -> Finding:
        channels = self.app.service(Channels)
        if await channels.dms_are_suspended():
            return Finding(Outcome.QUARANTINED)
        await self.app.pacer.acquire()
        try:
            message = await self._ring(await self.app.create_dm(self.interaction.user))
        except discord.HTTPException as error:
            await channels.refusal(failure_of(error), None, in_dm=True)
            raise
        return _confirmed((await self._edit(message, trial_screen(self.words, self.picture))).flags.components_v2)

    async def _thread(self) -> Finding:
        if self._first is None:
            return _NOT_TRIED
        await self.app.pacer.acquire()
        message = self.channel.get_partial_message(self._first.id)
        thread = await message.create_thread(name=self.words("check.thread"), auto_archive_duration=60)
        try:
            inside = await self._ring(thread)
            self._posts.remove(post := Post(thread.id, inside.id, 0))
            await self._remove([post])  # Nothing can be deleted from a closed thread.
        finally:
            await self.app.pacer.acquire()
            may_delete = self.interaction.app_permissions.manage_threads
            with suppress(*NETWORK_ERRORS):  # It closes by itself after an hour.
                await (thread.delete() if may_delete else thread.edit(archived=True))
        return _WORKS if may_delete else Finding(Outcome.ARCHIVED)

    async def _remove(self, posts: list[Post]) -> None:
        """Stored first, so that the sweep takes over if Discord fails."""
        async with self.app.db.writing() as tx:
            for post in posts:
                messages.keep_leftover(tx, post)
        for post in posts:
            await remove_leftover(self.app, post)

    async def _clean_up(self) -> None:
        posts, self._posts = self._posts, []
        await self._remove(posts)
        await asyncio.wait(self._tasks)
        await self._remove(self._posts)

    async def _report(self, server: ServerSettings) -> None:
        channel, editable = self.interaction.channel, not self.findings[Step.TOKEN_EDIT].failed
        places = {self.channel.id, channel.parent_id if isinstance(channel, discord.Thread) else 0}
        listed = not server.channels or not places.isdisjoint(server.channels)
        if not editable:
            take_placeholder(self.interaction, private=True)  # The report then comes as a follow-up.
        screen = report_screen(self.findings, self.words, self.picture if editable else None, listed=listed)
        await show(self.interaction, screen)
