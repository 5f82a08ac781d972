"""Files that wait for their organiser's approval. They are kept for an hour, and survive a restart."""

from dataclasses import dataclass

from data.database import Database, Reader, Transaction
from engine.refusal import Refusal

KEPT_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Upload:
    """A file, and the encoding that its organiser named."""

    id: int
    content: bytes
    encoding: str | None


async def keep(db: Database, league_id: int, user_id: int, content: bytes, encoding: str | None, now: int) -> Upload:
    """Each organiser has one file waiting in a league, so this replaces their last."""
    async with db.writing() as tx:
        upload_id = await tx.value(
            "REPLACE INTO csv_uploads (league_id, user_id, content, encoding, expires) VALUES (?, ?, ?, ?, ?)"
            " RETURNING id",
            (league_id, user_id, content, encoding, now + KEPT_SECONDS),
        )
    return Upload(upload_id, content, encoding)


async def load(db: Reader, upload_id: int, league_id: int, user_id: int) -> Upload:
    sql = "SELECT id, content, encoding FROM csv_uploads WHERE id = ? AND league_id = ? AND user_id = ?"
    row = await db.row(sql, (upload_id, league_id, user_id))
    if row is None:
        raise Refusal("csv.upload_gone")
    return Upload(*row)


async def drop(tx: Transaction, upload_id: int) -> None:
    await tx.run("DELETE FROM csv_uploads WHERE id = ?", (upload_id,))


async def drop_expired(db: Database, now: int) -> None:
    if await db.value("SELECT 1 FROM csv_uploads WHERE expires <= ?", (now,)):
        async with db.writing() as tx:
            await tx.run("DELETE FROM csv_uploads WHERE expires <= ?", (now,))
