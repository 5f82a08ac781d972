import pytest

from engine.results import Side
from engine.tichu.view import Phase
from tests.engine.tichu.positions import after, position


def one_two(**options):
    """Team 0 scores 200 and its calls."""
    return after(position("DRG", "2g", "", "3g", out=[2], **options), "0 play DRG")


def test_the_last_players_hand_goes_to_the_opponents_and_their_tricks_to_the_first_out():
    won = ["Kg Kk", "5g", "Tg", "Tk Tb"]
    match = after(position("", "", "5k", "DRG 5b", out=[1, 0], turn=2, won=won), "2 play 5k")

    sheet = match.table.history[-1]
    assert (sheet.last, sheet.last_hand_points, sheet.last_trick_points) == (3, 30, 20)
    assert sheet.score == sheet.card_points == (20 + 10 + 5 + 30, 5 + 20)


def test_a_one_two_finish_ends_the_round_at_once_and_each_call_is_settled_alone():
    match = one_two(calls=["tichu", "tichu", "grand", None])

    assert match.table.phase is Phase.OVER
    assert match.table.history[-1].score == (200 - 100 + 200, -100)


def test_the_dragon_in_the_last_trick_is_given_away_unless_the_option_keeps_it():
    def last_trick(**options):
        return after(position("", "", "DRG", "2g", out=[1, 0], turn=2, won=[""] * 4, **options), "2 play DRG")

    assert after(last_trick(), "2 gift 3").table.totals == (0, 25)
    assert last_trick(last_trick_dragon="keep").table.totals == (25, 0)


@pytest.mark.parametrize(
    ("totals", "options", "over", "winner"),
    [
        ((795, 0), {}, False, None),
        ((800, 0), {}, True, 0),
        ((800, 1000), {}, False, None),
        ((800, 1005), {}, True, 1),
        ((100, 0), {"target_score": 300}, True, 0),
        ((0, 300), {"rounds": 1}, True, 1),
        ((0, 200), {"rounds": 1}, True, None),
    ],
)
def test_the_match_ends_at_the_target_or_the_round_limit(totals, options, over, winner):
    match = one_two(totals=totals, **options)

    assert (match.over, match.table.winner, match.timer() is None) == (over, winner, over)


def test_the_next_round_is_dealt_by_a_timer_and_keeps_the_score():
    assert position("2g", "3g", "4g", "5g").result() == ()

    match = after(one_two(), "deal")

    assert (match.table.round, match.table.phase, match.table.counts) == (2, Phase.GRAND, (8,) * 4)
    assert match.result() == (Side((0, 2), 200, 1), Side((1, 3), 0, 2))
