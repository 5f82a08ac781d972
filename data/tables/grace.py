"""Time to move again, for players whose moves the disk may have refused."""

from data.tables.store import TableStore
from engine.table import turns
from engine.table.table import MINUTE

GRACE_SECONDS = MINUTE


async def extend_short_turns(store: TableStore) -> None:
    """Leave every turn at least a minute. Its player is warned again before it runs out."""
    earliest = store.clock.now() + GRACE_SECONDS
    sql = """
        SELECT DISTINCT tables.id FROM tables, json_each(document, '$.players') AS player
        WHERE due_at < ? AND player.value ->> 'turn' NOT NULL AND json_valid(snapshot)
    """
    for (table_id,) in await store.db.rows(sql, (earliest,)):
        async with store.changing(table_id) as match:
            for player in match.table.players:
                if player.turn is not None and (ends := turns.deadline(match, player)) is not None:
                    player.turn.since += max(0, earliest - ends)
