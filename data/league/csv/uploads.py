"""Files that wait for their organiser's approval. They are kept for an hour, and survive a restart."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import msgspec

from data.database import Database, Reader, Transaction
from data.documents import to_json
from engine.refusal import Refusal

KEPT_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Upload:
    """A file, with the encoding that its organiser named and what else they have said of it."""

    id: int
    content: bytes
    encoding: str | None
    answers: Mapping[str, str]


async def keep(
    db: Database,
    league_id: int,
    user_id: int,
    content: bytes,
    encoding: str | None,
    now: int,
    answers: Mapping[str, str] | None = None,
) -> Upload:
    """Each organiser has one file waiting in a league, so this replaces their last."""
    async with db.writing() as tx:
        upload_id = await tx.value(
            "REPLACE INTO csv_uploads (league_id, user_id, content, encoding, expires, answers)"
            " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            (league_id, user_id, content, encoding, now + KEPT_SECONDS, to_json(answers or {})),
        )
    return Upload(upload_id, content, encoding, answers or {})


async def load(db: Reader, upload_id: int, league_id: int, user_id: int) -> Upload:
    sql = "SELECT content, encoding, answers FROM csv_uploads WHERE id = ? AND league_id = ? AND user_id = ?"
    row = await db.row(sql, (upload_id, league_id, user_id))
    if row is None:
        raise Refusal("csv.upload_gone")
    return Upload(upload_id, row["content"], row["encoding"], msgspec.json.decode(row["answers"], type=dict[str, str]))


async def set_answers(db: Database, upload: Upload, answers: Mapping[str, str]) -> Upload:
    async with db.writing() as tx:
        await tx.run("UPDATE csv_uploads SET answers = ? WHERE id = ?", (to_json(answers), upload.id))
    return replace(upload, answers=answers)


async def drop(tx: Transaction, upload_id: int) -> None:
    await tx.run("DELETE FROM csv_uploads WHERE id = ?", (upload_id,))


async def drop_expired(db: Database, now: int) -> None:
    if await db.value("SELECT 1 FROM csv_uploads WHERE expires <= ?", (now,)):
        async with db.writing() as tx:
            await tx.run("DELETE FROM csv_uploads WHERE expires <= ?", (now,))
