"""Standings messages that keep themselves current."""

from dataclasses import astuple, dataclass

from data.database import Reader, Transaction
from data.league.leagues import PAUSED_LEAGUES


@dataclass(frozen=True, slots=True)
class Board:
    """`revision` is the league's when the message was last right, and `digest` stands for what it shows."""

    league_id: int
    game: str
    channel_id: int
    message_id: int
    language: str
    revision: int = -1
    digest: str = ""
    due_at: int | None = None


async def add_board(tx: Transaction, board: Board) -> None:
    await tx.run("REPLACE INTO league_boards VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(board))


async def replace_board(tx: Transaction, old: Board, new: Board | None) -> None:
    """Does nothing if an organiser has posted a newer message meanwhile."""
    gone = await tx.rows(
        "DELETE FROM league_boards WHERE league_id = ? AND game = ? AND channel_id = ? AND message_id = ? RETURNING 1",
        (old.league_id, old.game, old.channel_id, old.message_id),
    )
    if gone and new is not None:
        await add_board(tx, new)


async def stale_boards(db: Reader, now: int, league_id: int | None = None) -> list[tuple[int, int, Board]]:
    """Each with its server, and its league's present revision."""
    rows = await db.rows(
        "SELECT guild_id, leagues.revision, league_boards.* FROM league_boards JOIN leagues ON id = league_id"
        " WHERE (leagues.revision > league_boards.revision OR due_at <= ?) AND league_id = coalesce(?, league_id)"
        f" AND id NOT IN (SELECT league_id FROM league_import_steps) AND id NOT IN {PAUSED_LEAGUES}",
        (now, league_id),
    )
    return [(row[0], row[1], Board(*row[2:])) for row in rows]
