"""What is stored of a person's play in the bot's DM. It concerns nobody else, so it is deleted outright."""

from typing import Any

import msgspec

from data.database import Reader, Transaction
from engine.table.table import NO_SERVER

_THEIR_TABLES = f"FROM tables WHERE guild_id = {NO_SERVER} AND id IN (SELECT table_id FROM members WHERE user_id = ?)"
_THEIR_HABITS = f"FROM habits WHERE channel_id IN (SELECT channel_id {_THEIR_TABLES})"


async def export_rules(db: Reader, user_id: int) -> dict[str, Any]:
    rows = await db.rows(f"SELECT opener, document {_THEIR_HABITS}", (user_id,))
    return {opener: msgspec.json.decode(document) for opener, document in rows}


async def erase_person(tx: Transaction, user_id: int) -> list[int]:
    """Returns the tables that were deleted."""
    await tx.run(f"DELETE {_THEIR_HABITS}", (user_id,))
    return [table_id for (table_id,) in await tx.rows(f"DELETE {_THEIR_TABLES} RETURNING id", (user_id,))]
