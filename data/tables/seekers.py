"""Stored wishes for a game, and the tables that may have a seat."""

from collections.abc import Collection
from typing import Any

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from engine.games import all_games
from engine.table.seeking import Seeker
from engine.table.table import Absence

_KEY = "guild_id = ? AND user_id = ? AND opener = ?"


def _key(seeker: Seeker) -> tuple[int, int, str]:
    return seeker.guild_id, seeker.user_id, seeker.opener


async def servers(db: Reader) -> list[int]:
    return [guild_id for (guild_id,) in await db.rows("SELECT DISTINCT guild_id FROM seekers")]


async def of_server(db: Reader, guild_id: int) -> list[Seeker]:
    """Those who have waited longest come first."""
    sql = "SELECT document FROM seekers WHERE guild_id = ? ORDER BY document ->> 'since', user_id"
    return [msgspec.json.decode(document, type=Seeker) for (document,) in await db.rows(sql, (guild_id,))]


async def add(tx: Transaction, seeker: Seeker) -> None:
    await tx.run("REPLACE INTO seekers VALUES (?, ?, ?, ?)", (*_key(seeker), to_json(seeker)))


async def update(tx: Transaction, seeker: Seeker) -> bool:
    """False if its owner has been erased meanwhile."""
    sql = f"UPDATE seekers SET document = ? WHERE {_KEY} RETURNING 1"
    return bool(await tx.rows(sql, (to_json(seeker), *_key(seeker))))


async def remove(tx: Transaction, seekers: Collection[Seeker]) -> None:
    await tx.run_many(f"DELETE FROM seekers WHERE {_KEY}", [_key(seeker) for seeker in seekers])


async def lobbies_in(db: Reader, guild_id: int, channel_id: int, opener: str) -> list[int]:
    rows = await db.rows(
        "SELECT id FROM tables WHERE open AND guild_id = ? AND channel_id = ? AND snapshot IS NULL"
        " AND document ->> 'opener' = ? ORDER BY id",
        (guild_id, channel_id, opener),
    )
    return [table_id for (table_id,) in rows]


async def tables_with_room(db: Reader, guild_id: int) -> list[int]:
    """Those that could have a seat: lobbies, the newest first, and then matches that people can enter."""
    sittings = [key for key, game in all_games().items() if game.sitting]
    rows = await db.rows(
        "SELECT id FROM tables WHERE open AND guild_id = ? AND (snapshot IS NULL OR document ->> '$.rules.absence' = ?"
        " OR game IN (SELECT value FROM json_each(?))) ORDER BY snapshot IS NOT NULL, id DESC",
        (guild_id, Absence.SUBSTITUTE, to_json(sittings)),
    )
    return [table_id for (table_id,) in rows]


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    sql = """
        SELECT CAST(guild_id AS TEXT) AS server, CAST(document ->> 'channel_id' AS TEXT) AS channel, opener AS game,
            document ->> 'since' AS since, document ->> 'until' AS until FROM seekers WHERE user_id = ?
    """
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def erase_person(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM seekers WHERE user_id = ?", (user_id,))
