"""People's own records, across servers: a row for each person in each finished match."""

from collections import defaultdict
from sqlite3 import Row
from typing import Any

from data.database import Reader, Transaction
from data.tables import history
from engine.events import Seat
from engine.table import career_entries
from engine.table.career import PEOPLE, Career, Entry, Totals, Verdict
from engine.table.match import Match
from engine.table.table import Table


def _totals(rows: list[Row]) -> Totals:
    return Totals().after(Entry(Verdict(row["verdict"]), row["points"], row["best"]) for row in rows)


async def _so_far(db: Reader, user_id: int, table: Table) -> Totals:
    rows = await db.rows(
        "SELECT verdict, points, best FROM career_entries"
        " WHERE user_id = ? AND game = ? AND against = ? AND table_id IS NOT ? ORDER BY closed_at, id",
        (user_id, table.game, career_entries.against(table), table.id),
    )
    return _totals(rows)


async def of_person(db: Reader, user_id: int) -> list[Career]:
    """The one that was played last comes first."""
    groups = defaultdict(list)
    for row in await db.rows("SELECT * FROM career_entries WHERE user_id = ? ORDER BY closed_at, id", (user_id,)):
        groups[row["game"], row["against"]].append(row)
    ordered = sorted(groups.items(), key=lambda group: (group[1][-1]["closed_at"], group[1][-1]["id"]), reverse=True)
    return [Career(*key, max(row["players"] for row in rows), _totals(rows)) for key, rows in ordered]


async def note_start(db: Reader, table: Table) -> None:
    """Give the players of a new match their running totals. Among people, the table's series does that job."""
    if not table.rules.guided and career_entries.against(table) != PEOPLE:
        for player in table.people():
            player.career = await _so_far(db, player.user_id or 0, table)


async def enter(tx: Transaction, match: Match) -> dict[Seat, Entry]:
    """Work out and store the entries of a closed match whose moves are all stored."""
    table = match.table
    found = career_entries.entries(match, await history.makers(tx, table.id), await history.deal_results(tx, match))
    facts = table.id, table.game, career_entries.against(table), len(table.players), table.closed_at or 0
    await tx.run("DELETE FROM career_entries WHERE table_id = ?", (table.id,))
    await tx.run_many(
        "INSERT INTO career_entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(table.players[seat].owner_id, *facts, one.verdict, one.points, one.best) for seat, one in found.items()],
    )
    return found


async def note_end(tx: Transaction, match: Match) -> None:
    """Enter a match that has just closed, and give its players what changed."""
    for seat, entry in (await enter(tx, match)).items():
        player = match.table.players[seat]
        if player.user_id is not None and player.stands_for is None:
            player.career, player.career_entry = await _so_far(tx, player.user_id, match.table), entry


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    sql = (
        'SELECT table_id AS "table", game, against, verdict, points, best FROM career_entries'
        " WHERE user_id = ? ORDER BY closed_at, id"
    )
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def erase_person(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM career_entries WHERE user_id = ?", (user_id,))
