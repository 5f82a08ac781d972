"""A league in a real database, worked through the store's own functions."""

from contextlib import asynccontextmanager

import pytest

from data.database import Database
from data.league import reports
from data.league.entering import read_correction, read_result
from data.league.players import member, roster
from data.league.ranking_store import RankingStore
from data.league.results import select
from data.league.reviews import get_case
from data.league.store import default_league
from engine.games import all_games
from engine.league.entering import Typed
from engine.league.league import Actor
from engine.league.season import ALL_TIME
from engine.refusal import Refusal

NOW = 1_780_000_000
ANN, BOB, CHO, DEE, EUN = (Actor(n, name, NOW) for n, name in enumerate(("ann", "bob", "cho", "dee", "eun"), 1))
BOSS = Actor(9, "boss", NOW, organiser=True)


async def all_results(db, league_id):
    """In every state, in order of time and entry."""
    return await select(db, "league_id = ? ORDER BY played_at, number", (league_id,))


class StoredLeague:
    def __init__(self, db, league):
        self.db, self.league, self.ranking_store = db, league, RankingStore(db)

    async def do(self, function, *arguments, **options):
        """Call a store function in a transaction, with the league or its id as the function wants."""
        league = self.league if "league" in function.__annotations__ else self.league.id
        async with self.db.writing() as tx:
            return await function(tx, league, *arguments, **options)

    async def refused(self, function, *arguments, **options):
        with pytest.raises(Refusal) as refusal:
            await (function if hasattr(function, "__self__") else lambda *a, **k: self.do(function, *a, **k))(
                *arguments, **options
            )
        return refusal.value.reason.removeprefix("league.")

    async def read(self, players="ann bob vs cho dee", points="1000 500", game="tichu", time=None):
        typed = Typed(players.replace(" ", ",").replace(",vs,", " vs "), points, time=time)
        return await self.do(read_result, BOSS, all_games()[game], typed, {})

    async def report(self, actor, *arguments, **options):
        return (await self.do(reports.report, actor, await self.read(*arguments, **options))).result.number

    async def enter(self, *arguments, **options):
        number = await self.report(BOSS, *arguments, **options)
        await self.do(reports.confirm, BOSS, number)
        return number

    async def correct(self, actor, number, reason="slip", game=None, **typed):
        old = (await self.case(number)).result
        result = await self.do(read_correction, actor, old, all_games()[game or old.game], Typed(**typed), {})
        await self.do(reports.correct, actor, result, reason)

    async def case(self, number):
        return await get_case(self.db, self.league.id, number)

    async def id_of(self, name):
        return (await roster(self.db, self.league.id)).named(name).id

    async def nets(self, game="tichu", season=ALL_TIME):
        table = (await self.ranking_store.rankings(self.league.id, game)).standings(season)
        return {row.names[0]: row.tally.net for row in table.rows} if table else {}


@asynccontextmanager
async def open_league(path):
    db = await Database.open(path)
    try:
        await db._writer.execute_fetchall("PRAGMA synchronous = OFF")
        async with db.writing() as tx:
            league = await default_league(tx, 100)
            for actor in (ANN, BOB, CHO, DEE, EUN):
                await member(tx, league.id, actor.user_id, actor.name)
        yield StoredLeague(db, league)
    finally:
        await db.close()


@pytest.fixture
async def stored(tmp_path):
    async with open_league(tmp_path / "league.db") as opened:
        yield opened
