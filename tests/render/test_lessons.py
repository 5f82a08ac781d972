"""What simulated learners are taught, and when."""

from functools import cache
from random import Random

import pytest

from benchmarks.lessons import guided_match, school_many
from engine.games import all_games
from engine.gostop.board import Phase
from engine.gostop.hints import bak_warnings, near_sets
from render.language import Words
from render.presenter import presenter_of
from render.table.lessons import CLOSING_ROOM, ROOM, letters
from render.table.match_screen import table_screen
from render.table.panel import panel_screen

GUIDED = ("tichu", "gostop")


@cache
def learners(game):
    return school_many(all_games()[game], 16, Random(5))


@pytest.mark.parametrize("game", GUIDED)
def test_every_learner_is_taught_the_whole_course_once_and_most_of_it_in_play(game):
    course = presenter_of(game).course
    assert "bomb" in course.scoring
    for learner in learners(game):
        shown = [lesson for page in (*learner.panels, *learner.pages) for lesson in page]
        assert len(shown) == len(set(shown))
        assert {*course.scoring, *course.playing} <= set(shown)
        assert all(f"{game}.lesson.{lesson}" in Words("ko") for lesson in shown)
        assert "bomb" in learner.in_play
        assert len(learner.in_play & set(course.scoring)) >= 2 / 3 * len(course.scoring)


@pytest.mark.parametrize("game", GUIDED)
def test_only_urgent_lessons_may_crowd_a_panel(game):
    for learner in learners(game):
        assert letters(game, learner.pages[0]) <= CLOSING_ROOM
        for panel in learner.panels:
            assert (len(panel) <= 2 and letters(game, panel) <= ROOM) or {*panel} <= {*presenter_of(game).course.urgent}


def test_a_warning_and_the_question_of_go_are_explained_by_the_first_decision_that_shows_them():
    met = set()
    for learner in learners("gostop"):
        taught = set()
        for view, panel in zip(learner.views, learner.panels, strict=True):
            board, taught = view.board, taught | set(panel)
            if not view.between_deals:
                shown = {str(bak) for seat in board.seats for bak in bak_warnings(board, seat)}
                shown |= {"near"} if near_sets(board) else set()
                shown |= {"go_or_stop", "gobak"} if board.phase is Phase.GO_OR_STOP else set()
                assert shown <= taught
                met |= shown
    assert {"near", "pibak", "gwangbak", "go_or_stop"} <= met


@pytest.mark.parametrize("game", GUIDED)
def test_a_panel_mentions_the_set_deal_until_the_first_lesson_is_over(game):
    match, words = guided_match(all_games()[game], Random(5)), Words("en")
    seat = match.seat_for(1)
    assert words("lessons.set_deal") in panel_screen(match, seat, words, {})[0]
    match.table.players[seat].taught = ["goal"]
    assert words("lessons.set_deal") not in panel_screen(match, seat, words, {})[0]
    assert words("lessons.set_deal") in str(table_screen(match, words, {}))
