"""Packing finished matches in the background. Every step is a short transaction, after which a stop loses nothing."""

import asyncio
import logging
import zlib

from data.database import Database
from data.tables import history, packing
from data.tables.packing import FIRST_STATE_LINE, LINES_IN_A_PART, PACKED
from data.tables.store import UNREADABLE

log = logging.getLogger(__name__)
ROWS_AT_ONCE = 100
# Setting the id has SQLite place the row anew, beside its neighbours. Otherwise it would keep a page to itself.
_STORE = "UPDATE tables SET id = id, document = ?, snapshot = ?, packed = ? WHERE id = ? AND document = ? RETURNING 1"


async def work_off(db: Database) -> None:
    await db.shrink()  # A stop may have come before the last one, or a server may have been deleted.
    while table_id := await db.value("SELECT min(table_id) FROM packing_backlog"):
        try:
            await _pack(db, table_id)
        except UNREADABLE:
            log.warning("Table %d cannot be read, so it stays unpacked", table_id)
            async with db.writing() as tx:
                tx.queue("DELETE FROM packing_backlog WHERE table_id = ?", (table_id,))
        await db.shrink()


async def _pack(db: Database, table_id: int) -> None:
    """If the table changes meanwhile, it stays in the backlog."""
    row = await db.row("SELECT document, snapshot, packed FROM tables WHERE id = ?", (table_id,))
    if row is None:
        return
    document, snapshot, packed = row
    if snapshot != PACKED:
        short, ending = packing.split_table(document, snapshot)
        if packed is None:
            packed = await _packed_moves(db, table_id, ending)
        else:
            packed = await asyncio.to_thread(packing.with_ending, packed, ending)
        async with db.writing() as tx:
            if not await tx.rows(_STORE, (short, PACKED, packed, table_id, document)):
                return
    await _drop_rows(db, table_id)


async def _packed_moves(db: Database, table_id: int, ending: bytes) -> bytes:
    """A part at a time, so that a sitting of any length needs little memory."""
    listed = await history.listed_rows(db, table_id)
    if any(move.number != at for at, move in enumerate(history.MOVES.decode(listed))):
        raise ValueError("a move is missing")
    heading, parts = [ending, listed], list[bytes]()
    sql = "SELECT snapshot FROM moves WHERE table_id = ? ORDER BY number LIMIT ? OFFSET ?"
    while True:
        done = max(0, len(parts) * LINES_IN_A_PART - FIRST_STATE_LINE)
        rows = await db.rows(sql, (table_id, LINES_IN_A_PART - len(heading), done))
        if not rows and not heading:
            return packing.join_parts(parts)
        parts.append(await asyncio.to_thread(_pack_part, heading, [row[0] for row in rows]))
        heading = []


def _pack_part(heading: list[bytes], snapshots: list[bytes]) -> bytes:
    return packing.pack_part([*heading, *map(zlib.decompress, snapshots)])


async def _drop_rows(db: Database, table_id: int) -> None:
    some = "DELETE FROM moves WHERE rowid IN (SELECT rowid FROM moves WHERE table_id = ? LIMIT ?) RETURNING 1"
    done = "DELETE FROM packing_backlog WHERE table_id = (SELECT id FROM tables WHERE id = ? AND snapshot = ?)"
    while True:
        async with db.writing() as tx:
            if len(await tx.rows(some, (table_id, ROWS_AT_ONCE))) < ROWS_AT_ONCE:
                tx.queue(done, (table_id, PACKED))
                return
