"""One lasting message, and the requests that post, edit and remove it."""

import asyncio
import hashlib
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from typing import Any

import discord

from cogs.kit.app import App
from cogs.kit.layout import OnShow, lay_out, plain_view, split_off_rows, versions_of
from cogs.kit.sending.attempts import Attempts, fingerprint, remove_leftover
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, Undelivered, failure_of
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.timeouts import SIDE_REQUEST_SECONDS, in_time
from cogs.kit.sending.tokens import ClickToken
from cogs.kit.sending.uploads import Edit, Uploads, on_show
from data import messages
from data.database import Transaction
from data.messages import Attempt, Post
from engine.table.table import Trouble
from render.screen import Picture, Screen

EDIT_LIFE = timedelta(minutes=55)  # Edits of an older message have a small limit of their own.
OLD_EDIT_SECONDS = 20
SPLIT_SECONDS = 300
Compose = Callable[[], Screen]
Store = Callable[[Transaction, Post], Awaitable[None]]
Replaced = tuple[Post, ClickToken | None]


def digest_of(screen: Screen) -> str:
    """Stands for a screen. Unlike its hash, it can be stored."""
    shown = [block.arguments if isinstance(block, Picture) else block for block in screen]
    return hashlib.sha256(repr(shown).encode()).hexdigest()


