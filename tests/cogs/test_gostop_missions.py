from dataclasses import replace

import pytest

from data.tables.history import record_of
from engine.gostop.board import Phase
from engine.gostop.moves import PUSH, STOP
from engine.record import BadRecord, verify
from engine.table.table import DAY, Ending
from render.language import Words
from render.table.options_form import options_screen
from tests.engine.gostop.test_missions import SAFE, SEVEN, out, stop_with
from tests.simulator.club import labels_of, said, text_of


async def stopped_table(club, deals=5):
    """Seat 0 has stopped at 7, and is asked to collect or push."""
    table_id = await club.start("gostop start", people=2, preset="missions", deals=deals)
    await club.rig(table_id, stop_with((await club.match(table_id)).state, 0, SEVEN))
    return table_id, *await club.seated(table_id)


def points(match):
    return {side.seats[0]: side.points for side in match.state.result()}


async def test_the_host_changes_preset_in_one_tap_and_the_lobby_says_what_it_means(club):
    table_id = await club.lobby("gostop start", people=2)
    assert "no bonus cards, no chongtong and no junk for a bomb" in text_of(await club.table(table_id))
    assert "Only the host" in said(await club.press(club.bob, await club.table(table_id), "Missions"))

    await club.press(club.ann, await club.table(table_id), "Missions")

    lobby = await club.table(table_id)
    assert (await club.match(table_id)).table.rules.setup.preset == "missions"
    assert labels_of(lobby)[:3] == ["Classic", "Online", "✓ Missions"]
    assert "may push" in text_of(lobby)
    assert "is not possible" in said(await club.forge(club.ann, lobby, f"hp:{table_id}:preset:other"))


async def test_a_lobby_says_when_its_options_override_the_preset_and_has_no_buttons_for_a_lone_one(club):
    table_id = await club.lobby("gostop start", people=1, deals=3)
    assert "has changed" not in text_of(await club.table(table_id))
    async with club.changing(table_id) as match:
        match.table.rules = replace(match.table.rules, setup=match.table.rules.setup.changed("bonus_cards", 2))

    assert "has changed" in text_of(await club.table(table_id))
    assert labels_of(await club.table(await club.lobby("tichu start", people=1)))[0] == "Join"


async def test_a_slow_table_has_missions_and_does_not_promise_pushing(club):
    table_id = await club.lobby("matgo", people=2, pace=DAY, deals=2)
    await club.press(club.ann, await club.table(table_id), "Missions")
    assert "nobody can push" in text_of(await club.table(table_id))
    await club.press(club.ann, await club.table(table_id), "Begin")

    match = await club.play(table_id)

    record = await record_of(club.bot.db, match, ("a", "b"))
    kinds = [event.kind for move in record.moves for event in move.events]
    assert (kinds.count("mission"), kinds.count("stopped")) == (2, 0)
    assert verify(record).moves


async def test_a_sitting_with_pushes_survives_a_restart_and_its_missions_are_verified(club):
    table_id = await club.start("gostop start", people=2, preset="missions", deals=3)
    match = await club.play(table_id, until=lambda match: match.state.deal.board.phase is Phase.PUSH)
    await club.restart()
    await club.by_buttons(table_id, match.state.deal.board.mover, PUSH)
    assert "next win counts" in await club.words_of(table_id)

    record = await record_of(club.bot.db, await club.play(table_id), ("a", "b"))

    assert verify(record).moves
    first = record.moves[0]
    for part in ("mission", "mission "):
        drawn = next(one for one in first.events if one.kind == "shuffled" and one.detail[:8] == part)
        events = tuple(replace(one, cards=one.cards[::-1]) if one == drawn else one for one in first.events)
        with pytest.raises(BadRecord, match="shuffle mission"):
            verify(replace(record, moves=(replace(first, events=events), *record.moves[1:])))


@pytest.mark.parametrize("seat", [0, 1])
async def test_the_computer_plays_the_doubled_deal_for_whoever_resigns_after_a_push(club, seat):
    table_id, *members = await stopped_table(club)
    await members[0].slash(club.channel, "gostop push")
    await members[seat].slash(club.channel, "gostop resign", confirm=True)

    match = await club.play(table_id)

    assert (match.table.ending, match.state.number, match.state.deal.board.pushes) == (Ending.RESIGNED, 2, 1)
    assert match.state.deal.board.phase is Phase.ENDED


async def test_giving_up_collects_a_win_that_waits_for_collect_or_push(club):
    table_id, _, loser = await stopped_table(club)
    await loser.slash(club.channel, "gostop resign", confirm=True)

    match = await club.match(table_id)
    assert (match.table.ending, match.state.number, points(match)) == (Ending.RESIGNED, 1, {0: 7, 1: -7})


async def test_a_stop_at_a_table_that_was_given_up_is_collected_without_asking(club):
    table_id = await club.start("gostop start", people=2, preset="missions", deals=5)
    await club.rig(table_id, out(SEVEN, SAFE, hands=5))
    _, loser = await club.seated(table_id)
    await loser.slash(club.channel, "gostop resign", confirm=True)
    await club.by_buttons(table_id, 0, STOP)

    match = await club.match(table_id)
    assert (match.table.ending, match.state.number, points(match)) == (Ending.RESIGNED, 1, {0: 7, 1: -7})


@pytest.mark.parametrize(("command", "offered"), [("matgo", False), ("gostop start", True)])
async def test_the_options_for_sitting_out_are_offered_only_where_four_can_sit(club, command, offered):
    match = await club.match(await club.lobby(command, people=2))

    form = repr(options_screen(match, Words("en")))

    assert [name in form for name in ("four_active", "sale_points", "sale_doubles")] == [offered] * 3
    assert "matgo_gobak" in form


async def test_agreeing_to_end_pays_the_win_that_was_set_aside(club):
    table_id, *members = await stopped_table(club, deals=0)
    await club.by_buttons(table_id, 0, PUSH)
    for member in members:
        await member.slash(club.channel, "gostop end", confirm=True)

    match = await club.match(table_id)
    assert (match.table.ending, points(match)) == (Ending.AGREED, {0: 7, 1: -7})


async def test_a_timeout_collects(club):
    table_id, *_ = await stopped_table(club)
    await club.wait((await club.match(table_id)).table.rules.turn_seconds + 5)

    assert (await club.match(table_id)).state.view(None).tally == (7, -7)
