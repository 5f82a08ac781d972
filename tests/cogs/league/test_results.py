from random import Random

from tests.cogs.league.club_league import ask, at, enter, fill, notified, rankings, report, rows
from tests.simulator.club import answer_of, labels_of, said, text_of


async def test_a_report_is_confirmed_by_an_opponent_even_after_a_restart(club):
    assert "No results yet" in text_of(await ask(club, club.bob, "league standings"))
    card = await report(club, club.bob, f"{at(club.bob, club.cho)} vs {at(club.dee)} Otter", "1,025 680")
    assert not card.ephemeral
    assert "not a multiple of 100" in text_of(card)
    assert "reported by bob\n-# Guest: Otter. A member who is listed as a guest" in text_of(card)
    assert notified(club, "Tichu · result #1: is it right?") == {club.dee.id}
    assert "another side" in said(await club.press(club.cho, card, "Confirm"))
    await club.restart()

    await club.press(club.dee, card, "Confirm")

    assert "Confirmed" in text_of(card)
    standings = await ask(club, club.eun, "league standings")
    assert "`1` **bob** · 1W 0L · 2 pts · net +345 · rating 1519?" in text_of(standings)
    assert "has a ? until its 10th match" in text_of(standings)
    assert (await standings.attachments[0].read()).startswith(b"\x89PNG")


async def test_bad_reports_name_their_cause_and_store_nothing(club):
    for players, points, game, cause in [
        ("bob, x, y", "7 -3 -3", "맞고", "add up to 1"),
        ("bob, x, y, z", "1000", "tichu", "2, not 1"),
        ("bob x vs y z", "1000 0", "tichu", "“bob x” was read as one player"),
        ("bob, x, y, z", "0 0", "chess", "no game called"),
        ("w, x, y, z", "0 0", "tichu", "Only a player"),
        ("bob, @nobody", "0 0", "gostop", "not a real mention"),
        ("bob <@12345>", "0 0", "gostop", "not on this server"),
        ("bob, " + "x" * 65, "0 0", "gostop", "too long"),
    ]:
        answer = await report(club, club.bob, players, points, game)
        assert answer.ephemeral
        assert cause in text_of(answer)
    assert await club.bot.db.value("SELECT count(*) FROM league_players") == 0


async def test_a_second_report_asks_whether_it_is_the_same_match(club):
    players = at(club.bob, club.cho)
    await report(club, club.bob, players, "7 -7", "gostop")

    await club.press(club.cho, await report(club, club.cho, players, "7 -7", "gostop"), "Confirm that one")
    assert (await rows(club, "gostop"))["bob"][0] == 7

    question = await report(club, club.cho, players, "7 -7", "gostop")
    await club.press(club.bob, answer_of(await club.press(club.cho, question, "This is another")), "Confirm")
    assert (await rows(club, "gostop"))["bob"][0] == 14


async def test_disputes_and_silence_reach_the_organisers_once(club):
    role = club.guild.create_role("judges")
    judge = club.guild.add_member(club.env.create_user("judge"), roles=[role])
    await ask(club, club.ann, "league-admin settings", organisers=role)
    disputed = await report(club, club.bob, at(club.bob, club.cho), "7 -7", "gostop")
    await report(club, club.bob, at(club.bob, club.dee), "3 -3", "gostop")
    await fill(club, club.cho, disputed, "Dispute", reason="it was 5")
    await club.restart(down_for=72 * 3600)
    await club.wait(1300)

    notices = [message for message in club.messages() if "needs your decision" in text_of(message)]
    notices.sort(key=lambda notice: "#2" in text_of(notice))

    assert ["Disputed" in text_of(notice) for notice in notices] == [True, False]
    for line in ("Go-Stop · result #1: disputed", "Go-Stop · result #2: unanswered"):
        assert notified(club, line) == {role.id}
    assert "[unanswered]" in text_of(await ask(club, club.eun, "league pending"))
    assert await rows(club, "gostop") == {}
    assert "Reason: it was 5" in text_of(notices[0])
    ruling = {"points": "5 -5", "players": "bob, cho", "time": "today", "reason": "cho is right"}
    assert "Confirmed" in text_of(answer_of(await fill(club, judge, notices[0], "Correct", **ruling)))
    assert (await rows(club, "gostop"))["bob"][0] == 5
    assert "Confirm" not in labels_of(disputed)
    assert "has changed" in said(await club.forge(club.cho, disputed, "hp:1:league-confirm:1.1"))


async def test_mishap_a_wrong_result(club):
    rng = Random(11)
    await ask(club, club.ann, "league-admin create", name="Right")
    matches = [(at(*rng.sample(club.members[1:], 4)), 1000, 100 * index) for index in range(10)]
    for index, (players, first, second) in enumerate(matches, 1):
        time = f"2025-12-{index:02}"
        await enter(club, players, f"{second} {first}" if index == 3 else f"{first} {second}", time=time)
        if index != 5:
            await enter(club, players, f"{first} {second}", time=time, league="Right")
    wrong = await rows(club)
    player = next(member for member in club.members if at(member) in matches[2][0])
    assert "organisers" in text_of(await ask(club, player, "league-admin void", number=5, reason="no"))
    proposal = await ask(club, player, "league correct", number=3, reason="swapped", points="1000 200")
    assert "another side" in said(await club.press(player, proposal, "Confirm"))
    assert "organisers" in said(await club.press(player, proposal, "Void"))
    assert await rows(club) == wrong != await rows(club, name="Right")

    await ask(club, club.ann, "league correct", number=3, reason="sides swapped", points="1000 200")
    await ask(club, club.ann, "league-admin void", number=5, reason="never played")

    assert await rows(club) == await rows(club, name="Right")
    history = text_of(await ask(club, club.eun, "league history"))
    assert all(text in history for text in ("**Voided #5** · ann", "never played", "Before:", "sides swapped"))
    before, after = (next(line for line in history.splitlines() if word in line) for word in ("Before:", "After:"))
    assert before.partition("—")[2] != after.partition("—")[2]
    card = await ask(club, club.ann, "league result", number=5)
    await fill(club, club.ann, card, "Restore", reason="it was played")
    assert await rows(club) != await rows(club, name="Right")


