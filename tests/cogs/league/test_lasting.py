"""Cards, boards and the organisers' notices stay true, whatever Discord refuses."""

import pytest

from engine.table.table import DAY, HOUR
from tests.cogs.league.club_league import ask, at, enter, fill, notified, report
from tests.cogs.test_reaching import refuse
from tests.simulator.club import answer_of, labels_of, text_of

CHORE = 601


def requests_about(club, thing, since):
    return [sent for sent in club.env.http_requests[since:] if str(thing.id) in sent.path]


async def bob_beats(club, loser):
    return await report(club, club.bob, f"{at(club.bob)}, {loser}", "7 -7", "gostop")


async def keep_quiet(club, member):
    hour = club.bot.clock.wall().hour
    await ask(club, member, "settings quiet", start=hour, end=(hour + 5) % 24, zone="UTC")


async def test_every_card_follows_its_result(club):
    first = await bob_beats(club, at(club.cho))
    await fill(club, club.cho, first, "Dispute", reason="it was 5")
    await club.wait(CHORE)
    notice = club.messages()[-1]
    assert ("needs your decision" in text_of(notice), "Disputed" in text_of(notice)) == (True, True)

    await club.press(club.ann, await ask(club, club.ann, "league result", number=1), "Confirm")
    assert "Confirmed" in text_of(first)
    assert text_of(notice) == text_of(first)
    await club.restart()
    for command, options, shown in (
        ("league-admin void", {}, "Void"),
        ("league-admin restore", {}, "Confirmed"),
        ("league correct", {"points": "55 -55"}, "55"),
    ):
        newest = await ask(club, club.ann, command, number=1, reason="so", **options)
        assert shown in text_of(newest)
        assert {text_of(message) for message in club.messages()} == {text_of(newest)}


async def test_cards_follow_a_merge_and_lose_an_erased_name_and_others_are_left_alone(club):
    card, other = await bob_beats(club, "Otter"), await enter(club, "ann, Heron", "3 -3", "gostop")
    await ask(club, club.ann, "league-admin merge", guest="Otter", player=at(club.cho))
    await club.wait(CHORE)
    assert ("Otter" in text_of(card), "cho" in text_of(card)) == (False, True)

    since, notice = len(club.env.http_requests), await ask(club, club.bob, "privacy")
    for argument in ("ask", "delete"):
        await club.bob.click(notice, custom_id=f"hp:0:privacy:{argument}")
    await club.wait(CHORE)
    assert "bob" not in text_of(card)
    assert not requests_about(club, other, since)


@pytest.mark.parametrize("label", ["History", "Confirm", "Correct"])
async def test_a_card_of_the_last_release_is_adopted_at_a_click_in_its_own_language(club, label):
    club.locales[club.bob.id] = "ko"
    card = await bob_beats(club, at(club.cho))
    with club.env._bot_scope():
        async with club.bot.db.writing() as tx:
            await tx.run("DELETE FROM league_cards")
    english = await ask(club, club.ann, "league-admin void", number=1, reason="so")
    assert "맞나요" in text_of(card)

    act = {"History": "league-history:1", "Confirm": "league-confirm:1.1", "Correct": "league-ask-correct:1"}[label]
    await club.cho.click(card, custom_id=f"hp:1:{act}")
    assert "무효" in text_of(card)
    await fill(club, club.ann, english, "Restore", reason="so")
    assert "무효" not in text_of(card)


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_card_that_cannot_be_edited_is_not_posted_again_and_requests_end(club, code):
    card = await bob_beats(club, at(club.cho))
    refuse(club, f"/channels/*/messages/{card.id}", 400, code)
    await club.press(club.cho, await ask(club, club.cho, "league result", number=1), "Confirm")
    await club.wait(2 * DAY)
    since = len(club.env.http_requests)
    await club.wait(DAY)
    assert (len(club.messages()), requests_about(club, card, since)) == (1, [])

    await club.press(club.dee, card, "History")
    assert "Confirmed" in text_of(card)


async def test_a_deleted_card_is_forgotten(club):
    card = await bob_beats(club, at(club.cho))
    club.env.backend.delete_message(club.channel.id, card.id)
    await club.press(club.cho, await ask(club, club.cho, "league result", number=1), "Confirm")
    assert (club.messages(), await club.bot.db.value("SELECT count(*) FROM league_cards")) == ([], 0)


