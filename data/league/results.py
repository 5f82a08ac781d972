"""Stored results. These functions store what they are given: checks and permissions come before them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from sqlite3 import Row

import msgspec

from data.database import Parameters, Reader, Transaction
from data.documents import to_json
from data.league import audit
from data.league.audit import encoded
from data.league.bulk import queue_rows
from data.league.players import acting_player
from data.league.store import next_revision
from data.numbering import last_result_number
from engine.league.filed import Filed, ResultState, Source
from engine.league.league import Actor
from engine.league.names import name_key
from engine.league.result import PlayerId, Result
from engine.refusal import Refusal

decode_result = msgspec.json.Decoder(Result).decode


_BY_NUMBER = msgspec.json.Decoder(dict[int, tuple[Result, ResultState]])


def filed_from(row: Row) -> Filed:
    details = (row[column] for column in ("label", "note", "fixture_id", "table_id", "reporter", "revision"))
    return Filed(decode_result(row["document"]), ResultState(row["state"]), Source(row["source"]), *details)


async def select(db: Reader, condition: str, parameters: Parameters) -> list[Filed]:
    return [filed_from(row) for row in await db.rows(f"SELECT * FROM league_results WHERE {condition}", parameters)]


async def get_result(db: Reader, league_id: int, number: int) -> Filed:
    found = await select(db, "league_id = ? AND number = ?", (league_id, number))
    if not found:
        raise Refusal("league.unknown_result", number=number)
    return found[0]


async def fixture_result(db: Reader, fixture_id: int) -> Filed | None:
    """The fixture's one result that is not void."""
    found = await select(db, "fixture_id = ? AND state != 'void'", (fixture_id,))
    return found[0] if found else None


async def _touch(tx: Transaction, league_id: int, games: set[str], revision: int, *, rebuild: bool) -> None:
    await tx.run_many(
        "INSERT INTO league_games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
        " SET revision = ?3, rebuild_revision = max(rebuild_revision, ?4)",
        [(league_id, game, revision, revision if rebuild else 0) for game in games],
    )


async def _drop_totals(tx: Transaction, league_id: int, changed: Sequence[Filed]) -> None:
    """Forget the stored totals that these results, if they count, belong in."""
    earliest: dict[str, tuple[int, int]] = {}
    for result in (filed.result for filed in changed if filed.state is ResultState.CONFIRMED):
        earliest[result.game] = min(result.order, earliest.get(result.game, result.order))
    await tx.run_many(
        "DELETE FROM league_books WHERE league_id = ? AND game = ? AND (last_played_at, last_number) >= (?, ?)",
        [(league_id, game, *order) for game, order in earliest.items()],
    )


async def _require_free_fixture(db: Reader, filed: Filed) -> None:
    if filed.fixture_id is not None and filed.state is not ResultState.VOID:
        other = await fixture_result(db, filed.fixture_id)
        if other is not None and other.result.number != filed.result.number:
            raise Refusal("league.fixture_has_result", number=other.result.number)


async def store_new(
    tx: Transaction, league_id: int, who: PlayerId | None, at: int, batch: Sequence[Filed]
) -> list[Filed]:
    """Number and store results in the order given, each with its line in the trail."""
    revision = await next_revision(tx, league_id)
    last = await last_result_number(tx, league_id)
    stored, rows = [], []
    for number, filed in enumerate(batch, last + 1):
        result = replace(filed.result, number=number)
        filed = replace(filed, result=result, reporter=who, revision=revision)
        await _require_free_fixture(tx, filed)
        stored.append(filed)
        label_key = filed.label and name_key(filed.label)
        about = (filed.source, filed.label, label_key, filed.note, filed.fixture_id, filed.table_id, who, revision)
        rows.append((league_id, number, result.game, result.played_at, filed.state, encoded(result), *about, at))
    queue_rows(tx, "INSERT INTO league_results {rows}", rows)
    for (settled, source), alike in groupby(stored, lambda filed: (filed.state.settled, filed.source)):
        changes = [(None, filed.result) for filed in alike]
        await audit.record_changes(tx, league_id, who, at, "add" if settled else "report", source, "", changes)
    queue_rows(tx, "INSERT INTO league_entries {rows}", _entries(filed.result for filed in stored))
    await _touch(tx, league_id, {filed.result.game for filed in stored}, revision, rebuild=False)
    await _drop_totals(tx, league_id, stored)
    return stored


async def add_results(tx: Transaction, league_id: int, actor: Actor, batch: Sequence[Filed]) -> list[Filed]:
    return await store_new(tx, league_id, await acting_player(tx, league_id, actor), actor.at, batch)


