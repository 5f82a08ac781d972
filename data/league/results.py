"""Stored results. These functions store what they are given: checks and permissions come before them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from sqlite3 import Row

import msgspec

from data.database import Parameters, Reader, Transaction
from data.league import audit
from data.league.audit import Source, encoded
from data.league.leagues import Actor, next_revision
from data.league.players import acting_player
from engine.league.names import name_key
from engine.league.result import PlayerId, Result
from engine.refusal import Refusal

decode_result = msgspec.json.Decoder(Result).decode


class State(StrEnum):
    """Only a confirmed result counts. A disputed or overdue one waits for an organiser."""

    PENDING = auto()
    DISPUTED = auto()
    OVERDUE = auto()
    CONFIRMED = auto()
    VOID = auto()

    @property
    def settled(self) -> bool:
        return self in (State.CONFIRMED, State.VOID)


@dataclass(frozen=True, slots=True)
class Filed:
    """A result with what is known about its filing. Its players are as entered: see `Result.merged`."""

    result: Result
    state: State = State.CONFIRMED
    source: Source = Source.REPORT
    label: str | None = None  # The id it was imported with.
    note: str = ""
    fixture_id: int | None = None
    table_id: int | None = None
    reporter: PlayerId | None = None
    revision: int = 0


def filed_from(row: Row) -> Filed:
    details = (row[column] for column in ("label", "note", "fixture_id", "table_id", "reporter", "revision"))
    return Filed(decode_result(row["document"]), State(row["state"]), Source(row["source"]), *details)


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


async def _drop_books(tx: Transaction, league_id: int, changed: Sequence[Filed]) -> None:
    """Forget the stored books that these results, if they count, belong in."""
    earliest: dict[str, tuple[int, int]] = {}
    for result in (filed.result for filed in changed if filed.state is State.CONFIRMED):
        earliest[result.game] = min(result.order, earliest.get(result.game, result.order))
    await tx.run_many(
        "DELETE FROM league_books WHERE league_id = ? AND game = ? AND (last_played_at, last_number) >= (?, ?)",
        [(league_id, game, *order) for game, order in earliest.items()],
    )


async def _require_free_fixture(db: Reader, filed: Filed) -> None:
    if filed.fixture_id is not None and filed.state is not State.VOID:
        other = await fixture_result(db, filed.fixture_id)
        if other is not None and other.result.number != filed.result.number:
            raise Refusal("league.fixture_has_result", number=other.result.number)


async def add_results(tx: Transaction, league_id: int, actor: Actor, batch: Sequence[Filed]) -> list[Filed]:
    """Number and store results in the order given, each with its line in the trail."""
    who = await acting_player(tx, league_id, actor)
    revision = await next_revision(tx, league_id)
    last = await tx.value("SELECT max(number) FROM league_results WHERE league_id = ?", (league_id,)) or 0
    stored, rows, lines = [], [], []
    for number, filed in enumerate(batch, last + 1):
        result = replace(filed.result, number=number)
        filed = replace(filed, result=result, reporter=who, revision=revision)
        await _require_free_fixture(tx, filed)
        stored.append(filed)
        document, label_key = encoded(result), filed.label and name_key(filed.label)
        about = (filed.source, filed.label, label_key, filed.note, filed.fixture_id, filed.table_id, who, revision)
        rows.append((league_id, number, result.game, result.played_at, filed.state, document, *about, actor.at))
        action = "add" if filed.state.settled else "report"
        lines.append(
            (league_id, actor.at, who, action, filed.source, number, "null", document, who in result.players, "")
        )
    await tx.run_many("INSERT INTO league_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    await tx.run_many(audit.INSERT, lines)
    await _enter_players(tx, [filed.result for filed in stored])
    await _touch(tx, league_id, {filed.result.game for filed in stored}, revision, rebuild=False)
    await _drop_books(tx, league_id, stored)
    return stored


async def add_result(tx: Transaction, league_id: int, actor: Actor, filed: Filed) -> Filed:
    return (await add_results(tx, league_id, actor, [filed]))[0]


async def _enter_players(tx: Transaction, results: Sequence[Result]) -> None:
    entries = [(player, result.number) for result in results for player in result.players]
    await tx.run_many("INSERT INTO league_entries VALUES (?, ?)", entries)


async def change_result(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    changed: Filed,
    action: str,
    reason: str = "",
    source: Source = Source.REPORT,
) -> Filed:
    """Store a result's new content, state, note and reporter. It keeps its number, and so its order of entry."""
    new = changed.result
    before = await get_result(tx, league_id, new.number)
    old = before.result
    await _require_free_fixture(tx, changed)
    revision = await next_revision(tx, league_id)
    await tx.run(
        "UPDATE league_results SET game = ?, played_at = ?, state = ?, document = ?, note = ?, reporter = ?,"
        " revision = ?, changed_at = ? WHERE league_id = ? AND number = ?",
        (
            *(new.game, new.played_at, changed.state, encoded(new), changed.note, changed.reporter),
            *(revision, actor.at, league_id, new.number),
        ),
    )
    await tx.run("DELETE FROM league_proposals WHERE league_id = ? AND number = ?", (league_id, new.number))
    gone = [(player, old.number) for player in old.players]
    await tx.run_many("DELETE FROM league_entries WHERE player_id = ? AND number = ?", gone)
    await _enter_players(tx, [new])
    counted = before.state is State.CONFIRMED
    await _touch(tx, league_id, {old.game, new.game}, revision, rebuild=counted)
    await _drop_books(tx, league_id, [before, changed])
    voided = changed.state is State.VOID
    await audit.record(
        tx,
        league_id,
        actor,
        action,
        before=old if voided or old != new else None,
        after=None if voided and old == new else new,
        reason=reason,
        source=source,
    )
    return replace(changed, revision=revision)


async def correct_result(
    tx: Transaction,
    league_id: int,
    actor: Actor,
    result: Result,
    reason: str,
    *,
    state: State = State.CONFIRMED,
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
    if before.state is State.VOID:
        raise Refusal("league.already_void", number=number)
    return await change_result(tx, league_id, actor, replace(before, state=State.VOID), "void", reason, source)
