import sqlite3
from dataclasses import replace
from datetime import datetime

import pytest

from data.league import audit, merges, reports, reviews, season_changes, settings
from data.league.leagues import league_by_id
from data.league.moments import read_time
from data.league.privacy import erase_person, export_person
from data.league.results import State
from data.league.seasons import seasons_of
from engine.league.season import TableRules
from engine.refusal import Refusal
from tests.data.league.office import ANN, BOB, BOSS, CHO, DEE, EUN, NOW

WON = {"ann": 500, "bob": 500, "cho": -500, "dee": -500}
LOST = {name: -net for name, net in WON.items()}


async def test_a_report_counts_once_an_opponent_confirms_it(office):
    assert await office.refused(office.report, EUN) == "players_only"
    number = await office.report(ANN)
    for actor in (ANN, BOB, EUN):
        assert await office.refused(reports.confirm, actor, number) == "opponent_confirms"
    assert await office.nets() == {}

    await office.do(reports.confirm, CHO, number)

    assert await office.nets() == WON
    assert await office.refused(reports.confirm, DEE, number) == "settled"


async def test_an_edit_needs_a_new_confirmation_from_the_editors_opponents(office):
    number = await office.report(ANN)
    seen = (await office.case(number)).revision

    await office.correct(CHO, number, points="500 1000")

    assert await office.refused(reports.confirm, BOB, number, seen) == "changed"
    assert await office.refused(reports.confirm, DEE, number) == "opponent_confirms"
    assert await office.refused(reports.withdraw, CHO, number) == "author_only"
    await office.do(reports.confirm, BOB, number)
    assert await office.nets() == LOST


async def test_a_dispute_leaves_it_to_the_organisers_and_the_trail_shows_if_they_played(office):
    number = await office.report(ANN)
    assert await office.refused(reports.dispute, EUN, number) == "players_only"
    await office.do(reports.dispute, CHO, number, "we won")
    assert await office.refused(reports.confirm, DEE, number) == "with_organisers"

    await office.do(reports.confirm, replace(ANN, organiser=True), number)

    trail = await audit.trail(office.db, office.league.id, number)
    assert [(line.action, line.played, line.reason) for line in trail][:2] == [
        ("confirm", True, ""),
        ("disputed", True, "we won"),
    ]


async def test_silence_never_confirms(office):
    number = await office.report(ANN)
    for hours, state in ((71, State.PENDING), (72, State.OVERDUE), (1000, State.OVERDUE)):
        async with office.db.writing() as tx:
            await reviews.refer_silent_cases(tx, NOW + hours * 3600)
        assert (await office.case(number)).state is state
    assert await office.nets() == {}


async def test_the_same_result_within_twelve_hours_is_a_duplicate_however_it_is_ordered(office):
    number = await office.report(ANN)
    same = await office.read("dee cho vs bob ann", "500 1000")

    async def twin(result):
        found = await reports.find_duplicate(office.db, office.league.id, result)
        return found and found.result.number

    assert await twin(replace(same, played_at=NOW - 12 * 3600)) == number
    assert await twin(replace(same, played_at=NOW - 12 * 3600 - 1)) is None
    assert await twin(await office.read(points="1000 600")) is None
    await office.do(reports.withdraw, ANN, number)
    assert await twin(same) is None


async def test_a_proposed_correction_changes_nothing_until_an_opponent_agrees(office):
    number = await office.enter()
    assert await office.refused(office.correct, EUN, number, points="0 0") == "players_only"

    await office.correct(CHO, number, points="500 1000")

    assert await office.refused(reports.confirm, DEE, number) == "opponent_confirms"
    assert await office.nets() == WON
    await office.do(reports.confirm, ANN, number)
    assert await office.nets() == LOST
    assert await reviews.unsettled(office.db, office.league.id) == []


async def test_only_an_organiser_voids_and_restores_and_must_say_why(office):
    number = await office.enter()
    assert await office.refused(reports.void, ANN, number, "no") == "organisers_only"
    assert await office.refused(reports.void, BOSS, number, " ") == "reason_needed"
    assert await office.refused(office.correct, BOSS, number, "", points="0 0") == "reason_needed"

    await office.do(reports.void, BOSS, number, "never played")
    assert await office.nets() == {}
    await office.do(reports.restore, BOSS, number, "it was")
    assert await office.nets() == WON


@pytest.mark.parametrize("sql", ["DELETE FROM league_audit", "UPDATE league_audit SET after = 'null'"])
async def test_the_trail_is_append_only(office, sql):
    await office.enter()
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        async with office.db.writing() as tx:
            await tx.run(sql)


async def test_a_season_closes_once_settled_and_then_only_organisers_change_it(office):
    season = await office.do(season_changes.add_season, BOSS, "Spring", NOW - 100)
    number = await office.report(ANN)
    assert await office.refused(season_changes.close_season, BOSS, season.id) == "season.unsettled"
    await office.do(reports.confirm, CHO, number)

    await office.do(season_changes.close_season, BOSS, season.id)

    assert await office.refused(office.correct, ANN, number, points="0 0") == "season.closed"
    assert await office.refused(office.report, ANN) == "season.closed"
    await office.correct(BOSS, number, points="500 1000")
    assert await office.nets(season=season) == LOST


