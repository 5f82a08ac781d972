"""What the end of a game shows."""

from dataclasses import replace
from itertools import product
from random import Random
from unittest import mock

from engine.cascadia import GAME
from engine.cascadia.goals import SCENARIOS
from render.cascadia import PRESENTER, naming
from render.cascadia.pictures import boards
from render.drawing import Canvas
from render.language import Words
from render.presenter import Scene
from tests.engine.cascadia.positions import random_game, started

SCENE, SCENE_ALONE = Scene(Words("en"), ("Ann", "Ben")), Scene(Words("en"), ("Ann",))


def test_a_failed_scenario_shows_its_goals_and_no_rating():
    view = random_game(1, 1)[-1].view(None)
    failed = replace(view, rules=replace(view.rules, scenario=15))
    with (
        mock.patch.object(naming, "solo_rating", return_value=4),
        mock.patch.object(Canvas, "text", return_value=0) as text,
    ):
        assert "Excellent" in PRESENTER.scores(view, SCENE_ALONE).text
        scores = PRESENTER.scores(failed, SCENE_ALONE)
        scores.picture.draw(*scores.picture.arguments)
    for shown in scores.text, " ".join(call.args[0] for call in text.call_args_list):
        assert "Excellent" not in shown
        assert "not completed" in shown.lower()
        assert all(naming.goal(goal, SCENE.words) in shown for goal in SCENARIOS[15].goals)


def test_points_beside_a_rivals_board_say_whose_they_are():
    view = random_game(2, 1)[6].view(0)
    assert PRESENTER.hand(view, SCENE).text.startswith("**Your own points:**")
    assert PRESENTER.controls(view, SCENE, "look 1", "").prompt.startswith("The board of **Ben**, and their points:")


def test_no_badge_hides_a_link():
    match, rng, real, clearances = started(2), Random(1), boards._badge_place, []
    while not match.over:
        match, _ = match.apply(match.table.mover, GAME.choose(match.view(match.table.mover), rng))

    def placed(animals, links, taken, pitch):
        place = real(animals, links, taken, pitch)
        clearances.extend(boards.distance_to_link(place, start, end) / pitch for start, end, _ in links)
        return place

    with mock.patch.object(boards, "_badge_place", placed):
        for board, letter in product(match.table.boards, "ABCD"):
            boards.scored_board.__wrapped__(board, letter * 5)
    assert min(clearances) > 0.18
