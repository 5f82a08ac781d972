"""Where a table's messages are, and how far they have been brought up to date."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from data.database import Database, Reader, Transaction


class Role(StrEnum):
    """What a message is for."""

    TABLE = auto()
    PANEL = auto()  # In a DM.
    MENTION = auto()  # In the channel, for someone who gets no DMs.
    EPHEMERAL = auto()  # A panel that lives only as long as a click's token, and is not stored.


Address = tuple[Role, int]
PUBLIC: Address = (Role.TABLE, 0)


@dataclass(frozen=True, slots=True)
class Post:
    """A message, and the number of the last notice that it delivered."""

    channel_id: int
    message_id: int
    notice: int


async def posts_of(db: Reader, table_id: int) -> dict[Address, Post]:
    rows = await db.rows("SELECT * FROM posts WHERE table_id = ?", (table_id,))
    return {
        (Role(row["role"]), row["user_id"]): Post(row["channel_id"], row["message_id"], row["notice"]) for row in rows
    }


async def keep_post(db: Database, table_id: int, address: Address, post: Post, replaced: Post | None = None) -> None:
    async with db.writing() as tx:
        if replaced is not None and replaced.message_id:
            tx.queue("REPLACE INTO leftovers VALUES (?, ?)", (replaced.message_id, replaced.channel_id))
        tx.queue(
            "REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)",
            (table_id, *address, post.channel_id, post.message_id, post.notice),
        )


async def leftovers(db: Reader, limit: int) -> list[Post]:
    rows = await db.rows("SELECT * FROM leftovers ORDER BY message_id LIMIT ?", (limit,))
    return [Post(row["channel_id"], row["message_id"], 0) for row in rows]


async def forget_leftover(db: Database, post: Post) -> None:
    async with db.writing() as tx:
        tx.queue("DELETE FROM leftovers WHERE message_id = ?", (post.message_id,))


async def table_shown_by(db: Reader, message_id: int) -> int | None:
    """The open table whose public message this is."""
    table_id: int | None = await db.value(
        "SELECT id FROM posts JOIN tables ON id = table_id WHERE message_id = ? AND role = ? AND open",
        (message_id, Role.TABLE),
    )
    return table_id


async def unpublished(db: Reader) -> list[int]:
    return [row["id"] for row in await db.rows("SELECT id FROM tables WHERE published < revision")]


async def mark_published(tx: Transaction, revisions: Mapping[int, int]) -> None:
    batch = [(revision, table_id) for table_id, revision in revisions.items()]
    await tx.run_many("UPDATE tables SET published = ? WHERE id = ?", batch)
