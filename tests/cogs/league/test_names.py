from data.league.players import roster
from engine.league.csv.identity import Identities
from tests.cogs.league.club_league import ask, at, enter, fill, notified, report, rows
from tests.simulator.club import answer_of, labels_of, said, text_of


async def test_a_withdrawn_report_leaves_no_guest_in_a_members_way(club):
    question = await report(club, club.bob, "bob, cho", "7 -7", "gostop")
    card = answer_of(await club.press(club.bob, question, "cho is a guest"))
    assert "Guest: cho" in text_of(card)

    await club.press(club.bob, card, "Withdraw")

    assert await club.bob.autocomplete(club.channel, "league claim", "guest", "") == []
    assert "cho is @cho" in labels_of(await report(club, club.bob, "bob, cho", "7 -7", "gostop"))
    await enter(club, at(club.cho, club.dee), "3 -3", "gostop")
    assert f"<@{club.cho.id}>: is this right?" in text_of(await report(club, club.bob, "bob, cho", "5 -5", "gostop"))
    assert "**cho** " in text_of(await ask(club, club.bob, "league standings"))


async def test_names_that_fit_members_are_offered_as_them_also_after_a_restart(club):
    club.env.backend.get_member(club.guild.id, club.bob.id).nick = "김철수"
    club.env.backend.get_member(club.guild.id, club.dee.id).nick = "Deirdre Lee"
    question = await report(club, club.bob, "철수, Otter vs CHO, deirdre")
    assert question.ephemeral
    assert await club.bot.db.value("SELECT count(*) FROM league_results") == 0
    await club.restart()

    card = answer_of(await club.press(club.bob, question, "Yes, all of them"))

    assert "김철수 + Otter **1000**" in text_of(card)
    assert notified(club, "result #1: is it right?") == {club.cho.id, club.dee.id}


async def test_names_can_be_answered_one_by_one_in_a_correction_too(club):
    await enter(club, "ann, x, y", "4 -2 -2", "gostop")
    question = await ask(club, club.ann, "league correct", number=1, reason="names", players="ann, cho, dee")

    await club.press(club.ann, question, "cho is a guest")
    card = answer_of(await club.press(club.ann, question, "dee is @dee"))

    assert "Guest: cho." in text_of(card)
    assert sorted(await rows(club, "gostop")) == ["ann", "cho", "dee"]


async def test_a_pad_offers_members_and_asks_about_the_rest_when_it_is_finished(club):
    pad = await ask(club, club.bob, "league pad", game="gostop", players="bob, cho")
    assert "Only a player" in said(await club.press(club.cho, pad, "Add deal"))
    await club.press(club.bob, pad, "cho is @cho")
    await fill(club, club.cho, pad, "Add a player", name="slip")
    await club.press(club.cho, pad, "Undo")
    assert "slip" not in text_of(pad)
    await fill(club, club.cho, pad, "Add a player", name="dee")
    await fill(club, club.cho, pad, "Add deal", side0="-3", side1="-3")

    question = answer_of(await club.press(club.bob, pad, "Finish"))
    await club.press(club.bob, question, "dee is @dee")

    assert notified(club, "result #1: is it right?") == {club.cho.id, club.dee.id}


async def test_a_pad_knows_the_seasons_target(club):
    await ask(club, club.ann, "league-admin season-start", name="Spring")
    await ask(club, club.ann, "league-admin rules", game="tichu", options="target_score=300")
    pad = await ask(club, club.bob, "league pad", game="tichu", players="bob, x, y, z")
    assert "To 300 points" in text_of(pad)
    for _ in range(2):
        await fill(club, club.bob, pad, "Add deal", side0="200")
    assert "reached 300" in text_of(pad)


async def test_a_report_in_no_season_says_so_and_is_in_the_all_time_standings(club):
    await ask(club, club.ann, "league-admin season-start", name="Spring")
    old = await enter(club, "ann, x", "7 -7", "gostop", time="2020-01-01")
    assert "no season" in text_of(old)
    assert "no season" not in text_of(await enter(club, "ann, y", "3 -3", "gostop"))

    season = await ask(club, club.bob, "league standings")
    whole = answer_of(await club.bob.click(season, label="All time"))

    assert ("net +3" in text_of(season), "net +10" in text_of(whole)) == (True, True)
    offered = await club.bob.autocomplete(club.channel, "league standings", "season", "")
    assert [choice["name"] for choice in offered] == ["Spring", "All time"]
    assert text_of(await ask(club, club.bob, "league standings", season="all time")) == text_of(whole)


async def test_a_withdrawn_reports_guest_is_in_no_members_way_in_an_import_either(club):
    question = await report(club, club.bob, "bob, cho", "7 -7", "gostop")
    await club.press(club.bob, answer_of(await club.press(club.bob, question, "cho is a guest")), "Withdraw")
    await enter(club, at(club.cho, club.dee), "3 -3", "gostop")
    players = await roster(club.bot.db, 1)
    assert sum(player.name == "cho" for player in players.players.values()) == 2

    assert players.players[Identities(players).player("Cho", "")].user_id == club.cho.id
