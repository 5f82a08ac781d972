"""A very large league: how soon standings come, how long a correction takes, and how long an import holds up a move."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.import_wait import import_waits
from cogs.kit.workers import Workers
from data.database import Database
from data.league import recount, reports, season_changes
from data.league.players import add_guest
from data.league.ranking_store import RankingStore
from data.league.results import add_results, get_result
from data.league.store import default_league
from engine.game import AnyGame, Scoring
from engine.games import all_games
from engine.league.filed import Filed
from engine.league.league import Actor
from engine.league.result import PlayerId, Result, party, with_places
from render.language import Words
from render.league.standings import standings_page
from render.league.wording import Names

RESULTS, QUICK_RESULTS, PLAYERS, SEASONS, READINGS = 100_000, 20_000, 200, 10, 15
_START, _APART = 1_600_000_000, 600
_ORGANISER = Actor(1, "organiser", 2 * _START, organiser=True)


def _result(game: AnyGame, rng: Random, players: list[PlayerId], index: int) -> Result:
    seated = rng.sample(players, min(max(4, game.seats[0]), game.seats[-1]))
    groups = [seated[::2], seated[1::2]] if game.scoring is Scoring.TEAM else [[player] for player in seated]
    points = [rng.randrange(100) * game.league.point_step for _ in groups]
    if game.league.zero_sum:
        points[-1] -= sum(points)
    return Result(game.key, _START + index * _APART, with_places(map(party, groups, points)))


async def _longest_wait(db: Database, work: Awaitable[object]) -> float:
    """The longest that a table's move would have waited for the event loop and the writers' lock."""
    task, longest = asyncio.ensure_future(work), 0.0
    while not task.done():
        due = perf_counter() + 0.02
        await asyncio.sleep(0.02)
        async with db.writing():
            longest = max(longest, perf_counter() - due)
    await task
    return longest


async def _seconds(work: Callable[[], Awaitable[object]]) -> float:
    start = perf_counter()
    await work()
    return perf_counter() - start


async def _measure(db: Database, workers: Workers, game: AnyGame, rng: Random, count: int) -> dict[str, float]:
    async with db.writing() as tx:
        league = await default_league(tx, count)
        players = [await add_guest(tx, league.id, f"Player {number}") for number in range(PLAYERS)]
        for number in range(SEASONS):
            start = _START + number * count // SEASONS * _APART
            await season_changes.add_season(tx, league, _ORGANISER, f"Season {number}", start)
    ranking_store = RankingStore(db, workers.run)

    async def add(first: int, last: int) -> None:
        for start in range(first, last, 5000):
            batch = [Filed(_result(game, rng, players, index)) for index in range(start, min(start + 5000, last))]
            async with db.writing() as tx:
                await add_results(tx, league.id, _ORGANISER, batch)

    async def standings() -> None:
        rankings = await ranking_store.rankings(league.id, game.key)
        standings = rankings.standings(rankings.seasons[-1])
        assert standings is not None
        standings_page(standings, standings.rows[:10], game.key, "", Names(rankings.roster.names), Words("en"))

    async def correct() -> None:
        async with db.writing() as tx:
            wrong = (await get_result(tx, league.id, 1)).result
            await reports.correct(
                tx, league.id, _ORGANISER, replace(_result(game, rng, players, 0), number=wrong.number), "slip"
            )
        await standings()

    await add(0, count)
    await standings()
    began = perf_counter()
    waited = await _longest_wait(db, correct())
    correction = perf_counter() - began
    await add(count, count + recount.REFRESH - recount.LAG)  # The most that can follow stored totals: the slowest case.
    reading = median([await _seconds(standings) for _ in range(READINGS)])
    return {"standings_ms": reading * 1000, "correction_s": correction, "table_wait_ms": waited * 1000}


async def _both_sizes(path: Path, game: AnyGame, seed: int, count: int) -> dict[str, float]:
    db, workers, rng = await Database.open(path), Workers(1), Random(seed)
    try:
        small = await _measure(db, workers, game, rng, count // 10)
        large = await _measure(db, workers, game, rng, count)
        waits = await import_waits(db, workers, game, seed, quick=count < RESULTS)
    finally:
        workers.close()
        await db.close()
    growth = large["correction_s"] / small["correction_s"]
    return {**large, "growth": growth, "correction_tenth_s": small["correction_s"], "results": count, **waits}


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """All results are of one game, which is the hardest case: a team game, unless `games` names just one."""
    offered = [all_games()[key] for key in games] or list(all_games().values())
    game = max(offered, key=lambda game: (game.scoring is Scoring.TEAM, game.seats[0]))
    with TemporaryDirectory() as folder:
        return asyncio.run(_both_sizes(Path(folder) / "league.db", game, seed, QUICK_RESULTS if quick else RESULTS))
