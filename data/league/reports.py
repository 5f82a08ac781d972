"""Results from real tables, and corrections: who may do what."""

from dataclasses import replace

from data.database import Reader, Transaction
from data.league import audit
from data.league.fixtures.settling import against_fixture
from data.league.leagues import Actor, checked_text, next_revision
from data.league.objections import DISPUTED, SAME_EVENING, UNDISPUTED
from data.league.players import Roster, acting_player, roster
from data.league.results import Filed, State, add_result, change_result, correct_result, select, void_result
from data.league.reviews import Case, get_case, refer, unsettled
from data.league.seasons import seasons_of
from engine.league.checks import check_result
from engine.league.result import PlayerId, Result
from engine.league.season import season_of
from engine.refusal import Refusal

MOST_WAITING = 50  # Unsettled reports of one person.


def _own_id(players: Roster, actor: Actor) -> PlayerId | None:
    player = players.of_user(actor.user_id)
    return None if player is None else player.id


def plays_in(players: Roster, actor: Actor, result: Result) -> bool:
    return _own_id(players, actor) in result.merged(players.merges).players


def require_part(players: Roster, actor: Actor, result: Result) -> None:
    if not actor.organiser and not plays_in(players, actor, result):
        raise Refusal("league.players_only")


async def _require_open(db: Reader, league_id: int, actor: Actor, *results: Result) -> None:
    seasons = [] if actor.organiser else await seasons_of(db, league_id)
    for result in results:
        if (season := season_of(result, seasons)) and season.closed:
            raise Refusal("league.season.closed", name=season.name)


def _reason(reason: str) -> str:
    if not checked_text(reason):
        raise Refusal("league.reason_needed")
    return checked_text(reason)


def _opponents(players: Roster, case: Case) -> list[PlayerId]:
    author = case.author and players.current(case.author).id
    sides = case.result.merged(players.merges).sides
    return [player for side in sides if author not in side.players for player in side.players]


def confirmers(players: Roster, case: Case) -> list[PlayerId]:
    """The players on another side than the author's. Reporting a disputed match again needs its disputer's word."""
    opponents, result, merges = _opponents(players, case), case.at_issue, players.merges
    earlier = [one for one in case.earlier if one.player != case.author]
    against = {one.player for one in earlier if one.repeated_by(result, merges)}
    if len(against) > 1:
        return []  # Neither can speak for the other.
    against = against or {one.player for one in earlier if one.player in opponents and one.bears_on(result, merges)}
    return [player for player in opponents if player in against] if against else opponents


def may_confirm(players: Roster, actor: Actor, case: Case) -> bool:
    return actor.organiser or (case.state is State.PENDING and _own_id(players, actor) in confirmers(players, case))


async def find_duplicate(db: Reader, league_id: int, result: Result) -> Filed | None:
    """A result with the same game, players and points at about the same time. One that is unsettled comes first."""
    merges = (await roster(db, league_id)).merges

    def content(one: Result) -> set[tuple[frozenset[PlayerId], int | None, int]]:
        return {(frozenset(side.players), side.points, side.place) for side in one.merged(merges).sides}

    near = await select(
        db,
        "league_id = ?1 AND number IN (SELECT number FROM league_results INDEXED BY league_results_order"
        " WHERE league_id = ?1 AND game = ?2 AND played_at BETWEEN ?3 - ?4 AND ?3 + ?4 AND state != 'void')",
        (league_id, result.game, result.played_at, SAME_EVENING),
    )
    same = [filed for filed in near if content(filed.result) == content(result)]
    return min(same, key=lambda filed: (filed.state.settled, -filed.result.number), default=None)


async def check_report(db: Reader, league_id: int, actor: Actor, result: Result) -> list[Refusal]:
    """Refuse a report that this person cannot make. Returns warnings."""
    players = await roster(db, league_id)
    warnings = check_result(result.merged(players.merges), actor.at)
    require_part(players, actor, result)
    await _require_open(db, league_id, actor, result)
    own = _own_id(players, actor)
    if not actor.organiser and sum(case.author == own for case in await unsettled(db, league_id)) >= MOST_WAITING:
        raise Refusal("league.too_many_waiting", most=MOST_WAITING)
    return warnings


async def report(
    tx: Transaction, league_id: int, actor: Actor, result: Result, note: str = "", fixture_id: int | None = None
) -> Filed:
    """Store a result as pending. Look for a duplicate first."""
    await check_report(tx, league_id, actor, result)
    result, fixture_id = await against_fixture(tx, league_id, result, fixture_id, actor.at)
    filed = Filed(result, State.PENDING, note=checked_text(note), fixture_id=fixture_id)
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
    final = case.at_issue
    if not may_confirm(players, actor, case):
        if case.state is not State.PENDING:
            raise Refusal("league.with_organisers")
        opponent = _own_id(players, actor) in _opponents(players, case)
        raise Refusal("league.disputer_confirms" if opponent else "league.opponent_confirms")
    await _require_open(tx, league_id, actor, case.result, final)
    _require_distinct(players, final)
    if case.proposal:
        await correct_result(tx, league_id, actor, final, "")
    else:
        await change_result(tx, league_id, actor, replace(case.filed, state=State.CONFIRMED), "confirm")


