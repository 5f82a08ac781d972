"""A challenge is one day's deal of a solo game: one secret for a whole server, and one try each.

The secret's hash is shown from the start. The tables stay sealed, showing nothing of the deal, until it closes.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Any

from data.database import Database, Reader, Transaction
from data.league.leagues import find_league
from data.tables.match import Match
from data.tables.table import Ending, Table, new_secret
from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Challenge:
    """`day` is an ISO date, and `closes_at` is in Unix seconds."""

    id: int
    guild_id: int
    game: str
    day: str
    secret: str
    closes_at: int

    def is_open(self, now: datetime) -> bool:
        return now.timestamp() < self.closes_at


@dataclass(frozen=True, slots=True)
class Entry:
    """A finished try. Equal points share a place."""

    place: int
    user_id: int | None
    name: str
    points: int
    table_id: int


async def latest(db: Reader, guild_id: int, game: str, count: int) -> list[Challenge]:
    sql = "SELECT * FROM challenges WHERE guild_id = ? AND game = ? ORDER BY day DESC LIMIT ?"
    return [Challenge(*row) for row in await db.rows(sql, (guild_id, game, count))]


async def current(db: Database, guild_id: int, game: str, now: datetime) -> Challenge:
    """The open challenge, made if there is none. A day ends at midnight in the time zone of the server's league."""
    async with db.writing() as tx:
        last = next(iter(await latest(tx, guild_id, game, 1)), None)
        if last is not None and last.is_open(now):
            return last
        league = await find_league(tx, guild_id)
        zone = league.timezone if league else UTC
        day = now.astimezone(zone).date()
        # After a change of time zone, today's date may have had its challenge already.
        while last is not None and day.isoformat() <= last.day:
            day += timedelta(days=1)
        closes_at = int(datetime.combine(day + timedelta(days=1), time(), zone).timestamp())
        sql = "INSERT INTO challenges (guild_id, game, day, secret, closes_at) VALUES (?, ?, ?, ?, ?) RETURNING *"
        (row,) = await tx.rows(sql, (guild_id, game, day.isoformat(), new_secret(), closes_at))
        return Challenge(*row)


def deal_from(challenge: Challenge, table: Table) -> None:
    table.challenge_id, table.secret, table.sealed_until = challenge.id, challenge.secret, challenge.closes_at


async def table_of(db: Reader, challenge_id: int, user_id: int) -> int | None:
    sql = "SELECT table_id FROM tries WHERE challenge_id = ? AND user_id = ?"
    table_id: int | None = await db.value(sql, (challenge_id, user_id))
    return table_id


async def enter(tx: Transaction, table: Table, user_id: int) -> None:
    if table.challenge_id is None:
        return
    if await table_of(tx, table.challenge_id, user_id) is not None:
        raise Refusal("challenge.one_try")
    sql = "INSERT INTO tries (table_id, challenge_id, user_id) VALUES (?, ?, ?)"
    await tx.run(sql, (table.id, table.challenge_id, user_id))


async def finish(tx: Transaction, match: Match) -> str:
    """Enter the score of a table that has just closed. Returns the challenge's day, or nothing if it does not count."""
    table = match.table
    in_time = table.sealed_until is not None and match.clock.wall().timestamp() < table.sealed_until
    if not in_time or table.ending is not Ending.PLAYED:
        return ""
    await tx.run("UPDATE tries SET points = ? WHERE table_id = ?", (match.state.result()[0].points, table.id))
    return str(await tx.value("SELECT day FROM challenges WHERE id = ?", (table.challenge_id,)))


async def due_to_unseal(db: Reader, now: datetime) -> list[int]:
    sql = "SELECT table_id FROM tries JOIN challenges ON id = challenge_id WHERE sealed AND closes_at <= ?"
    return [row[0] for row in await db.rows(sql, (now.timestamp(),))]


async def note_seal(tx: Transaction, table: Table) -> None:
    if table.challenge_id is not None and not table.sealed:
        await tx.run("UPDATE tries SET sealed = 0 WHERE table_id = ?", (table.id,))


async def leaderboard(db: Reader, challenge_id: int) -> list[Entry]:
    sql = """
        SELECT rank() OVER (ORDER BY points DESC), user_id, document ->> '$.players[0].name', points, table_id
        FROM tries JOIN tables ON id = table_id WHERE challenge_id = ? AND points IS NOT NULL
        ORDER BY points DESC, table_id
    """
    return [Entry(*row) for row in await db.rows(sql, (challenge_id,))]


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    sql = """
        SELECT game, CAST(guild_id AS TEXT) AS server, day, table_id AS "table", points
        FROM tries JOIN challenges ON id = challenge_id WHERE user_id = ? ORDER BY table_id
    """
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def erase_person(tx: Transaction, user_id: int) -> None:
    await tx.run("UPDATE tries SET user_id = NULL WHERE user_id = ?", (user_id,))
