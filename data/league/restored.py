"""Counting a match that was in play in a restored backup. It is filed as void, as its hands may have been known."""

from data.database import Transaction
from data.league import reports
from data.league.leagues import Actor
from data.league.results import select
from engine.refusal import Refusal


async def count_match(tx: Transaction, table_id: int, actors: dict[int, Actor], reason: str) -> None:
    """`actors` has the one who asks, as each of the server's leagues sees them. It counts in those they organise."""
    uncounted = [
        (league_id, actor, filed.result.number)
        for league_id, actor in actors.items()
        for filed in await select(tx, "league_id = ? AND table_id = ? AND state = 'void'", (league_id, table_id))
    ]
    if not uncounted:
        raise Refusal("restored.nothing_to_count")
    if not any(actor.organiser for _, actor, _ in uncounted):
        raise Refusal("league.organisers_only")
    for league_id, actor, number in uncounted:
        if actor.organiser:
            await reports.restore(tx, league_id, actor, number, reason)
