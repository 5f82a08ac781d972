"""Up-to-date standings and ratings. Short work is done in a thread and long work in a worker, under no lock."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from weakref import WeakValueDictionary

from data.database import Database, Reader
from data.league import recount
from data.league.csv.steps import finish_import
from data.league.recount import Checkpoint
from engine.games import all_games
from engine.league.rankings import Rankings
from engine.league.result import PlayerId
from engine.league.rivals import Rivals

QUICK = 400  # The most results that are worked through in the bot's own process.
Worker = Callable[..., Awaitable[Any]]


async def games_of(db: Reader, league_id: int) -> list[str]:
    """The games that have a result that counts, the last played first."""
    rows = await db.rows(
        "SELECT game, (SELECT played_at FROM league_results INDEXED BY league_results_order"
        "   WHERE league_id = ?1 AND game = league_games.game AND state = 'confirmed' ORDER BY played_at DESC LIMIT 1"
        ") AS latest FROM league_games WHERE league_id = ?1 AND latest IS NOT NULL ORDER BY latest DESC, revision DESC",
        (league_id,),
    )
    return [row["game"] for row in rows if row["game"] in all_games()]


class RankingStore:
    """A change only deletes stored totals, and totals are stored whole, so a crash at any point loses nothing."""

    def __init__(self, db: Database, in_worker: Worker = asyncio.to_thread) -> None:
        self._db = db
        self._in_worker = in_worker
        self._turns: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def rankings(self, league_id: int, game: str) -> Rankings:
        await finish_import(self._db, league_id)
        async with self._turns.setdefault((league_id, game), asyncio.Lock()):
            while (worked := await asyncio.to_thread(recount.work_out, self._db.path, league_id, game, QUICK)) is None:
                await self._store(
                    league_id, game, await self._in_worker(recount.catch_up, self._db.path, league_id, game)
                )
            rankings, checkpoint = worked
            await self._store(league_id, game, checkpoint)
            return rankings

    async def rivals(self, league_id: int, game: str, player: PlayerId, played: int) -> Rivals:
        run: Worker = asyncio.to_thread if played < QUICK else self._in_worker
        found: Rivals = await run(recount.rivals, self._db.path, league_id, game, player)
        return found

    async def _store(self, league_id: int, game: str, checkpoint: Checkpoint | None) -> None:
        if checkpoint is None:
            return
        async with self._db.writing() as tx:
            if await _still_true(tx, league_id, game, checkpoint):
                row = (league_id, game, *checkpoint.last, recount.VERSION, checkpoint.totals)
                await tx.run("REPLACE INTO league_books VALUES (?, ?, ?, ?, ?, ?)", row)


async def _still_true(db: Reader, league_id: int, game: str, checkpoint: Checkpoint) -> bool:
    """Whether nothing that belongs in the totals has changed while they were being worked out."""
    sql = """
        SELECT 1 FROM leagues JOIN league_games ON league_id = id
        WHERE id = ?1 AND game = ?2 AND max(leagues.rebuild_revision, league_games.rebuild_revision) <= ?3
        AND NOT EXISTS (
            SELECT 1 FROM league_results INDEXED BY league_results_changed
            WHERE league_id = ?1 AND game = ?2 AND revision > ?3
            AND state = 'confirmed' AND (played_at, number) <= (?4, ?5)
        )
    """
    return bool(await db.value(sql, (league_id, game, checkpoint.revision, *checkpoint.last)))
