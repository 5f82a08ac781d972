"""What a person, a server and a channel have chosen, and the bot's own notes."""

from dataclasses import replace
from typing import Any

import msgspec

from data.database import Database, Reader, Transaction
from data.documents import to_json
from engine.table.settings import PersonalSettings, ServerSettings
from engine.table.table import Table, TableOptions


async def personal(db: Reader, user_id: int) -> PersonalSettings:
    document = await db.value("SELECT document FROM people WHERE user_id = ?", (user_id,))
    return msgspec.json.decode(document or "{}", type=PersonalSettings)


async def change_personal(db: Database, user_id: int, **changes: Any) -> PersonalSettings:
    async with db.writing() as tx:
        changed = replace(await personal(tx, user_id), **changes)
        await tx.run("REPLACE INTO people VALUES (?, ?)", (user_id, to_json(changed)))
    return changed


async def unchecked_zones(db: Reader) -> dict[int, str]:
    """The time zones that were stored just as they were typed, by person."""
    rows = await db.rows(
        "SELECT user_id, json_extract(document, '$.time_zone') AS zone FROM people"
        " WHERE zone != 'UTC' AND json_extract(document, '$.zone_checked') IS NOT 1"
    )
    return {row["user_id"]: row["zone"] for row in rows}


async def server(db: Reader, guild_id: int) -> ServerSettings:
    document = await db.value("SELECT document FROM servers WHERE guild_id = ?", (guild_id,))
    return msgspec.json.decode(document or "{}", type=ServerSettings)


async def change_server(db: Database, guild_id: int, **changes: Any) -> ServerSettings:
    async with db.writing() as tx:
        changed = replace(await server(tx, guild_id), **changes)
        await tx.run("REPLACE INTO servers VALUES (?, ?)", (guild_id, to_json(changed)))
    return changed


async def habit(db: Reader, channel_id: int, opener: str) -> TableOptions | None:
    document = await db.value("SELECT document FROM habits WHERE channel_id = ? AND opener = ?", (channel_id, opener))
    return None if document is None else msgspec.json.decode(document, type=TableOptions)


async def keep_habit(tx: Transaction, table: Table) -> None:
    habit = table.channel_id, table.opener, table.guild_id, to_json(table.rules)
    await tx.run("REPLACE INTO habits VALUES (?, ?, ?, ?)", habit)


async def change_habit(db: Database, table: Table, rules: TableOptions) -> None:
    async with db.writing() as tx:
        await keep_habit(tx, replace(table, rules=rules))


async def forget_habits(db: Database, guild_id: int) -> None:
    """So that a server's new defaults are what each channel starts from."""
    async with db.writing() as tx:
        await tx.run("DELETE FROM habits WHERE guild_id = ?", (guild_id,))


async def note(db: Reader, name: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM notes WHERE name = ?", (name,))
    return value


async def keep_note(db: Database, name: str, value: str) -> None:
    async with db.writing() as tx:
        await tx.run("REPLACE INTO notes VALUES (?, ?)", (name, value))
