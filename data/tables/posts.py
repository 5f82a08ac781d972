"""Where a table's messages are, and how far they have been brought up to date."""

from collections.abc import Mapping
from enum import StrEnum, auto

from data.database import Reader, Transaction
from data.messages import Post
from engine.table.table import Table


class Role(StrEnum):
    """What a message is for."""

    TABLE = auto()
    PANEL = auto()  # In a DM.
    MENTION = auto()  # In the channel, for someone who gets no DMs.
    NEWS = auto()  # The latest that a slow table has told its channel.
    EPHEMERAL = auto()  # A panel that lives only as long as a click's token, and is not stored.


Address = tuple[Role, int]
PUBLIC: Address = (Role.TABLE, 0)


def main_address(table: Table) -> Address:
    """A table in a DM has no public message, only its player's panel."""
    return (Role.PANEL, next(iter(table.member_ids()), 0)) if table.in_dm else PUBLIC


async def posts_of(db: Reader, table_id: int) -> dict[Address, Post]:
    rows = await db.rows("SELECT * FROM posts WHERE table_id = ?", (table_id,))
    return {
        (Role(row["role"]), row["user_id"]): Post(row["channel_id"], row["message_id"], row["notice"]) for row in rows
    }


async def keep_post(tx: Transaction, post: Post, table_id: int, address: Address) -> None:
    """The message of someone who is no longer named at the table is forgotten."""
    tx.queue("DELETE FROM posts WHERE table_id = ? AND role = ? AND user_id = ?", (table_id, *address))
    tx.queue(
        "INSERT INTO posts SELECT ?1, ?2, ?3, ?4, ?5, ?6"
        " WHERE ?3 = 0 OR ?5 != 0 OR EXISTS (SELECT 1 FROM members WHERE table_id = ?1 AND user_id = ?3)",
        (table_id, *address, post.channel_id, post.message_id, post.notice),
    )


async def table_channels(db: Reader, guild_id: int) -> list[int]:
    """The channels of a server's open tables. It reads only an index, since every start asks it of every server."""
    rows = await db.rows("SELECT DISTINCT channel_id FROM tables WHERE open AND guild_id = ?", (guild_id,))
    return [channel_id for (channel_id,) in rows]


async def untroubled_tables(db: Reader, guild_id: int, channel_id: int) -> list[int]:
    """A channel's open tables that know of no trouble with it."""
    sql = "SELECT id FROM tables WHERE open AND guild_id = ? AND channel_id = ? AND document ->> '$.trouble' IS NULL"
    return [table_id for (table_id,) in await db.rows(sql, (guild_id, channel_id))]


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


async def link_to(db: Reader, table: Table) -> str:
    """The address of the table's main message, or else of its channel."""
    post = (await posts_of(db, table.id)).get(main_address(table))
    link = f"https://discord.com/channels/{'@me' if table.in_dm else table.guild_id}/{table.channel_id}"
    return f"{link}/{post.message_id}" if post and post.channel_id == table.channel_id else link
