"""What goes wrong for people who run and play chat game bots."""

import re
from dataclasses import replace

import pytest

from engine.table.table import DAY, HOUR, LIVE, MINUTE, Control, Ending, Status
from engine.tichu.view import Phase
from tests.cogs.tichu_tables import HANDS, moves, on_a_single, stored
from tests.engine.tichu.positions import position, with_trick
from tests.simulator.club import answer_of, components_of, labels_of, open_club, said, seen_in, text_of


async def results(club):
    return await club.bot.db.value("SELECT count(*) FROM league_results")


async def test_a_vanished_host_is_warned_timed_out_twice_replaced_and_can_return(club):
    table_id = await club.start(target=100)
    seat = (await club.seated(table_id)).index(club.ann)

    async def everyone_else_moves():
        while others := set((state := (await club.match(table_id)).state).waiting_on()) - {seat}:
            await club.by_buttons(table_id, min(others), state.default(min(others)))

    await club.wait(20)
    await everyone_else_moves()
    await club.wait(LIVE - 40)
    assert "nearly up" in text_of(await club.panel(club.ann, table_id))
    await club.wait(21)
    assert (await moves(club, table_id))[-1] == (seat, "grand no", "timeout")
    await everyone_else_moves()
    await club.wait(LIVE)

    table = (await club.match(table_id)).table
    assert table.players[seat].control is Control.STAND_IN
    assert table.host_id != club.ann.id
    assert "computer is playing for ann" in text_of(await club.table(table_id))
    await club.play(table_id, until=lambda match: match.table.players[seat].stood_in == 2)
    await club.press(club.ann, await club.panel(club.ann, table_id), "Play myself")
    assert (await club.match(table_id)).table.players[seat].control is Control.OWN


async def test_the_others_finish_when_a_player_leaves_the_server(club):
    table_id, seats = await on_a_single(club, slow=True, target_score=5)
    leaver = 1 if seats[1] is not club.ann else 2
    club.guild.remove_member(seats[leaver])
    if leaver == 2:
        await seats[1].slash(club.channel, "tichu pass")
    await club.wait(2 * MINUTE)

    assert (await club.match(table_id)).table.players[leaver].control is Control.STAND_IN
    assert (await club.play(table_id)).table.ending is Ending.PLAYED


@pytest.mark.parametrize(("pace", "patience"), [(LIVE, 30 * MINUTE), (DAY, 7 * DAY)])
async def test_a_forgotten_lobby_closes_even_across_a_restart(tmp_path, pace, patience):
    async with open_club(tmp_path, pulse_seconds=patience / 4) as club:
        table_id = await club.lobby(people=2, pace=pace)
        await club.wait(patience / 2)
        await club.restart()
        await club.wait(patience / 2 - 5)
        assert (await club.match(table_id)).table.status is Status.LOBBY
        await club.wait(patience / 4 + 10)

        assert labels_of(await club.table(table_id)) == ["Closed"]
        assert await results(club) == 0
        assert (await club.match(await club.lobby())).table.status is Status.LOBBY


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_player_with_closed_dms_is_told_once_and_plays_the_match_by_my_hand(club, from_the_start):
    def close_dms():
        club.env.inject_error("*", f"/channels/{club.cho.user.dm_channel.id}/*", status=403, code=50007, times=None)

    if from_the_start:
        close_dms()
    table_id = await club.start(target=100)
    if not from_the_start:
        close_dms()
        await club.wait(LIVE - 20)  # The warning is the first DM to fail.
    assert "cannot send you DMs" in text_of(club.messages()[-1])
    assert len(club.dms(club.bob)) == 1
    since = len(club.env.http_requests)

    match = await club.play(table_id)

    assert match.table.ending is Ending.PLAYED
    assert not club.sent(since, path=f"/channels/{club.cho.user.dm_channel.id}/")
    assert sum("cannot send you DMs" in str(sent.json) for sent in club.sent(path=f"/channels/{club.channel.id}/")) == 1
    public = [sent for sent in club.env.http_requests if sent.path.startswith(f"/channels/{club.channel.id}/")]
    assert not any(re.search(r"Your (hand|\d+ cards)|:play:", str(sent.json)) for sent in public)


