from random import Random

import pytest

from engine.cascadia import GAME, computer
from engine.cascadia.computer import careless_turn
from engine.search.budget import steps
from tests.engine.cascadia.positions import random_game


@pytest.mark.parametrize("players", [1, 3])
def test_strong_and_careless_turns_are_legal_from_the_first_round_to_the_last(players):
    rng, by_round = Random(1), {match.table.round: match for match in random_game(players, 1)[:-1]}
    for number, budget in ((1, 0), (9, 9), (17, 9), (19, 9), (20, 0)):
        match, seat = by_round[number], by_round[number].table.mover
        view = match.view(seat)

        assert GAME.search(view, rng, steps(budget)) in match.legal_moves(seat)
        assert careless_turn(view, rng) in match.legal_moves(seat)
        assert GAME.search(match.view(None), rng, pytest.fail) is None


def test_with_no_time_to_think_the_strong_player_moves_as_the_normal_one():
    for match in random_game(2, 1)[:-1:5]:
        view = match.view(match.table.mover)

        assert GAME.search(view, Random(1), steps(0)) == GAME.choose(view, Random(1))


def test_a_careless_turn_gains_less_than_a_plain_one():
    rng, views = Random(1), [match.view(match.table.mover) for match in random_game(3, 1)[:-1]]

    def total(turn):
        return sum(view.score_with(view.board_after(turn(view))).total for view in views)

    assert total(lambda view: careless_turn(view, rng)) < total(computer.plain_turn) - len(views) / 2