async def test_mishap_a_name_changes(club):
    await enter(club, at(club.bob, club.cho), "7 -7", "gostop")
    before = (await rankings(club, "gostop")).totals

    async def rename(nick):
        club.env.backend.get_member(club.guild.id, club.bob.id).nick = nick
        await ask(club, club.bob, "league about")
        return text_of(await ask(club, club.dee, "league standings"))

    twins = await rename("cho")
    assert twins.count("**cho \\#") == 2
    refusal = text_of(await report(club, club.ann, "cho, Otter", "1 -1", "gostop"))
    assert "More than one player" in refusal
    assert refusal.count("#") == 2
    loud = await rename("@everyone **x**")
    assert "@everyone" not in loud
    assert "@\u200beveryone \\*\\*x\\*\\*" in loud
    naming = [sent.json for sent in club.env.http_requests if "everyone" in str(sent.json)]
    assert naming
    assert not any(any(body["allowed_mentions"].values()) for body in naming if "components" in body)
    club.guild.remove_member(club.bob)
    assert text_of(await ask(club, club.dee, "league standings")) == loud
    back = club.guild.add_member(club.bob.user)
    assert "### bob · " in text_of(await ask(club, back, "league card"))
    assert (await rankings(club, "gostop")).totals == before


async def test_a_guest_is_claimed_approved_and_parted_again(club):
    await enter(club, "ann, Otter", "-7 7", "gostop")
    [offer] = await club.bob.autocomplete(club.channel, "league claim", "guest", "ott")
    claim = await ask(club, club.bob, "league claim", guest=offer["value"])
    assert "organisers" in said(await club.press(club.bob, claim, "Approve"))
    pending = await ask(club, club.ann, "league pending")

    await club.press(club.ann, answer_of(await club.press(club.ann, pending, "bob claims")), "Approve")

    assert list(await rows(club, "gostop")) == ["bob", "ann"]
    await ask(club, club.ann, "league-admin unmerge", merged="otter")
    await ask(club, club.ann, "league-admin rename", guest="otter", name="Seal")
    assert list(await rows(club, "gostop")) == ["Seal", "ann"]
    await ask(club, club.ann, "league-admin merge", guest="Seal", player=at(club.eun))
    assert list(await rows(club, "gostop")) == ["eun", "ann"]
    assert "Seal → eun" in text_of(await ask(club, club.cho, "league history"))


async def test_a_tichu_match_on_the_score_pad(club):
    pad = await ask(club, club.bob, "league pad", game="tichu", players=at(club.bob, club.cho, club.dee, club.eun))
    assert "Only a player" in said(await club.press(club.members[5], pad, "Add deal 1"))
    await club.press(club.bob, pad, "bob: Grand Tichu made")
    late = await club.press(club.dee, pad, "Add deal 1")
    await fill(club, club.bob, pad, "Add deal 1", side0="65")
    assert "has changed" in said(await club.dee.submit_modal(late, {"side1": "35"}))
    assert "multiples of 5" in said(await fill(club, club.bob, pad, "Add deal 2", side0="33"))
    await fill(club, club.bob, pad, "Add deal 2", side0="5")
    await club.press(club.cho, pad, "Undo")
    await club.restart()
    pad = await ask(club, club.eun, "league pad")
    for deal in range(2, 6):
        await fill(club, club.bob, pad, f"Add deal {deal}", side0="200", side1="0")
    assert "bob + cho **1065**\ndee + eun **35**" in text_of(pad)
    assert "reached 1000" in text_of(pad)

    await club.press(club.dee, answer_of(await club.press(club.bob, pad, "Finish")), "Confirm")

    assert labels_of(pad) == []
    assert "Grand Tichu calls made: 100% (1/1)" in text_of(await ask(club, club.bob, "league card"))


async def test_a_go_stop_evening_on_the_score_pad(club):
    pad = await ask(club, club.bob, "league pad", game="gostop", players="bob, p, q, r, s")
    await fill(club, club.bob, pad, "Add deal 1", side1="-7", side2="-14", side3="0", side4="0")
    await fill(club, club.bob, pad, "Add a player", name="late")
    await fill(club, club.bob, pad, "Add deal 2", all="-3 0 0 0 -3 6")

    card = answer_of(await club.press(club.bob, pad, "Finish"))

    assert "once an organiser confirms" in text_of(card)
    await club.press(club.ann, card, "Confirm")
    assert [(name, row[0]) for name, row in (await rows(club, "gostop")).items()][:2] == [("bob", 18), ("late", 6)]
