"""What the sender stores for every lasting message: sends that may have arrived, and messages to delete."""

from dataclasses import dataclass

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json


@dataclass(frozen=True, slots=True)
class Post:
    """A message, and the number of the last notice that it delivered. `message_id` is 0 if there is none now."""

    channel_id: int
    message_id: int
    notice: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """A send that has begun. `near` is the id that a message made at that moment would have."""

    channel_id: int
    notice: int
    nonce: str
    near: int
    fingerprint: str


async def attempts(db: Reader) -> dict[str, Attempt]:
    rows = await db.rows("SELECT key, document FROM send_attempts")
    return {key: msgspec.json.decode(document, type=Attempt) for key, document in rows}


def keep_attempt(tx: Transaction, key: str, attempt: Attempt | None) -> None:
    if attempt is None:
        tx.queue("DELETE FROM send_attempts WHERE key = ?", (key,))
    else:
        tx.queue("REPLACE INTO send_attempts VALUES (?, ?)", (key, to_json(attempt)))


async def leftovers(db: Reader, limit: int) -> list[Post]:
    """Messages that others have replaced, until they are known to be deleted."""
    rows = await db.rows("SELECT * FROM leftovers ORDER BY message_id LIMIT ?", (limit,))
    return [Post(row["channel_id"], row["message_id"], 0) for row in rows]


def keep_leftover(tx: Transaction, post: Post) -> None:
    tx.queue("REPLACE INTO leftovers VALUES (?, ?)", (post.message_id, post.channel_id))


def forget_leftover(tx: Transaction, post: Post) -> None:
    tx.queue("DELETE FROM leftovers WHERE message_id = ?", (post.message_id,))
