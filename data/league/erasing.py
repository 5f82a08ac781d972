"""Taking an erased person's names out of every text that a league holds."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

import msgspec

from data.database import Reader, Transaction
from data.documents import to_json
from data.league import audit, posts
from data.league.bulk import queue_rows
from engine.league.audit import Subject, competition_in
from engine.league.csv.contents import erased_key
from engine.league.names import name_key
from engine.league.redaction import Redaction, short_forms
from engine.league.result import PlayerId

_MOST_PATTERNS = 100  # SQLite limits the depth of an expression.


def _like(word: str) -> str:
    """LIKE ignores the case of ASCII alone, so any other letter that has cases becomes a wildcard."""
    return f"%{''.join(one if one.isascii() or one.lower() == one.upper() else '_' for one in word)}%"


async def _candidates(
    db: Reader, league_id: int, table: str, key: str, column: str, redaction: Redaction
) -> list[tuple[int, int | None, str]]:
    """The key, result number and text of the rows that may hold a name. SQLite sifts them far faster than we could."""
    patterns = sorted({_like(max(re.split(r"[\s_%]", name), key=len)) for name in redaction.names})
    patterns = patterns if len(patterns) <= _MOST_PATTERNS else ["%"]
    sieve = " OR ".join([f"{column} LIKE ?"] * len(patterns))
    found = await db.value(
        f"SELECT json_group_array(json_array({key}, {'NULL' if table == 'league_pads' else 'number'}, {column}))"
        f" FROM {table} WHERE league_id = ? AND {column} != '' AND ({sieve})",
        (league_id, *patterns),
    )
    return msgspec.json.decode(found, type=list[tuple[int, int | None, str]])


async def erase_names(tx: Transaction, league_id: int, ids: Sequence[PlayerId], names: Collection[str]) -> None:
    """On their own results, parts of their names go too."""
    anywhere, close_by = Redaction(names), Redaction({*names, *short_forms(names)})
    sql = "SELECT json_group_array(number) FROM league_entries WHERE player_id IN (SELECT value FROM json_each(?))"
    theirs = {None, *msgspec.json.decode(await tx.value(sql, (to_json(ids),)))}

    async def changes(table: str, key: str, column: str) -> list[tuple[int, str, str]]:
        found = await _candidates(tx, league_id, table, key, column, close_by)
        texts = ((row, old, (close_by if number in theirs else anywhere)(old)) for row, number, old in found)
        return [(row, old, new) for row, old, new in texts if new != old]

    for table, key, column in (
        ("league_results", "number", "note"),
        ("league_proposals", "number", "reason"),
        ("league_audit", "id", "reason"),
        ("league_pads", "id", "note"),
    ):
        rows = [(league_id, row, new) for row, _, new in await changes(table, key, column)]
        queue_rows(tx, f"UPDATE {table} SET {column} = c2 FROM ({{rows}}) WHERE league_id = c0 AND {key} = c1", rows)
    queue_rows(
        tx,
        "UPDATE league_results SET label = NULL, label_key = c2 FROM ({rows}) WHERE league_id = c0 AND number = c1",
        [(league_id, number, erased_key(old)) for number, old, _ in await changes("league_results", "number", "label")],
    )
    await _erase_from_titles(tx, league_id, anywhere)
    await _erase_from_subjects(tx, league_id, anywhere)
    posts.all_changed(tx, league_id)
    await tx.run("DELETE FROM csv_uploads WHERE league_id = ?", (league_id,))


async def _erase_from_titles(tx: Transaction, league_id: int, redaction: Redaction) -> None:
    """The id keeps a name apart from any other that has lost the same part."""
    for season_id, name in await tx.rows("SELECT id, name FROM league_seasons WHERE league_id = ?", (league_id,)):
        if redaction(name) != name:
            tx.queue("UPDATE league_seasons SET name = ? WHERE id = ?", (f"{redaction(name)} {season_id}", season_id))
    name = await tx.value("SELECT name FROM leagues WHERE id = ?", (league_id,))
    if redaction(name) != name:
        name = f"{redaction(name)} {league_id}"
        tx.queue("UPDATE leagues SET name = ?, name_key = ? WHERE id = ?", (name, name_key(name), league_id))


def _without(redaction: Redaction, action: str, subject: Subject) -> Subject:
    if about := competition_in(action, subject):
        return replace(about, season=redaction(about.season)).as_subject()
    return redaction(subject) if isinstance(subject, str) else subject


async def _erase_from_subjects(tx: Transaction, league_id: int, redaction: Redaction) -> None:
    """The trail gives the names that seasons and the league have had."""
    sql = "SELECT * FROM league_audit INDEXED BY league_audit_result WHERE league_id = ? AND number IS NULL"
    for line in map(audit.line_from, await tx.rows(sql, (league_id,))):
        subjects = [_without(redaction, line.action, subject) for subject in (line.before, line.after)]
        if subjects != [line.before, line.after]:
            tx.queue("UPDATE league_audit SET before = ?, after = ? WHERE id = ?", (*map(to_json, subjects), line.id))