@pytest.mark.parametrize(("status", "code"), [(400, 30046), (403, 50001), (403, 50013)])
async def test_a_board_catches_up_after_a_refusal(club, status, code):
    board = await ask(club, club.ann, "league-admin board")
    refuse(club, f"/channels/*/messages/{board.id}", status, code, "PATCH")
    await enter(club, "ann, Otter", "7 -7", "gostop")
    await club.wait(CHORE)
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    (board,) = [message for message in club.messages() if "keeps itself current" in text_of(message)]
    assert "`1` **ann**" in text_of(board)

    await enter(club, "Otter, ann", "70 -70", "gostop")
    await club.wait(CHORE)
    assert "`1` **Otter**" in text_of(board)


async def test_organisers_are_told_where_it_was_reported_if_their_channel_is_gone(club):
    office = club.guild.create_text_channel("office")
    await ask(club, club.ann, "league-admin settings", channel=office)
    await club.restart(while_down=lambda: club.env.backend.delete_channel(office.id))
    await fill(club, club.cho, await bob_beats(club, at(club.cho)), "Dispute", reason="no")
    since = len(club.env.http_requests)
    await club.wait(3 * HOUR)
    assert ["needs your decision" in text_of(message) for message in club.messages()] == [False, True]
    assert len(requests_about(club, office, since)) == 1


async def test_a_claim_rings_the_organisers_and_quiet_hours_silence_a_request_to_confirm(club):
    role = club.guild.create_role("judges")
    await ask(club, club.ann, "league-admin settings", organisers=role)
    await keep_quiet(club, club.cho)
    await report(club, club.bob, f"{at(club.bob, club.cho, club.dee)}, Otter", "9 -3 -3 -3", "gostop")
    await ask(club, club.eun, "league claim", guest="Otter")
    assert notified(club, "Go-Stop · result #1: is it right?") == {club.dee.id}
    assert notified(club, "eun says that the guest Otter is them") == {role.id}


def in_korean(message):
    return any("가" <= letter <= "힣" for letter in text_of(message) + "".join(labels_of(message)))


async def test_a_personal_language_reaches_no_public_message(club):
    await ask(club, club.ann, "settings language", language="korean")
    await ask(club, club.ann, "league-admin season-start", name="Spring")
    card = await report(club, club.ann, "ann, Otter", "7 -7", "gostop")
    await club.press(club.ann, card, "Confirm")
    for command in ("standings", "card", "ratings", "records"):
        await ask(club, club.ann, f"league {command}")
    await club.press(club.ann, await ask(club, club.ann, "league pad", game="gostop", players="ann, Otter"), "Close")
    await ask(club, club.ann, "league claim", guest="Otter")
    await ask(club, club.ann, "league-admin board")
    await ask(club, club.ann, "league-admin void", number=1, reason="so")
    await ask(club, club.ann, "league-admin restore", number=1, reason="so")
    await ask(club, club.ann, "league-admin season-close")
    await ask(club, club.ann, "league-admin season-start", name="Summer", first_day="2099-01-01")
    await ask(club, club.ann, "fixture open", game="tichu", format="swiss")
    question = await ask(club, club.ann, "gostop score", winner="junk 16", loser="4 junk, cup")
    assert in_korean(question)
    await club.press(club.ann, question, labels_of(question)[0])
    await ask(club, club.ann, "cascadia leaderboard", share=True)
    await ask(club, club.ann, "cascadia solo")

    assert len(club.messages()) >= 14
    assert [text_of(message) for message in club.messages() if in_korean(message)] == []
    assert in_korean(answer_of(await club.press(club.ann, card, "History")))


async def test_a_public_message_keeps_its_language_whoever_clicks_it(club):
    card = await bob_beats(club, "Otter")
    pad = await ask(club, club.bob, "league pad", game="gostop", players=at(club.bob, club.cho))
    claim = await ask(club, club.dee, "league claim", guest="Otter")
    club.locales[club.ann.id] = club.locales[club.eun.id] = "ko"

    assert in_korean(answer_of(await club.press(club.eun, card, "Dispute")))
    await club.press(club.ann, card, "Confirm")
    await club.press(club.ann, claim, labels_of(claim)[0])
    await club.ann.submit_modal(await club.press(club.ann, pad, labels_of(pad)[0]), {"side0": "5", "side1": "-5"})
    assert "5" in text_of(pad)
    await club.press(club.ann, pad, "Finish")

    assert "Confirmed" in text_of(card)
    assert [in_korean(message) for message in (card, pad, claim)] == [False] * 3


async def test_a_leagues_offset_is_shown_as_it_was_typed(club):
    assert "UTC+9" in text_of(await ask(club, club.ann, "league-admin settings", time_zone="UTC+9"))
    form = await club.press(club.bob, await bob_beats(club, "Otter"), "Correct")
    assert "UTC+9" in str(form.modal)
