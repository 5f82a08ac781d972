"""Storing results from real tables, their confirmations and disputes, and corrections."""

from dataclasses import replace

from data.database import Reader, Transaction
from data.league import audit
from data.league.fixtures.store import against_fixture
from data.league.players import acting_player, roster
from data.league.results import add_result, change_result, correct_result, select, void_result
from data.league.reviews import get_case, refer, unsettled
from data.league.seasons import seasons_of
from data.league.store import next_revision
from engine.league.cases import Case
from engine.league.filed import Filed, ResultState
from engine.league.league import Actor, checked_text
from engine.league.objections import DISPUTED, SAME_EVENING, UNDISPUTED
from engine.league.reports import (
    check_confirmation,
    check_correction,
    check_dispute,
    check_dispute_withdrawal,
    check_new_report,
    check_restoration,
    check_withdrawal,
    duplicate_among,
    is_final,
    own_id,
    required_reason,
)
from engine.league.result import Result
from engine.refusal import Refusal


async def find_duplicate(db: Reader, league_id: int, result: Result) -> Filed | None:
    near = await select(
        db,
        "league_id = ?1 AND number IN (SELECT number FROM league_results INDEXED BY league_results_order"
        " WHERE league_id = ?1 AND game = ?2 AND played_at BETWEEN ?3 - ?4 AND ?3 + ?4 AND state != 'void')",
        (league_id, result.game, result.played_at, SAME_EVENING),
    )
    return duplicate_among(near, result, (await roster(db, league_id)).merges)


async def check_report(db: Reader, league_id: int, actor: Actor, result: Result) -> list[Refusal]:
    """Refuse a report that this person cannot make. Returns warnings."""
    players, seasons = await roster(db, league_id), await seasons_of(db, league_id)
    return check_new_report(players, seasons, actor, result, await unsettled(db, league_id))


async def report(
    tx: Transaction, league_id: int, actor: Actor, result: Result, note: str = "", fixture_id: int | None = None
) -> Filed:
    """Store a result as pending. Look for a duplicate first."""
    await check_report(tx, league_id, actor, result)
    result, fixture_id = await against_fixture(tx, league_id, result, fixture_id, actor.at)
    filed = Filed(result, ResultState.PENDING, note=checked_text(note), fixture_id=fixture_id)
    return await add_result(tx, league_id, actor, filed)


async def _case_as_seen(db: Reader, league_id: int, number: int, revision: int | None) -> Case:
    case = await get_case(db, league_id, number)
    if revision not in (None, case.revision):
        raise Refusal("league.changed", number=number)
    return case


async def _waiting_case(db: Reader, league_id: int, number: int, revision: int | None) -> Case:
    case = await _case_as_seen(db, league_id, number, revision)
    if case.state.settled:
        raise Refusal("league.settled", number=number)
    return case


async def confirm(tx: Transaction, league_id: int, actor: Actor, number: int, revision: int | None = None) -> None:
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    check_confirmation(players, await seasons_of(tx, league_id), actor, case)
    if case.proposal:
        await correct_result(tx, league_id, actor, case.at_issue, "")
    else:
        await change_result(tx, league_id, actor, replace(case.filed, state=ResultState.CONFIRMED), "confirm")


async def dispute(
    tx: Transaction, league_id: int, actor: Actor, number: int, reason: str = "", revision: int | None = None
) -> None:
    """Each player's dispute stands by itself, so that nobody can withdraw it for them."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    check_dispute(players, actor, case)
    if case.state is ResultState.DISPUTED:
        await audit.record(tx, league_id, actor, DISPUTED, after=case.at_issue, reason=reason)
    else:
        await refer(tx, league_id, actor, case, ResultState.DISPUTED, reason)


async def withdraw_dispute(
    tx: Transaction, league_id: int, actor: Actor, number: int, revision: int | None = None
) -> None:
    """When the last one is withdrawn, the case waits for an opponent again."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    last = check_dispute_withdrawal(players, actor, case)
    if last and case.proposal is None:
        await change_result(tx, league_id, actor, replace(case.filed, state=ResultState.PENDING), UNDISPUTED)
        return
    await audit.record(tx, league_id, actor, UNDISPUTED, after=case.at_issue)
    if last:
        await tx.run(
            "UPDATE league_proposals SET state = ?, revision = ?, changed_at = ? WHERE league_id = ? AND number = ?",
            (ResultState.PENDING, await next_revision(tx, league_id), actor.at, league_id, number),
        )


async def withdraw(tx: Transaction, league_id: int, actor: Actor, number: int, revision: int | None = None) -> None:
    """Its author takes a report or a proposal back, or an organiser turns a proposal down."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    first = await tx.value(
        "SELECT actor FROM league_audit WHERE league_id = ? AND number = ? ORDER BY id LIMIT 1", (league_id, number)
    )
    check_withdrawal(players, actor, case, first)
    if case.proposal:
        await tx.run("DELETE FROM league_proposals WHERE league_id = ? AND number = ?", (league_id, number))
        await audit.record(tx, league_id, actor, "drop_proposal", before=case.proposal.result)
    else:
        await change_result(tx, league_id, actor, replace(case.filed, state=ResultState.VOID), "withdraw")


async def correct(
    tx: Transaction, league_id: int, actor: Actor, result: Result, reason: str, revision: int | None = None
) -> list[Refusal]:
    """A correction that is not final waits for confirmation anew, and ends no dispute. Returns warnings."""
    case, players = await _case_as_seen(tx, league_id, result.number, revision), await roster(tx, league_id)
    old, result = case.filed, replace(result, season_id=case.result.season_id)
    warnings = check_correction(players, await seasons_of(tx, league_id), actor, old, result)
    waiting = ResultState.DISPUTED if case.state is ResultState.DISPUTED else ResultState.PENDING
    if is_final(actor, old):
        state = ResultState.VOID if old.state is ResultState.VOID else ResultState.CONFIRMED
        await correct_result(tx, league_id, actor, result, required_reason(reason), state=state)
    elif not old.state.settled:
        author = await acting_player(tx, league_id, actor)
        edited = replace(old, result=result, state=waiting, reporter=author)
        await change_result(tx, league_id, actor, edited, "edit", reason)
    else:
        row = (audit.encoded(result), own_id(players, actor), checked_text(reason), waiting)
        await tx.run(
            "REPLACE INTO league_proposals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (league_id, result.number, *row, await next_revision(tx, league_id), actor.at),
        )
        await audit.record(tx, league_id, actor, "propose", before=old.result, after=result, reason=reason)
    return warnings


async def void(tx: Transaction, league_id: int, actor: Actor, number: int, reason: str) -> None:
    actor.require_organiser()
    await void_result(tx, league_id, actor, number, required_reason(reason))


async def restore(tx: Transaction, league_id: int, actor: Actor, number: int, reason: str) -> None:
    actor.require_organiser()
    filed = (await get_case(tx, league_id, number)).filed
    check_restoration(await roster(tx, league_id), filed)
    await change_result(
        tx, league_id, actor, replace(filed, state=ResultState.CONFIRMED), "restore", required_reason(reason)
    )