async def test_without_dms_a_turn_comes_as_a_mention_that_goes_once_it_is_taken(club):
    for member in club.members[:4]:
        await member.slash(club.channel, "settings hand", where="channel")
    table_id, seats = await on_a_single(club, slow=True)
    since = len(club.env.http_requests)
    await club.wait(2 * MINUTE)
    assert [len(club.notifications(member, since)) for member in seats] == [0, 1, 0, 0]

    panel = answer_of(await club.press(seats[1], club.messages()[-1], "My hand"))
    await club.press(seats[1], panel, "Pass")

    assert not any(f"<@{seats[1].id}>" in text_of(message) for message in club.messages())
    assert (await moves(club, table_id))[-1][:2] == (1, "pass")


async def test_a_restart_loses_nothing_and_charges_the_outage_to_nobody(club):
    exchanging = await club.start()
    await club.play(exchanging, until=lambda match: sum(map(bool, match.state.given)) == 2)
    computer = await club.start(people=1)
    human = (await club.seated(computer)).index(club.ann)
    await club.rig(computer, position(*HANDS, turn=(human - 1) % 4))
    lobby = await club.lobby(people=2)
    before, since = await club.match(exchanging), len(club.env.http_requests)

    await club.restart(down_for=HOUR)
    await club.wait(30)

    assert (await club.match(exchanging)).state == before.state
    assert [made_by for _, _, made_by in await moves(club, computer)] == ["computer"]
    assert not any(club.notifications(member, since) for member in club.members)
    await club.press(club.cho, await club.table(lobby), "Join")
    assert "cho" in text_of(await club.table(lobby))
    assert (await club.play(exchanging, until=lambda match: match.state.table.phase is Phase.PLAY)).running


async def test_a_slow_turn_sends_one_notice_with_a_recap_then_reminders_outside_quiet_hours(club):
    for member in club.members[:2]:
        await member.slash(club.channel, "settings reminders", hours=4)
        await member.slash(club.channel, "settings quiet", start=23, end=7, zone="서울")
    table_id = await club.start("matgo", people=2, pace=3 * DAY, deals=1)
    first = (await club.match(table_id)).state.waiting_on()[0]
    away = (await club.seated(table_id))[1 - first]
    await club.wait(8 * HOUR)  # 17:00 in Seoul.
    since = len(club.env.http_requests)

    await club.play(table_id, until=lambda match: first not in match.state.waiting_on())
    await club.wait(1)
    assert len(club.notifications(away, since)) == 1
    assert "your turn" in club.notifications(away, since)[0].json["content"]
    assert await club.stale_messages(table_id) == 0
    assert len(club.dms(away)) == 1
    rings = []
    for hour in range(18, 18 + 19):
        await club.wait(HOUR)
        rings += [hour % 24] * (len(club.notifications(away, since)) - 1 - len(rings))
    assert rings == [21, 7, 11]

    await club.play(table_id, until=lambda match: first in match.state.waiting_on())
    await club.wait(9 * HOUR)
    assert len(club.notifications(away, since)) == 4


async def test_a_queued_pass_is_private_can_be_cancelled_and_fires_on_its_turn(club):
    table_id, seats = await on_a_single(club, slow=True)
    public = (await club.table(table_id)).components
    await club.press(seats[2], await club.panel(seats[2], table_id), "Pass trick")
    await seats[3].slash(club.channel, "tichu pass", queue="trick")
    assert "Queued" in text_of(await club.panel(seats[2], table_id))
    assert (await club.table(table_id)).components == public
    await club.press(seats[3], await club.panel(seats[3], table_id), "Cancel queue")

    await seats[1].slash(club.channel, "tichu pass")
    assert (await moves(club, table_id))[-1] == (2, "pass", "order")
    await seats[3].slash(club.channel, "tichu pass")

    match = await club.match(table_id)
    assert (await moves(club, table_id))[-1] == (None, "close", "timer"), "a slow table waits for no bomb window"
    assert match.table.players[2].order == ""


async def test_a_queued_pass_that_a_wish_forbids_is_dropped_with_one_notice(club):
    table_id, seats = await on_a_single(club, slow=True, wish=10)
    await seats[2].slash(club.channel, "tichu pass", queue="trick")
    await club.wait(HOUR)
    since = len(club.env.http_requests)

    await seats[1].slash(club.channel, "tichu pass")
    await club.wait(HOUR)

    assert (await club.match(table_id)).state.waiting_on() == (2,)
    assert len(club.notifications(seats[2], since)) == 1
    assert "dropped" in text_of(await club.panel(seats[2], table_id))


