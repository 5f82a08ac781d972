"""A slow table that plays its deals side by side."""

from dataclasses import replace

import pytest

from data.tables.history import moves_of, record_of
from engine.record import BadRecord, verify
from engine.table.table import DAY, HOUR, LIVE, MINUTE, Ending
from tests.simulator.club import answer_of, components_of, labels_of, said, text_of


async def made(club, table_id, made_by):
    return [(move.deal, move.seat) for move in await moves_of(club.bot.db, table_id) if move.made_by == made_by]


def deal_on_show(panel):
    return next(part["placeholder"] for part in components_of(panel) if "placeholder" in part).partition(" · ")[0]


async def take_turn(club, table_id, member):
    """Make every decision that waits, from the panel."""
    while (match := await club.match(table_id)).waits_on(member.id):
        seat = match.table.seat_of(member.id)
        view = match.state_of(match.table.players[seat].open_deal).view(seat)
        await club.by_buttons(table_id, seat, match.game.choose(view, club.rng))


@pytest.mark.parametrize(
    ("command", "people", "deals", "days"), [("tichu start", 4, 4, 10), ("gostop start", 3, 6, 4), ("matgo", 2, 6, 4)]
)
async def test_a_slow_lobby_plays_all_its_deals_at_once_and_says_so(club, command, people, deals, days):
    table_id = await club.lobby(command, people, pace=DAY)
    lobby = text_of(await club.table(table_id))
    assert f"{deals} deals at once" in lobby
    assert f"about {days} days" in lobby or people == 2
    await club.press(club.ann, await club.table(table_id), "Begin")
    match = await club.match(table_id)
    assert (match.deals.begun, match.table.at_once) == (deals, deals)


async def test_live_tables_crowded_ones_and_those_that_choose_to_play_one_deal_at_a_time(club):
    singly = await club.lobby(pace=DAY)
    form = answer_of(await club.press(club.ann, await club.table(singly), "Options"))
    await club.press(club.ann, form, "Deals at once: 1")
    assert "deals at once" not in text_of(await club.table(singly))
    await club.press(club.ann, await club.table(singly), "Begin")
    for table_id in (singly, await club.start(pace=LIVE), await club.start("gostop start", 4, pace=DAY)):
        assert (await club.match(table_id)).deals is None


async def test_one_notice_and_one_panel_lead_through_every_deal_that_waits(club):
    table_id = await club.start("matgo", people=2, pace=DAY, deals=4)
    first, second = await club.seated(table_id)
    await take_turn(club, table_id, second)
    await club.wait(HOUR)
    since = len(club.env.http_requests)
    await take_turn(club, table_id, first)
    await club.wait(HOUR)
    assert len(club.notifications(second, since)) == len(club.dms(second)) == 1
    assert "Nothing waits for you" in text_of(club.dms(first)[0])

    match, panel = await club.match(table_id), club.dms(second)[0]
    waiting = [wait.deal for wait in match.table.players[1].turn.waits()]
    assert len(waiting) == 4
    assert "**[1], 2, 3, 4** 🔔 you" in text_of(panel).replace("\u00a0", " ")
    assert deal_on_show(panel) == f"Deal {waiting[0]} of 4"
    while waiting[0] in (match := await club.match(table_id)).waiting_deals(1):
        await club.by_buttons(table_id, 1, match.state_of(waiting[0]).default(1))
    assert deal_on_show(panel) == f"Deal {waiting[1]} of 4"
    assert f"✔ Deal {waiting[0]}: {second.name}" in text_of(panel)

    await club.press(second, panel, f"Deal {waiting[0]}")
    assert deal_on_show(panel) == f"Deal {waiting[0]} of 4"
    assert second.name in said(await club.press(second, panel, "So far")).partition("Cards that are gone")[0]


async def test_a_button_acts_on_the_deal_that_it_was_shown_for(club):
    table_id = await club.start(pace=DAY)
    member = (await club.seated(table_id))[0]
    panel = await club.panel(member, table_id)
    no = next(part["custom_id"] for part in components_of(panel) if part.get("label", "").startswith("No"))
    await club.press(member, panel, "Deal 3")
    await club.forge(member, await club.table(table_id), no)
    assert "moved on" in said(await club.forge(member, await club.table(table_id), no))
    assert await made(club, table_id, "player") == [(1, 0)]

    await club.press(member, panel, "Deal 3")
    await member.slash(club.channel, "tichu grand", answer="no")
    assert await made(club, table_id, "player") == [(1, 0), (3, 0)]


async def test_one_clock_runs_from_the_oldest_decision_and_its_end_is_one_timeout(club):
    table_id = await club.start("matgo", people=2, pace=DAY, deals=4)
    first, second = await club.seated(table_id)
    await club.wait(10 * HOUR)
    await take_turn(club, table_id, first)  # The other has waited in two deals since the start, and now in four.
    since = len(club.env.http_requests)
    await club.wait(14 * HOUR - MINUTE)
    assert await made(club, table_id, "timeout") == []
    await club.wait(2 * MINUTE)

    assert await made(club, table_id, "timeout") == [(deal, 1) for deal in (1, 2, 3, 4)]
    player = (await club.match(table_id)).table.players[1]
    assert (player.timeouts, player.decides) == (1, True)
    lines = [sent.json["content"].partition(": ")[2] for sent in club.notifications(second, since)]
    assert lines == ["your turn, a few hours left", "your time ran out, and a move was made for you"]


