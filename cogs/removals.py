"""Hears that the bot was removed from a server or is back, and deletes a server's data in the end."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.kit.app import App
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from cogs.kit.sending.sender import Sender
from data import removals, server_deletion
from data.database import StorageTrouble
from engine.table.table import HOUR, MINUTE

log = logging.getLogger(__name__)


class Removals(commands.Cog):
    """An outage is `on_guild_unavailable`, and a server that is absent at start-up has no event. Neither is heard."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._heard: dict[int, bool] = {}  # Whether the bot is in each server, until that is stored.
        self._turn = asyncio.Lock()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._hear(guild.id, present=False)

    @commands.Cog.listener("on_guild_available")  # After a return while the bot was down, there is no join.
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._hear(guild.id, present=True)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self.app.scheduler.spawn(self.catch_up(), "noting which servers the bot is in")

    def _hear(self, guild_id: int, *, present: bool) -> None:
        self._heard[guild_id] = present
        self.app.scheduler.spawn(self._store_news(), "noting which servers the bot is in")

    async def _store_news(self) -> None:
        async with self._turn:
            for guild_id, present in list(self._heard.items()):
                await self._store(guild_id, present=present)
                if self._heard[guild_id] == present:
                    del self._heard[guild_id]

    async def _store(self, guild_id: int, *, present: bool) -> None:
        db, store = self.app.db, self.app.store
        if await server_deletion.has_begun(db, guild_id):
            await server_deletion.delete_server(db, guild_id)  # Half a league would give wrong standings.
        if not present:
            await removals.note_removal(store, guild_id)
            await removals.pause_tables(store)
            log.info("Removed from server %d. Its tables are paused", guild_id)
        elif await removals.is_removed(db, guild_id):
            await removals.note_return(store, guild_id)
            self.app.service(Sender).retry_server(guild_id)
            log.info("Back in server %d. Its tables go on", guild_id)

    async def catch_up(self) -> None:
        """Finish what a stop or a full disk cut short. A server that arrives during start-up may have no event."""
        for guild_id in await removals.removed(self.app.db):
            if (guild := self.app.get_guild(guild_id)) is not None and not guild.unavailable:
                self._heard[guild_id] = True
        await self._store_news()
        async with self._turn:
            await removals.pause_tables(self.app.store)

    async def delete_expired(self) -> None:
        for guild_id in await self._expired():
            if await self._is_confirmed_out(guild_id):
                async with self._turn:
                    if guild_id not in self._heard and guild_id in await self._expired():  # No news came meanwhile.
                        await server_deletion.delete_server(self.app.db, guild_id)
                        log.info("The data of server %d was deleted", guild_id)

    async def _expired(self) -> list[int]:
        return await removals.expired(self.app.db, self.app.clock.now())

    async def _is_confirmed_out(self, guild_id: int) -> bool:
        if self.app.get_guild(guild_id) is not None:  # Discord lists it as the bot's, though it may be in an outage.
            return False
        await self.app.pacer.acquire()
        try:
            await self.app.fetch_guild(guild_id, with_counts=False)
        except NETWORK_ERRORS as error:
            if getattr(error, "code", 0) and failure_of(error) in (Failure.SERVER_UNKNOWN, Failure.NO_ACCESS):
                return True
            log.warning("Discord did not say whether the bot is in server %d, so its data stays: %s", guild_id, error)
        else:
            self._hear(guild_id, present=True)
        return False


async def setup(app: App) -> None:
    cog = Removals(app)
    await app.add_cog(cog)
    with suppress(StorageTrouble):
        await cog.catch_up()  # Before any table is published.
    app.scheduler.every(MINUTE, cog.catch_up)
    app.scheduler.every(HOUR, cog.delete_expired)
