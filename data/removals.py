"""Servers that the bot was removed from: their tables and deadlines wait for its return.

The removal is stored first and forgotten last, so whatever a stop cuts short in between is found again.
"""

import logging

from data.database import Reader, StorageTrouble, Transaction
from data.tables.store import TableStore
from engine.refusal import Refusal
from engine.table.agreement import resume_after_return
from engine.table.table import DAY

log = logging.getLogger(__name__)
KEPT_SECONDS = 90 * DAY
_PAUSED = "coalesce(document ->> 'server_gone', 0)"
_ITS_LEAGUES = "SELECT id FROM leagues WHERE guild_id = :guild_id"


async def is_removed(db: Reader, guild_id: int) -> bool:
    return bool(await db.value("SELECT 1 FROM removals WHERE guild_id = ?", (guild_id,)))


async def removed(db: Reader) -> list[int]:
    return [guild_id for (guild_id,) in await db.rows("SELECT guild_id FROM removals")]


async def note_removal(store: TableStore, guild_id: int) -> None:
    async with store.db.writing() as tx:
        await tx.run(
            "INSERT INTO removals (guild_id, removed_at, wall_time) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET removed_at = excluded.removed_at",
            (guild_id, store.clock.now(), int(store.clock.wall().timestamp())),
        )
        await store.save_clock(tx)


async def pause_tables(store: TableStore) -> None:
    """Of the finished tables, only those with something left to send: the others would all be sent again on return."""
    if not await removed(store.db):
        return
    running = f"guild_id IN (SELECT guild_id FROM removals) AND NOT {_PAUSED}"
    rows = await store.db.rows(
        f"SELECT id FROM tables WHERE open AND {running}"
        f" UNION SELECT id FROM tables WHERE published < revision AND {running}"
        f" UNION SELECT id FROM tries CROSS JOIN tables ON id = table_id WHERE sealed AND {running}"
    )
    for (table_id,) in rows:
        async with store.changing(table_id, salvage=True) as match:
            match.table.server_gone = True


async def note_return(store: TableStore, guild_id: int) -> None:
    rows = await store.db.rows(
        f"SELECT id FROM tables WHERE open AND guild_id = ?1 AND {_PAUSED}"
        f" UNION SELECT id FROM tables WHERE NOT open AND guild_id = ?1 AND {_PAUSED}",
        (guild_id,),
    )
    for (table_id,) in rows:
        try:
            async with store.changing(table_id, salvage=True) as match:
                resume_after_return(match)
        except StorageTrouble:
            raise
        except Refusal:
            log.warning("Table %d cannot be read, so it stays paused", table_id)
    async with store.db.writing() as tx:
        left = await tx.value("DELETE FROM removals WHERE guild_id = ? RETURNING wall_time", (guild_id,))
        await _extend_deadlines(tx, guild_id, left, max(left, int(store.clock.wall().timestamp())))


async def _extend_deadlines(tx: Transaction, guild_id: int, left: int, now: int) -> None:
    """Give fixtures and unanswered reports the time that they had left. A fixture in play has stopped its own clock."""
    values = {"guild_id": guild_id, "left": left, "now": now}
    its_draws = f"SELECT id FROM draws WHERE league_id IN ({_ITS_LEAGUES}) AND stage = 'running'"
    await tx.run(
        "UPDATE draw_fixtures SET document = json_set("
        "document, '$.deadline', (document ->> 'deadline') + :now - :left, '$.roll_call', NULL)"
        f" WHERE draw_id IN ({its_draws}) AND document ->> 'deadline' > :left AND document ->> 'playing_since' IS NULL",
        values,
    )
    # Any downtime meanwhile is part of the absence, and must not be allowed for again.
    await tx.run(
        f"UPDATE draws SET due = :now, document = json_remove(document, '$.downtime') WHERE id IN ({its_draws})", values
    )
    await tx.run(
        f"UPDATE draw_posts SET revision = revision + 1 WHERE draw_id IN ({its_draws}) AND (fixture_id = 0"
        " OR (SELECT document ->> 'deadline' FROM draw_fixtures WHERE id = fixture_id) > :now)",
        values,
    )
    for cases in ("league_results", "league_proposals"):
        await tx.run(
            f"UPDATE {cases} SET changed_at = min(:now, changed_at + :now - :left)"
            f" WHERE league_id IN ({_ITS_LEAGUES}) AND state IN ('pending', 'disputed', 'overdue')",
            values,
        )


async def expired(db: Reader, now: float) -> list[int]:
    """The servers whose data has been kept long enough."""
    rows = await db.rows("SELECT guild_id FROM removals WHERE removed_at <= ?", (now - KEPT_SECONDS,))
    return [guild_id for (guild_id,) in rows]
