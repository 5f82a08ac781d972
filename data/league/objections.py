"""Who has disputed what. It is read from the trail, which no edit can change."""

from data.database import Reader
from data.league.audit import line_from
from engine.league.objections import SAME_EVENING, Objection, objections_in
from engine.league.result import Result


async def _objections(db: Reader, league_id: int, numbers: str, *parameters: object) -> list[Objection]:
    sql = f"SELECT * FROM league_audit INDEXED BY league_audit_result WHERE league_id = ?1 AND number IN ({numbers})"
    return objections_in(map(line_from, await db.rows(f"{sql} ORDER BY id", (league_id, *parameters))))


async def objections_to(db: Reader, league_id: int, number: int) -> list[Objection]:
    """Those that still stand against a result or its proposed correction, oldest first."""
    return [one for one in await _objections(db, league_id, "?2", number) if not one.upheld]


async def objections_around(db: Reader, league_id: int, result: Result) -> list[Objection]:
    """Those in the result's game that it may be a way round."""
    numbers = """
        SELECT number FROM league_audit AS line INDEXED BY league_audit_disputes
        WHERE league_id = ?1 AND action = 'disputed' AND after ->> 'game' = ?2 AND (
            number = ?3 OR abs(after ->> 'played_at' - ?4) <= ?5
            OR (SELECT state FROM league_results WHERE league_id = ?1 AND number = line.number) = 'disputed'
            OR (SELECT state FROM league_proposals WHERE league_id = ?1 AND number = line.number) = 'disputed'
        )
    """
    return await _objections(db, league_id, numbers, result.game, result.number, result.played_at, SAME_EVENING)
