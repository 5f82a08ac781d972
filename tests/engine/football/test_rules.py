from random import Random

import pytest

from engine.football import GAME
from engine.football.ball import Ball
from engine.football.box import Ending
from engine.football.cards import DEFENCES, OFFENCES, Call, field_goal_card
from engine.football.dice import COLUMN_WAYS, row_ways
from engine.football.view import Phase
from engine.refusal import IllegalMove
from tests.engine.football.positions import A, B, ball, choosing, decide, kinds, position, random_game, rolling, snap


def test_the_dice_have_the_weights_of_the_rules():
    assert COLUMN_WAYS == (3, 7, 11, 15, 30, 33, 24, 11, 7, 3)
    assert row_ways(-3) == (0, 9, 19, 18, 46)
    assert row_ways(0) == (18, 19, 18, 19, 18)
    assert row_ways(2) == (37, 18, 19, 18, 0)


def test_each_distance_has_its_field_goal_card():
    cards = [field_goal_card(distance) for distance in (18, 19, 20, 39, 40, 59)]

    assert cards == ["fg-1-19", "fg-1-19", "fg-20-29", "fg-30-39", "fg-40-49", "fg-50-59"]


def test_either_side_may_call_first_and_a_call_is_final():
    before = position("1&10 at 20")
    offence_first, defence_first = before.apply(A, Call.DIVE)[0], before.apply(B, Call.BLITZ)[0]

    assert offence_first.apply(B, Call.BLITZ)[0] == defence_first.apply(A, Call.DIVE)[0]
    assert offence_first.decision(B) == before.decision(B)
    with pytest.raises(IllegalMove, match="already_called"):
        offence_first.apply(A, Call.BOMB)


@pytest.mark.parametrize(("seat", "cards"), [(A, OFFENCES), (B, DEFENCES)])
def test_no_view_or_event_tells_one_face_down_card_from_another(seat, cards):
    steps = [position("4&2 at 60").apply(seat, card) for card in cards]

    for viewer in (None, 1 - seat):
        assert len({match.view(viewer) for match, _ in steps}) == 1
        assert not [event for _, events in steps for event in events if event.heard_by(viewer)]
    assert [match.view(seat).mine for match, _ in steps] == list(cards)


def test_cards_voided_by_a_penalty_or_dropped_for_a_kick_leave_no_trace():
    flagged = rolling(position("4&2 at 60"), (2, 4))
    voided = {flagged.apply(A, card)[0].apply(B, other)[0].view(None) for card in OFFENCES for other in DEFENCES}
    dropped = {flagged.apply(B, other)[0].apply(A, Call.FIELD_GOAL)[0].view(A) for other in DEFENCES}

    assert len(voided) == len(dropped) == 1


@pytest.mark.parametrize(
    ("seat", "call", "reason"),
    [(A, "punt-long", "early_punt"), (A, "blitz", "attacking"), (B, "dive", "defending"), (A, "two", "not_now")],
)
def test_a_refusal_names_its_cause(seat, call, reason):
    with pytest.raises(IllegalMove, match=reason):
        position("3&4 at 60").apply(seat, Call(call))


def test_a_field_goal_may_be_tried_on_any_down_from_the_42():
    assert decide(position("1&10 at 58"), "fg", fg_50_59="G").board.scores == (3, 0)


@pytest.mark.parametrize(("cell", "after"), [("G", ball("1&10 at 45")), ("X", ball("1&10 at 55", B))])
def test_a_team_that_is_behind_may_kick_onside(cell, after):
    behind = decide(position("4&5 at 90", scores=(0, 7)), "fg", fg_20_29="G")

    assert behind.legal_moves(A) == (Call.KICKOFF, Call.ONSIDE)
    assert decide(behind, "onside", onside=cell).board.ball == after


def test_a_team_that_has_drawn_level_is_not_asked():
    assert "kickoff" in kinds(decide(position("4&5 at 90", scores=(0, 3)), "fg", fg_20_29="G"))


@pytest.mark.parametrize(("cell", "scores", "after"), [("G", (0, 0), ball("1&10 at 20")), ("X", (0, 6), Ball(B, 98))])
def test_a_fumble_in_the_returners_end_zone(cell, scores, after):
    caught = rolling(choosing(Phase.RETURN, -2), (1,))

    board = decide(caught, "return", kickoff_return="F", fumble=cell).board

    assert (board.scores, board.ball) == (scores, after)