@dataclass(slots=True)
class LastingMessage:
    """Its owner says what it should show, and stores where it is. Only one task may use it at a time.

    `key` is unique in the bot, and `subject` goes into the controls' custom ids. A method raises `Undelivered` if
    Discord refuses, and one of `NETWORK_ERRORS` for a failure that may pass. `Sender` tries again after either.
    """

    app: App
    key: str
    subject: int
    store: Store | None  # None for one that is only ever kept in place.
    post: Post | None = None
    recipient: int | None = None  # Whose DM it is in.
    replaces: bool = True  # Whether posting it anew removes the one before.
    token: ClickToken | None = None
    shown: int | None = None  # The hash of the screen that it is known to show.
    urgent: bool = False  # Play waits for it.
    deleted: bool = False  # The last edit found it gone.
    split_until: float | None = None  # While it is in two parts: when its owner should have it drawn again.
    _upper_part: Replaced | None = None
    _on_show: OnShow = field(default_factory=dict)
    _nonce: str = ""  # Of a send that may have arrived, though it was not found.

    @property
    def posted(self) -> bool:
        return self.post is not None and self.post.message_id != 0

    @property
    def notice(self) -> int:
        return 0 if self.post is None else self.post.notice

    @property
    def costly_to_edit(self) -> bool:
        posted_at = discord.utils.snowflake_time(self.post.message_id if self.post else 0)
        return discord.utils.utcnow() - posted_at > EDIT_LIFE and not (self.token and self.token.alive)

    def forget_content(self) -> None:
        """It may show something else than was sent, or be another message."""
        self.shown, self._on_show, self.split_until = None, {}, None

    async def show(
        self, channel_id: int | None, compose: Compose, *, notice: int = 0, ring: Ring | None = None, anew: bool = False
    ) -> bool:
        """Edit the message, or post it if it is elsewhere, cannot be edited, or has yet to deliver this notice.

        Only a new notice rings. With no `channel_id` it goes to the recipient. Returns whether it was posted.
        """
        if await self.recover():
            anew = False  # That was asked of the message before it.
        news = notice > self.notice
        in_place = self.post is not None and channel_id in (None, self.post.channel_id)
        if in_place and not news and not anew and await self.edit(compose):
            return False
        await self._post(channel_id, compose, max(notice, self.notice), ring if news else None)
        return True

    async def say(self, channel_id: int, notice: int, ring: Ring) -> bool:
        """Deliver a notice that is nothing but its plain line. Returns whether it was posted."""
        await self.recover()
        moved = self.post is not None and self.posted and self.post.channel_id != channel_id
        if notice <= self.notice and not moved:
            return False
        await self._post(channel_id, None, notice, ring)
        return True

    async def keep_in_place(self, compose: Compose, *, or_below: bool = False) -> bool:
        """For a message that no play depends on. Returns False once it or its channel has been deleted.

        One that cannot be edited waits until it can, or with `or_below` is posted anew in its channel.
        """
        await self.recover()
        if self.post is None or not self.posted:
            return False
        try:
            screen, token = await self._draw(compose), self.token
            if token is not None and token.alive and await self._edit_by_token(token, screen):
                return True
            self.app.service(Channels).require_visible(self.post.channel_id)
            self.deleted = False
            if await self._edit_by_channel(self.post, compose) or self.deleted:
                return not self.deleted
            if not or_below:
                raise Undelivered(Trouble.REFUSED)
            await self._post(self.post.channel_id, compose, self.notice, None)
        except Undelivered as refusal:
            if refusal.trouble is not Trouble.CHANNEL_GONE:
                raise
            return False
        return True

    async def take_over(self, post: Post, token: ClickToken | None) -> None:
        """Go on in a message that is there already, such as an interaction's answer, and remove the one before."""
        await self.recover()
        replaced = await self._move_to(replace(post, notice=self.notice))
        self.token = token
        await self._discard(replaced)

    async def withdraw(self) -> None:
        await self.recover()
        if self.post is not None and self.posted:
            await self._discard(await self._move_to(replace(self.post, message_id=0)))

    async def recover(self) -> bool:
        """Adopt the message of a send that arrived without our hearing of it. Returns whether there was one."""
        attempts = self.app.service(Attempts)
        if (attempt := (await attempts.open()).get(self.key)) is None:
            return False
        if found := await attempts.find(attempt, self.post.message_id if self.post else 0):
            await self._discard(await self._move_to(found))
        else:
            self._nonce = attempt.nonce
            await attempts.keep(self.key, None)
        return found is not None

    async def edit(self, compose: Compose) -> bool:
        """Bring the message up to date where it is. False if it cannot be edited any more."""
        screen = await self._draw(compose)
        if hash(screen) == self.shown:
            return True
        if self.post is not None and self.recipient is None:
            pictures = any(isinstance(block, Picture) for block in screen)
            self.app.service(Channels).require_open(self.post.channel_id, pictures=pictures)
        self.shown, self.deleted = None, False
        if (token := self.token) is not None and token.alive and await self._edit_by_token(token, screen):
            self.shown = hash(screen) if self.token is token or self.post else None
        elif not (self.post is not None and self.posted and await self._edit_by_channel(self.post, compose)):
            return False
        await self._discard(None)
        return True

    async def _draw(self, compose: Compose) -> Screen:
        """The latest screen, with its pictures drawn unless it is the one on show."""
        async with self.app.pictures.gate.entered(urgent=self.urgent):
            await asyncio.sleep(0)  # Clicks are read between one message and the next.
            screen = compose()
            if hash(screen) != self.shown:
                drawings = {block.drawing for block in screen if isinstance(block, Picture)}
                await self.app.pictures.prepare(drawings - {drawing for _, drawing in self._on_show})
            return screen

    async def _edit_to(self, screen: Screen, edit: Edit, *, paced: bool) -> None:
        pace = partial(self.app.pacer.acquire, urgent=self.urgent) if paced else None
        # After a failure nothing is known to be on show, and `forget_content` meanwhile drops what is learnt here.
        before, after = self._on_show, OnShow()
        self._on_show = after
        after |= await self.app.service(Uploads).edit(
            edit, partial(lay_out, self.app, screen, self.subject), before, pace
        )

    async def _edit_by_token(self, token: ClickToken, screen: Screen) -> bool:
        for version in [screen] if self.posted else versions_of(screen):  # The channel may take what a token does not.
            try:
                await self._edit_to(version, token.edit_to, paced=False)
            except NETWORK_ERRORS as error:
                if (failure := failure_of(error)) is Failure.PASSING:
                    raise
                if failure is not Failure.CONTENT_REFUSED:
                    break
            else:
                return True
        if self.token is token:
            self.token = None
        return False

    async def _edit_by_channel(self, post: Post, compose: Compose) -> bool:
        await self.app.pacer.acquire(urgent=self.urgent)
        screen = compose()  # The wait may have been long.
        message = self.app.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)

        async def edit(view: discord.ui.LayoutView, attachments: list[Any]) -> discord.Message:
            nobody = discord.AllowedMentions.none()
            request = message.edit(content=None, view=view, attachments=attachments, allowed_mentions=nobody)
            return await (in_time(request, OLD_EDIT_SECONDS) if self.costly_to_edit else request)

        for retry, version in enumerate(versions_of(screen)):
            if retry:
                await self.app.pacer.acquire(urgent=self.urgent)
            try:
                await self._edit_to(version, edit, paced=True)
            except NETWORK_ERRORS as error:
                if isinstance(error, TimeoutError) and self.costly_to_edit:
                    return False
                if (failure := failure_of(error)) is Failure.PASSING:
                    raise
                if failure in (Failure.MESSAGE_GONE, Failure.NOT_EDITABLE):
                    self.deleted = failure is Failure.MESSAGE_GONE
                    return False
                if failure is not Failure.CONTENT_REFUSED:
                    raise await self._refusal(failure, post.channel_id) from error
            else:
                self.shown = hash(screen)
                return True
        return False

    async def _post(self, channel_id: int | None, compose: Compose | None, notice: int, ring: Ring | None) -> None:
        channels = self.app.service(Channels)
        screen = () if compose is None else await self._draw(compose)
        if channel_id is None:
            channel_id = await self._dm_channel()
        else:
            channels.require_open(channel_id, pictures=any(isinstance(block, Picture) for block in screen))
        await self.app.pacer.acquire(urgent=self.urgent)
        send = partial(self._send, channel_id, notice, ring)
        if compose is not None and (ring is None or ring.silent):
            screen = compose()
            replaced = await send(versions_of(screen))
            self.shown = None if self._nonce else hash(screen)  # A repeated nonce gives the first message back.
        elif compose is not None and ring is not None and ring.brief and self._can_split():
            replaced = await self._ring_beneath(channel_id, notice, ring, compose())
            if self.split_until is not None:
                return
        else:
            replaced = await send([None])
        self._nonce = ""
        if compose is not None and not await self.edit(compose):
            raise Undelivered(Trouble.REFUSED if self.recipient is None else Trouble.DM_REFUSED)
        await self._discard(replaced)

    def _can_split(self) -> bool:
        free_to_edit = self.token is not None and self.token.alive and not self._nonce and not self._upper_part
        return free_to_edit and self._is_newest()

    def _is_newest(self) -> bool:
        return self.post is not None and self.app.service(Channels).is_newest(self.post)

    async def _ring_beneath(self, channel_id: int, notice: int, ring: Ring, screen: Screen) -> Replaced | None:
        """Ring with the screen's rows under the plain line, and leave the rest in the message just above.

        That takes one counted request where turning the line into the whole screen takes two. The next edit, for
        which a click has usually brought a token, makes one message of them again.
        """
        (upper, rows), shown = split_off_rows(screen), self._on_show
        if rows and self.post is not None:
            self.app.service(Attempts).spared[self.post.message_id] = self.app.clock.now() + 2 * SPLIT_SECONDS
        replaced = await self._send(channel_id, notice, replace(ring, rows=rows or ring.rows), [None])
        if not rows or replaced is None or (token := replaced[1]) is None or not self._is_newest():
            return replaced
        self._upper_part = replaced
        with suppress(*NETWORK_ERRORS):
            await self.app.service(Uploads).edit(token.edit_to, partial(lay_out, self.app, upper, self.subject), shown)
            self.shown, self.split_until = hash(screen), self.app.clock.now() + SPLIT_SECONDS
        return None

    async def _dm_channel(self) -> int:
        if await self.app.service(Channels).dms_are_suspended():
            raise Undelivered(Trouble.DM_REFUSED)
        if self.post is not None:
            return self.post.channel_id
        await self.app.pacer.acquire(urgent=self.urgent)
        try:
            return (await in_time(self.app.create_dm(discord.Object(self.recipient or 0)))).id
        except TimeoutError as error:
            raise Undelivered(Trouble.DM_REFUSED) from error
        except NETWORK_ERRORS as error:
            if (failure := failure_of(error)) is Failure.PASSING:
                raise
            raise await self._refusal(failure, None) from error

    async def _send(
        self, channel_id: int, notice: int, ring: Ring | None, versions: Sequence[Screen | None]
    ) -> Replaced | None:
        """Send the first version that Discord takes; None is the ring's plain line. Returns what it replaces."""
        attempts, channels, version = self.app.service(Attempts), self.app.service(Channels), versions[0]
        on_its_way = channels.note_message(channel_id)
        content, layout = "", await lay_out(self.app, version or (), self.subject)
        view: Any = layout.view
        if version is None and ring is not None:
            content, view = ring.content, plain_view(self.app, ring.rows, self.subject)
        nonce, near = self._nonce or secrets.token_urlsafe(18), discord.utils.time_snowflake(discord.utils.utcnow())
        mark = fingerprint(content, view.to_components())
        await attempts.keep(self.key, Attempt(channel_id, notice, nonce, near, mark))
        try:
            message = await self.app.get_partial_messageable(channel_id).send(
                content or None,
                view=view,
                files=layout.files,
                silent=ring.silent if ring else self.post is not None or self.recipient is not None,
                nonce=nonce,
                allowed_mentions=discord.AllowedMentions.none() if ring is None else ring.mentions,
            )
        except NETWORK_ERRORS as error:
            if (failure := failure_of(error)) is Failure.PASSING:
                raise
            await attempts.keep(self.key, None)
            if failure is not Failure.CONTENT_REFUSED or len(versions) == 1:
                raise await self._refusal(failure, channel_id) from error
            await self.app.pacer.acquire(urgent=self.urgent)
            return await self._send(channel_id, notice, ring, versions[1:])
        channels.note_arrival(post := Post(channel_id, message.id, notice), on_its_way)
        replaced = await self._move_to(post)
        self._on_show = {} if self._nonce else on_show(layout, message)
        return replaced

    async def _refusal(self, failure: Failure, channel_id: int | None) -> Undelivered:
        return await self.app.service(Channels).refusal(failure, channel_id, in_dm=self.recipient is not None)

    async def _move_to(self, post: Post) -> Replaced | None:
        """Store where the message is now. Returns the one that this replaces, with its token."""
        before = self.post if self.posted and self.post and self.post.message_id != post.message_id else None
        before = before if self.replaces else None
        async with self.app.db.writing() as tx:
            messages.keep_attempt(tx, self.key, None)
            if before is not None:
                messages.keep_leftover(tx, before)
            if self.store is not None:
                await self.store(tx, post)
        (await self.app.service(Attempts).open()).pop(self.key, None)
        token, self.post, self.token = self.token, post, None
        self.forget_content()
        return None if before is None else (before, token)

    async def _discard(self, replaced: Replaced | None) -> None:
        """Remove this message, and the upper part if there is one."""
        upper_part, self._upper_part, self.split_until = self._upper_part, None, None
        for post, token in filter(None, (upper_part, replaced)):
            removal = self.app.scheduler.spawn(remove_leftover(self.app, post, token), "removing a replaced message")
            await asyncio.wait([removal], timeout=SIDE_REQUEST_SECONDS)
