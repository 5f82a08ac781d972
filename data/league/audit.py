"""The trail of who changed what. Rows are only ever added."""

from collections.abc import Sequence
from sqlite3 import Row

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from data.league import posts
from data.league.bulk import queue_rows
from data.league.players import acting_player
from engine.league.audit import AuditLine, Subject
from engine.league.filed import Source
from engine.league.league import Actor, checked_text
from engine.league.result import PlayerId, Result

_SUBJECT: msgspec.json.Decoder[Subject] = msgspec.json.Decoder(Subject)
_INSERT = (
    "INSERT INTO league_audit (league_id, at, actor, action, source, number, before, after, played, reason) {rows}"
)


def encoded(subject: Subject) -> str:
    return to_json(subject)


async def record(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    action: str,
    *,
    before: Subject = None,
    after: Subject = None,
    reason: str = "",
    source: Source = Source.REPORT,
) -> None:
    who = await acting_player(tx, league_id, actor)
    await record_changes(tx, league_id, who, actor.at, action, source, reason, [(before, after)])


async def record_changes(
    tx: Transaction,
    league_id: int,
    who: PlayerId | None,
    at: int,
    action: str,
    source: Source,
    reason: str,
    changes: Sequence[tuple[Subject, Subject]],
) -> None:
    """A line for each pair of before and after. Every change of a result passes here, so its cards hear of it."""
    own, reason, rows = await _ids_of(tx, who), checked_text(reason), []
    for before, after in changes:
        results = [subject for subject in (before, after) if isinstance(subject, Result)]
        played = any(player in own for result in results for player in result.players)
        number = results[0].number if results else None
        rows.append((league_id, at, who, action, source, number, encoded(before), encoded(after), played, reason))
    queue_rows(tx, _INSERT, rows)
    posts.results_changed(tx, league_id, {one.number for pair in changes for one in pair if isinstance(one, Result)})


async def _ids_of(db: Reader, who: PlayerId | None) -> set[PlayerId]:
    """Their own, and those of the guests merged into them."""
    sql = """
        WITH RECURSIVE chain (id) AS (
            SELECT ?1 UNION SELECT league_players.id FROM chain JOIN league_players ON merged_into = chain.id
        ) SELECT id FROM chain
    """
    return set() if who is None else {row[0] for row in await db.rows(sql, (who,))}


def _where(number: int | None) -> str:
    return "league_id = :league" + ("" if number is None else " AND number = :number")


async def count(db: Reader, league_id: int, number: int | None = None) -> int:
    sql = f"SELECT count(*) FROM league_audit WHERE {_where(number)}"
    return int(await db.value(sql, {"league": league_id, "number": number}))


async def trail(
    db: Reader, league_id: int, number: int | None = None, limit: int = -1, offset: int = 0
) -> list[AuditLine]:
    """The league's changes, or one result's, newest first."""
    rows = await db.rows(
        f"SELECT * FROM league_audit WHERE {_where(number)} ORDER BY id DESC LIMIT :limit OFFSET :offset",
        {"league": league_id, "number": number, "limit": limit, "offset": offset},
    )
    return list(map(line_from, rows))


def line_from(row: Row) -> AuditLine:
    return AuditLine(
        row["id"],
        row["at"],
        row["actor"],
        row["action"],
        Source(row["source"]),
        row["number"],
        _SUBJECT.decode(row["before"]),
        _SUBJECT.decode(row["after"]),
        bool(row["played"]),
        row["reason"],
    )
