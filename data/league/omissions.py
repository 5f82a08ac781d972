"""The bot's matches that a league left out, and why. Its rules may be others by the time somebody looks."""

from dataclasses import dataclass

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from engine.table.verdict import Ruling


@dataclass(frozen=True, slots=True)
class Omission:
    """`at` is when the match ended."""

    at: int
    ruling: Ruling


def note(tx: Transaction, league_id: int, table_id: int, at: int, ruling: Ruling) -> None:
    tx.queue("REPLACE INTO league_omissions VALUES (?, ?, ?)", (league_id, table_id, to_json(Omission(at, ruling))))


async def find(db: Reader, league_id: int, table_id: int) -> Omission | None:
    sql = "SELECT document FROM league_omissions WHERE league_id = ? AND table_id = ?"
    document = await db.value(sql, (league_id, table_id))
    return None if document is None else msgspec.json.decode(document, type=Omission)
