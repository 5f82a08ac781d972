"""Hints and lessons have words, in both languages, for whatever comes up."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from engine.games import all_games
from engine.tichu import GAME
from render.advice import taps_to
from render.language import LANGUAGES, Words
from render.presenter import Scene, presenter_of
from tests.engine.climbing.positions import facing, with_suits
from tests.engine.tichu.positions import after, position

NAMES = tuple("ABCDEFGH")


def decisions(game, seed, most):
    rng, setup = Random(seed), game.default_setup()
    state, events = game.start(setup, game.players_needed(setup, 2), str(seed))
    for _ in range(most):
        if state.over:
            return
        if not state.waiting_on():
            state, events = state.apply(None, state.timer().move)
            continue
        seat = state.waiting_on()[0]
        move = game.choose(state.view(seat), rng)
        yield state.view(seat), seat, move, [event for event in events if event.heard_by(seat)]
        state, events = state.apply(seat, move)


@pytest.mark.parametrize("key", all_games())
def test_every_decision_has_a_named_move_a_one_line_reason_and_words_for_its_lessons(key):
    presenter, coached, reasons = presenter_of(key), key in ("tichu", "gostop"), set()
    for view, seat, move, events in decisions(all_games()[key], 1, 400 if coached else 6):
        for words in map(Words, LANGUAGES):
            scene = Scene(words, NAMES)
            advice = presenter.advice(view, seat, move, scene)
            assert advice.move
            assert 0 < len(advice.reason) < 120
            assert "\n" not in advice.reason
            assert coached or taps_to(partial(presenter.controls, view, scene, order=""), str(move))
            assert all(words(f"{key}.lesson.{lesson}") for lesson in presenter.lessons(view, events))
            reasons.add(advice.reason)
    assert len(reasons) >= (24 if coached else 2)


@pytest.mark.parametrize(
    ("calls", "lines", "move", "reason"),
    [
        ((None,) * 4, ["2 play Kb", "3 pass"], "pass", "hint.why.partner_winning"),
        ((None, None, None, "tichu"), ["2 play 6b", "3 play Qr"], "play Ag", "tichu.why.fights_call"),
        ((None,) * 4, ["2 play 6b", "3 play DRG"], "pass", "hint.why.nothing_to_play"),
    ],
)
def test_a_tichu_hint_gives_the_reason_that_fits(calls, lines, move, reason):
    match = position("2g 4g 7g Ag", "3k 5k 8k 9k", "3b 6b 8b Kb", "2r 5r Qr DRG", turn=2, calls=calls)
    advice = presenter_of("tichu").advice(
        after(match, *lines).view(0), 0, GAME.read_move(move), Scene(Words("en"), NAMES)
    )
    assert advice.reason == Words("en")(reason)


@pytest.mark.parametrize(
    ("hand", "top", "move", "reason"),
    [
        ("34567", "3", "pass", "keep_shape"),
        ("342", "K", "pass", "keep_strength"),
        ("34", "K", "pass", "nothing_to_play"),
        ("3K", "Q", "play K", "sheds"),
        ("3K", "J", "play K", "blocks"),
        ("K", "Q", "play K", "goes_out"),
        ("45678K", "34567", "play 45678", "many_cards"),
    ],
)
def test_a_climbing_hint_gives_the_reason_that_fits(hand, top, move, reason):
    view, presenter = facing("doudizhu", with_suits(hand), with_suits(top)).view(0), presenter_of("doudizhu")
    view = replace(view, counts=(len(hand), 9, 1 if reason == "blocks" else 9))
    made = all_games()["doudizhu"].read_move(presenter.interpret(view, move).notation)

    assert presenter.advice(view, 0, made, Scene(Words("en"), NAMES)).reason == Words("en")(f"hint.why.{reason}")
