"""A challenge is one day's deal of a solo game: one secret for a whole server, and one try each.

The secret's hash is shown from the start. The tables stay sealed, showing nothing of the deal, until it closes.
The close is stored before anything is shown, so that no change of the wall clock can open a challenge again.
"""

import hmac
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any

import msgspec

from data.database import Database, Reader, Transaction
from data.documents import new_secret
from engine.refusal import Refusal
from engine.table.challenges import Challenge, ChallengeEntry
from engine.table.match import Match
from engine.table.table import MINUTE, Ending, Table

CLOCK_SLACK = 10 * MINUTE  # How far the wall clock may be set back over midnight without closing the new challenge.
_COLUMNS = "id, day, edition, secret, closes_at, closed"
# One whose day has not begun was made by a clock that ran ahead.
_DUE_TO_CLOSE = f"NOT closed AND (closes_at <= ?1 OR opens_at > ?1 + {CLOCK_SLACK})"


async def _select(db: Reader, condition: str, *parameters: object) -> list[Challenge]:
    rows = await db.rows(f"SELECT {_COLUMNS} FROM challenges WHERE {condition}", parameters)
    return [msgspec.convert(dict(row), Challenge, strict=False) for row in rows]


async def _close_due(tx: Transaction, now: datetime) -> None:
    sql = f"UPDATE challenges SET closed = 1, hash_key = NULL WHERE {_DUE_TO_CLOSE} RETURNING id"
    closed = await tx.rows(sql, (now.timestamp(),))
    await tx.run_many("DELETE FROM erased_tries WHERE challenge_id = ?", [tuple(row) for row in closed])


async def close_due(db: Database, now: datetime) -> None:
    if await db.value(f"SELECT 1 FROM challenges WHERE {_DUE_TO_CLOSE}", (now.timestamp(),)):
        async with db.writing() as tx:
            await _close_due(tx, now)


async def latest(db: Database, guild_id: int, game: str, count: int, now: datetime) -> list[Challenge]:
    """The newest first, without those whose day is yet to come."""
    await close_due(db, now)
    condition = "guild_id = ? AND game = ? AND opens_at <= ? ORDER BY id DESC LIMIT ?"
    return await _select(db, condition, guild_id, game, now.timestamp() + CLOCK_SLACK, count)


async def current(db: Database, guild_id: int, game: str, now: datetime, zone: tzinfo) -> Challenge:
    """The open challenge, made if there is none. A day ends at midnight in the time zone of the server's league."""
    is_open = "guild_id = ? AND game = ? AND NOT closed"
    async with db.writing() as tx:
        await _close_due(tx, now)
        if not await _select(tx, is_open, guild_id, game):
            await _add(tx, guild_id, game, now, zone)
        (challenge,) = await _select(tx, is_open, guild_id, game)
        return challenge


async def _add(tx: Transaction, guild_id: int, game: str, now: datetime, zone: tzinfo) -> None:
    day = now.astimezone(zone).date()
    opens_at = int(datetime.combine(day, time(), zone).timestamp())
    # After a change of time zone, today's date may have had its whole day already.
    sql = "SELECT max(day) FROM challenges WHERE guild_id = ? AND game = ? AND closes_at <= ?"
    if last_day := await tx.value(sql, (guild_id, game, now.timestamp())):
        day = max(day, date.fromisoformat(last_day) + timedelta(days=1))
    closes_at = int(datetime.combine(day + timedelta(days=1), time(), zone).timestamp())
    await tx.run(
        "INSERT INTO challenges (guild_id, game, day, edition, secret, opens_at, closes_at)"
        " SELECT ?1, ?2, ?3, count(*) + 1, ?4, ?5, ?6 FROM challenges WHERE guild_id = ?1 AND game = ?2 AND day = ?3",
        (guild_id, game, day.isoformat(), new_secret(), opens_at, closes_at),
    )


async def table_of(db: Reader, challenge_id: int, user_id: int) -> int | None:
    sql = "SELECT table_id FROM tries WHERE challenge_id = ? AND user_id = ?"
    table_id: int | None = await db.value(sql, (challenge_id, user_id))
    return table_id


def _hash(key: str, user_id: int) -> str:
    return hmac.new(bytes.fromhex(key), str(user_id).encode(), "sha256").hexdigest()


async def _has_tried(db: Reader, challenge_id: int, user_id: int) -> bool:
    if await table_of(db, challenge_id, user_id) is not None:
        return True
    key = await db.value("SELECT hash_key FROM challenges WHERE id = ?", (challenge_id,))
    sql = "SELECT 1 FROM erased_tries WHERE challenge_id = ? AND hash = ?"
    return bool(key and await db.value(sql, (challenge_id, _hash(key, user_id))))


async def enter(tx: Transaction, table: Table, user_id: int) -> None:
    if table.challenge_id is None:
        return
    if await _has_tried(tx, table.challenge_id, user_id):
        raise Refusal("challenge.one_try")
    sql = "INSERT INTO tries (table_id, challenge_id, user_id) VALUES (?, ?, ?)"
    await tx.run(sql, (table.id, table.challenge_id, user_id))


async def finish(tx: Transaction, match: Match) -> str:
    """Enter the score of a table that has just closed. Returns the challenge's name, or nothing if it is unranked."""
    table = match.table
    if not table.sealed or table.restored or table.ending is not Ending.PLAYED:
        return ""
    (challenge,) = await _select(tx, "id = ?", table.challenge_id)
    if challenge.closed or match.clock.wall().timestamp() >= challenge.closes_at:
        return ""
    await tx.run("UPDATE tries SET points = ? WHERE table_id = ?", (match.state.result()[0].points, table.id))
    return challenge.name


async def due_to_unseal(db: Reader) -> list[int]:
    sql = "SELECT table_id FROM tries JOIN challenges ON id = challenge_id WHERE sealed AND closed"
    return [row[0] for row in await db.rows(sql)]


async def note_seal(tx: Transaction, table: Table) -> None:
    if table.challenge_id is not None and not table.sealed:
        await tx.run("UPDATE tries SET sealed = 0 WHERE table_id = ?", (table.id,))


async def leaderboard(db: Reader, challenge_id: int) -> list[ChallengeEntry]:
    sql = """
        SELECT rank() OVER (ORDER BY points DESC), user_id, document ->> '$.players[0].name', points, table_id
        FROM tries JOIN tables ON id = table_id WHERE challenge_id = ? AND points IS NOT NULL
        ORDER BY points DESC, table_id
    """
    return [ChallengeEntry(*row) for row in await db.rows(sql, (challenge_id,))]


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    sql = """
        SELECT game, CAST(guild_id AS TEXT) AS server, day, table_id AS "table", points
        FROM tries JOIN challenges ON id = challenge_id WHERE user_id = ? ORDER BY table_id
    """
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def erase_person(tx: Transaction, user_id: int) -> None:
    """Of a try at a challenge that is still open, a keyed hash stays, so that erasing gives no second one."""
    sql = "SELECT id, hash_key FROM tries JOIN challenges ON id = challenge_id WHERE user_id = ? AND NOT closed"
    for challenge_id, key in await tx.rows(sql, (user_id,)):
        key = key or new_secret()
        await tx.run("UPDATE challenges SET hash_key = ? WHERE id = ?", (key, challenge_id))
        await tx.run("INSERT INTO erased_tries VALUES (?, ?)", (challenge_id, _hash(key, user_id)))
    await tx.run("UPDATE tries SET user_id = NULL WHERE user_id = ?", (user_id,))
