"""Where the league's public messages are, and which may be behind: the cards of results, and boards of standings."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

from data.database import Reader, Transaction
from data.documents import to_json
from data.league.store import PAUSED_LEAGUES
from engine.league.result import PlayerId

_BEHIND = (
    f"unseen AND league_id NOT IN (SELECT league_id FROM league_import_steps) AND league_id NOT IN {PAUSED_LEAGUES}"
)
_MARK = "UPDATE league_cards SET unseen = unseen + 1 WHERE league_id = ?"


@dataclass(frozen=True, slots=True)
class CardPost:
    """`digest` stands for what the message shows. `unseen` counts the changes since that was checked."""

    message_id: int
    channel_id: int
    league_id: int
    number: int
    language: str
    for_organisers: bool = False
    digest: str = ""
    unseen: int = 1


def add_card(tx: Transaction, card: CardPost) -> None:
    """One that is known already is only checked again."""
    sql = "INSERT INTO league_cards VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET unseen = unseen + 1"
    tx.queue(sql, astuple(card))


def forget_card(tx: Transaction, card: CardPost) -> None:
    tx.queue("DELETE FROM league_cards WHERE message_id = ?", (card.message_id,))


def card_shown(tx: Transaction, card: CardPost, digest: str) -> None:
    """Changes made since `card` was read stay unseen."""
    sql = "UPDATE league_cards SET digest = ?, unseen = unseen - ? WHERE message_id = ?"
    tx.queue(sql, (digest, card.unseen, card.message_id))


def results_changed(tx: Transaction, league_id: int, numbers: Collection[int]) -> None:
    if numbers:
        tx.queue(f"{_MARK} AND number IN (SELECT value FROM json_each(?))", (league_id, to_json(list(numbers))))


def players_changed(tx: Transaction, league_id: int, ids: Collection[PlayerId]) -> None:
    theirs = "SELECT number FROM league_entries WHERE player_id IN (SELECT value FROM json_each(?2))"
    proposed = "SELECT number FROM league_proposals WHERE league_id = ?1"
    tx.queue(f"{_MARK} AND number IN ({theirs} UNION {proposed})", (league_id, to_json(list(ids))))


def all_changed(tx: Transaction, league_id: int) -> None:
    tx.queue(_MARK, (league_id,))


async def cards_behind(db: Reader) -> list[tuple[int, int]]:
    """Each one's server and message, the newest first."""
    rows = await db.rows(
        "SELECT guild_id, message_id FROM league_cards INDEXED BY league_cards_behind"
        f" CROSS JOIN leagues ON id = league_id WHERE {_BEHIND} ORDER BY message_id DESC"
    )
    return [(guild_id, message_id) for guild_id, message_id in rows]


async def card_if_behind(db: Reader, message_id: int) -> CardPost | None:
    row = await db.row(f"SELECT * FROM league_cards WHERE message_id = ? AND {_BEHIND}", (message_id,))
    return None if row is None else CardPost(*row)


@dataclass(frozen=True, slots=True)
class BoardPost:
    """`revision` is the league's when the message was last right, and `digest` stands for what it shows."""

    league_id: int
    game: str
    channel_id: int
    message_id: int
    language: str
    revision: int = -1
    digest: str = ""
    due_at: int | None = None


async def add_board(tx: Transaction, board: BoardPost) -> None:
    await tx.run("REPLACE INTO league_boards VALUES (?, ?, ?, ?, ?, ?, ?, ?)", astuple(board))


async def replace_board(tx: Transaction, old: BoardPost, new: BoardPost | None) -> None:
    """Does nothing if an organiser has posted a newer message meanwhile."""
    gone = await tx.rows(
        "DELETE FROM league_boards WHERE league_id = ? AND game = ? AND channel_id = ? AND message_id = ? RETURNING 1",
        (old.league_id, old.game, old.channel_id, old.message_id),
    )
    if gone and new is not None:
        await add_board(tx, new)


async def stale_boards(db: Reader, now: int, league_id: int | None = None) -> list[tuple[int, int, BoardPost]]:
    """Each with its server, and its league's present revision."""
    rows = await db.rows(
        "SELECT guild_id, leagues.revision, league_boards.* FROM league_boards JOIN leagues ON id = league_id"
        " WHERE (leagues.revision > league_boards.revision OR due_at <= ?) AND league_id = coalesce(?, league_id)"
        f" AND id NOT IN (SELECT league_id FROM league_import_steps) AND id NOT IN {PAUSED_LEAGUES}",
        (now, league_id),
    )
    return [(row[0], row[1], BoardPost(*row[2:])) for row in rows]
