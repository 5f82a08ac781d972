"""Sets up the sender of lasting messages, and tells it what Discord says of channels."""

import discord
from discord.ext import commands

from cogs.kit.app import App
from cogs.kit.sending.attempts import remove_leftovers
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.sender import Sender

SWEEP_SECONDS = 20


class ChannelEvents(commands.Cog):
    """Each ends in the event `on_channels_changed(guild_id, deleted)`, for those who keep messages there."""

    def __init__(self, app: App) -> None:
        self.app = app

    def _deleted(self, guild_id: int, channel_id: int) -> None:
        self.app.service(Channels).note_deleted(channel_id)
        self.app.dispatch("channels_changed", guild_id, True)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._deleted(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._deleted(event.guild_id, event.thread_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A channel may have been deleted while the bot was away, or its permissions changed."""
        self.app.service(Sender).retry_server(guild.id)
        self.app.dispatch("channels_changed", guild.id, True)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_change(self, before: object, after: discord.abc.GuildChannel | discord.Role) -> None:
        self.app.service(Sender).retry_server(after.guild.id)
        self.app.dispatch("channels_changed", after.guild.id, False)


async def setup(app: App) -> None:
    async def sweep() -> None:
        await remove_leftovers(app)

    await app.add_cog(ChannelEvents(app))
    app.scheduler.watch(app.service(Sender).start_due)
    app.scheduler.every(SWEEP_SECONDS, sweep)
