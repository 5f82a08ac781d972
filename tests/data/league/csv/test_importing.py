import csv
from dataclasses import replace
from io import StringIO
from random import Random

import pytest

from data.database import Database
from data.league import merges, players
from data.league.csv.export import export
from data.league.csv.importing import carry_out, plan_import
from data.league.results import add_results, store_new
from data.league.season_changes import add_season, set_rules
from data.league.settings import change_league
from data.league.store import default_league
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from engine.league.filed import Filed, ResultState
from engine.league.league import Actor
from engine.league.result import Attendance, Participant, Party, Result, party, with_places
from engine.league.season import Partners, SeasonRules
from engine.refusal import Refusal
from tests.data.league.stored_league import all_results
from tests.engine.league.csv.test_reading import CLEAN

NOW = 1_800_000_000
BOSS = Actor(900, "boss", NOW, organiser=True)
NAMES = [
    '=HYPERLINK("x")',
    "+82",
    "-_-",
    "@all",
    "＝1",
    "'tis",
    'a,"b";c',
    "똠양",
    "007",
    "N/A",
    '="x"',
    "Twin",
    "twin",
]


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "hanpan.db")
    yield opened
    await opened.close()


async def league_of(db, guild_id=1):
    async with db.writing() as tx:
        return await default_league(tx, guild_id)


def planned(db, league, content):
    return plan_import(db.path, league, content.encode() if isinstance(content, str) else content, ImportHints(), NOW)


async def imported(db, league, content, actor=BOSS, **choices):
    """How many results were new, unchanged, conflicting and likely duplicates."""
    plan = planned(db, league, content)
    async with db.writing() as tx:
        await carry_out(tx, league, actor, plan, Choices(**choices))
    return len(plan.new), plan.unchanged, len(plan.conflicts), len(plan.duplicates)


def cells(content, separator=","):
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator))


async def test_importing_again_adds_nothing_and_missing_rows_delete_nothing(db):
    league = await league_of(db)
    assert planned(db, league, CLEAN).preview(Choices()).guests == ["똠양", "Ann", "호랑이", "Bob"]
    assert await imported(db, league, CLEAN) == (2, 0, 0, 0)
    before = await all_results(db, league.id)

    assert await imported(db, league, CLEAN.replace("T1", "t1").replace(":00,", ":00:30,")) == (0, 2, 0, 0)
    assert await imported(db, league, CLEAN.replace("7,,,", "7,,,a note")) == (0, 2, 0, 0)
    assert await imported(db, league, CLEAN.partition("G1")[0]) == (0, 1, 0, 0)
    assert await all_results(db, league.id) == before


async def test_a_conflict_is_a_correction_only_on_request(db):
    league, changed = await league_of(db), CLEAN.replace("7,,,", "9,,,")
    await imported(db, league, CLEAN)
    assert await imported(db, league, changed) == (0, 1, 1, 0)
    assert await imported(db, league, changed, correct_conflicts=True) == (0, 1, 1, 0)
    assert await imported(db, league, changed) == (0, 2, 0, 0)

    line = cells(export(db.path, league, "audit"))[-1]
    assert (line["who"], line["action"], line["result_id"], line["source"]) == ("boss", "correct", "G1", "import")
    assert line["before"].endswith("1. Ann 7; 2. 호랑이 -7")
    assert line["after"].endswith("1. Ann 9; 2. 호랑이 -9")


async def test_a_known_result_under_a_new_id_is_skipped_unless_kept(db):
    league, renamed = await league_of(db), CLEAN.replace("G1", "G2").replace("21:00", "23:00")
    await imported(db, league, CLEAN)
    assert await imported(db, league, renamed) == (0, 1, 0, 1)
    assert planned(db, league, CLEAN + "G2" + renamed.partition("G2")[2]).duplicates == []
    assert await imported(db, league, renamed, keep_duplicates=True) == (0, 1, 0, 1)
    assert await imported(db, league, renamed) == (0, 2, 0, 0)


async def test_a_file_imports_again_after_a_namesake_has_arrived(db):
    league = await league_of(db)
    await imported(db, league, CLEAN)
    async with db.writing() as tx:
        await players.member(tx, league.id, 5, "ann")
    assert await imported(db, league, CLEAN) == (0, 2, 0, 0)


