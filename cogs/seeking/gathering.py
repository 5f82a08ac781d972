"""Calls those who wait for a game to a lobby once they are enough, and lets go of those who do not come."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from cogs.kit.app import App
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.message import LastingMessage
from cogs.kit.sending.rings import ring_for
from cogs.kit.sending.sender import Sender
from cogs.seeking.sight import can_see
from cogs.table.service import TableService
from data import preferences, removals
from data.database import Transaction
from data.messages import Post
from data.tables import seekers
from engine.refusal import Refusal
from engine.table import lobby
from engine.table.match import Match
from engine.table.seeking import Seeker, followed_up, free_seats, is_busy_at, people_needed
from engine.table.table import LIVE, Ending, Status, Table
from render.language import Words
from render.table.seeking import ping_buttons, ping_line

SETTLING_SECONDS = 30  # A host may be about to fill a new lobby with friends or computers.


class Gatherer:
    """One for the whole bot. Whoever changes a server's wishes holds its lock in `turns`."""

    def __init__(self, app: App) -> None:
        self.app, self._tables = app, app.service(TableService)
        self.turns: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def now(self) -> int:
        return int(self.app.clock.wall().timestamp())

    async def gather_everywhere(self) -> None:
        for guild_id in await seekers.servers(self.app.db):
            if not self.turns[guild_id].locked():
                self.app.scheduler.spawn(self.gather(guild_id), f"gathering players on server {guild_id}")

    async def gather(self, guild_id: int) -> None:
        db = self.app.db
        async with self.turns[guild_id]:
            for seeker in await seekers.of_server(db, guild_id):
                table = await self._table_of(seeker)
                if (after := followed_up(seeker, table, self.now)) != seeker:
                    await self.change(seeker, after)
            if self.app.get_guild(guild_id) is None or await removals.is_removed(db, guild_id):
                return
            groups = dict.fromkeys((one.channel_id, one.opener) for one in await seekers.of_server(db, guild_id))
            for channel_id, opener in groups:
                if opener in self._tables.openers:
                    await self._gather_group(guild_id, channel_id, opener)
            for table_id in {one.table_id or 0 for one in await seekers.of_server(db, guild_id) if one.ping_owed}:
                self.app.service(Sender).update(_key(table_id), guild_id, partial(self._ping, guild_id, table_id))

    async def _table_of(self, seeker: Seeker) -> Table | None:
        with suppress(Refusal):
            return (await self.app.store.load(seeker.table_id, salvage=True)).table if seeker.table_id else None
        return None

    async def change(self, seeker: Seeker, after: Seeker | None) -> None:
        """A lobby that has lost someone whom it waited for becomes an ordinary one, or closes if nobody came."""
        table = await self._table_of(seeker)
        others = [one for one in await seekers.of_server(self.app.db, seeker.guild_id) if one.user_id != seeker.user_id]
        if table is not None and table.status is Status.LOBBY and (after is None or after.table_id is None):
            async with self.app.store.changing(table.id) as match:
                if match.table.status is Status.LOBBY and match.table.seat_of(seeker.user_id) is None:
                    match.table.expected = []
                    if not match.table.players and not any(one.table_id == table.id for one in others):
                        match.close(Ending.EXPIRED)
        async with self.app.db.writing() as tx:
            await (seekers.remove(tx, [seeker]) if after is None else seekers.update(tx, after))

    async def _is_free(self, seeker: Seeker, everyone: list[Seeker]) -> bool:
        app, user_id = self.app, seeker.user_id
        if not seeker.is_waiting(self.now) or seeker.is_resting(self.now):
            return False
        called = any(one.user_id == user_id and one.table_id and one.is_resting(self.now) for one in everyone)
        quiet = (await preferences.personal(app.db, user_id)).quiet_until(app.clock.wall())
        return not (called or quiet or any(map(is_busy_at, await app.store.open_tables_of(user_id))))

    async def _still_there(self, group: list[Seeker]) -> list[Seeker]:
        """Without those who have left the server, or cannot see the channel."""
        there = []
        for seeker in group:
            member = await self.app.service(Channels).member(seeker.guild_id, seeker.user_id)
            if isinstance(member, discord.Member) and await can_see(self.app, member, seeker.channel_id):
                there.append(seeker)
            elif member is not True:
                await self.change(seeker, None)
        return there

    async def _gather_group(self, guild_id: int, channel_id: int, opener: str) -> None:
        app, openers = self.app, self._tables.openers
        everyone = await seekers.of_server(app.db, guild_id)
        group = [one for one in everyone if (one.channel_id, one.opener) == (channel_id, opener)]
        free = [seeker for seeker in group if await self._is_free(seeker, everyone)]
        if not free or app.service(Channels).missing_permissions(channel_id):
            return
        game = openers[opener][0]
        for table_id in await seekers.lobbies_in(app.db, guild_id, channel_id, opener):
            match = await app.store.load(table_id)
            awaited = {seeker.user_id for seeker in group if seeker.table_id == table_id}
            seated = [seeker for seeker in free if seeker.user_id in match.table.member_ids()]
            free, room = [seeker for seeker in free if seeker not in seated], free_seats(match, awaited)
            if (seated or (room and free)) and self._takes_seekers(match, awaited, [*seated, *free]):
                short = people_needed(game, match.table.rules.setup, openers.values()) - (match.capacity - room)
                if len(free) >= short and len(free := await self._still_there(free)) >= short:
                    await self._call_to(match, [*seated, *free[:room]])
                return
        if len(free) < 2:
            return
        table = await self._tables.new_table(guild_id, channel_id, opener, free[0].language)
        table.rules = lobby.with_pace(game, table.rules, LIVE) if table.rules.slow else table.rules
        await self._tables.follow_season(table, None)
        needed = people_needed(game, table.rules.setup, openers.values())
        if len(free) >= needed and len(free := await self._still_there(free)) >= needed:
            called = free[: game.most_players(table.rules.setup)]
            table.expected = [seeker.user_id for seeker in called]
            await app.store.create_empty(table, partial(self._note_call, called))

    def _takes_seekers(self, match: Match, awaited: set[int], free: list[Seeker]) -> bool:
        table = match.table
        settled = self.app.clock.now() - table.touched_at >= SETTLING_SECONDS
        eager = any(self.now - seeker.since < SETTLING_SECONDS for seeker in free)
        private = table.rules.slow or table.has_computers or table.fixture_id or (table.expected and not awaited)
        return not private and bool(awaited or settled or eager)

    async def _note_call(self, called: list[Seeker], tx: Transaction, table_id: int) -> None:
        for seeker in called:
            if not await seekers.update(tx, seeker.called(table_id, self.now)):
                raise Refusal("table.stale")

    async def _call_to(self, seen: Match, called: list[Seeker]) -> None:
        async with self.app.store.changing(seen.table.id) as match:
            table = match.table
            if table.status is not Status.LOBBY:
                return
            table.touched_at = self.app.clock.now()
            table.expected += [
                seeker.user_id for seeker in called if table.expected and seeker.user_id not in table.expected
            ]
        async with self.app.db.writing() as tx:
            await self._note_call(called, tx, table.id)

    async def _ping(self, guild_id: int, table_id: int) -> None:
        app = self.app
        owed = [one for one in await seekers.of_server(app.db, guild_id) if one.table_id == table_id and one.ping_owed]

        async def note_sent(tx: Transaction, post: Post | None = None) -> None:
            for seeker in await seekers.of_server(tx, guild_id):
                if seeker in owed:
                    await seekers.update(tx, replace(seeker, ping_owed=False))

        if not owed:
            return
        await self._tables.publisher.wait_until_shown(table_id)
        match = await app.store.load(table_id)
        table, words = match.table, Words(match.table.language)
        people = [seeker.user_id for seeker in owed]
        if table.status is Status.LOBBY and (ring := await ring_for(app, ping_line(match, words), people)):
            message = LastingMessage(app, _key(table_id), table_id, note_sent)
            await message.say(table.channel_id, 1, replace(ring, rows=(ping_buttons(words),)))
        else:
            async with app.db.writing() as tx:
                await note_sent(tx)


def _key(table_id: int) -> str:
    return f"ping {table_id}"
