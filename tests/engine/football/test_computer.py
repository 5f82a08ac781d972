from operator import mul
from random import Random

import pytest

from benchmarks.football import COMPUTER, RANDOM, play
from engine.football import GAME, coach
from engine.football.cards import OFFENCES, PASSES, Call
from engine.football.computer import solve_snap
from engine.football.matrix import solve
from engine.football.view import Phase
from tests.engine.football.positions import A, B, choosing, position, with_cells


def choice(match, seat=A, player=GAME):
    call = player.choose(match.view(seat), Random(1))
    return "play" if call in OFFENCES else call


def test_the_solver_finds_a_known_mix():
    solution = solve([[2, -1], [-1, 1]])

    assert (*solution.rows, *solution.columns, solution.value) == pytest.approx((0.4, 0.6, 0.4, 0.6, 0.2))


@pytest.mark.parametrize("span", [1, 2, 3, 1000])
def test_neither_side_can_do_better_against_the_solution(span):
    rng = Random(span)
    for _ in range(40):
        matrix = [[rng.randrange(span) for _ in range(9)] for _ in range(9)]

        solution = solve(matrix)

        assert (sum(solution.rows), sum(solution.columns)) == pytest.approx((1, 1))
        columns = zip(*matrix, strict=True)
        assert max(sum(map(mul, row, solution.columns)) for row in matrix) == pytest.approx(solution.value, abs=1e-6)
        assert min(sum(map(mul, line, solution.rows)) for line in columns) == pytest.approx(solution.value, abs=1e-6)


def test_it_mixes_its_calls_on_both_sides():
    match, rng = position("1&10 at 25"), Random(1)

    for seat in (A, B):
        assert len({GAME.choose(match.view(seat), rng) for _ in range(30)}) >= 3


def test_the_mix_follows_the_distance_the_clock_and_the_charts():
    def share(match, cards):
        return sum(solve_snap(match.board).rows[OFFENCES.index(card)] for card in cards)

    assert share(position("3&15 at 40"), PASSES) > share(position("3&1 at 40"), PASSES) + 0.3
    assert share(position("1&10 at 40", quarter=4, play=16, scores=(0, 5)), [Call.BOMB]) > 0.5
    assert share(with_cells(position("1&10 at 40"), dive=40), [Call.DIVE]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "details", "wanted"),
    [
        ("4&12 at 20", {}, "punt-long"),
        ("4&12 at 80", {}, "fg"),
        ("4&1 at 52", {}, "play"),
        ("4&12 at 20", {"quarter": 4, "play": 13, "scores": (0, 4)}, "play"),
        ("4&12 at 80", {"quarter": 4, "play": 15, "scores": (0, 7)}, "play"),
        ("4&1 at 90", {"quarter": 4, "play": 16, "scores": (0, 2)}, "fg"),
        ("1&10 at 75", {"quarter": 2, "play": 16}, "fg"),
        ("1&10 at 75", {"quarter": 4, "play": 16, "scores": (0, 4)}, "play"),
        ("4&1 at 30", {"quarter": 4, "play": 14, "scores": (2, 0)}, "punt-long"),
        ("4&1 at 95", {"quarter": 5}, "fg"),
    ],
)
def test_it_weighs_kicks_by_score_and_clock(text, details, wanted):
    assert choice(position(text, **details)) == wanted


@pytest.mark.parametrize(("scores", "wanted"), [((6, 6), "kick"), ((6, 8), "two")])
def test_it_takes_the_try_that_it_needs(scores, wanted):
    assert choice(choosing(Phase.TRY, 98, quarter=4, play=17, scores=scores)) == wanted


def test_it_kicks_onside_only_when_time_is_short():
    assert choice(choosing(Phase.KICKOFF, 35, quarter=2, scores=(3, 7))) == "kickoff"
    assert choice(choosing(Phase.KICKOFF, 35, quarter=4, play=14, scores=(5, 7))) == "onside"


def test_it_returns_a_shallow_kick_and_not_a_deep_one():
    assert [choice(choosing(Phase.RETURN, spot)) for spot in (0, -9)] == ["return", "touchback"]


@pytest.mark.parametrize(
    ("text", "details", "wanted"),
    [
        ("4&1 at 40", {}, "play"),
        ("4&1 at 39", {}, "punt-long"),
        ("4&1 at 97", {}, "fg"),
        ("4&2 at 50", {}, "punt-short"),
        ("1&10 at 58", {"quarter": 2, "play": 16}, "fg"),
        ("4&9 at 30", {"quarter": 2, "play": 16}, "play"),
        ("4&9 at 30", {"quarter": 4, "play": 8, "scores": (0, 1)}, "punt-long"),
        ("4&9 at 30", {"quarter": 4, "play": 9, "scores": (0, 1)}, "play"),
        ("4&9 at 80", {"quarter": 4, "play": 9, "scores": (0, 3)}, "fg"),
        ("4&9 at 80", {"quarter": 4, "play": 9, "scores": (0, 4)}, "play"),
    ],
)
def test_the_reference_coach_kicks_by_its_fixed_rules(text, details, wanted):
    assert choice(position(text, **details), player=coach) == wanted


def test_it_outscores_random_cards():
    assert sum(play((COMPUTER, RANDOM), str(seed)).board.lead(A) for seed in range(12)) > 12
