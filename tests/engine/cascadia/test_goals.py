from dataclasses import replace
from pathlib import Path

import pytest

from engine.cascadia.board import Board, Laid
from engine.cascadia.goals import ACHIEVEMENTS, MEASURES, SCENARIOS, next_scenario, survey
from engine.cascadia.rules import CascadiaRules
from engine.cascadia.view import CascadiaView
from tests.engine.cascadia.positions import drawn


def built(nature, *cells):
    """Each tile is laid on the lowest open cell."""
    board, parts = Board.starting(1), [cell.split("-") for cell in cells]
    for tile, rotation, _ in parts[3:]:
        board = board.with_tile(board.open_cells()[0], tile, int(rotation))
    for laid, (*_, token) in zip(board.tiles, parts, strict=True):
        board = board.with_token(board.number(laid[:2]), token) if token else board
    assert int(nature) <= board.nature
    return replace(board, nature=int(nature))


LINES = Path(__file__).with_name("goal_boards.txt").read_text(encoding="utf-8").splitlines()
BOARDS = {(mark, aim): built(*rest) for mark, aim, *rest in (line.split() for line in LINES if line[0] != "#")}
RIVAL = BOARDS["s1", "earns"]
TOTALS = (80, 80, 80, 85, 85, 85, 90, 90, 90, 95, 95, 95, 100, 100, 100)


def finished(*boards, cards="AAAAA", scenario=0):
    return CascadiaView(CascadiaRules(scenario=scenario), cards, boards, (), (), turn=20 * len(boards))


@pytest.mark.parametrize("number", range(1, 16))
def test_a_scenario_is_earned_at_its_targets_and_missed_by_any_one_goal(number):
    scenario = SCENARIOS[number]
    earning = finished(BOARDS[f"s{number}", "earns"], cards=scenario.cards, scenario=number)

    assert earning.marks(0) == (f"scenario {number}",)
    assert earning.sheet[0].total == TOTALS[number - 1]
    for goal in scenario.goals:
        missing = replace(earning, boards=(BOARDS[f"s{number}", goal.measure],))
        assert [each for each in scenario.goals if not each.met(missing.survey(0))] == [goal]
        assert missing.marks(0) == ()


@pytest.mark.parametrize("number", range(1, 26))
def test_an_achievement_is_earned_at_its_target_and_missed_by_one(number):
    goal, cards = ACHIEVEMENTS[number], "AAAAA" if number < 19 else "CCCCC"
    earning, missing = (survey((BOARDS[f"a{number}", aim], RIVAL), 0, cards) for aim in ("earns", goal.measure))

    assert goal.met(earning)
    assert not goal.met(missing)
    assert abs(goal.progress(earning) - goal.progress(missing)) == 1


def test_only_the_winner_of_a_normal_game_of_two_or_more_has_achievements_highest_first():
    best = BOARDS["a7", "earns"]
    numbers = [int(mark.split()[1]) for mark in finished(best, RIVAL).marks(0)]

    assert numbers == sorted(numbers, reverse=True)
    assert numbers[-7:] == [7, 6, 5, 4, 3, 2, 1]
    assert finished(best, RIVAL).marks(1) == ()
    assert finished(best, best).marks(1)
    assert finished(best).marks(0) == ()
    assert finished(best, Board.starting(2), cards="family").marks(0) == ()
    assert replace(finished(best, RIVAL), turn=39).marks(0) == ()


def test_a_scenario_is_earned_by_losers_too():
    view = finished(BOARDS["a7", "earns"], BOARDS["a5", "earns"], scenario=1)

    assert view.marks(0) == view.marks(1) == ("scenario 1",)


def measured(measure, board):
    return MEASURES[measure](survey((board,), 0, "AAAAB"))


@pytest.mark.parametrize(
    ("measure", "picture", "expected"),
    [
        ("bears_by_elk", "b e . b", 1),
        ("hawks_without_elk", "h e h . h", 1),
        ("salmon_run", "s s s . s s s s/         s", 3),
        ("elk_group", "e e e . e e", 3),
        ("top_foxes", " b b e/s f e f/ s e", 1),
        ("species", "b b e .", 2),
        ("fewest_tokens", "b e s h f b e s h", 1),
    ],
)
def test_a_measure_counts_what_its_goal_names(measure, picture, expected):
    assert measured(measure, drawn(picture)) == expected


def test_habitats_meet_only_across_an_edge_that_is_not_inside_the_starter():
    starter = Board.starting(4)
    assert measured("wetland_river", starter) == 0
    assert measured("wetland_river", Board((*starter.tiles, Laid(1, 0, "R.b")))) == 1
    assert measured("wetland_river", Board((*starter.tiles, Laid(1, -1, "WR.bs", 3)))) == 0


def test_an_elk_is_in_the_forest_if_its_tile_shows_any():
    assert measured("forest_elk", Board.starting(1).with_token(2, "e")) == 1
    assert measured("forest_elk", Board.starting(2).with_token(2, "e")) == 0


def test_the_lowest_scenario_not_yet_earned_is_suggested():
    assert next_scenario(["scenario 1", "scenario 3", "achievement 2"]) == 2