def _require_distinct(players: Roster, result: Result) -> None:
    if len(set(result.merged(players.merges).players)) != len(result.players):
        raise Refusal("league.check.twice")


async def dispute(
    tx: Transaction, league_id: int, actor: Actor, number: int, reason: str = "", revision: int | None = None
) -> None:
    """Each player's dispute stands by itself, so that nobody can withdraw it for them."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    require_part(players, actor, case.result)
    if _own_id(players, actor) in {objection.player for objection in case.objections}:
        raise Refusal("league.disputed_already")
    if case.state is State.DISPUTED:
        await audit.record(tx, league_id, actor, DISPUTED, after=case.at_issue, reason=reason)
    else:
        await refer(tx, league_id, actor, case, State.DISPUTED, reason)


async def withdraw_dispute(
    tx: Transaction, league_id: int, actor: Actor, number: int, revision: int | None = None
) -> None:
    """When the last one is withdrawn, the case waits for an opponent again."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    disputers = {objection.player for objection in case.objections}
    if _own_id(players, actor) not in disputers:
        raise Refusal("league.disputer_only")
    if len(disputers) == 1 and case.proposal is None:
        await change_result(tx, league_id, actor, replace(case.filed, state=State.PENDING), UNDISPUTED)
        return
    await audit.record(tx, league_id, actor, UNDISPUTED, after=case.at_issue)
    if len(disputers) == 1:
        await tx.run(
            "UPDATE league_proposals SET state = ?, revision = ?, changed_at = ? WHERE league_id = ? AND number = ?",
            (State.PENDING, await next_revision(tx, league_id), actor.at, league_id, number),
        )


async def withdraw(tx: Transaction, league_id: int, actor: Actor, number: int, revision: int | None = None) -> None:
    """Its author takes a report or a proposal back, or an organiser turns a proposal down."""
    case, players = await _waiting_case(tx, league_id, number, revision), await roster(tx, league_id)
    own = case.author is not None and players.current(case.author).id == _own_id(players, actor)
    if case.state is State.DISPUTED and not actor.organiser:
        raise Refusal("league.with_organisers")
    if not own and not (actor.organiser and case.proposal):
        raise Refusal("league.author_only")
    if case.proposal:
        await tx.run("DELETE FROM league_proposals WHERE league_id = ? AND number = ?", (league_id, number))
        await audit.record(tx, league_id, actor, "drop_proposal", before=case.proposal.result)
        return
    # Editing makes someone the author, which must not let them erase a loss that an opponent reported.
    first = await tx.value(
        "SELECT actor FROM league_audit WHERE league_id = ? AND number = ? ORDER BY id LIMIT 1", (league_id, number)
    )
    if first != case.author:
        raise Refusal("league.author_only")
    await change_result(tx, league_id, actor, replace(case.filed, state=State.VOID), "withdraw")


def is_final(actor: Actor, filed: Filed) -> bool:
    """An organiser's correction counts at once, unless the result still waits for an opponent's answer."""
    return actor.organiser and filed.state is not State.PENDING


async def correct(
    tx: Transaction, league_id: int, actor: Actor, result: Result, reason: str, revision: int | None = None
) -> list[Refusal]:
    """A correction that is not final waits for confirmation anew, and ends no dispute. Returns warnings."""
    case, players = await _case_as_seen(tx, league_id, result.number, revision), await roster(tx, league_id)
    old, result = case.filed, replace(result, season_id=case.result.season_id)
    require_part(players, actor, old.result)
    await _require_open(tx, league_id, actor, old.result, result)
    warnings = check_result(result.merged(players.merges), actor.at)
    if result == old.result:
        raise Refusal("league.no_change")
    if old.fixture_id is not None and result.game != old.result.game:
        raise Refusal("league.fixture_game")
    waiting = State.DISPUTED if case.state is State.DISPUTED else State.PENDING
    if is_final(actor, old):
        state = State.VOID if old.state is State.VOID else State.CONFIRMED
        await correct_result(tx, league_id, actor, result, _reason(reason), state=state)
    elif not old.state.settled:
        require_part(players, actor, result)
        author = await acting_player(tx, league_id, actor)
        edited = replace(old, result=result, state=waiting, reporter=author)
        await change_result(tx, league_id, actor, edited, "edit", reason)
    elif old.state is State.VOID:
        raise Refusal("league.already_void", number=result.number)
    else:
        row = (audit.encoded(result), _own_id(players, actor), checked_text(reason), waiting)
        await tx.run(
            "REPLACE INTO league_proposals VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (league_id, result.number, *row, await next_revision(tx, league_id), actor.at),
        )
        await audit.record(tx, league_id, actor, "propose", before=old.result, after=result, reason=reason)
    return warnings


async def void(tx: Transaction, league_id: int, actor: Actor, number: int, reason: str) -> None:
    actor.require_organiser()
    await void_result(tx, league_id, actor, number, _reason(reason))


async def restore(tx: Transaction, league_id: int, actor: Actor, number: int, reason: str) -> None:
    actor.require_organiser()
    filed = (await get_case(tx, league_id, number)).filed
    if filed.state is not State.VOID:
        raise Refusal("league.not_void", number=number)
    _require_distinct(await roster(tx, league_id), filed.result)
    await change_result(tx, league_id, actor, replace(filed, state=State.CONFIRMED), "restore", _reason(reason))
