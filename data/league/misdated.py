"""Results that a host's clock dated in the future, where they would count in the wrong season and order."""

from dataclasses import replace

from data.database import Database, Reader
from data.league.results import correct_result, get_result
from engine.league.filed import Source
from engine.league.league import the_bot

SLACK_SECONDS = 3600
AT_ONCE = 20


async def _misdated(db: Reader, now: int) -> list[tuple[int, int]]:
    """An import brings its own dates. A result that waits for an answer is left until it has one."""
    rows = await db.rows(
        "SELECT league_id, number FROM league_games CROSS JOIN league_results AS result"
        " INDEXED BY league_results_order USING (league_id, game)"
        " WHERE played_at > ? AND state = 'confirmed' AND source != ?"
        " AND league_id NOT IN (SELECT league_id FROM league_import_steps) AND NOT EXISTS"
        " (SELECT 1 FROM league_proposals WHERE league_id = result.league_id AND number = result.number)"
        " ORDER BY number LIMIT ?",
        (now + SLACK_SECONDS, Source.IMPORT, AT_ONCE),
    )
    return [(league_id, number) for league_id, number in rows]


async def redate(db: Database, now: int) -> None:
    """Correct them to `now`, which must not come from the host's clock: that may as well be behind."""
    while await _misdated(db, now):
        async with db.writing() as tx:
            for league_id, number in await _misdated(tx, now):
                result = replace((await get_result(tx, league_id, number)).result, played_at=now)
                await correct_result(tx, league_id, the_bot(now), result, "", source=Source.BOT)
