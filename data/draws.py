"""The one way in for a change to a draw. It needs both the league and the tables at which fixtures are played."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from data.database import Transaction
from data.league.csv.steps import finish_import
from data.league.fixtures import store
from data.league.store import require_no_import
from data.tables.store import TableStore
from engine.league.fixtures.draw import Stage
from engine.league.fixtures.evenings import bell_for
from engine.league.fixtures.lobby import lobby_is_stale
from engine.league.fixtures.progress import advance, allow_for_downtime, remind
from engine.league.fixtures.state import DrawState
from engine.table.bell import ring
from engine.table.table import Ending, Status


class DrawStore:
    """Every change is one transaction, which also does whatever follows from it."""

    def __init__(self, tables: TableStore) -> None:
        self.db = tables.db
        self._tables = tables

    def now(self) -> int:
        return int(self._tables.clock.wall().timestamp())

    def downtime(self) -> int:
        """It grows by every second for which the bot is down."""
        return self.now() - int(self._tables.clock.now())

    async def _finish_import(self, draw_id: int) -> None:
        sql = "SELECT league_id FROM draws JOIN league_import_steps USING (league_id) WHERE draws.id = ? LIMIT 1"
        if league_id := await self.db.value(sql, (draw_id,)):
            await finish_import(self.db, league_id)

    async def load(self, guild_id: int, draw_id: int) -> DrawState:
        await self._finish_import(draw_id)
        return await store.load(self.db, guild_id, draw_id, self.now())

    @asynccontextmanager
    async def changing(self, guild_id: int, draw_id: int) -> AsyncIterator[tuple[Transaction, DrawState]]:
        await self._finish_import(draw_id)
        async with self.db.writing() as tx:
            state = await store.load(tx, guild_id, draw_id, self.now())
            await require_no_import(tx, state.league.id)
            before = store.documents(state)
            allow_for_downtime(state, self.downtime())
            revision = await store.league_revision(tx, state)
            yield tx, state
            behind = await store.league_revision(tx, state) != revision  # The caller has filed what `state` lacks.
            await asyncio.to_thread(advance, state)
            await store.write_unsaved(tx, state)
            await store.save(tx, state, before, remind(state))
            if behind:
                await store.mark_behind(tx, state, revision)
            await self._tables.save_clock(tx)
        await self._close_stale_lobbies(state)
        await self._ring_bells(state)

    async def attend(self, guild_id: int, draw_id: int) -> DrawState:
        """Catch up with results, tables and the time."""
        async with self.changing(guild_id, draw_id) as (_, state):
            return state

    async def unfinished(self, guild_id: int, season_id: int) -> list[DrawState]:
        """The season's draws that are still under way once they have caught up."""
        ids = await store.draws_under_way(self.db, season_id)
        states = [await self.attend(guild_id, draw_id) for draw_id in ids]
        return [state for state in states if state.draw.stage is not Stage.FINISHED]

    async def _close_stale_lobbies(self, state: DrawState) -> None:
        for fixture_id, table in list(state.tables.items()):
            if lobby_is_stale(state, fixture_id):
                async with self._tables.changing(table.id) as match:
                    if match.table.status is Status.LOBBY:
                        match.close(Ending.CANCELLED)
                        del state.tables[fixture_id]

    async def _ring_bells(self, state: DrawState) -> None:
        for fixture_id, table in state.tables.items():
            if (bell := bell_for(state, state.fixture(fixture_id))) and bell is not table.bell:
                async with self._tables.changing(table.id) as match:
                    ring(match, bell)
