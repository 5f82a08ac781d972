"""Sends that may have arrived unheard, and replaced messages that may still stand."""

import asyncio
import hashlib
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import discord

from cogs.kit.app import App
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from cogs.kit.sending.tokens import ClickToken
from data import messages
from data.messages import Attempt, Post

SWEPT_AT_ONCE = 20
_CLOCK_ERROR = timedelta(minutes=10)  # How far the host's clock may be ahead of Discord's.


def fingerprint(content: str, components: Iterable[Any]) -> str:
    """What tells a message from the bot's others: its first line and its controls."""
    lines, controls = content.splitlines()[:1], []
    for component in components:
        for part in component.get("components", [component]):
            lines += part.get("content", "").splitlines()[:1]
            controls.append(part.get("custom_id") or "")
    return hashlib.blake2s(repr(([line.strip() for line in lines[:1]], controls)).encode()).hexdigest()


class Attempts:
    """A send is stored before it is made. A nonce lasts only minutes, and an outage can last days."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._open: dict[str, Attempt] | None = None
        self._loading = asyncio.Lock()
        self.spared: dict[int, float] = {}  # Replaced messages that are still in use, and until when at most.

    async def open(self) -> dict[str, Attempt]:
        """By each message's key. Whoever stores a change to one makes it here too."""
        async with self._loading:
            if self._open is None:
                self._open = await messages.attempts(self.app.db)
        return self._open

    async def keep(self, key: str, attempt: Attempt | None) -> None:
        known = await self.open()
        async with self.app.db.writing() as tx:
            messages.keep_attempt(tx, key, attempt)
        if attempt is None:
            known.pop(key, None)
        else:
            known[key] = attempt

    async def find(self, attempt: Attempt, newer_than: int) -> Post | None:
        """The message that an attempt left in its channel. Where history cannot be read, its nonce must do."""
        if self.app.service(Channels).is_gone(attempt.channel_id):
            return None
        near, channel = discord.Object(attempt.near), self.app.get_partial_messageable(attempt.channel_id)
        newer_than = max(newer_than, discord.utils.time_snowflake(near.created_at - _CLOCK_ERROR))
        await self.app.pacer.acquire()
        try:
            history = [message async for message in channel.history(around=near, limit=100)]
        except NETWORK_ERRORS as error:
            if failure_of(error) is Failure.PASSING:
                raise
            return None
        for message in sorted(history, key=lambda message: -message.id):
            ours = message.author == self.app.user and message.webhook_id is None and message.id > newer_than
            components = [component.to_dict() for component in message.components]
            if ours and fingerprint(message.content, components) == attempt.fingerprint:
                return Post(attempt.channel_id, message.id, attempt.notice)
        return None


async def remove_leftover(app: App, post: Post, token: ClickToken | None = None) -> None:
    """After a failure that may pass it stays stored, to be tried again. Its controls can do no harm meanwhile."""
    app.service(Attempts).spared.pop(post.message_id, None)
    deleted = token is not None and token.alive and await token.delete()  # That is outside the global limit.
    if not deleted and not app.service(Channels).is_gone(post.channel_id):
        await app.pacer.acquire()
        try:
            await app.get_partial_messageable(post.channel_id).get_partial_message(post.message_id).delete()
        except NETWORK_ERRORS as error:
            if failure_of(error) is Failure.PASSING:
                return
    async with app.db.writing() as tx:
        messages.forget_leftover(tx, post)


async def remove_leftovers(app: App) -> None:
    attempts, now = app.service(Attempts), app.clock.now()
    attempts.spared = {message_id: until for message_id, until in attempts.spared.items() if until > now}
    for post in await messages.leftovers(app.db, SWEPT_AT_ONCE + len(attempts.spared)):
        if post.message_id not in attempts.spared:
            await remove_leftover(app, post)
