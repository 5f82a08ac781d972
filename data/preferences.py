"""What a person, a server and a channel have chosen, and the bot's own notes."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from data.database import Database, Reader, Transaction
from data.documents import to_json
from data.tables.table import Rules, Table


@dataclass(frozen=True, slots=True)
class Personal:
    """One person's settings, on every server."""

    language: str | None = None
    by_dm: bool = True
    dms_closed: bool = False
    auto_pass: bool = False
    remind_hours: int = 0
    time_zone: str = "UTC"
    quiet_hours: tuple[int, int] | None = None
    zone_checked: bool = False  # Whether `time_zone` came from `read_zone`, or its owner has been asked about it.

    @property
    def own_zone(self) -> str | None:
        """None if they have never given one."""
        return self.time_zone if self.zone_checked or self.time_zone != "UTC" else None

    def quiet_until(self, moment: datetime) -> datetime | None:
        """When the quiet hours that `moment` falls in end, or None if it falls outside them."""
        if self.quiet_hours is None:
            return None
        start, end = self.quiet_hours
        local = moment.astimezone(ZoneInfo(self.time_zone))
        if (local.hour - start) % 24 >= (end - start) % 24:
            return None
        day = local.date() + timedelta(days=local.hour >= end)
        return datetime.combine(day, time(end, fold=local.fold), local.tzinfo).astimezone(UTC)


@dataclass(frozen=True, slots=True)
class Server:
    """What a server's moderators have set. `rules` is keyed by the command that opens the table."""

    language: str | None = None
    channels: tuple[int, ...] = ()
    turn_seconds: int | None = None
    lobby_minutes: int = 30
    timeouts_allowed: int = 2
    rules: dict[str, Rules] = field(default_factory=dict)


async def personal(db: Reader, user_id: int) -> Personal:
    document = await db.value("SELECT document FROM people WHERE user_id = ?", (user_id,))
    return msgspec.json.decode(document or "{}", type=Personal)


async def change_personal(db: Database, user_id: int, **changes: Any) -> Personal:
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


async def server(db: Reader, guild_id: int) -> Server:
    document = await db.value("SELECT document FROM servers WHERE guild_id = ?", (guild_id,))
    return msgspec.json.decode(document or "{}", type=Server)


async def change_server(db: Database, guild_id: int, **changes: Any) -> Server:
    async with db.writing() as tx:
        changed = replace(await server(tx, guild_id), **changes)
        await tx.run("REPLACE INTO servers VALUES (?, ?)", (guild_id, to_json(changed)))
    return changed


async def habit(db: Reader, channel_id: int, opener: str) -> Rules | None:
    document = await db.value("SELECT document FROM habits WHERE channel_id = ? AND opener = ?", (channel_id, opener))
    return None if document is None else msgspec.json.decode(document, type=Rules)


async def keep_habit(tx: Transaction, table: Table) -> None:
    habit = table.channel_id, table.opener, table.guild_id, to_json(table.rules)
    await tx.run("REPLACE INTO habits VALUES (?, ?, ?, ?)", habit)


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
