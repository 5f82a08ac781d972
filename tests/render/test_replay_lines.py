"""Every move of a replay says what it did."""

from random import Random
from types import SimpleNamespace

import pytest

from engine.games import all_games
from engine.table.replay import Frame
from render.language import LANGUAGES, Words
from render.presenter import Scene
from render.table.replay import move_lines


def lines_by_move(key, language, most):
    game, rng, scene = all_games()[key], Random(1), Scene(Words(language), tuple("ABCDEFGH"))
    state, events = game.start(game.default_setup(), game.players_needed(game.default_setup(), 2), "seed")
    for number in range(most):
        yield move_lines(SimpleNamespace(game=key), Frame(number, 0, state, events, (), number, 0), scene)
        seat = next(iter(state.waiting_on()), None)
        state, events = state.apply(seat, state.timer().move if seat is None else game.choose(state.view(seat), rng))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", all_games())
def test_no_move_is_without_a_line(key, language):
    assert all(lines and all(lines) for lines in lines_by_move(key, language, 12))


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("tichu", "A does not call Grand Tichu."),
        ("tichu", "A will give "),
        ("football", " secretly calls "),
        ("dalmuti", " calls no revolution."),
        ("krass", " puts a drawn card "),
    ],
)
def test_a_move_that_the_table_kept_quiet_about_is_told(key, said):
    assert any(said in line for lines in lines_by_move(key, "en", 150) for line in lines)
