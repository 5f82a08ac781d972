"""Twenty worked situations. The first is the board game's own; the others are model-labelled."""

import pytest

from engine.football.ball import Ball
from engine.football.cards import Call
from engine.football.view import Phase
from engine.refusal import IllegalMove
from tests.engine.football.positions import A, B, ball, choosing, decide, kinds, position, snap


def test_01_the_board_games_example():
    board = snap(position("1&10 at 20"), "pitch", "goalline", dice=(9, 10, 4, 10)).board

    (reading,) = board.last.readings
    assert (reading.modifier, reading.row, reading.column, reading.cell) == (-2, 1, 5, 6)
    assert board.ball == ball("2&4 at 26")


def test_02_doubles_offset_and_the_row_is_clamped():
    board = snap(position("3&4 at 46"), "dive", "goalline", dice=(3, 3), dive=4).board

    assert (board.last.readings[0].modifier, board.last.readings[0].row) == (-3, 4)
    assert board.ball == ball("1&10 at 50")


def test_03_yards_stop_at_the_goal_line():
    after = snap(position("1&10 at 60"), "bomb", bomb=96)

    assert (after.board.scores, after.board.stats[A].pass_yards) == ((6, 0), 40)
    assert (after.waiting_on(), after.legal_moves(A)) == ((A,), (Call.KICK, Call.TWO))


def test_04_a_safety_is_followed_by_a_kick_from_the_20():
    board = snap(position("2&10 at 3"), dive=-3, kickoff=60, kickoff_return=5).board

    assert board.scores == (0, 2)
    assert board.ball == ball("1&10 at 25", B)


def test_05_turnover_on_downs():
    assert snap(position("4&2 at 58"), dive=1).board.ball == ball("1&10 at 41", B)


def test_06_a_penalty_uses_a_play_and_shows_no_card():
    after = snap(position("2&8 at 30"), dice=(2, 4), penalty=10)

    assert (after.board.ball, after.board.used) == (ball("2&18 at 20"), 1)
    assert "dive" not in repr(after.view(None).board.last).lower()
    assert [(reading.card, reading.defence) for reading in after.board.last.readings] == [("penalty", "")]
    assert after.waiting_on() == (A, B)


def test_07_a_penalty_takes_at_most_half_the_distance():
    assert snap(position("1&10 at 7"), dice=(1, 5), penalty=15).board.ball == ball("1&13 at 4")


@pytest.mark.parametrize(("before", "after"), [("3&3 at 91", "1&goal at 95"), ("3&goal at 99", "3&goal at 99")])
def test_08_a_defensive_penalty_near_the_goal(before, after):
    assert snap(position(before), dice=(10, 6), penalty=10).board.ball == ball(after)


def test_09_an_interception_is_caught_downfield_and_returned():
    assert snap(position("1&10 at 40"), "medium", medium="I", turnover=12).board.ball == ball("1&10 at 57", B)


def test_10_an_interception_in_the_end_zone_is_a_touchback():
    assert snap(position("1&10 at 70"), "bomb", bomb="I", turnover=50).board.ball == ball("1&10 at 20", B)


@pytest.mark.parametrize(("cell", "after"), [("X", ball("1&10 at 35")), ("G", ball("1&10 at 65", B))])
def test_11_a_fumble_on_the_return_of_a_fumble(cell, after):
    assert snap(position("2&6 at 35"), dive="F", turnover="F", fumble=cell).board.ball == after


def test_12_a_kickoff_into_the_end_zone():
    kicking = choosing(Phase.KICKOFF, 35, scores=(0, 3))
    caught = decide(kicking, "kickoff", kickoff=68)

    assert (caught.board.ball, caught.waiting_on()) == (Ball(B, -3), (B,))
    assert decide(caught, "touchback").board.ball == ball("1&10 at 20", B)
    assert decide(caught, "return", kickoff_return=25).board.ball == ball("1&10 at 22", B)
    assert decide(caught, "return", kickoff_return=2).board.ball == ball("1&10 at 20", B)
    assert decide(caught, "return", kickoff_return=25).board.used == 0
    assert decide(kicking, "kickoff", kickoff=75).board.ball == ball("1&10 at 20", B)


def test_13_a_long_punt_is_returned():
    assert decide(position("4&9 at 30"), "punt-long", punt_long=48, punt_return=9).board.ball == ball("1&10 at 31", B)


@pytest.mark.parametrize(("yards", "after"), [(38, "1&10 at 20"), (37, "1&10 at 1")])
def test_14_a_short_punt_is_not(yards, after):
    assert decide(position("4&9 at 62"), "punt-short", punt_short=yards, punt_return=9).board.ball == ball(after, B)


def test_15_a_missed_field_goal():
    assert decide(position("4&6 at 70"), "fg", fg_40_49="X").board.ball == ball("1&10 at 37", B)
    assert decide(position("4&6 at 90"), "fg", fg_20_29="X").board.ball == ball("1&10 at 20", B)
    with pytest.raises(IllegalMove, match="too_far"):
        decide(position("4&6 at 57"), "fg")


def test_16_a_two_point_try_is_repeated_after_a_penalty():
    again = snap(decide(choosing(Phase.TRY, 98, scores=(6, 0)), "two"), dice=(9, 7), penalty=5)
    assert (again.board.phase, again.board.ball.spot) == (Phase.TWO_POINTS, 99)
    assert Call.KICK not in again.legal_moves(A)

    board = snap(again, dive=1, kickoff=80).board
    assert (board.scores, board.used, board.ball) == ((8, 0), 0, ball("1&10 at 20", B))


def test_17_a_drive_carries_on_into_the_second_quarter():
    board = snap(position("2&7 at 44", play=16), dive=3).board

    assert (board.quarter, board.used, board.ball) == (2, 0, ball("3&4 at 47"))


@pytest.mark.parametrize("first_receiver", [A, B])
def test_18_the_half_ends_after_its_last_play_and_its_try(first_receiver):
    before = position("1&10 at 85", quarter=2, play=16, first_receiver=first_receiver)

    board = snap(before, dive=9, kickoff=80).board
    assert (board.quarter, board.scores, board.ball) == (3, (0, 0), ball("1&10 at 20", 1 - first_receiver))

    scored = snap(before, dive=15)
    assert (scored.board.quarter, scored.board.phase) == (2, Phase.TRY)
    second_half = decide(scored, "kick", extra_point="G", kickoff=80)
    assert (second_half.board.quarter, second_half.board.scores) == (3, (7, 0))
    assert kinds(second_half)[:2] == ["extra_point", "halftime"]


def test_19_only_a_defensive_penalty_extends_the_game():
    before = position("3&10 at 55", quarter=4, play=16, scores=(0, 2))

    untimed = snap(before, dice=(5, 1), penalty=5)
    assert (untimed.board.ball, untimed.board.untimed) == (ball("3&5 at 60"), True)
    won = decide(untimed, "fg", fg_50_59="G")
    assert (won.over, won.board.scores, won.board.last.events[0].number) == (True, (3, 2), 57)

    lost = snap(before, dice=(1, 5), penalty=5)
    assert lost.over
    assert [side.place for side in lost.result()] == [2, 1]


def test_20_a_return_wins_in_overtime_with_no_try():
    after = snap(position("2&10 at 20", quarter=5, scores=(7, 7)), dive="F", turnover=20)

    assert (after.over, after.board.scores) == (True, (7, 13))