async def test_a_pass_that_public_facts_force_is_made_at_once(club):
    table_id, seats = await on_a_single(club, slow=True)
    await club.rig(table_id, position("5g 5k 9r", "Ag", "2g Tb Qb Qr", "3b 4r 6r Jr"))
    await seats[0].slash(club.channel, "tichu play", cards="5 5")
    assert (await moves(club, table_id))[-1] == (1, "pass", "forced")


async def seen_by_others(folder, hand, act):
    """Everything that the other three seats and a spectator are shown, when seat 1 holds this hand."""
    folder.mkdir()
    async with open_club(folder) as club:
        table_id, seats = await on_a_single(club)
        state = with_trick(position(HANDS[0], hand, *HANDS[2:], turn=1), [(0, "Ak", None)])
        await club.rig(table_id, replace(state, table=replace(state.table, won=((),) * 4)))
        others, seen = [seats[0], seats[2], seats[3], club.eun], []
        await act(club, table_id, seats, others, seen)
        for member in others:
            for message in [*club.messages(viewer=member), *club.dms(member)]:
                parts = [{**part, "items": None, "components": None} for part in components_of(message)]
                files = [(file.filename, file.description, await file.read()) for file in message.attachments]
                seen.append((message.content, parts, files))
        assert (await club.match(table_id)).table.secret not in str(seen)
        return seen


async def test_by_default_a_bomb_and_a_hopeless_hand_look_the_same_to_the_others(tmp_path):
    async def watch_the_clock(club, table_id, seats, others, seen):
        for _ in range(5):
            await club.wait(LIVE / 4)
            seen.append(seen_in(await club.table(table_id)))

    with_bomb = await seen_by_others(tmp_path / "bomb", "9g 9k 9b 9r 5g", watch_the_clock)
    assert with_bomb == await seen_by_others(tmp_path / "hopeless", "5k 7g 7k 8g Tg", watch_the_clock)
    assert "ran out of time" in str(with_bomb)


async def test_an_automatic_pass_comes_after_a_random_delay_and_reads_like_any_other(club):
    for member in club.members[:4]:
        assert "hint" in said(await member.slash(club.channel, "settings autopass", on=True))
    table_id, seats = await on_a_single(club)
    delays = set()
    for _ in range(3):
        await club.rig(table_id, with_trick(position(*HANDS, turn=1), [(0, "Ak", None)]))
        turn = (await club.match(table_id)).table.players[1].turn
        delays.add(turn.auto_pass_at - turn.since)
    assert len(delays) == 3
    assert min(delays) >= 2
    await club.wait(turn.auto_pass_at - club.bot.clock.now() + 0.1)
    await seats[2].slash(club.channel, "tichu pass")

    lines = [line for line in (await club.words_of(table_id)).splitlines() if line.startswith(">")]
    assert lines[0].replace(seats[1].name, seats[2].name) == lines[1]


async def test_no_side_door_shows_a_hand(tmp_path):
    async def try_every_door(club, table_id, seats, others, seen):
        table = await club.table(table_id)
        for member in others:
            await club.press(member, table, "My hand")
            await club.press(member, answer_of(await club.press(member, table, "More")), "Scores")
            await member.slash(club.channel, "tichu play", cards="9 9 9 9")
            await member.slash(club.channel, "table replay", number=table_id)
            seen.append(await member.autocomplete(club.channel, "tichu play", "cards", ""))
            await club.press(member, answer_of(await member.slash(club.channel, "privacy")), "Download")
        assert "secret until" in said(await club.ann.slash(club.channel, "table replay", number=table_id))

    with_bomb = await seen_by_others(tmp_path / "bomb", "9g 9k 9b 9r 5g", try_every_door)
    assert with_bomb == await seen_by_others(tmp_path / "other", "5k 7g 7k 8g DRG", try_every_door)