async def add_result(tx: Transaction, league_id: int, actor: Actor, filed: Filed) -> Filed:
    return (await add_results(tx, league_id, actor, [filed]))[0]


def _entries(results: Iterable[Result]) -> list[tuple[PlayerId, int]]:
    return [(player, result.number) for result in results for player in result.players]


async def _as_stored(db: Reader, league_id: int, batch: Sequence[Filed]) -> list[Filed]:
    """The content and state that each has now."""
    numbers = [filed.result.number for filed in batch]
    found = await db.value(
        "SELECT json_group_object(CAST(number AS TEXT), json_array(json(document), state))"
        " FROM json_each(?) CROSS JOIN league_results ON league_id = ? AND number = value",
        (to_json(numbers), league_id),
    )
    stored = _BY_NUMBER.decode(found)
    if missing := set(numbers) - stored.keys():
        raise Refusal("league.unknown_result", number=min(missing))
    return [Filed(*stored[number]) for number in numbers]


def _in_the_trail(old: Result, changed: Filed) -> tuple[Result | None, Result | None]:
    if old != changed.result:
        return old, changed.result
    return (old, None) if changed.state is ResultState.VOID else (None, old)


async def store_changes(
    tx: Transaction,
    league_id: int,
    who: PlayerId | None,
    at: int,
    batch: Sequence[Filed],
    action: str,
    reason: str,
    source: Source,
) -> int:
    """Store results' new content, state, note and reporter. They keep their numbers. Returns their revision."""
    before, revision = await _as_stored(tx, league_id, batch), await next_revision(tx, league_id)
    pairs = list(zip(before, batch, strict=True))
    # A fixture takes one result, so those that come back from being void go last, and one by one.
    returning = [new for old, new in pairs if old.state is ResultState.VOID and new.fixture_id is not None]
    _update(
        tx,
        league_id,
        revision,
        at,
        [new for old, new in pairs if old.state is not ResultState.VOID or not new.fixture_id],
    )
    for new in returning:
        await _require_free_fixture(tx, new)
        _update(tx, league_id, revision, at, [new])
    keys = [(league_id, filed.result.number) for filed in batch]
    queue_rows(tx, "DELETE FROM league_proposals WHERE (league_id, number) IN ({rows})", keys)
    reseated = [(old.result, new.result) for old, new in pairs if set(old.result.players) != set(new.result.players)]
    gone = _entries(old for old, _ in reseated)
    queue_rows(tx, "DELETE FROM league_entries WHERE (player_id, number) IN ({rows})", gone)
    queue_rows(tx, "INSERT INTO league_entries {rows}", _entries(new for _, new in reseated))
    counted = any(old.state is ResultState.CONFIRMED for old in before)
    await _touch(tx, league_id, {filed.result.game for filed in (*before, *batch)}, revision, rebuild=counted)
    await _drop_totals(tx, league_id, [*before, *batch])
    changes = [_in_the_trail(old.result, new) for old, new in pairs]
    await audit.record_changes(tx, league_id, who, at, action, source, reason, changes)
    return revision


def _update(tx: Transaction, league_id: int, revision: int, at: int, batch: Sequence[Filed]) -> None:
    rows = [
        (league_id, new.number, new.game, new.played_at, one.state, encoded(new), one.note, one.reporter, revision, at)
        for one in batch
        for new in [one.result]
    ]
    queue_rows(
        tx,
        "UPDATE league_results SET (game, played_at, state, document, note, reporter, revision, changed_at)"
        " = (c2, c3, c4, c5, c6, c7, c8, c9) FROM ({rows}) WHERE league_id = c0 AND number = c1",
        rows,
    )


async def change_result(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    changed: Filed,
    action: str,
    reason: str = "",
    source: Source = Source.REPORT,
) -> Filed:
    who = await acting_player(tx, league_id, actor)
    revision = await store_changes(tx, league_id, who, actor.at, [changed], action, reason, source)
    return replace(changed, revision=revision)


async def correct_result(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    result: Result,
    reason: str,
    *,
    state: ResultState = ResultState.CONFIRMED,
    source: Source = Source.REPORT,
) -> Filed:
    """Replace the content of the result with this one's number."""
    before = await get_result(tx, league_id, result.number)
    result = replace(result, season_id=before.result.season_id)
    changed = replace(before, result=result, state=state)
    return await change_result(tx, league_id, actor, changed, "correct", reason, source)


async def void_result(
    tx: Transaction, league_id: int, actor: Actor, number: int, reason: str, *, source: Source = Source.REPORT
) -> Filed:
    before = await get_result(tx, league_id, number)
    if before.state is ResultState.VOID:
        raise Refusal("league.already_void", number=number)
    return await change_result(tx, league_id, actor, replace(before, state=ResultState.VOID), "void", reason, source)
