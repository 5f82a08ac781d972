"""Reports and proposed corrections that wait for an opponent or an organiser."""

from dataclasses import dataclass, replace

from data.database import Reader, Transaction
from data.league import audit
from data.league.objections import objections_around, objections_to
from data.league.results import change_result, decode_result, get_result, select
from data.league.seasons import seasons_of
from data.league.store import PAUSED_LEAGUES
from engine.league.cases import PATIENCE, Case, ProposedCorrection
from engine.league.filed import ResultState, Source
from engine.league.league import Actor, the_bot
from engine.league.season import season_of

_UNSETTLED = "state IN ('pending', 'disputed', 'overdue')"


@dataclass(frozen=True, slots=True)
class OrganiserNotice:
    """A case that the organisers have yet to hear of."""

    guild_id: int
    league_id: int
    number: int
    channel_id: int | None
    reported_in: int | None
    language: str


async def get_case(db: Reader, league_id: int, number: int) -> Case:
    filed = await get_result(db, league_id, number)
    row = await db.row("SELECT * FROM league_proposals WHERE league_id = ? AND number = ?", (league_id, number))
    seasons = await seasons_of(db, league_id)
    case = Case(filed, outside_seasons=bool(seasons) and season_of(filed.result, seasons) is None)
    if row is not None:
        proposed = decode_result(row["document"])
        proposal = ProposedCorrection(
            proposed, row["proposer"], row["reason"], ResultState(row["state"]), row["revision"]
        )
        case = replace(case, proposal=proposal)
    if case.state is ResultState.DISPUTED:
        return replace(case, objections=tuple(await objections_to(db, league_id, number)))
    if case.state is ResultState.PENDING:
        return replace(case, earlier=tuple(await objections_around(db, league_id, case.at_issue)))
    return case


async def unsettled(db: Reader, league_id: int) -> list[Case]:
    """Oldest first."""
    waiting = (
        f"SELECT number FROM league_results INDEXED BY league_results_unsettled WHERE league_id = ?1 AND {_UNSETTLED}"
    )
    cases = [Case(filed) for filed in await select(db, f"league_id = ?1 AND number IN ({waiting})", (league_id,))]
    proposed = await db.rows("SELECT number FROM league_proposals WHERE league_id = ?", (league_id,))
    cases += [await get_case(db, league_id, row["number"]) for row in proposed]
    return sorted(cases, key=lambda case: case.result.number)


async def refer(
    tx: Transaction, league_id: int, actor: Actor, case: Case, state: ResultState, reason: str = ""
) -> None:
    """Send a case to the organisers, as disputed or overdue."""
    key, source = (league_id, case.result.number), Source.BOT if actor.user_id is None else Source.REPORT
    if case.proposal is None:
        await change_result(tx, league_id, actor, replace(case.filed, state=state), state, reason, source)
    else:
        await tx.run("UPDATE league_proposals SET state = ? WHERE league_id = ? AND number = ?", (state, *key))
        await audit.record(tx, league_id, actor, state, after=case.proposal.result, reason=reason, source=source)
    await tx.run(
        "INSERT INTO league_notices (league_id, number, owed) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET owed = 1", key
    )


async def silent_cases(db: Reader, now: int) -> list[tuple[int, int]]:
    """The league and number of some of the cases that nobody has answered in time."""
    rows = await db.rows(
        "SELECT league_id, number FROM league_results INDEXED BY league_results_unsettled"
        f" WHERE {_UNSETTLED} AND state = 'pending' AND changed_at <= ?1 AND league_id NOT IN {PAUSED_LEAGUES}"
        " UNION ALL SELECT league_id, number FROM league_proposals WHERE state = 'pending' AND changed_at <= ?1"
        f" AND league_id NOT IN {PAUSED_LEAGUES} LIMIT 20",
        (now - PATIENCE,),
    )
    return [(row["league_id"], row["number"]) for row in rows]


async def refer_silent_cases(tx: Transaction, now: int) -> None:
    for league_id, number in await silent_cases(tx, now):
        await refer(tx, league_id, the_bot(now), await get_case(tx, league_id, number), ResultState.OVERDUE)


async def keep_place(tx: Transaction, league_id: int, number: int, channel_id: int | None, language: str) -> None:
    await tx.run(
        "INSERT INTO league_notices VALUES (?1, ?2, ?3, ?4, 0)"
        " ON CONFLICT DO UPDATE SET channel_id = ?3, language = ?4",
        (league_id, number, channel_id, language),
    )


async def owed_notices(db: Reader, league_id: int | None = None, number: int | None = None) -> list[OrganiserNotice]:
    rows = await db.rows(
        "SELECT guild_id, league_id, number, coalesce(leagues.channel_id, league_notices.channel_id),"
        " league_notices.channel_id, language FROM league_notices JOIN leagues ON id = league_id WHERE owed"
        f" AND id = coalesce(?, id) AND number = coalesce(?, number) AND id NOT IN {PAUSED_LEAGUES}",
        (league_id, number),
    )
    return [OrganiserNotice(*row) for row in rows]


async def notice_given(tx: Transaction, notice: OrganiserNotice) -> None:
    sql = "UPDATE league_notices SET owed = 0 WHERE league_id = ? AND number = ?"
    await tx.run(sql, (notice.league_id, notice.number))