@pytest.mark.parametrize("cell", ["I", "F", 1, -99])
def test_the_defence_cannot_score_on_a_try(cell):
    trying = decide(choosing(Phase.TRY, 98, scores=(6, 0)), "two")

    after = snap(trying, "short", short=cell, turnover=110, kickoff=80)

    assert (after.board.scores, after.board.ball) == ((6, 0), ball("1&10 at 20", B))
    assert after.board.stats == trying.board.stats


def test_an_untimed_down_can_be_extended_again_but_not_in_the_first_quarter():
    once = snap(position("1&10 at 50", quarter=2, play=16), dice=(5, 1), penalty=5)
    twice = snap(once, dice=(5, 1), penalty=5)

    assert (twice.board.untimed, twice.board.ball) == (True, ball("1&10 at 60"))
    assert snap(twice, dive=1).board.quarter == 3
    assert snap(position("1&10 at 50", play=16), dice=(5, 1)).board.quarter == 2


def test_no_kickoff_follows_a_score_on_the_last_play():
    after = decide(position("1&10 at 80", quarter=4, play=16), "fg", fg_30_39="G")

    assert kinds(after) == ["field_goal", "ended"]


def test_a_level_game_ends_as_its_option_says():
    def last_play(quarter, overtime):
        return snap(position("1&10 at 50", quarter=quarter, play=16, overtime=overtime), dive=3, kickoff=80)

    assert [side.place for side in last_play(4, "none").result()] == [1, 1]
    assert last_play(4, "none").over
    assert kinds(last_play(4, "one"))[1:4] == ["overtime", "toss", "kickoff"]
    assert last_play(5, "one").over
    going_on = last_play(5, "until_won").board
    assert (going_on.quarter, going_on.ball) == (6, ball("2&7 at 53"))


def test_a_safety_wins_in_overtime():
    after = snap(position("1&10 at 1", quarter=5), dive=-2)

    assert (after.over, after.board.scores) == (True, (0, 2))


@pytest.mark.parametrize("overtime", ["one", "none", "until_won"])
def test_in_random_games_the_ball_stays_on_the_field_and_the_books_add_up(overtime):
    for seed in range(25):
        steps = random_game(seed, overtime=overtime)
        for match, _ in steps:
            placed = match.board.ball
            if match.board.at_snap:
                assert 1 <= placed.spot < placed.line <= 100
                assert 1 <= placed.down <= 4
            assert -9 <= placed.spot <= 99
        board, events = steps[-1][0].board, [event for _, told in steps for event in told]
        points = {Ending.TOUCHDOWN: 6, Ending.RETURN_TOUCHDOWN: 6, Ending.FIELD_GOAL: 3, Ending.SAFETY: 2}
        tries = {("extra_point", "good"): 1, ("two_points", "good"): 2}
        from_tries = sum(tries.get((event.kind, event.detail), 0) for event in events)
        assert sum(points.get(drive.ending, 0) for drive in board.drives) + from_tries == sum(board.scores)
        untimed = sum(event.kind == "untimed" for event in events)
        assert sum(drive.plays for drive in board.drives) == 8 * (board.quarter - 1) + board.used + untimed
        assert all(drive.ending for drive in board.drives)
        assert overtime != "until_won" or board.lead(A)


def test_the_league_counts_drives_and_passes():
    match = snap(snap(position("3&4 at 60", quarter=4, play=15, overtime="none"), "short", short=5), "short", short=0)

    assert sorted(name for seat, name in GAME.league.tally_deal(match) if seat == A) == [
        *("attempts", "attempts", "completions", "drives", "third_downs", "third_downs_made"),
    ]


def test_a_sample_redraws_the_other_card_and_the_dice():
    view = position("1&10 at 20").apply(A, Call.DIVE)[0].view(B)

    samples = [GAME.sample(view, Random(seed)) for seed in range(60)]

    assert {sample.calls[A] for sample in samples} == set(OFFENCES)
    assert len({sample.seed for sample in samples}) == 60
