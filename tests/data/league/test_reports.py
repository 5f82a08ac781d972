import sqlite3
from dataclasses import replace
from datetime import datetime

import pytest

from data.league import audit, merges, reports, reviews, season_changes, settings
from data.league.privacy import erase_person, export_person
from data.league.seasons import seasons_of
from data.league.store import league_by_id
from engine.league.filed import ResultState
from engine.league.moments import read_time
from engine.league.season import SeasonRules
from engine.refusal import Refusal
from tests.data.league.stored_league import ANN, BOB, BOSS, CHO, DEE, EUN, NOW

WON = {"ann": 500, "bob": 500, "cho": -500, "dee": -500}
LOST = {name: -net for name, net in WON.items()}


async def test_a_report_counts_once_an_opponent_confirms_it(stored):
    assert await stored.refused(stored.report, EUN) == "players_only"
    number = await stored.report(ANN)
    for actor in (ANN, BOB, EUN):
        assert await stored.refused(reports.confirm, actor, number) == "opponent_confirms"
    assert await stored.nets() == {}

    await stored.do(reports.confirm, CHO, number)

    assert await stored.nets() == WON
    assert await stored.refused(reports.confirm, DEE, number) == "settled"


async def test_an_edit_needs_a_new_confirmation_from_the_editors_opponents(stored):
    number = await stored.report(ANN)
    seen = (await stored.case(number)).revision

    await stored.correct(CHO, number, points="500 1000")

    assert await stored.refused(reports.confirm, BOB, number, seen) == "changed"
    assert await stored.refused(reports.confirm, DEE, number) == "opponent_confirms"
    assert await stored.refused(reports.withdraw, CHO, number) == "author_only"
    await stored.do(reports.confirm, BOB, number)
    assert await stored.nets() == LOST


async def test_a_dispute_leaves_it_to_the_organisers_and_the_trail_shows_if_they_played(stored):
    number = await stored.report(ANN)
    assert await stored.refused(reports.dispute, EUN, number) == "players_only"
    await stored.do(reports.dispute, CHO, number, "we won")
    assert await stored.refused(reports.confirm, DEE, number) == "with_organisers"

    await stored.do(reports.confirm, replace(ANN, organiser=True), number)

    trail = await audit.trail(stored.db, stored.league.id, number)
    assert [(line.action, line.played, line.reason) for line in trail][:2] == [
        ("confirm", True, ""),
        ("disputed", True, "we won"),
    ]


async def test_silence_never_confirms(stored):
    number = await stored.report(ANN)
    for hours, state in ((71, ResultState.PENDING), (72, ResultState.OVERDUE), (1000, ResultState.OVERDUE)):
        async with stored.db.writing() as tx:
            await reviews.refer_silent_cases(tx, NOW + hours * 3600)
        assert (await stored.case(number)).state is state
    assert await stored.nets() == {}


async def test_the_same_result_within_twelve_hours_is_a_duplicate_however_it_is_ordered(stored):
    number = await stored.report(ANN)
    same = await stored.read("dee cho vs bob ann", "500 1000")

    async def twin(result):
        found = await reports.find_duplicate(stored.db, stored.league.id, result)
        return found and found.result.number

    assert await twin(replace(same, played_at=NOW - 12 * 3600)) == number
    assert await twin(replace(same, played_at=NOW - 12 * 3600 - 1)) is None
    assert await twin(await stored.read(points="1000 600")) is None
    await stored.do(reports.withdraw, ANN, number)
    assert await twin(same) is None


async def test_a_proposed_correction_changes_nothing_until_an_opponent_agrees(stored):
    number = await stored.enter()
    assert await stored.refused(stored.correct, EUN, number, points="0 0") == "players_only"

    await stored.correct(CHO, number, points="500 1000")

    assert await stored.refused(reports.confirm, DEE, number) == "opponent_confirms"
    assert await stored.nets() == WON
    await stored.do(reports.confirm, ANN, number)
    assert await stored.nets() == LOST
    assert await reviews.unsettled(stored.db, stored.league.id) == []


async def test_only_an_organiser_voids_and_restores_and_must_say_why(stored):
    number = await stored.enter()
    assert await stored.refused(reports.void, ANN, number, "no") == "organisers_only"
    assert await stored.refused(reports.void, BOSS, number, " ") == "reason_needed"
    assert await stored.refused(stored.correct, BOSS, number, "", points="0 0") == "reason_needed"

    await stored.do(reports.void, BOSS, number, "never played")
    assert await stored.nets() == {}
    await stored.do(reports.restore, BOSS, number, "it was")
    assert await stored.nets() == WON


@pytest.mark.parametrize("sql", ["DELETE FROM league_audit", "UPDATE league_audit SET after = 'null'"])
async def test_the_trail_is_append_only(stored, sql):
    await stored.enter()
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        async with stored.db.writing() as tx:
            await tx.run(sql)


async def test_a_season_closes_once_settled_and_then_only_organisers_change_it(stored):
    season = await stored.do(season_changes.add_season, BOSS, "Spring", NOW - 100)
    number = await stored.report(ANN)
    assert await stored.refused(season_changes.close_season, BOSS, season.id) == "season.unsettled"
    await stored.do(reports.confirm, CHO, number)

    await stored.do(season_changes.close_season, BOSS, season.id)

    assert await stored.refused(stored.correct, ANN, number, points="0 0") == "season.closed"
    assert await stored.refused(stored.report, ANN) == "season.closed"
    await stored.correct(BOSS, number, points="500 1000")
    assert await stored.nets(season=season) == LOST