@pytest.mark.parametrize("act", ["play", "record", "frame"])
async def test_someone_elses_control_or_a_forged_one_changes_and_shows_nothing(club, act):
    table_id, seats = await on_a_single(club)
    theirs = next(part for part in components_of(await club.panel(seats[1], table_id)) if part.get("label") == "Pass")
    custom_id = theirs["custom_id"] if act == "play" else f"hp:{table_id}:{act}:0"
    before = await stored(club)
    for member in (seats[2], club.eun):
        answer = await club.forge(member, await club.table(table_id), custom_id)
        assert not answer_of(answer).attachments
        assert any(reason in said(answer) for reason in ("moved on", "not playing", "secret until"))
    assert await stored(club) == before


async def test_the_last_two_exchanges_arrive_together(club):
    table_id = await club.start()
    for member in club.members[:4]:
        await member.slash(club.channel, "tichu grand", answer="no")
    match = await club.play(table_id, until=lambda match: sum(map(bool, match.state.given)) == 2)
    last_taps = []
    for seat in match.state.waiting_on():
        *picks, (confirm, _) = await club.route(table_id, seat, match.state.default(seat))
        for button, _ in picks:
            await club.tap(table_id, seat, button)
        member = (await club.seated(table_id))[seat]
        last_taps.append((member, await club.panel(member, table_id), confirm.label))
    with club.at_once():
        clicks = [await club.press(*tap) for tap in last_taps]
    await club.env.settle()

    after = await club.match(table_id)
    assert all(click.acknowledged and not click.followups for click in clicks)
    assert (after.state.table.phase, after.table.move_number) == (Phase.PLAY, match.table.move_number + 2)


async def test_the_last_move_of_a_match_tapped_twice_is_made_once_and_stores_one_result(club):
    table_id, seats = await on_a_single(club)
    await club.rig(table_id, position("9g", "5g 7g", "", "3b 4r", out=(2,), target_score=200))
    panel = await club.panel(seats[0], table_id)
    label = labels_of(panel)[0]
    with club.at_once():
        first, second = [await club.press(seats[0], panel, label) for _ in range(2)]
    await club.env.settle()

    assert await moves(club, table_id) == [(0, "play 9g", "player")]
    assert [said(click) for click in (first, second) if click.followups] == ["This table is closed."]
    assert await results(club) == 1


async def test_a_move_that_races_its_deadline_counts_once(club):
    table_id, seats = await on_a_single(club)
    await club.wait(LIVE - 1)
    panel = await club.panel(seats[1], table_id)
    with club.at_once():
        click = await club.press(seats[1], panel, labels_of(panel)[1])
        club.env.backend.advance_clock(1)
    await club.wait(0.5)

    ((seat, _, made_by),) = await moves(club, table_id)
    assert (seat, bool(click.followups)) == (1, made_by == "timeout")


async def test_a_deleted_table_is_posted_anew_once_and_can_be_called_back(club):
    table_id, seats = await on_a_single(club)
    await club.ann.delete(await club.table(table_id))
    await seats[1].slash(club.channel, "tichu pass")
    (table,) = club.messages()
    panel = answer_of(await club.press(seats[2], table, "My hand"))
    assert panel.ephemeral
    assert "Your 5 cards" in seen_in(panel)

    await club.eun.send(club.channel, "hello")
    await seats[3].slash(club.channel, "table show")
    assert [text_of(message)[:9] for message in club.messages()] == ["hello", "### Tichu"]


async def test_a_live_table_that_chat_has_buried_comes_back_with_the_next_move(club):
    table_id, seats = await on_a_single(club)
    for number in range(8):
        await club.eun.send(club.channel, f"chat {number}")
    await club.press(seats[1], await club.panel(seats[1], table_id), "Pass")
    assert [message.id for message in club.messages()[8:]] == [(await club.table(table_id)).id]


async def test_a_seat_stays_with_the_account_and_a_name_stays_text(club):
    table_id, seats = await on_a_single(club)
    renamed = club.env.backend.get_guild(club.guild.id).members[seats[1].id]
    renamed.nick = seats[2].name
    await seats[1].slash(club.channel, "tichu hand")
    namesakes = await club.words_of(table_id)
    assert all(f"#{seat} {seats[2].name}" in namesakes for seat in (2, 3))
    renamed.nick = "@everyone **x** <@1> a.com"
    await seats[1].slash(club.channel, "tichu pass")

    text = await club.words_of(table_id)
    assert "@\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\> a.\u200bcom" in text
    assert await club.seated(table_id) == seats
