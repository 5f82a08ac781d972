"""Between the taps of one move, nothing above the buttons comes, goes or wraps, and the buttons keep their places."""

from datetime import UTC, datetime
from itertools import islice, pairwise, takewhile
from random import Random

import pytest

from benchmarks.panel_kinds import Sitting
from engine.games import all_games
from engine.table import timing
from engine.table.match import MadeBy
from engine.table.table import Notice, Visitor
from render.language import LANGUAGES, Words
from render.presenter import presenter_of
from render.screen import Picture, fits_a_line
from render.table import wording
from render.table.panel import panel_screen

START = datetime(2026, 1, 1, tzinfo=UTC)
PICKING = [key for key in all_games() if key not in ("gostop", "cascadia", "football")]


def sitting(kind, game):
    return Sitting.begin(kind, all_games()[game], Random(1), START)


def above_the_table(screen):
    return tuple(takewhile(lambda block: not isinstance(block, Picture), screen))


def positions(game, moves, every):
    """Views on turn, each with its scene in one language or the other."""
    table = sitting("dm", game)
    for number, (seat, _) in enumerate(islice(table.decisions(), 0, moves, every)):
        words = Words(LANGUAGES[number % 2])
        yield table.match.state_of(0).view(seat), wording.scene_of(table.match.table, words)


def tapped(controls, key):
    return next(button.effect.text for button in controls.buttons() if button.key == key)


def pickable(controls):
    return [one.key for one in controls.buttons() if one.key.startswith("pick ") and not one.disabled]


def widths(controls):
    return [len(row) for row in controls.rows]


@pytest.mark.parametrize(("game", "moves", "news"), [("krass", 60, "Since you last"), ("tichu", 24, "💬")])
def test_a_slow_panel_keeps_its_recap_and_remarks_until_the_move_is_made(game, moves, news):
    table, kept = sitting("slow", game), 0
    for seat, move in islice(table.decisions(), moves):
        for before, after in pairwise(table.taps(seat, move, Words("en"), {})):
            assert above_the_table(before) == above_the_table(after)
            kept += news in str(above_the_table(after))
    assert kept


def recap_of(match, seat):
    return str(above_the_table(panel_screen(match, seat, Words("en"), {}))).partition("Since you last played")[2]


def test_a_look_at_another_deal_does_not_cost_the_recap():
    table, recaps = sitting("slow", "tichu"), 0
    for seat, _ in islice(table.decisions(), 90):
        match, deal = table.match, table.match.table.players[seat].open_deal
        if before := recap_of(match, seat):
            match.turn_to(seat, next(other for other in match.open_deals() if other != deal))
            match.turn_to(seat, deal)
            assert recap_of(match, seat) == before
            recaps += 1
    assert recaps


def test_the_recap_after_a_timeout_does_not_change_at_the_first_tap():
    table = sitting("slow", "tichu")
    match = table.match
    seat, _ = next(islice(table.decisions(), 80, None))
    player = match.table.players[seat]
    timing._time_out(match, seat)
    while not match.waiting_deals(seat):
        other = match.state.waiting_on()[0]
        deal = match.waiting_deals(other)[0]
        match.move(other, match.game.choose(match.state_of(deal).view(other), table.rng), MadeBy.PLAYER, deal)
    match.notify(player, Notice.TURN)
    timing.reschedule(match)
    before = recap_of(match, seat)

    match.attend(Visitor(player.user_id, player.name, "en", 0))

    assert f"{player.name}:" in before
    assert recap_of(match, seat) == before


def test_a_recap_begins_after_the_players_own_move():
    table, recaps = sitting("slow", "krass"), 0
    for seat, move in islice(table.decisions(), 30):
        _, caption, recap = next(table.taps(seat, move, Words("en"), {}))[0].partition("Since you last played:\n> -# ")
        recaps += bool(caption)
        assert not recap.startswith(f"{table.match.table.players[seat].name}:")
    assert recaps


@pytest.mark.parametrize("game", PICKING)
def test_picking_card_by_card_keeps_the_rows_and_two_lines_that_do_not_wrap(game):
    presenter, rng, picks = presenter_of(game), Random(1), 0
    for view, scene in positions(game, 40, 1):
        if "cards" not in (button.key for button in presenter.controls(view, scene, "", "").buttons()):
            continue
        controls = first = presenter.controls(view, scene, tapped(presenter.controls(view, scene, "", ""), "cards"), "")
        while keys := pickable(controls):
            controls, picks = presenter.controls(view, scene, tapped(controls, rng.choice(keys)), ""), picks + 1
            assert widths(controls) == widths(first)
            assert [fits_a_line(line) for line in controls.prompt.splitlines()] == [True, True], controls.prompt
    assert picks > 40


def test_a_football_script_has_all_its_places_from_the_start():
    presenter = presenter_of("football")
    for view, scene in positions("football", 6, 1):
        controls = first = presenter.controls(
            view, scene, tapped(presenter.controls(view, scene, "", ""), "script"), ""
        )
        while keys := pickable(controls):
            longest = max(keys, key=lambda key: len(next(b.label for b in controls.buttons() if b.key == key)))
            controls = presenter.controls(view, scene, tapped(controls, longest), "")
            assert widths(controls) == widths(first)
            assert [fits_a_line(line) for line in controls.prompt.splitlines()[1:]] == [True] * 3, controls.prompt


def test_turning_a_cascadia_tile_changes_only_figures_and_its_letter():
    presenter, turns = presenter_of("cascadia"), 0
    for view, scene in positions("cascadia", 8, 1):
        controls = presenter.controls(view, scene, "", "")
        while not any(button.key.startswith("confirm") for button in controls.buttons()):
            controls = presenter.controls(view, scene, tapped(controls, pickable(controls)[0]), "")
        first = controls
        for _ in range(5 if pickable(controls) else 0):
            controls, turns = presenter.controls(view, scene, tapped(controls, pickable(controls)[0]), ""), turns + 1
            assert widths(controls) == widths(first)
            assert abs(len(controls.prompt) - len(first.prompt)) <= 2
    assert turns
