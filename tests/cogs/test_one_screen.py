"""A panel says each thing once, as a picture or in words, and its buttons keep their places."""

from dataclasses import replace
from unittest import mock

import pytest

from engine.games import all_games
from engine.table.table import DAY, HOUR
from render.language import Words
from render.presenter import presenter_of
from render.screen import Button, Draft, Picture, fits_a_phone, in_words, unwrapped
from render.table import wording
from render.table.screens import private_screen
from tests.simulator.club import alts_of, answer_of, components_of, labels_of, text_of


async def on_turn(club, game):
    table_id = await club.start(f"{game} start", min(all_games()[game].seats, key=lambda count: abs(count - 3)))
    match = await club.play(table_id, lambda match: match.state.waiting_on())
    seat = match.state.waiting_on()[0]
    return match, seat, club.member(match.table.players[seat].user_id)


def full_words(match, seat):
    presenter, scene = presenter_of(match.table.game), wording.scene_of(match.table, Words("en"))
    hand = presenter.hand(match.state.view(seat), scene)
    return [presenter.table(match.state.view(None), scene).text, *([hand.text] if hand else [])]


@pytest.mark.parametrize("game", ["tichu", "gostop", "doudizhu", "cascadia", "football"])
async def test_a_button_under_more_swaps_a_panels_pictures_for_its_words_and_back(club, game):
    match, seat, member = await on_turn(club, game)
    table_id, words = match.table.id, full_words(match, seat)
    panel = await club.panel(member, table_id)
    assert alts_of(panel)
    written = text_of(panel) + text_of(await club.table(table_id))
    assert not any(part in written for part in words)

    menu = answer_of(await club.press(member, panel, "More"))
    await club.press(member, menu, "Words only")
    panel = await club.panel(member, table_id)
    assert not alts_of(panel)
    assert not panel.attachments
    assert all(part in text_of(panel) for part in words)
    assert all(part.get("label") for part in components_of(panel) if part["type"] == 2)
    assert alts_of(await club.table(table_id))
    await club.by_buttons(table_id, seat, match.game.choose(match.state.view(seat), club.rng))

    menu = answer_of(await club.press(member, await club.panel(member, table_id), "More"))
    await club.press(member, menu, "Show pictures")
    assert alts_of(await club.panel(member, table_id))


async def test_a_picture_that_cannot_be_drawn_gives_way_to_its_words(club):
    with mock.patch.object(club.bot.pictures, "png", side_effect=OSError("no sprite")):
        match, seat, member = await on_turn(club, "tichu")
    panel = await club.panel(member, match.table.id)
    assert all(part in text_of(panel) for part in full_words(match, seat))
    assert club.errors
    club.errors.clear()


async def test_cascadias_words_say_which_cells_lie_side_by_side(club):
    match, _, member = await on_turn(club, "cascadia")
    words = "\n".join(block for block in in_words(private_screen({}, match, member.id)) if isinstance(block, str))
    first = next(line for line in words.splitlines() if line.startswith("-# **1** "))
    assert first.endswith("↙️2 ↘️3")
    assert "Free cells:\n-# **4** " in words


async def test_no_button_moves_while_three_cards_are_picked_to_give(club):
    match, seat, member = await on_turn(club, "tichu")
    table_id = match.table.id
    await club.press(member, await club.panel(member, table_id), "No, deal the rest")

    def shape(panel):
        rows = [
            [button.get("label") for button in row["components"]] for row in components_of(panel) if row["type"] == 1
        ]
        return rows, text_of(panel).count("\n")

    match = await club.match(table_id)
    shapes = [shape(await club.panel(member, table_id))]
    *picks, _ = await club.route(table_id, seat, match.game.choose(match.state.view(seat), club.rng))
    for button, _ in picks:
        await club.tap(table_id, seat, button)
        shapes.append(shape(await club.panel(member, table_id)))
    assert shapes == [shapes[0]] * 4


async def test_a_reminder_stays_on_the_panel_until_the_move_is_made(club):
    await club.ann.slash(club.channel, "settings reminders", hours=4)
    table_id = await club.start("cascadia start", people=2, pace=DAY)
    seat = (await club.match(table_id)).table.seat_of(club.ann.id)
    await club.play(table_id, lambda match: seat in match.state.waiting_on())
    await club.wait(5 * HOUR)
    match = await club.match(table_id)
    for button, _ in await club.route(table_id, seat, match.game.choose(match.state.view(seat), club.rng)):
        assert "still waiting for you" in text_of(await club.panel(club.ann, table_id))
        await club.tap(table_id, seat, button)
    assert "still waiting for you" not in text_of(await club.panel(club.ann, table_id))


async def test_a_replay_names_the_move_just_above_its_buttons_and_opens_every_hand_on_request(club):
    match, _, member = await on_turn(club, "bigtwo")
    await club.play(match.table.id, lambda match: match.table.move_number >= 3)
    async with club.changing(match.table.id) as changed:
        changed.close("agreed")
    replay = answer_of(await club.press(member, await club.table(match.table.id), "Replay"))
    await club.press(member, replay, "▶")
    parts = [part for part in components_of(replay) if part["type"] in (1, 10, 12)]
    assert [part["type"] for part in parts[-3:]] == [10, 1, 1]
    assert parts[-3]["content"].startswith(f"> {member.name}: ")
    assert len(alts_of(replay)) == 2

    await club.press(member, replay, "Show all")
    await club.press(member, replay, "▶")
    assert len(alts_of(replay)) == 1 + len(match.table.players)
    await club.without_pictures(member)
    await club.press(member, replay, "▶")
    assert not alts_of(replay)
    assert text_of(replay).count("Your hand") == len(match.table.players)
    assert "Show less" in labels_of(replay)


def test_rows_are_run_together_where_that_saves_a_line_but_the_last_stays_apart():
    wide, narrow = Button("a", "10 10 10 9 9", Draft()), Button("b", "7", Draft())
    last = (replace(narrow, label="Pass"),)
    rows = unwrapped([(wide, wide, wide), (narrow, narrow), last])
    assert rows == [(wide, wide), (wide, narrow, narrow), last]
    assert all(map(fits_a_phone, rows))
    assert unwrapped([(narrow,) * 3, (narrow,) * 3, last]) == [(narrow,) * 3, (narrow,) * 3, last]


def test_words_take_the_place_of_a_picture_and_its_caption():
    assert in_words(("title", Picture("alt", bytes, (), "caption", "words"))) == ("title", "words")
