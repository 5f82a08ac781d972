"""`/server`: what a server's moderators choose."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, guild_of, tell
from cogs.server_check import ServerCheck
from cogs.table.game_cog import TableNumber, pace_choices
from data import preferences
from engine.refusal import Refusal
from engine.table.settings import ServerSettings
from engine.table.table import Ending
from engine.table.talk import set_talk
from render.language import LANGUAGE_NAMES
from render.settings import server_summary
from render.table import wording

MOST_CHANNELS = 40


async def _current(interaction: Interaction) -> ServerSettings:
    await acknowledge(interaction)
    guild_id = guild_of(interaction)
    if not interaction.permissions.manage_guild:
        raise Refusal("general.moderators_only")
    return await preferences.server(interaction.client.db, guild_id)


async def _change(interaction: Interaction, **changes: Any) -> None:
    await _current(interaction)
    server = await preferences.change_server(interaction.client.db, guild_of(interaction), **changes)
    await tell(interaction, server_summary(server, await acknowledge(interaction)))


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class ServerCommands(commands.GroupCog, group_name="server"):
    """This server's settings, for moderators."""

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show this server's settings."""
        await tell(interaction, server_summary(await _current(interaction), await acknowledge(interaction)))

    @app_commands.command()
    async def check(self, interaction: Interaction) -> None:
        """Try, in this channel, everything that a table needs. It mentions you and sends you a DM."""
        server = await _current(interaction)
        await ServerCheck(interaction, await acknowledge(interaction)).run(server)

    @app_commands.command()
    async def language(self, interaction: Interaction, language: Literal["auto", "english", "korean"]) -> None:
        """Choose the language of new tables, which everyone sees.

        Args:
            language: With auto, that of whoever opens the table
        """
        await _change(interaction, language=LANGUAGE_NAMES.get(language))

    @app_commands.command()
    async def channel(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel,
        listed: bool = True,
    ) -> None:
        """List the channels in which tables may open. With none listed, any will do.

        Args:
            channel: The channel, with its threads
            listed: Whether to put it on the list or take it off
        """
        channels = [other for other in (await _current(interaction)).channels if other != channel.id]
        if listed and len(channels) >= MOST_CHANNELS:
            raise Refusal("server.too_many_channels", count=MOST_CHANNELS)
        await _change(interaction, channels=(*channels, channel.id) if listed else tuple(channels))

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def pace(self, interaction: Interaction, pace: int) -> None:
        """Choose the usual pace of new tables.

        Args:
            pace: How long each turn may take
        """
        await _change(interaction, turn_seconds=pace)
        await preferences.forget_habits(interaction.client.db, guild_of(interaction))

    @app_commands.command()
    async def patience(
        self,
        interaction: Interaction,
        lobby_minutes: app_commands.Range[int, 5, 1440] | None = None,
        timeouts: app_commands.Range[int, 1, 10] | None = None,
    ) -> None:
        """Choose how long new tables wait for an idle lobby or an absent player.

        Args:
            lobby_minutes: Idle minutes after which a live lobby closes
            timeouts: Timeouts in a row after which a seat is given up
        """
        server = await _current(interaction)
        await _change(
            interaction,
            lobby_minutes=lobby_minutes or server.lobby_minutes,
            timeouts_allowed=timeouts or server.timeouts_allowed,
        )

    @app_commands.command()
    async def say(self, interaction: Interaction, on: bool) -> None:
        """Allow or stop the players' remarks at tables. Stopping them also clears those on show.

        Args:
            on: Whether tables have the Say button
        """
        await _change(interaction, talk=on)
        store = interaction.client.store
        for table_id in await store.open_table_ids(guild_of(interaction)):
            async with store.changing(table_id, salvage=True) as match:
                set_talk(match.table, on=on)

    @app_commands.command()
    async def rules(self, interaction: Interaction, number: TableNumber) -> None:
        """Make a table's rules the usual ones for its game on this server.

        Args:
            number: The table whose rules to keep
        """
        server, table = await _current(interaction), (await interaction.client.store.load(number)).table
        if table.guild_id != interaction.guild_id:
            raise Refusal("table.unknown", number=number)
        await _change(interaction, rules=server.rules | {table.opener: table.rules})
        await preferences.forget_habits(interaction.client.db, table.guild_id)

    @app_commands.command()
    async def close(self, interaction: Interaction, number: TableNumber) -> None:
        """Close a table that is stuck.

        Args:
            number: The table to close
        """
        await _current(interaction)
        async with interaction.client.store.changing(number, salvage=True) as match:
            if match.table.guild_id != interaction.guild_id:
                raise Refusal("table.unknown", number=number)
            match.close(Ending.MODERATOR)
        words = await acknowledge(interaction)
        await tell(interaction, words("server.closed", table=wording.title(match.table, words)))


async def setup(app: App) -> None:
    await app.add_cog(ServerCommands())
