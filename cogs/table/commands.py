"""`/table`, for what is the same in every game, and the events that concern tables."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, guild_of, show, tell
from cogs.table import lobby_actions, match_actions
from cogs.table.game_cog import TableNumber, complete_shared_options, pace_choices
from cogs.table.replay import replay_screen
from cogs.table.service import TableService
from data.tables import posts
from engine.refusal import Refusal
from engine.table import lobby, reach
from engine.table.match import Match
from engine.table.table import Motion
from render.table import wording


class Tables(commands.GroupCog, group_name="table"):
    """Join, pause, move or replay a table of any game."""

    def __init__(self, app: App) -> None:
        self.app, self.tables = app, app.service(TableService)
        complete_shared_options(self)

    async def _mine(self, interaction: Interaction, number: int | None) -> int:
        await acknowledge(interaction)
        return (await self.tables.find(interaction, None, number)).table.id

    async def _here(self, interaction: Interaction, number: int | None) -> int:
        """An open table of this channel, whoever sits at it."""
        here = await self.app.store.open_table_ids(guild_of(interaction), interaction.channel_id)
        here = [table_id for table_id in here if number in (None, table_id)]
        if len(here) != 1:
            raise Refusal("table.which" if here else "table.none_here", numbers=", ".join(map(str, here[-15:])))
        return here[0]

    async def _done(self, interaction: Interaction, key: str, match: Match) -> None:
        words = await acknowledge(interaction)
        await tell(interaction, words(key, table=wording.title(match.table, words)))

    @app_commands.command()
    async def join(self, interaction: Interaction, number: TableNumber | None = None) -> None:
        """Sit down at a table in this channel. Your hand will come by DM.

        Args:
            number: The table's number, if there are several here
        """
        await acknowledge(interaction)
        table_id = await self._here(interaction, number)
        await lobby_actions.join_table(interaction, table_id)
        await self._done(interaction, "lobby.joined", await self.app.store.load(table_id))

    @app_commands.command()
    async def leave(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Leave a table that has not begun.

        Args:
            table: Which table, if you sit at several
        """
        async with self.tables.changing(interaction, await self._mine(interaction, table)) as (match, visitor):
            lobby.leave(match, visitor.user_id)
        await self._done(interaction, "lobby.left", match)

    @app_commands.command()
    async def begin(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Deal the cards. Computers take the empty seats.

        Args:
            table: Which table, if you sit at several
        """
        table_id = await self._mine(interaction, table)
        await lobby_actions.begin_table(interaction, table_id)
        await self._done(interaction, "lobby.begun", await self.app.store.load(table_id))

    @app_commands.command(name="show")
    async def recall(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Post a table again at the bottom of this channel, or move yours here.

        Args:
            table: Which table, if you sit at several
        """
        if interaction.guild_id is None:
            await acknowledge(interaction, private=False)
            if (own := (await self.tables.find(interaction, None, table)).table).in_dm:
                await self.tables.dm.bring_back(interaction, own.id)
                return
        await acknowledge(interaction)
        await self.tables.require_channel(interaction)
        try:
            table_id = await self._here(interaction, table)
        except Refusal:
            table_id = await self._mine(interaction, table)
        async with self.app.store.changing(table_id) as match:
            moved = match.table
            if moved.guild_id != interaction.guild_id:
                raise Refusal("table.other_server")
            moved.channel_id, moved.recalls = interaction.channel_id or 0, moved.recalls + 1
            reach.set_channel_trouble(match, None)
        await self.tables.publisher.redraw(table_id)
        await self._done(interaction, "table.recalled", match)

    @app_commands.command()
    async def pause(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Propose to stop the clocks, or agree to it.

        Args:
            table: Which table, if you sit at several
        """
        table_id = await self._mine(interaction, table)
        await tell(interaction, await match_actions.make_proposal(interaction, table_id, Motion.PAUSE))

    @app_commands.command()
    async def resume(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Propose to play on after a pause, or agree to it.

        Args:
            table: Which table, if you sit at several
        """
        table_id = await self._mine(interaction, table)
        await tell(interaction, await match_actions.make_proposal(interaction, table_id, Motion.RESUME))

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def pace(self, interaction: Interaction, pace: int, table: TableNumber | None = None) -> None:
        """Propose another time limit for turns, or agree to it.

        Args:
            pace: How long each turn may take
            table: Which table, if you sit at several
        """
        table_id = await self._mine(interaction, table)
        await tell(interaction, await match_actions.make_proposal(interaction, table_id, Motion.PACE, pace))

    @app_commands.command()
    async def autoplay(self, interaction: Interaction, on: bool, table: TableNumber | None = None) -> None:
        """Let the computer play your seat, or take it back.

        Args:
            on: Whether the computer plays for you
            table: Which table, if you sit at several
        """
        table_id = await self._mine(interaction, table)
        await tell(interaction, await match_actions.set_auto_play(interaction, table_id, on=on))

    @app_commands.command()
    async def replay(self, interaction: Interaction, number: TableNumber | None = None) -> None:
        """Step through a finished match with all hands open.

        Args:
            number: The table's number. Without it, your last match
        """
        await acknowledge(interaction)
        table_id = number or await self.app.store.last_finished(interaction.user.id)
        if table_id is None:
            raise Refusal("replay.none")
        match = await self.app.store.load(table_id)
        if interaction.user.id not in match.table.member_ids() and match.table.channel_id != interaction.channel_id:
            raise Refusal("table.unknown", number=table_id)
        await show(interaction, await replay_screen(interaction, match, 0), table_id)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.app.user:
            self.tables.publisher.hear_chatter(message.channel.id)

    async def _deleted(self, message_id: int) -> None:
        if (table_id := await posts.table_shown_by(self.app.db, message_id)) is not None:
            await self.tables.publisher.redraw(table_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._deleted(message_id)

    @commands.Cog.listener()
    async def on_channels_changed(self, guild_id: int, deleted: bool) -> None:
        checking = self.tables.publisher.check_channels(guild_id, for_deletion=deleted)
        self.app.scheduler.spawn(checking, f"checking the channels of server {guild_id}")
