"""One message that shows a table, and the requests that post, edit and remove it."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import discord

from cogs.kit.app import App, Interaction
from cogs.kit.layout import Layout, lay_out
from cogs.kit.replies import NETWORK_ERRORS
from data.tables.posts import Address, Post, forget_leftover, keep_post
from render.screen import Picture, Screen

TOKEN_LIFE = timedelta(minutes=14)
EDIT_LIFE = timedelta(minutes=55)  # Edits of an older message have a small limit of their own.
UNKNOWN_MESSAGE = 10008
_DEAD_TOKEN = (10015, 50027, UNKNOWN_MESSAGE)
_POST_INSTEAD = (UNKNOWN_MESSAGE, 30046, 50083)  # Deleted, too old to edit, or in an archived thread.


@dataclass(frozen=True, slots=True)
class Grip:
    """A click's token, which edits a message outside the global rate limit."""

    interaction: Interaction
    followup_id: int | None = None  # None for the message that was clicked, or the command's own answer.

    @property
    def alive(self) -> bool:
        return discord.utils.utcnow() - self.interaction.created_at < TOKEN_LIFE

    async def edit(self, view: discord.ui.LayoutView, files: list[discord.File]) -> None:
        if self.followup_id is None:
            await self.interaction.edit_original_response(view=view, attachments=files)
        else:
            await self.interaction.followup.edit_message(self.followup_id, view=view, attachments=files)

    async def delete(self) -> None:
        with suppress(*NETWORK_ERRORS):
            if self.followup_id is None:
                await self.interaction.delete_original_response()
            else:
                await self.interaction.followup.delete_message(self.followup_id)


def _message(app: App, post: Post) -> discord.PartialMessage:
    return app.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)


async def remove_leftover(app: App, post: Post) -> None:
    """After a failure that may pass it stays stored, to be tried again. Its controls can do no harm meanwhile."""
    await app.pacer.acquire()
    try:
        await _message(app, post).delete()
    except NETWORK_ERRORS as error:
        if not isinstance(error, discord.HTTPException) or error.status >= 429:
            return
    await forget_leftover(app.db, post)


@dataclass(slots=True)
class Outlet:
    """`shown` is the hash of the screen that the message is known to show. `urgent` says that play waits for it."""

    app: App
    table_id: int
    address: Address
    post: Post | None = None
    grip: Grip | None = None
    message_id: int = 0  # Of an ephemeral panel.
    shown: int | None = None
    revision: int = 0
    dirty: bool = False
    task: asyncio.Task[None] | None = None
    failures: int = 0
    retry_at: float | None = None
    doubtful: bool = False  # A send may have arrived without our hearing of it.
    chatter: int = 0
    urgent: bool = False
    pictures: frozenset[Picture] = frozenset()

    @property
    def gripped(self) -> bool:
        return self.grip is not None and self.grip.alive

    @property
    def posted(self) -> bool:
        return self.post is not None and self.post.message_id != 0

    @property
    def old(self) -> bool:
        posted_at = discord.utils.snowflake_time(self.post.message_id if self.post else 0)
        return discord.utils.utcnow() - posted_at > EDIT_LIFE

    def set_urgency(self, urgent: bool) -> None:
        self.urgent = urgent
        if urgent and self.task is not None:
            self.app.easel.gate.hurry(self.task)
            self.app.pacer.gate.hurry(self.task)

    async def _prepare(self, compose: Callable[[], Screen], unless: int | None = None) -> tuple[Screen, Layout | None]:
        """The latest screen and, unless it has this hash, its layout."""
        async with self.app.easel.gate.entered(urgent=self.urgent):
            await asyncio.sleep(0)  # Clicks are read between one message and the next.
            screen = compose()
            if hash(screen) == unless:
                return screen, None
            pictures = frozenset(block for block in screen if isinstance(block, Picture))
            for picture in self.pictures - pictures:
                self.app.easel.forget(picture)
            self.pictures = pictures
            return screen, await lay_out(self.app, screen, self.table_id)

    async def _paced(self, compose: Callable[[], Screen]) -> tuple[Screen, Layout]:
        """Wait for a request under the global limit. The wait may be long, so the screen is the one at its end."""
        await self.app.pacer.acquire(urgent=self.urgent)
        screen = compose()
        return screen, await lay_out(self.app, screen, self.table_id)

    async def edit(self, compose: Callable[[], Screen]) -> bool:
        """Bring the message up to date. False if it cannot be edited any more."""
        screen, layout = await self._prepare(compose, unless=self.shown)
        if layout is None:
            return True
        self.shown = None
        if (grip := self.grip) is not None and grip.alive:
            try:
                await grip.edit(layout.view, layout.files)
            except discord.HTTPException as error:
                if error.code not in (*_DEAD_TOKEN, *_POST_INSTEAD) and error.status not in (401, 403, 404):
                    raise
                if self.grip is grip:
                    self.grip = None
            else:
                self.shown = hash(screen) if self.grip is grip or self.post else None
                return True
        if self.post is None or not self.posted:
            return False
        screen, layout = await self._paced(compose)
        try:
            # Without content, discord.py would leave the client's allowed mentions out of this edit.
            nobody = discord.AllowedMentions.none()
            await _message(self.app, self.post).edit(
                view=layout.view, attachments=layout.files, allowed_mentions=nobody
            )
        except discord.RateLimited:
            if not self.old:
                raise
            return False
        except discord.HTTPException as error:
            if error.code not in _POST_INSTEAD:
                raise
            return False
        self.shown = hash(screen)
        return True

    async def send(
        self, channel_id: int, compose: Callable[[], Screen], notice: int, *, silent: bool, mention: bool = False
    ) -> None:
        """Post the message anew, and remove the one that it replaces."""
        before = self.post
        # The same nonce on a retry makes Discord return the message that it already took.
        nonce = hashlib.blake2s(repr((self.app.application_id, self.table_id, self.address, before)).encode())
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(self.address[1])] if mention else False
        await self._prepare(compose)
        screen, layout = await self._paced(compose)
        doubtful, self.doubtful = self.doubtful, True
        message = await self.app.get_partial_messageable(channel_id).send(
            view=layout.view, files=layout.files, silent=silent, nonce=nonce.hexdigest()[:25], allowed_mentions=mentions
        )
        await self.keep(Post(channel_id, message.id, notice), before)
        self.grip, self.doubtful = None, False
        self.shown = None if doubtful else hash(screen)
        self.dirty |= doubtful
        await self.discard(before)

    async def keep(self, post: Post, replaced: Post | None = None) -> None:
        await keep_post(self.app.db, self.table_id, self.address, post, replaced)
        self.post = post

    async def discard(self, post: Post | None) -> None:
        if post is not None and post.message_id:
            await remove_leftover(self.app, post)
