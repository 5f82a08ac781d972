import pytest

from engine.game import Scoring
from engine.refusal import Refusal
from engine.shangyou import GAME
from tests.engine.climbing.positions import after, beats, dealt, finished, hands, kind, position, refusal, setup


@pytest.mark.parametrize(
    ("faces", "options", "expected"),
    [
        ("7D 7C 7H 7S 2D=7", {}, "set"),
        ("2C=A 2D=A", {}, "set"),
        ("2C 2D", {}, None),
        ("2C BJ=2", {"sets_of_twos": True}, "set"),
        ("BJ=8", {}, None),
        ("5D BJ=6 7C", {}, "run"),
        ("5D 2C=6 7C", {}, None),
        ("KD AD 2D", {}, None),
        ("6D 6C 7D 2C=7 8D 8C", {}, "multi_run"),
        ("6D 6C BJ=7 2C=7 8D 8C", {}, "multi_run"),
        ("6D 6C 2D=7 2C=7 8D 8C", {}, None),
        ("6D 6C 7D 8D 8C 8H", {}, None),
        ("6D 6C 7D 7C", {}, None),
        ("6D 6C 7D 7C", {"multi_run_min": 2}, "multi_run"),
    ],
)
def test_combinations(faces, options, expected):
    assert kind("shangyou", faces, **options) == expected


def test_purity_only_breaks_a_tie_unless_it_comes_first():
    assert beats("shangyou", "7D 7C 7H", "7S 2D=7 BJ=7")
    assert beats("shangyou", "8D 2C=8 2H=8", "7D 7C 7H")
    assert not beats("shangyou", "7D 2C=7", "7S BJ=7")
    assert beats("shangyou", "7D 7C 7H", "8D 2C=8 2H=8", pure_first=True)


def test_a_run_in_one_suit_beats_any_mixed_run():
    assert beats("shangyou", "3S 4S BJ=5", "QC KC AD")
    assert beats("shangyou", "3S 4S BJ=5", "QC KC AD", pure_first=True)
    assert not beats("shangyou", "3S 4S 5S", "3D 4D 5D")


def test_a_multi_run_must_match_in_width_as_well_as_size():
    assert not beats("shangyou", "8D 8C 8H 9D 9C 9H", "3D 3C 4D 4C 5D 5C", multi_run_min=2)


def test_tribute_goes_face_up_to_the_first_two_and_back():
    match = dealt("shangyou", ["3D 9D", "4D TD", "5D JD", "6D 2D 2S", "7D RJ"], [0, 1, 2, 3, 4])

    assert match.waiting_on() == (3, 4)
    assert refusal(match, "give 6D") == "give_highest"
    assert after(match, "give 2S").view(None).pool == ("2S",)
    match = after(match, "give 2S", "give RJ", "take 2S", "give 2S", "give 4D", "take 2S")
    assert hands(match) == ["3D 9D", "TD RJ", "5D JD", "6D 2D 2S", "4D 7D"]
    assert match.table.turn == 2


@pytest.mark.parametrize(
    ("mode", "order", "points"),
    [
        ("solo", (2, 0, 1, 3), (1, 0, 2, 0)),
        ("teams4", (2, 0, 1, 3), (3, 0)),
        ("teams4", (1, 0, 2, 3), (1, 2)),
        ("teams6", (0, 1, 2, 3, 4, 5), (5, 2)),
        ("teams6", (0, 1, 2, 3, 5, 4), (3, 4)),
        ("teams6", (1, 3, 5, 0, 2, 4), (0, 10)),
        ("teams6", (0, 2, 1, 3, 4, 5), (5, 0)),
        ("teams6", (0, 2, 1, 3, 5, 4), (5, 2)),
    ],
)
def test_points_for_places(mode, order, points):
    assert position("shangyou", [""] * len(order), mode=mode).score(order)[: len(points)] == points


def test_of_those_level_at_the_target_the_one_out_earlier_wins():
    assert finished("shangyou", [11, 4, 11, 4], [1, 2, 0, 3]).table.winners == (2,)
    assert [side.place for side in finished("shangyou", [10, 4, 10, 4], [1, 2, 0, 3]).result()] == [1, 3, 1, 3]
    assert finished("shangyou", [11] * 4, [1, 2, 0, 3], mode="teams4").table.winners == (1, 3)


def test_a_team_mode_sets_the_table_size_the_target_and_the_league_table():
    six = setup(8, mode="teams6")

    assert (GAME.team_count(setup(8)), GAME.team_count(six)) == (0, 2)
    assert (GAME.players_needed(six, 2), GAME.option_values(six, 6)["target"]) == (6, 50)
    assert (GAME.scoring_of([3, 3]), GAME.scoring_of([1] * 4)) == (Scoring.TEAM, Scoring.RANKED)
    with pytest.raises(Refusal, match="team_size"):
        GAME.start(six, 7, "seed")
