from tests.cogs.league.club_league import ask, at, fill, report, rows
from tests.simulator.club import said, text_of


async def test_a_corrected_report_stays_disputed_until_its_disputer_withdraws(club):
    card = await report(club, club.bob, at(club.bob, club.cho, club.dee), "14 -7 -7", "gostop")
    await fill(club, club.cho, card, "Dispute", reason="it was 5")

    card = await ask(club, club.bob, "league correct", number=1, reason="time", time="2025-12-01 20:00")

    assert "Disputed by cho" in text_of(card)
    assert "organisers" in said(await club.press(club.dee, card, "Confirm"))
    assert "Only the person who disputed" in said(await club.press(club.bob, card, "Withdraw my dispute"))
    assert await rows(club, "gostop") == {}
    await club.press(club.cho, card, "Withdraw my dispute")
    await club.press(club.dee, card, "Confirm")
    assert (await rows(club, "gostop"))["bob"][0] == 14
