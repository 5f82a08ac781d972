import asyncio
from dataclasses import replace
from random import Random

import pytest

from data.league import books, ledgers, season_changes
from data.league.ledgers import Ledgers
from data.league.players import add_guest
from data.league.results import Filed, add_result, add_results, correct_result, void_result
from engine.league.book import Book, books_from
from engine.league.season import Partners, TableRules
from tests.data.league.office import BOSS
from tests.engine.league.results import random_result


@pytest.fixture(autouse=True)
def _small_books(monkeypatch):
    monkeypatch.setattr(books, "LAG", 2)
    monkeypatch.setattr(books, "REFRESH", 4)
    monkeypatch.setattr(ledgers, "QUICK", 8)


async def fill(office, rng, count):
    players = [await office.do(add_guest, name) for name in "pqrstuvw"]
    batch = [Filed(random_result(rng, players, moment // 2)) for moment in range(count)]
    return players, {one.result.number: one.result for one in await office.do(add_results, BOSS, batch)}


async def assert_as_if_entered_right(office, right):
    for game in ("tichu", "gostop"):
        ledger = await office.ledgers.ledger(office.league.id, game)
        assert ledger.book == books_from(right.values(), ledger.seasons).get(game, Book(game))


@pytest.mark.parametrize("seed", range(2))
async def test_correcting_a_result_equals_having_entered_it_right(office, seed):
    rng = Random(seed)
    players, right = await fill(office, rng, 40)
    season = await office.do(season_changes.add_season, BOSS, "S", 5, 15)
    for step in range(50):
        other, number = random_result(rng, players, rng.randrange(20 + step)), rng.choice(list(right))
        match rng.choice(("add", "add", "correct", "correct", "void", "season")):
            case "add":
                added = (await office.do(add_result, BOSS, Filed(other))).result
                right[added.number] = added
            case "correct":
                right[number] = replace(other, number=number)
                await office.do(correct_result, BOSS, right[number], "slip")
            case "void":
                del right[number]
                await office.do(void_result, BOSS, number, "slip")
            case "season":
                rules = TableRules(partners=rng.choice(list(Partners)))
                await office.do(season_changes.set_rules, BOSS, season.id, "tichu", rules)
                await office.do(season_changes.change_season, BOSS, season.id, end=rng.randrange(6, 40))
        await assert_as_if_entered_right(office, right)
    assert await office.db.value("SELECT count(*) FROM league_books") == 2


@pytest.mark.parametrize("change", ["void", "backdate", "append"])
async def test_a_change_during_a_recount_is_neither_held_up_nor_lost(office, change):
    rng = Random(1)
    _, right = await fill(office, rng, 40)
    oldest, runs = next(one for one in right.values() if one.game == "tichu"), []

    async def interrupted(function, *arguments):
        checkpoint = function(*arguments)
        runs.append(arguments[-1])
        if len(runs) == 1 and change == "void":
            await office.do(void_result, BOSS, right.pop(oldest.number).number, "slip")
        elif len(runs) == 1:
            late = replace(oldest, played_at=0 if change == "backdate" else 99)
            added = (await office.do(add_result, BOSS, Filed(late))).result
            right[added.number] = added
        return checkpoint

    office.ledgers = Ledgers(office.db, interrupted)

    await asyncio.wait_for(assert_as_if_entered_right(office, right), 20)

    assert runs.count("tichu") == (1 if change == "append" else 2)


async def test_a_crash_in_the_middle_of_a_recount_loses_nothing(office):
    _, right = await fill(office, Random(2), 40)
    await assert_as_if_entered_right(office, right)
    await office.do(void_result, BOSS, 1, "slip")

    async def crash(function, *arguments):
        function(*arguments)
        raise SystemError

    with pytest.raises(SystemError):
        await Ledgers(office.db, crash).ledger(office.league.id, right.pop(1).game)

    await assert_as_if_entered_right(office, right)


async def test_readers_share_one_recount_and_the_newest_results_need_none(office):
    _, right = await fill(office, Random(3), 40)
    runs = []

    async def counted(function, *arguments):
        runs.append(function)
        return await asyncio.to_thread(function, *arguments)

    keeper = Ledgers(office.db, counted)
    await asyncio.gather(*(keeper.ledger(office.league.id, right[40].game) for _ in range(3)))
    await office.do(void_result, BOSS, 40, "slip")
    await keeper.ledger(office.league.id, right[40].game)

    assert len(runs) == 1
