"""Which channels take messages. What is known saves a refusal, of which Discord tolerates only so many."""

import logging

import discord
from cachetools import LRUCache

from cogs.kit.app import App
from cogs.kit.permissions import missing_for_a_table
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, Undelivered, failure_of, trouble_of
from cogs.kit.sending.timeouts import in_time
from data import preferences
from data.messages import Post
from engine.table.table import HOUR, Trouble

log = logging.getLogger(__name__)
_KNOWN_CHANNELS = 4096
QUARANTINE_SECONDS = 6 * HOUR
QUARANTINE_NOTE = "no DMs until"  # On the bot's clock.
QUARANTINE_ADVICE = (
    "Discord has flagged this bot as a possible spammer (code 20026) and refuses its DMs. Players are mentioned in"
    " their channels instead. If it lasts, appeal at https://dis.gd/app-quarantine"
)


class Channels:
    """One for the whole bot."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._gone: set[int] = set()
        self._newest: LRUCache[int, object] = LRUCache(_KNOWN_CHANNELS)  # A message's id, or its mark until then.

    def note_message(self, channel_id: int) -> object:
        """The bot is putting something at the bottom of a channel. Returns a mark for `note_arrival`."""
        mark = self._newest[channel_id] = object()
        return mark

    def note_arrival(self, post: Post, mark: object) -> None:
        """Of two messages that were on their way together, neither is known to be the newest."""
        alone = self._newest.get(post.channel_id) is mark
        self._newest[post.channel_id] = post.message_id if alone else None

    def is_newest(self, post: Post) -> bool:
        """Of the bot's own messages, as far as is known."""
        return self._newest.get(post.channel_id) == post.message_id

    def note_deleted(self, channel_id: int) -> None:
        self._gone.add(channel_id)

    def is_gone(self, channel_id: int) -> bool:
        return channel_id in self._gone

    def missing_permissions(self, channel_id: int) -> tuple[str, ...]:
        channel = self.app.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
            return ()
        held = channel.permissions_for(channel.guild.me)
        return missing_for_a_table(held, in_thread=isinstance(channel, discord.Thread))

    def require_open(self, channel_id: int, *, pictures: bool) -> None:
        if channel_id in self._gone:
            raise Undelivered(Trouble.CHANNEL_GONE)
        missing = tuple(name for name in self.missing_permissions(channel_id) if pictures or name != "attach_files")
        if missing:
            raise Undelivered(Trouble.PERMISSIONS, missing)

    def require_visible(self, channel_id: int) -> None:
        """An edit needs no permission to send."""
        if channel_id in self._gone:
            raise Undelivered(Trouble.CHANNEL_GONE)
        if "view_channel" in self.missing_permissions(channel_id):
            raise Undelivered(Trouble.PERMISSIONS, ("view_channel",))

    async def has_vanished(self, channel_id: int) -> bool:
        """An archived thread is missing from the cache just as a deleted channel is, so Discord is asked."""
        if channel_id not in self._gone and self.app.get_channel(channel_id) is None:
            await self.app.pacer.acquire()
            try:
                await self.app.fetch_channel(channel_id)
            except NETWORK_ERRORS as error:
                if failure_of(error) is Failure.CHANNEL_GONE:
                    self._gone.add(channel_id)
        return channel_id in self._gone

    async def dms_are_suspended(self) -> bool:
        return float(await preferences.note(self.app.db, QUARANTINE_NOTE) or 0) > self.app.clock.now()

    async def refusal(self, failure: Failure, channel_id: int | None, *, in_dm: bool) -> Undelivered:
        """Learn from a refusal, and give it the form in which a message's owner hears of it."""
        if failure is Failure.CHANNEL_GONE and channel_id is not None and not in_dm:
            self._gone.add(channel_id)
        if failure is Failure.QUARANTINED and not await self.dms_are_suspended():
            log.warning("%s. No DM is tried for %d hours", QUARANTINE_ADVICE, QUARANTINE_SECONDS // HOUR)
            await preferences.keep_note(self.app.db, QUARANTINE_NOTE, str(self.app.clock.now() + QUARANTINE_SECONDS))
        return Undelivered(trouble_of(failure, in_dm=in_dm))

    async def member(self, guild_id: int, user_id: int) -> discord.Member | bool:
        """The member, False if they have left the server, or True if Discord does not say."""
        if (guild := self.app.get_guild(guild_id)) is None:
            return True
        await self.app.pacer.acquire()
        try:
            return await in_time(guild.fetch_member(user_id))
        except NETWORK_ERRORS as error:
            return failure_of(error) is not Failure.NOT_A_MEMBER
