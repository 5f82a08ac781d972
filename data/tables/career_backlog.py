"""Entering older matches in people's records, a few at a time so that no move waits."""

import logging

from data.tables import careers
from data.tables.store import UNREADABLE, TableStore

log = logging.getLogger(__name__)
MATCHES_AT_ONCE = 5
_ANY = "SELECT table_id FROM career_backlog LIMIT ?"
_OF_PERSON = "SELECT table_id FROM career_backlog JOIN members USING (table_id) WHERE user_id = ? LIMIT ?"


async def work_off(store: TableStore, user_id: int | None = None) -> None:
    """All of it, or one person's matches."""
    query = (_ANY, (MATCHES_AT_ONCE,)) if user_id is None else (_OF_PERSON, (user_id, MATCHES_AT_ONCE))
    while await store.db.rows(*query):
        async with store.db.writing() as tx:
            for (table_id,) in await tx.rows(*query):
                try:
                    await careers.enter(tx, await store.load(table_id, tx))
                except UNREADABLE:
                    log.warning("Table %d cannot be read, so it is in nobody's record", table_id)
                tx.queue("DELETE FROM career_backlog WHERE table_id = ?", (table_id,))
