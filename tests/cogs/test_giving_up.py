"""Nobody wins, or saves points, by leaving."""

from dataclasses import replace

import pytest

from data.league.results import get_result
from engine.gostop.moves import LEAVE
from engine.table import seats
from engine.table.table import DAY, LIVE, Absence, Control, Ending, Status
from tests.cogs.test_gostop import between_deals
from tests.simulator.club import answer_of, labels_of, said, seen_in, text_of


async def filed(club):
    """Each player's place, points and status in the one result of the league."""
    result = (await get_result(club.bot.db, 1, 1)).result
    names = dict(map(tuple, await club.bot.db.rows("SELECT id, name FROM league_players")))
    return {names[one.player]: (side.place, side.points, one.status) for side in result.sides for one in side.members}


async def leader_after_a_deal(club, table_id):
    match = await club.play(table_id, until=lambda match: between_deals(match) and match.state.result()[0].points)
    seat = max(match.state.result(), key=lambda side: side.points).seats[0]
    return (await club.seated(table_id))[seat]


async def test_the_leader_who_leaves_a_match_of_set_length_is_asked_and_then_loses(club):
    table_id = await club.start("matgo", people=2, deals=5)
    leader = await leader_after_a_deal(club, table_id)

    question = answer_of(await club.press(leader, await club.panel(leader, table_id), "Leave"))
    assert "leaving it is resigning" in text_of(question)
    assert "leaving it is resigning" in said(await leader.slash(club.channel, "gostop seat", choice="leave"))
    assert (await club.match(table_id)).running
    await club.press(leader, question, "Resign")

    assert (await club.match(table_id)).table.ending is Ending.RESIGNED
    place, points, status = (await filed(club))[leader.name]
    assert (place, points > 0, status) == (2, True, "left")


async def test_a_leave_that_was_booked_before_the_upgrade_resigns_too(club):
    table_id = await club.start("gostop start", people=3, deals=5)
    async with club.changing(table_id) as match:
        match.snapshot, _ = match.state.apply(0, LEAVE)
    match = await club.play(table_id)
    assert (match.table.ending, match.table.leaver, match.state.number) == (Ending.RESIGNED, 0, 1)


async def test_a_match_of_set_length_takes_no_newcomer_and_does_not_count_if_abandoned(club):
    table_id = await club.start("gostop start", people=2, deals=5)
    await leader_after_a_deal(club, table_id)
    assert "Join" not in labels_of(await club.table(table_id))
    assert "already begun" in said(await club.cho.slash(club.channel, "table join"))
    for member in (club.ann, club.bob):
        await member.slash(club.channel, "gostop end", confirm=True)
    assert "A friendly" in text_of(await club.table(table_id))
    assert await club.bot.db.value("SELECT count(*) FROM league_results") == 0


@pytest.mark.parametrize(("command", "people"), [("gostop start", 3), ("doudizhu start", 3), ("bigtwo start", 4)])
async def test_the_computer_finishes_the_deal_of_one_who_resigns_and_it_counts(club, command, people):
    table_id, game = await club.start(command, people), command.split()[0]
    await club.play(table_id, until=lambda match: match.table.move_number >= 5)
    assert "finishes your open deal" in said(await club.bob.slash(club.channel, f"{game} resign"))
    await club.bob.slash(club.channel, f"{game} resign", confirm=True)

    assert "bob has given up" in text_of(await club.table(table_id))
    assert "given up this match" in said(await club.bob.slash(club.channel, "table autoplay", on=False))
    assert "ends with this deal" in said(await club.ann.slash(club.channel, f"{game} resign", confirm=True))
    await club.restart()
    match = await club.play(table_id)

    assert match.table.ending is Ending.RESIGNED
    assert not match.game.deal_will_pay(match.state.view(None))
    results = await filed(club)
    assert results["bob"][::2] == (max(place for place, _, _ in results.values()), "left")
    paid = {match.table.players[seat].name: side.points for side in match.state.result() for seat in side.seats}
    assert {name: points for name, (_, points, _) in results.items()} == paid
    assert any(paid.values())