async def test_a_new_season_ends_an_open_one_keeps_its_rules_and_overlaps_none(office):
    first = await office.do(season_changes.add_season, BOSS, "One", 100)
    await office.do(season_changes.set_rules, BOSS, first.id, "tichu", TableRules(average=True))

    await office.do(season_changes.add_season, BOSS, "Two", 200, 300)

    seasons = await seasons_of(office.db, office.league.id)
    assert [(one.end, one.rules_for("tichu").average) for one in seasons] == [(200, True), (300, True)]
    assert await office.refused(season_changes.add_season, BOSS, "Three", 299) == "season.overlap"
    assert await office.refused(season_changes.add_season, BOSS, "Zero", 0) == "season.overlap"
    assert await office.refused(season_changes.add_season, BOSS, "TWO", 400) == "name_taken"
    assert await office.refused(season_changes.add_season, BOSS, "Three", 400, 400) == "season.backwards"
    assert await office.refused(season_changes.add_season, ANN, "Three", 400) == "organisers_only"


async def test_a_guest_is_claimed_merged_and_parted_again_even_after_a_correction(office):
    number = await office.enter("ann bob vs cho Otter")
    guest = await office.id_of("otter")
    assert await office.refused(merges.claim, ANN, guest) == "both_played"
    eun = await office.do(merges.claim, EUN, guest)
    assert await office.refused(merges.settle_claim, EUN, guest, eun, approve=True) == "organisers_only"
    assert "Otter" in await office.nets()

    await office.do(merges.settle_claim, BOSS, guest, eun, approve=True)

    assert (await office.nets())["eun"] == -500
    assert await office.id_of("OTTER") == eun
    await office.correct(BOSS, number, players="cho + eun vs ann + bob")
    await office.do(merges.unmerge, BOSS, guest)
    assert await office.nets() == {"cho": 500, "Otter": 500, "ann": -500, "bob": -500}


async def test_two_accounts_are_never_merged(office):
    ann, eun = await office.id_of("ann"), await office.id_of("eun")

    assert await office.refused(merges.merge, BOSS, ann, eun) == "not_a_guest"


async def test_a_void_result_cannot_come_back_with_one_player_twice(office):
    number = await office.enter("ann bob vs cho Otter")
    await office.do(reports.void, BOSS, number, "wrong")
    await office.do(merges.merge, BOSS, await office.id_of("otter"), await office.id_of("ann"))

    assert await office.refused(reports.restore, BOSS, number, "right") == "check.twice"


async def test_erasing_a_person_keeps_everyones_results_and_nothing_of_theirs(office):
    secret = replace(EUN, user_id=987654321987, name="Zaphod")
    await office.enter("ann bob vs cho Beeble")
    guest = await office.id_of("beeble")
    await office.do(merges.merge, BOSS, guest, await office.do(merges.claim, secret, guest))
    await office.correct(secret, 1, "Zaphod says so", points="0 0")
    before = (await office.ledgers.ledger(office.league.id, "tichu")).book
    [export] = await export_person(office.db, secret.user_id)
    assert (sorted(export["names"].values()), len(export["results"])) == (["Beeble", "Zaphod"], 1)

    async with office.db.writing() as tx:
        await erase_person(tx, secret.user_id)

    assert (await office.ledgers.ledger(office.league.id, "tichu")).book == before
    assert await export_person(office.db, secret.user_id) == []
    for (table,) in await office.db.rows("SELECT name FROM sqlite_master WHERE type = 'table'"):
        stored = str([tuple(row) for row in await office.db.rows(f"SELECT * FROM {table}")]).lower()
        assert not any(trace in stored for trace in ("zaphod", "beeble", "987654321987")), table


async def test_times_are_read_in_the_leagues_zone(office):
    league = await office.do(settings.change_league, BOSS, zone="seoul")
    morning = int(datetime(2026, 3, 8, 9, tzinfo=league.timezone).timestamp())

    def read(typed):
        return f"{datetime.fromtimestamp(read_time(league, typed, morning), league.timezone):%d %H:%M}"

    typed = ("8:30", "21:30", "오후 7:30", "yesterday", "어제 23:00", "2026-03-08", "2026. 3. 1.")
    expected = ["08 08:30", "07 21:30", "07 19:30", "07 12:00", "07 23:00", "08 09:00", "01 12:00"]
    assert list(map(read, typed)) == expected
    for unclear in ("07/03/2026", "soon", "25:00"):
        with pytest.raises(Refusal, match=r"typed\.time"):
            read(unclear)
    assert await office.refused(settings.change_league, BOSS, zone="../etc") == "zone.unknown"


async def test_a_league_is_found_only_from_its_own_server(office):
    with pytest.raises(Refusal, match=r"league\.gone"):
        await league_by_id(office.db, office.league.guild_id + 1, office.league.id)