@pytest.mark.parametrize(
    ("command", "people", "computers", "length"),
    [("tichu start", 2, 2, "rounds"), ("gostop start", 3, 0, "hands"), ("doudizhu start", 3, 0, "rounds")],
)
async def test_a_whole_match_is_scored_replayed_and_verified(club, command, people, computers, length):
    table_id = await club.lobby(command, people, pace=DAY)
    async with club.changing(table_id) as match:
        match.table.rules = replace(match.table.rules, setup=match.table.rules.setup.changed(length, 2))
    await club.press(club.ann, await club.table(table_id), "Begin")
    match = await club.play(table_id, until=lambda match: match.deals.ended)
    assert "stays secret" in said(await club.ann.slash(club.channel, "table replay", number=table_id))
    assert match.table.secret not in str([sent.json for sent in club.env.http_requests])
    await club.restart()
    match = await club.play(table_id)

    assert (match.table.ending, sorted(match.deals.points)) == (Ending.PLAYED, [1, 2])
    assert await club.stale_messages(table_id) == 0
    record = await record_of(club.bot.db, match, ("name",) * len(match.table.players))
    assert verify(record).moves == match.table.move_number
    swapped = tuple(replace(move, deal=3 - move.deal) for move in record.moves)
    with pytest.raises(BadRecord):
        verify(replace(record, moves=swapped))
    replay = answer_of(await club.press(club.ann, await club.table(table_id), "Replay"))
    await club.press(club.ann, replay, "+10")
    assert "Deal 1" in text_of(replay)
    while "Deal 2" not in text_of(replay).splitlines()[0]:
        await club.press(club.ann, replay, "⏭")
    assert await club.bot.db.value("SELECT count(*) FROM league_results") == (computers == 0)
    if command == "gostop start":
        assert (await club.bot.db.value("SELECT document FROM league_results")).count('["deals",2]') == 3


async def test_the_computer_finishes_the_open_deals_of_one_who_resigns_and_no_other_begins(club):
    table_id = await club.lobby("matgo", people=2, pace=DAY, deals=5)
    await club.press(
        club.ann, answer_of(await club.press(club.ann, await club.table(table_id), "Options")), "Deals at once: 2"
    )
    await club.press(club.ann, await club.table(table_id), "Begin")
    await club.bob.slash(club.channel, "gostop resign", confirm=True)
    match = await club.play(table_id)
    assert (match.table.ending, sorted(match.deals.points)) == (Ending.RESIGNED, [1, 2])
    assert verify(await record_of(club.bot.db, match, ("a", "b"))).moves


async def test_an_open_ended_sitting_that_all_agree_to_end_finishes_its_wave(club):
    table_id = await club.start("matgo", people=2, pace=DAY, deals=0)
    for member in (club.ann, club.bob):
        await member.slash(club.channel, "gostop end", confirm=True)
    assert "ends with the open deals" in text_of(await club.table(table_id))
    match = await club.play(table_id)
    assert (match.table.ending, sorted(match.deals.points)) == (Ending.AGREED, [1, 2, 3, 4])
    assert await club.bot.db.value("SELECT count(*) FROM league_results") == 1


async def test_a_hint_is_for_the_deal_on_show(club):
    table_id = await club.start(people=1, pace=DAY)
    panel = await club.panel(club.ann, table_id)
    await club.press(club.ann, panel, "Deal 2")
    hint = answer_of(await club.press(club.ann, panel, "Hint"))
    await club.press(club.ann, hint, labels_of(hint)[0])
    assert [deal for deal, _ in await made(club, table_id, "player")] == [2]


async def test_a_pass_can_be_queued_in_the_deal_that_one_has_just_left(club):
    table_id = await club.start(pace=DAY)

    def offered(match):
        return any(
            one.last_move
            and one.last_move.deal != one.open_deal
            and match.state_of(one.last_move.deal).view(None).trick
            for one in match.table.players
        )

    match = await club.play(table_id, until=offered)
    seat = next(
        seat
        for seat, one in enumerate(match.table.players)
        if one.last_move and one.last_move.deal != one.open_deal and match.state_of(one.last_move.deal).view(None).trick
    )
    player, member = match.table.players[seat], (await club.seated(table_id))[seat]
    await club.press(member, await club.panel(member, table_id), f"Deal {player.last_move.deal}: Pass trick")

    after = (await club.match(table_id)).table.players[seat]
    assert [deal for deal, one in after.in_deals.items() if one.order] == [player.last_move.deal]
    assert after.open_deal == player.open_deal


@pytest.mark.parametrize("skipping", [False, True])
async def test_whoever_cannot_play_is_skipped_only_if_the_lobby_chose_it(club, skipping):
    table_id = await club.lobby("bigtwo start", pace=DAY, rounds=2)
    assert "tells everyone something" in text_of(await club.table(table_id))
    if skipping:
        form = answer_of(await club.press(club.ann, await club.table(table_id), "Options"))
        await club.press(club.ann, form, "Skip who cannot play: on")
        assert "passes at once" in text_of(await club.table(table_id))
    await club.press(club.ann, await club.table(table_id), "Begin")

    def someone_is_stuck(match):
        return any(match.game.idle_move(deal.view(deal.waiting_on()[0])) for deal in match.open_deals().values())

    match = await club.play(table_id, until=lambda match: someone_is_stuck(match) or match.table.move_number > 40)
    assert someone_is_stuck(match) != skipping