async def test_an_import_is_for_organisers_and_is_all_or_nothing(db, monkeypatch):
    league = await league_of(db)
    with pytest.raises(Refusal, match="organisers_only"):
        await imported(db, league, CLEAN, actor=replace(BOSS, organiser=False))

    async def fail_at_the_end(*arguments):
        await store_new(*arguments)
        raise Refusal("storage.full")

    monkeypatch.setattr("data.league.csv.steps.store_new", fail_at_the_end)
    with pytest.raises(Refusal, match="full"):
        await imported(db, league, CLEAN)
    assert (await all_results(db, league.id), (await players.roster(db, league.id)).players) == ([], {})


async def test_a_plan_made_before_the_league_changed_is_refused(db):
    league = await league_of(db)
    stale = planned(db, league, CLEAN)
    await imported(db, league, CLEAN)
    with pytest.raises(Refusal, match="league_changed"):
        async with db.writing() as tx:
            await carry_out(tx, league, BOSS, stale, Choices())


def random_result(rng, ids, season_id):
    moment, chosen = NOW - rng.choice([0, 1, 59, rng.randrange(10**7)]), rng.sample(ids, 5)
    if rng.random() < 0.1:
        return Result("tichu", moment, (party(chosen[:2], None, 1),), season_id=season_id, bye=True)
    if rng.random() < 0.5:
        stakes = [rng.randint(-9, 9) for _ in range(rng.randint(1, 3))]
        sides = [party([player], stake) for player, stake in zip(chosen, [*stakes, -sum(stakes)], strict=False)]
        return Result("gostop", moment, with_places(sides))
    status = rng.choice([Attendance.PLAYED] * 4 + list(Attendance))
    members = Participant(chosen[0], status), Participant(chosen[1])
    first = Party(members, rng.randrange(0, 1200, 100), plays_for=rng.choice([(), (chosen[0], chosen[4])]))
    return Result(
        "tichu", moment, with_places([first, party(chosen[2:4], 500)]), season_id=rng.choice([None, season_id])
    )


async def league_with_a_season(db, guild_id):
    league = await league_of(db, guild_id)
    async with db.writing() as tx:
        league = await change_league(tx, league, BOSS, zone="Europe/Berlin")
        season = await add_season(tx, league, BOSS, "=Spring", NOW - 5 * 10**6)
        await set_rules(tx, league, BOSS, season.id, "tichu", SeasonRules(partners=Partners.FIXED))
    return league, season.id


def tables(db, league):
    """Sorted, because level namesakes are listed by their ids, which differ between leagues."""
    return sorted(export(db.path, league, "tables").lower().splitlines()[1:])


@pytest.mark.parametrize("seed", range(6))
async def test_export_then_import_gives_the_same_tables_and_ratings(db, seed):
    rng, separator = Random(seed), ",;"[seed % 2]
    (league, season_id), (empty, _) = await league_with_a_season(db, 1), await league_with_a_season(db, 2)
    async with db.writing() as tx:
        ids = [await players.add_guest(tx, league.id, name) for name in NAMES]
        ids += [await players.member(tx, league.id, 10**18 + number, "Twin") for number in (1, 2)]
        states = [ResultState.CONFIRMED] * 8 + [ResultState.VOID, ResultState.PENDING]
        batch = [Filed(random_result(rng, ids, season_id), rng.choice(states), note="=1\n2") for _ in range(60)]
        await add_results(tx, league.id, BOSS, batch)
        await merges.merge(tx, league.id, BOSS, ids[0], await players.member(tx, league.id, 7, "=Merged"))
    settled = sum(filed.state.settled for filed in batch)

    content = export(db.path, league, "results", separator)

    assert await imported(db, league, content) == (0, settled, 0, 0)
    assert await imported(db, empty, content) == (settled, 0, 0, 0)
    assert await imported(db, empty, content) == (0, settled, 0, 0)
    assert tables(db, empty) == tables(db, league) != []
    assert set((await players.roster(db, empty.id)).names.values()) == {*NAMES[1:], "=Merged", "boss"}
    for what in ("results", "tables", "audit"):
        for row in cells(export(db.path, league, what)):
            risky = [cell for cell in row.values() if cell.startswith(("=", "+", "-", "@", "＝"))]
            assert all(cell.removeprefix("-").isdecimal() for cell in risky)


async def test_the_form_of_an_export(db):
    league = await league_of(db)
    await imported(db, league, CLEAN.replace("gostop,,Ann,", "gostop,,Ann,id:42"))
    assert export(db.path, league, "results").decode().split("\r\n")[:3] == [
        "\ufeffresult_id,played_at,game,side,player,discord_id,points,place,status,note",
        '"G1","2026-03-07T21:00:00+00:00","gostop",,"Ann","id:42",7,1,,',
        '"G1","2026-03-07T21:00:00+00:00","gostop",,"호랑이",,-7,2,,',
    ]
