import asyncio
from dataclasses import replace
from random import Random

import pytest

from data.league import ranking_store, recount, season_changes
from data.league.players import add_guest
from data.league.ranking_store import RankingStore
from data.league.results import add_result, add_results, correct_result, void_result
from engine.league.filed import Filed
from engine.league.season import Partners, SeasonRules
from engine.league.totals import Totals, totals_from
from tests.data.league.stored_league import BOSS
from tests.engine.league.results import random_result


@pytest.fixture(autouse=True)
def _small_checkpoints(monkeypatch):
    monkeypatch.setattr(recount, "LAG", 2)
    monkeypatch.setattr(recount, "REFRESH", 4)
    monkeypatch.setattr(ranking_store, "QUICK", 8)


async def fill(stored, rng, count):
    players = [await stored.do(add_guest, name) for name in "pqrstuvw"]
    batch = [Filed(random_result(rng, players, moment // 2)) for moment in range(count)]
    return players, {one.result.number: one.result for one in await stored.do(add_results, BOSS, batch)}


async def assert_as_if_entered_right(stored, right):
    for game in ("tichu", "gostop"):
        rankings = await stored.ranking_store.rankings(stored.league.id, game)
        assert rankings.totals == totals_from(right.values(), rankings.seasons).get(game, Totals(game))


@pytest.mark.parametrize("seed", range(2))
async def test_correcting_a_result_equals_having_entered_it_right(stored, seed):
    rng = Random(seed)
    players, right = await fill(stored, rng, 40)
    season = await stored.do(season_changes.add_season, BOSS, "S", 5, 15)
    for step in range(50):
        other, number = random_result(rng, players, rng.randrange(20 + step)), rng.choice(list(right))
        match rng.choice(("add", "add", "correct", "correct", "void", "season")):
            case "add":
                added = (await stored.do(add_result, BOSS, Filed(other))).result
                right[added.number] = added
            case "correct":
                right[number] = replace(other, number=number)
                await stored.do(correct_result, BOSS, right[number], "slip")
            case "void":
                del right[number]
                await stored.do(void_result, BOSS, number, "slip")
            case "season":
                rules = SeasonRules(partners=rng.choice(list(Partners)))
                await stored.do(season_changes.set_rules, BOSS, season.id, "tichu", rules)
                await stored.do(season_changes.change_season, BOSS, season.id, end=rng.randrange(6, 40))
        await assert_as_if_entered_right(stored, right)
    assert await stored.db.value("SELECT count(*) FROM league_books") == 2


@pytest.mark.parametrize("change", ["void", "backdate", "append"])
async def test_a_change_during_a_recount_is_neither_held_up_nor_lost(stored, change):
    rng = Random(1)
    _, right = await fill(stored, rng, 40)
    oldest, runs = next(one for one in right.values() if one.game == "tichu"), []

    async def interrupted(function, *arguments):
        checkpoint = function(*arguments)
        runs.append(arguments[-1])
        if len(runs) == 1 and change == "void":
            await stored.do(void_result, BOSS, right.pop(oldest.number).number, "slip")
        elif len(runs) == 1:
            late = replace(oldest, played_at=0 if change == "backdate" else 99)
            added = (await stored.do(add_result, BOSS, Filed(late))).result
            right[added.number] = added
        return checkpoint

    stored.ranking_store = RankingStore(stored.db, interrupted)

    await asyncio.wait_for(assert_as_if_entered_right(stored, right), 20)

    assert runs.count("tichu") == (1 if change == "append" else 2)


async def test_a_crash_in_the_middle_of_a_recount_loses_nothing(stored):
    _, right = await fill(stored, Random(2), 40)
    await assert_as_if_entered_right(stored, right)
    await stored.do(void_result, BOSS, 1, "slip")

    async def crash(function, *arguments):
        function(*arguments)
        raise SystemError

    with pytest.raises(SystemError):
        await RankingStore(stored.db, crash).rankings(stored.league.id, right.pop(1).game)

    await assert_as_if_entered_right(stored, right)


async def test_readers_share_one_recount_and_the_newest_results_need_none(stored):
    _, right = await fill(stored, Random(3), 40)
    runs = []

    async def counted(function, *arguments):
        runs.append(function)
        return await asyncio.to_thread(function, *arguments)

    keeper = RankingStore(stored.db, counted)
    await asyncio.gather(*(keeper.rankings(stored.league.id, right[40].game) for _ in range(3)))
    await stored.do(void_result, BOSS, 40, "slip")
    await keeper.rankings(stored.league.id, right[40].game)

    assert len(runs) == 1