async def test_a_new_season_ends_an_open_one_keeps_its_rules_and_overlaps_none(stored):
    first = await stored.do(season_changes.add_season, BOSS, "One", 100)
    await stored.do(season_changes.set_rules, BOSS, first.id, "tichu", SeasonRules(average=True))

    await stored.do(season_changes.add_season, BOSS, "Two", 200, 300)

    seasons = await seasons_of(stored.db, stored.league.id)
    assert [(one.end, one.rules_for("tichu").average) for one in seasons] == [(200, True), (300, True)]
    assert await stored.refused(season_changes.add_season, BOSS, "Three", 299) == "season.overlap"
    assert await stored.refused(season_changes.add_season, BOSS, "Zero", 0) == "season.overlap"
    assert await stored.refused(season_changes.add_season, BOSS, "TWO", 400) == "name_taken"
    assert await stored.refused(season_changes.add_season, BOSS, "Three", 400, 400) == "season.backwards"
    assert await stored.refused(season_changes.add_season, ANN, "Three", 400) == "organisers_only"


async def test_a_guest_is_claimed_merged_and_parted_again_even_after_a_correction(stored):
    number = await stored.enter("ann bob vs cho Otter")
    guest = await stored.id_of("otter")
    assert await stored.refused(merges.claim, ANN, guest) == "both_played"
    eun = await stored.do(merges.claim, EUN, guest)
    assert await stored.refused(merges.settle_claim, EUN, guest, eun, approve=True) == "organisers_only"
    assert "Otter" in await stored.nets()

    await stored.do(merges.settle_claim, BOSS, guest, eun, approve=True)

    assert (await stored.nets())["eun"] == -500
    assert await stored.id_of("OTTER") == eun
    await stored.correct(BOSS, number, players="cho + eun vs ann + bob")
    await stored.do(merges.unmerge, BOSS, guest)
    assert await stored.nets() == {"cho": 500, "Otter": 500, "ann": -500, "bob": -500}


async def test_two_accounts_are_never_merged(stored):
    ann, eun = await stored.id_of("ann"), await stored.id_of("eun")

    assert await stored.refused(merges.merge, BOSS, ann, eun) == "not_a_guest"


async def test_a_void_result_cannot_come_back_with_one_player_twice(stored):
    number = await stored.enter("ann bob vs cho Otter")
    await stored.do(reports.void, BOSS, number, "wrong")
    await stored.do(merges.merge, BOSS, await stored.id_of("otter"), await stored.id_of("ann"))

    assert await stored.refused(reports.restore, BOSS, number, "right") == "check.twice"


async def test_erasing_a_person_keeps_everyones_results_and_nothing_of_theirs(stored):
    secret = replace(EUN, user_id=987654321987, name="Zaphod")
    await stored.enter("ann bob vs cho Beeble")
    guest = await stored.id_of("beeble")
    await stored.do(merges.merge, BOSS, guest, await stored.do(merges.claim, secret, guest))
    await stored.correct(secret, 1, "Zaphod says so", points="0 0")
    before = (await stored.ranking_store.rankings(stored.league.id, "tichu")).totals
    [export] = await export_person(stored.db, secret.user_id)
    assert (sorted(export["names"].values()), len(export["results"])) == (["Beeble", "Zaphod"], 1)

    async with stored.db.writing() as tx:
        await erase_person(tx, secret.user_id)

    assert (await stored.ranking_store.rankings(stored.league.id, "tichu")).totals == before
    assert await export_person(stored.db, secret.user_id) == []
    for (table,) in await stored.db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        dump = str([tuple(row) for row in await stored.db.rows(f"SELECT * FROM {table}")]).lower()
        assert not any(trace in dump for trace in ("zaphod", "beeble", "987654321987")), table


async def test_times_are_read_in_the_leagues_zone(stored):
    league = await stored.do(settings.change_league, BOSS, zone="seoul")
    morning = int(datetime(2026, 3, 8, 9, tzinfo=league.timezone).timestamp())

    def read(typed):
        return f"{datetime.fromtimestamp(read_time(league, typed, morning), league.timezone):%d %H:%M}"

    typed = ("8:30", "21:30", "오후 7:30", "yesterday", "어제 23:00", "2026-03-08", "2026. 3. 1.")
    expected = ["08 08:30", "07 21:30", "07 19:30", "07 12:00", "07 23:00", "08 09:00", "01 12:00"]
    assert list(map(read, typed)) == expected
    for unclear in ("07/03/2026", "soon", "25:00"):
        with pytest.raises(Refusal, match=r"typed\.time"):
            read(unclear)
    assert await stored.refused(settings.change_league, BOSS, zone="../etc") == "zone.unknown"


async def test_a_league_is_found_only_from_its_own_server(stored):
    with pytest.raises(Refusal, match=r"league\.gone"):
        await league_by_id(stored.db, stored.league.guild_id + 1, stored.league.id)
