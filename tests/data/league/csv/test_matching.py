import pytest

from data.database import Database
from data.league import players
from data.league.csv.export import export
from data.league.csv.importing import plan_import
from data.league.season_changes import add_season
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from tests.data.league.csv.test_importing import BOSS, NOW, cells, imported, league_of, planned
from tests.data.league.test_erasing import erase


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "hanpan.db")
    yield opened
    await opened.close()


def sheet(*points, day="2026-03-07"):
    return "No,Date,Game,Ann,Bob" + "".join(f"\n{n},{day},Matgo,{one},{-one}" for n, one in enumerate(points, 1))


def with_ids(points, day):
    return f"id,date,game,player,points\n1,{day},matgo,Ann,{points}\n1,{day},matgo,Bob,{-points}"


def points_of_ann(db, league):
    return [int(row["points"]) for row in cells(export(db.path, league, "results")) if row["player"] == "Ann"]


async def test_results_are_matched_by_day_players_and_order_and_never_by_their_numbers(db):
    league = await league_of(db)
    assert await imported(db, league, sheet(7, 7, 3)) == (3, 0, 0, 0)
    assert await imported(db, league, sheet(7, 7, 3)) == (0, 3, 0, 0)
    assert await imported(db, league, sheet(5, 7, 7, 3)) == (1, 3, 0, 0)
    assert await imported(db, league, sheet(8, day="2026-03-14"), correct_conflicts=True) == (1, 0, 0, 0)
    assert planned(db, league, sheet(5, 7, 9, 3)).preview(Choices()).conflicts == [4]
    assert await imported(db, league, sheet(5, 7, 9, 3), correct_conflicts=True) == (0, 3, 1, 0)
    assert points_of_ann(db, league) == [7, 9, 3, 5, 8]
    assert await imported(db, league, export(db.path, league, "results")) == (0, 5, 0, 0)


async def test_a_like_id_replaces_no_unrelated_result(db):
    league, june = await league_of(db), with_ids(3, "2026-06-06")
    await imported(db, league, with_ids(7, "2026-03-07"))
    assert [warning.reason for warning in planned(db, league, june).warnings] == ["csv.id_taken"]
    assert await imported(db, league, june, correct_conflicts=True) == (1, 0, 0, 0)
    assert await imported(db, league, june, correct_conflicts=True) == (0, 1, 0, 0)
    assert await imported(db, league, with_ids(4, "2026-06-06"), correct_conflicts=True) == (0, 0, 1, 0)
    assert await imported(db, league, with_ids(7, "2026-03-08"), correct_conflicts=True) == (0, 0, 1, 0)
    assert points_of_ann(db, league) == [7, 4]


async def test_a_sheet_without_dates_adds_nothing_on_a_later_day(db):
    league, content = await league_of(db), "Game,Ann,Bob\nMatgo,7,-7\nMatgo,3,-3"
    assert planned(db, league, content).preview(Choices()).undated == 2
    await imported(db, league, content)
    later = plan_import(db.path, league, content.replace("3", "4").encode(), ImportHints(), NOW + 10**6)
    assert (later.new, later.unchanged, len(later.conflicts)) == ([], 1, 1)
    assert await imported(db, league, sheet(7, 3)) == (0, 0, 0, 2)


async def test_results_outside_every_season_are_counted_once_there_are_seasons(db):
    league = await league_of(db)
    assert planned(db, league, sheet(7, 3)).preview(Choices()).outside_seasons == 0
    async with db.writing() as tx:
        await add_season(tx, league, BOSS, "Winter", NOW - 10**6)
    assert planned(db, league, sheet(7, 3)).preview(Choices()).outside_seasons == 2
    assert planned(db, league, sheet(7, day="2027-01-14")).preview(Choices()).outside_seasons == 0


async def test_a_sheet_that_names_an_erased_member_doubles_nothing(stored):
    await stored.do(players.member, 77, "Zelda")
    content = sheet(7, 3).replace("Ann", "Zelda")
    await imported(stored.db, stored.league, content)
    await erase(stored, 77)
    assert await imported(stored.db, stored.league, content) == (0, 0, 0, 2)
