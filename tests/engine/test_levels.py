"""What the three levels promise in every game."""

from random import Random

import pytest

from benchmarks.duels.estimates import mean, rate
from engine.game import Level
from engine.games import all_games
from engine.search.budget import steps
from engine.tichu import GAME
from tests.engine.tichu.positions import after, position


@pytest.mark.parametrize("key", all_games())
def test_easy_moves_are_legal_and_normal_is_the_plain_player(key):
    game, rng = all_games()[key], Random(1)
    setup = game.default_setup()
    state, _ = game.start(setup, game.players_needed(setup, 2), "levels")
    for number in range(2 if key == "cascadia" else 25):  # Its normal player searches.
        if not state.waiting_on():
            state = state if state.over else state.apply(None, state.timer().move)[0]
            continue
        seat = state.waiting_on()[0]
        view = state.view(seat)
        assert game.think(view, seat, Random(number), Level.NORMAL, steps(0)) == game.choose(view, Random(number))
        state, _ = state.apply(seat, game.think(view, seat, rng, Level.EASY, steps(0)))


def easy_moves(hand):
    view = after(position(hand, "3k 5k", "3b 6b", "2r 5r 9r", turn=3), "3 play 5r").view(0)
    return {str(GAME.think(view, 0, Random(seed), Level.EASY, steps(0))) for seed in range(30)}


def test_easy_sometimes_overlooks_a_play_but_never_going_out():
    assert easy_moves("4g Ag") == {"play Ag", "pass"}
    assert easy_moves("8g") == {"play 8g"}


def test_intervals_agree_with_the_tables():
    assert rate(8, 10)[1:] == pytest.approx((0.490, 0.943), abs=0.001)
    assert mean([1, 2, 3, 4, 5])[1:] == pytest.approx((1.037, 4.963), abs=0.01)
