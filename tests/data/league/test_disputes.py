"""A dispute ends only when an organiser settles it or its disputer withdraws it."""

import pytest

from data.league import reports, reviews
from data.league.privacy import erase_person
from engine.league.filed import ResultState
from tests.data.league.stored_league import ANN, BOB, BOSS, CHO, DEE, EUN, NOW

WON = {"ann": 500, "bob": 500, "cho": -500, "dee": -500}


@pytest.fixture
async def number(stored):
    """Ann's report of a win, which Cho disputes."""
    number = await stored.report(ANN)
    await stored.do(reports.dispute, CHO, number, "we won")
    return number


@pytest.mark.parametrize(
    "edit", [{"time": "2026-05-01 10:00"}, {"points": "1100 500"}, {"players": "ann, bob vs eun, dee"}]
)
async def test_no_edit_ends_a_dispute(stored, number, edit):
    await stored.correct(ANN, number, **edit)

    assert await stored.refused(reports.confirm, DEE, number) == "with_organisers"
    assert [one.reason for one in (await stored.case(number)).objections] == ["we won"]
    await stored.do(reports.withdraw_dispute, CHO, number)
    await stored.do(reports.confirm, DEE, number)
    assert (await stored.nets())["ann"] > 0


async def test_only_its_disputer_withdraws_a_dispute_and_each_stands_alone(stored, number):
    for actor in (ANN, DEE, BOSS):
        assert await stored.refused(reports.withdraw_dispute, actor, number) == "disputer_only"
    assert await stored.refused(reports.dispute, CHO, number) == "disputed_already"
    await stored.do(reports.dispute, BOB, number)

    await stored.do(reports.withdraw_dispute, BOB, number)
    assert (await stored.case(number)).state is ResultState.DISPUTED
    await stored.do(reports.withdraw_dispute, CHO, number)
    assert (await stored.case(number)).state is ResultState.PENDING


async def test_a_dispute_is_not_withdrawn_from_a_result_that_has_changed_unseen(stored, number):
    seen = (await stored.case(number)).revision
    await stored.correct(ANN, number, points="1500 0")
    assert await stored.refused(reports.withdraw_dispute, CHO, number, seen) == "changed"


async def test_a_dispute_outlasts_withdrawal_time_and_erasure(stored, number):
    assert await stored.refused(reports.withdraw, ANN, number) == "with_organisers"
    async with stored.db.writing() as tx:
        await reviews.refer_silent_cases(tx, NOW + 10**7)
        await erase_person(tx, CHO.user_id)
    await stored.correct(ANN, number, time="2026-05-01 10:00")
    assert await stored.refused(reports.confirm, DEE, number) == "with_organisers"


@pytest.mark.parametrize("again", [{}, {"time": "2026-05-01 10:00"}, {"points": "1100 500"}])
@pytest.mark.parametrize("reporter", [ANN, BOB])
async def test_reporting_the_match_again_needs_the_disputers_word(stored, number, reporter, again):
    await stored.correct(ANN, number, players="ann, bob", points="7 -7", game="gostop")
    second = await stored.report(reporter, **again)

    assert await stored.refused(reports.confirm, DEE, second) == "disputer_confirms"
    await stored.do(reports.confirm, CHO, second)
    assert (await stored.case(second)).state is ResultState.CONFIRMED


async def test_reporting_it_again_without_the_disputer_needs_an_organiser(stored, number):
    second = await stored.report(ANN, "ann bob vs eun dee")
    assert await stored.refused(reports.confirm, EUN, second) == "disputer_confirms"


async def test_a_second_disputer_cannot_confirm_it_for_the_first(stored, number):
    await stored.do(reports.dispute, DEE, number)
    assert await stored.refused(reports.confirm, DEE, await stored.report(ANN)) == "disputer_confirms"


async def test_other_matches_are_confirmed_as_usual(stored, number):
    await stored.do(reports.confirm, DEE, await stored.report(ANN, points="1000 200", time="2026-05-01"))
    await stored.do(reports.confirm, DEE, await stored.report(ANN, "ann bob vs eun dee", "1000 300"))
    await stored.do(reports.confirm, BOB, await stored.report(DEE, points="200 1000"))
    await stored.do(reports.confirm, BOB, await stored.report(CHO, points="500 1000"))
    assert [case.result.number for case in await reviews.unsettled(stored.db, stored.league.id)] == [number]


async def test_what_an_organiser_voided_does_not_come_back_by_a_third_player(stored, number):
    await stored.do(reports.void, BOSS, number, "Cho is right")

    assert await stored.refused(reports.confirm, DEE, await stored.report(ANN)) == "disputer_confirms"
    await stored.do(reports.confirm, DEE, await stored.report(ANN, points="1000 700"))


async def test_an_overruled_dispute_holds_nothing_up(stored, number):
    await stored.do(reports.confirm, BOSS, number)
    await stored.do(reports.confirm, DEE, await stored.report(ANN))
    assert (await stored.nets())["ann"] == 1000


async def test_a_disputed_correction_stays_disputed_and_stays_refused(stored):
    number = await stored.enter()
    await stored.correct(ANN, number, points="1500 0")
    await stored.do(reports.dispute, CHO, number)

    await stored.correct(BOB, number, points="1500 0", time="2026-05-01 10:00")
    assert await stored.refused(reports.confirm, DEE, number) == "with_organisers"
    assert await stored.refused(reports.withdraw, BOB, number) == "with_organisers"
    await stored.do(reports.withdraw, BOSS, number)
    await stored.correct(ANN, number, points="1500 0", time="2026-04-01 10:00")
    assert await stored.refused(reports.confirm, DEE, number) == "disputer_confirms"
    assert await stored.nets() == WON

    await stored.do(reports.dispute, DEE, number)
    await stored.do(reports.withdraw_dispute, DEE, number)
    await stored.do(reports.confirm, CHO, number)
    assert (await stored.nets())["ann"] == 1500


async def test_posting_the_card_again_does_not_cancel_the_call_to_the_organisers(stored, number):
    await stored.do(reviews.keep_place, number, 5, "en")
    assert [(notice.number, notice.channel_id) for notice in await reviews.owed_notices(stored.db)] == [(number, 5)]


async def test_no_typed_time_is_in_the_future(stored):
    assert await stored.refused(stored.report, ANN, time="2062-03-07") == "check.future"
    number = await stored.enter()
    for actor in (ANN, BOSS):
        assert await stored.refused(stored.correct, actor, number, time="2062-03-07") == "check.future"
