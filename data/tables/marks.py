"""Marks: what a person has achieved in a game, on any server. The game says what a match earns."""

from typing import Any

from data.database import Reader, Transaction
from data.tables import history
from engine.events import Seat
from engine.refusal import Refusal
from engine.table.computer_share import played_by_computer
from engine.table.match import Match
from engine.table.report import MatchReport
from engine.table.table import Ending


async def held(db: Reader, user_id: int, game: str) -> list[str]:
    sql = "SELECT mark FROM marks WHERE user_id = ? AND game = ? ORDER BY id"
    return [row[0] for row in await db.rows(sql, (user_id, game))]


async def latest_table(db: Reader, user_id: int, game: str) -> int | None:
    """The match that last gave this person a mark, unless it was deleted with its server."""
    sql = "SELECT table_id FROM marks WHERE user_id = ? AND game = ? ORDER BY id DESC LIMIT 1"
    table_id: int | None = await db.value(sql, (user_id, game))
    return table_id


async def on_offer(db: Reader, match: Match, user_id: int) -> list[str]:
    """The marks that this match earned the person, less those that other matches gave them."""
    seat = match.seat_for(user_id)
    others = set(await held(db, user_id, match.table.game)) - {match.table.players[seat].mark}
    return [mark for mark in match.marks(seat) if mark not in others]


async def _makers(db: Reader, match: Match, seat: Seat) -> list[str]:
    """How each of the seat's moves came about, including those that are not stored yet."""
    stored = [move.made_by for move in await history.moves_of(db, match.table.id) if move.seat == seat]
    return [*stored, *(step.made_by for step in match.steps if step.seat == seat)]


async def award(db: Reader, match: Match, report: MatchReport) -> None:
    """Give each person who played the match out the first mark on offer."""
    for player in (player for side in report.sides for player in side.players):
        own_play = match.table.ending is Ending.PLAYED and not player.status
        if not own_play or player.user_id is None or not match.marks(player.seat):
            continue
        if not played_by_computer(await _makers(db, match, player.seat)):
            match.table.players[player.seat].mark = next(iter(await on_offer(db, match, player.user_id)), "")


async def claim(db: Reader, match: Match, user_id: int, mark: str) -> None:
    """Swap the mark that a match gave for another that it earned."""
    player = match.table.players[match.seat_for(user_id)]
    if not player.mark or mark not in await on_offer(db, match, user_id):
        raise Refusal("marks.not_on_offer")
    player.mark = mark


async def keep(tx: Transaction, match: Match) -> None:
    table = match.table
    await tx.run_many(
        "INSERT INTO marks (user_id, game, mark, table_id) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (table_id, user_id) DO UPDATE SET mark = excluded.mark",
        [(player.user_id, table.game, player.mark, table.id) for player in table.players if player.mark],
    )


async def export_person(db: Reader, user_id: int) -> list[dict[str, Any]]:
    sql = 'SELECT game, mark, table_id AS "table" FROM marks WHERE user_id = ? ORDER BY id'
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def erase_person(tx: Transaction, user_id: int) -> None:
    await tx.run("DELETE FROM marks WHERE user_id = ?", (user_id,))
