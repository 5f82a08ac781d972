from dataclasses import replace
from datetime import UTC, datetime

from data.filing import file_match
from data.league import season_changes, settings
from data.league.players import member
from data.league.results import add_result
from engine.games import all_games
from engine.league.filed import Filed, ResultState
from engine.league.result import Attendance
from engine.league.season import SeasonRules
from engine.table.report import MatchReport, ReportedPlayer, ReportedSide
from tests.data.league.stored_league import ANN, BOB, BOSS, CHO, DEE, NOW, all_results

SETUP = all_games()["tichu"].default_setup()
SEATED = [ReportedPlayer(seat, one.user_id, one.name, "") for seat, one in enumerate((ANN, CHO, BOB, DEE))]
SIDES = (ReportedSide(tuple(SEATED[::2]), 1000, 1), ReportedSide(tuple(SEATED[1::2]), 500, 2))
MATCH = MatchReport(1, 100, "tichu", SETUP, None, datetime.fromtimestamp(NOW, UTC), SIDES, False)


async def file(stored, **changes):
    async with stored.db.writing() as tx:
        await file_match(tx, replace(MATCH, **changes))


async def tables_in(stored, league):
    return [filed.table_id for filed in await all_results(stored.db, league.id)]


async def named_league(stored):
    async with stored.db.writing() as tx:
        return await settings.create_league(tx, 100, BOSS, "Cup")


async def test_a_match_counts_at_once_but_a_friendly_or_an_empty_one_does_not(stored):
    await file(stored, table_id=1, friendly=True)
    await file(stored, table_id=2, sides=())
    await file(stored, table_id=3, guild_id=101)
    await file(stored, table_id=4)

    assert await tables_in(stored, stored.league) == [4]
    assert await stored.nets() == {"ann": 500, "bob": 500, "cho": -500, "dee": -500}


async def test_an_erased_leaver_is_filed_as_an_anonymous_player(stored):
    gone = ReportedPlayer(3, None, "", "left", erased=True)

    await file(stored, sides=(SIDES[0], replace(SIDES[1], players=(SEATED[1], gone))))

    assert (await stored.case(1)).result.sides[1].members[1].status is Attendance.LEFT
    assert sum(name.startswith("Former player") for name in await stored.nets()) == 1


async def test_other_options_than_the_seasons_make_a_friendly(stored):
    season = await stored.do(season_changes.add_season, BOSS, "S", 0)
    await stored.do(season_changes.set_rules, BOSS, season.id, "tichu", SeasonRules(SETUP))

    await file(stored, table_id=1, setup=SETUP.changed("target_score", 500))
    await file(stored, table_id=2, setup=SETUP.changed("target_score", 1000))

    assert await tables_in(stored, stored.league) == [2]


async def test_a_named_league_takes_the_matches_of_those_who_joined_it(stored):
    cup = await named_league(stored)
    for table_id, actor in enumerate((ANN, BOB, CHO, DEE)):
        async with stored.db.writing() as tx:
            await settings.set_joined(tx, cup, actor, True)
        await file(stored, table_id=table_id)

    assert await tables_in(stored, cup) == [3]
    assert await tables_in(stored, stored.league) == [0, 1, 2, 3]


async def test_a_fixture_takes_one_result_for_its_own_season_and_credits_the_pair(stored):
    stored.league = await named_league(stored)
    season = await stored.do(season_changes.add_season, BOSS, "Past", 0, 10)
    ann, bob, *_ = [await stored.do(member, one.user_id, one.name) for one in (ANN, BOB, CHO, DEE)]
    absent = await stored.do(member, 77, "absent")
    async with stored.db.writing() as tx:
        row = (stored.league.id, season.id, f'{{"{bob}": {absent}}}')
        await tx.run("INSERT INTO league_fixtures VALUES (1, ?, ?, 'tichu', ?)", row)
    await stored.do(add_result, ANN, Filed(await stored.read(points="0 0"), ResultState.PENDING, fixture_id=1))

    await file(stored, table_id=1, fixture_id=1)
    await file(stored, table_id=2, fixture_id=1)

    reported, played = await all_results(stored.db, stored.league.id)
    assert (reported.state, played.table_id, played.result.sides[0].entrant) == (ResultState.VOID, 1, (ann, absent))
    assert (await stored.nets(season=season))["ann"] == 500