async def test_a_forfeit_saves_no_points_and_whoever_then_walks_away_loses_nothing(club):
    table_id = await club.start("matgo", people=2, deals=5)
    async with club.changing(table_id) as match:
        match.table.rules, match.table.timeouts_allowed = replace(match.table.rules, absence=Absence.FORFEIT), 1
        first = match.state.waiting_on()[0]
    await club.wait(LIVE + 1)
    table = (await club.match(table_id)).table
    assert (table.status, table.players[first].control) == (Status.PLAYING, Control.RESIGNED)

    await club.wait(LIVE + 10)
    await club.play(table_id)

    assert (await club.match(table_id)).table.ending is Ending.FORFEITED
    results = await filed(club)
    assert results[table.players[first].name][::2] == (2, "left")
    assert results[table.players[1 - first].name][::2] == (1, "")


async def test_whoever_is_losing_cannot_keep_a_match_paused(club):
    table_id = await club.start("matgo", people=2, deals=5)
    for member in (club.ann, club.bob):
        await member.slash(club.channel, "table pause")
    await club.ann.slash(club.channel, "table resume")
    table = await club.table(table_id)
    assert "at the latest" in text_of(table)
    number = (await club.match(table_id)).table.proposal.number
    assert "cannot be kept" in said(await club.forge(club.bob, table, f"hp:{table_id}:decline:{number}"))
    await club.wait(2 * DAY + 1)
    assert (await club.match(table_id)).running


@pytest.mark.parametrize("how", ["resign", "end"])
async def test_stopping_the_daily_says_that_it_uses_up_the_try(club, how):
    await club.ann.slash(club.channel, "cascadia daily")
    assert "uses up your one try" in said(await club.ann.slash(club.channel, f"cascadia {how}"))
    assert "your one try" in said(await club.ann.slash(club.channel, f"cascadia {how}", confirm=True))


async def test_after_a_take_over_each_line_keeps_its_name_and_the_result_has_its_owner(club):
    table_id = await club.start("tichu start", people=4)
    async with club.changing(table_id) as match:
        match.table.rules, match.table.timeouts_allowed = replace(match.table.rules, absence=Absence.SUBSTITUTE), 1
    for member in club.members[:3]:
        await member.slash(club.channel, "table autoplay", on=True)
    await club.wait(LIVE + 0.5)
    assert "The seat's result stays that of dee" in text_of(await club.table(table_id))

    await club.press(club.eun, await club.table(table_id), "Take over from dee")

    shown = text_of(await club.table(table_id))
    assert "dee is away" in shown
    assert "eun takes over a seat. Its result stays that of dee" in shown
    assert "eun ran out" not in shown

    await club.ann.slash(club.channel, "tichu resign", confirm=True)
    replay = answer_of(await club.press(club.ann, await club.table(table_id), "Replay"))
    await club.press(club.ann, replay, "Show all")
    assert ("**dee**" in text_of(replay), "eun" in seen_in(replay)) == (True, False)
    notice = answer_of(await club.dee.slash(club.channel, "privacy"))
    for _ in range(2):
        await club.press(club.dee, notice, "Delete")
    assert '"dee"' not in await club.bot.db.value("SELECT document FROM tables")


@pytest.mark.parametrize("pace", [LIVE, DAY])
@pytest.mark.parametrize("returns", [False, True])
async def test_whoever_vanishes_from_a_sitting_with_no_set_length_pays_for_the_open_deals_alone(club, pace, returns):
    table_id = await club.start("matgo", people=2, deals=0, pace=pace)
    async with club.changing(table_id) as match:
        seats.vanish(match, match.table.seat_of(club.bob.id))
    if returns:
        await club.press(club.bob, await club.panel(club.bob, table_id), "Play myself")
        assert not any(member.leaving for member in (await club.match(table_id)).state.view(None).members)
        return
    match = await club.play(table_id)
    assert [member.deals for member in match.score_view().members] == [1 if pace == LIVE else 4] * 2
    assert (await filed(club))["bob"][2] == "standin"
