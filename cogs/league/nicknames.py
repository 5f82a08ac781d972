"""Keeps members' names current. The bot has no member list, so it learns a name when it sees its owner."""

import discord
from discord.ext import commands

from cogs.kit.app import App, Interaction
from data.database import Database, StorageTrouble
from data.league.players import member, named_otherwise
from render.plain import one_line

FORGET_SECONDS = 600
Person = discord.User | discord.Member


def name_of(person: Person) -> str:
    return one_line(person.display_name).strip() or person.name


async def note_name(db: Database, guild_id: int, person: Person) -> None:
    name = name_of(person)
    if await named_otherwise(db, guild_id, person.id, name):
        async with db.writing() as tx:
            # Asked again, since they may have been erased while this waited its turn.
            for league_id in await named_otherwise(tx, guild_id, person.id, name):
                await member(tx, league_id, person.id, name)


class Nicknames(commands.Cog):
    """Remembers the names it has just seen, so that most clicks and messages cost no query."""

    def __init__(self, app: App) -> None:
        self._db = app.db
        self._seen: dict[tuple[int, int], str] = {}
        app.scheduler.every(FORGET_SECONDS, self._forget)

    async def _forget(self) -> None:
        self._seen.clear()

    async def _see(self, person: Person) -> None:
        if isinstance(person, discord.Member) and not person.bot:
            key = person.guild.id, person.id
            if self._seen.get(key) != person.display_name:
                self._seen[key] = person.display_name
                try:
                    await note_name(self._db, person.guild.id, person)
                except StorageTrouble:
                    self._seen.pop(key, None)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        await self._see(interaction.user)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._see(message.author)
