"""What people type."""

import pytest

from engine.climbing.typed import read_cards, read_moves
from engine.refusal import Refusal
from tests.engine.climbing.positions import after, dealt, facing, game, position, setup

HAND = "3D 3C 4C 5C 5H 6C 7C TD TS JS 2D BJ RJ"


def read(match, text, seat=0):
    return [str(move) for move in read_moves(match.view(seat), text)]


def reason(match, text, seat=0):
    with pytest.raises(Refusal) as caught:
        read_moves(match.view(seat), text)
    return caught.value.reason.rpartition(".")[2]


@pytest.mark.parametrize(
    "text",
    ["td ts", "10 10", "1010", "TT", "t,T", "play 10s, 10d", "10♦ 10♠️", "♠10♦10", "스페이드 10 다이아10", "s10 t"],
)
def test_a_pair_of_tens_has_many_spellings(text):
    assert read(facing("doudizhu", HAND), text) == ["play TD TS"]


@pytest.mark.parametrize(
    "text", ["bj rj", "BR", "조커 조커", "흑조커 컬러조커", "검정 조커, 빨강 조커", "red joker joker"]
)
def test_jokers_go_by_name(text):
    assert read(facing("doudizhu", HAND), text) == ["play BJ RJ"]


def test_a_joker_with_no_colour_is_the_weakest_that_will_do():
    assert read(facing("doudizhu", HAND, "AS"), "조커") == ["play BJ"]
    assert read(facing("doudizhu", HAND.replace("BJ", ""), "BJ"), "조커") == ["play RJ"]


def test_suits_left_out_are_chosen_so_that_the_play_is_legal():
    assert read(facing("bigtwo", "9D 9S", "9H"), "9") == ["play 9S"]
    assert read(facing("bigtwo", "9D 9S"), "9") == ["play 9D"]
    assert read(facing("daihinmin", HAND, jokers=2), "345") == ["play 3C 4C 5C"]


def test_several_readings_come_strongest_first_unless_one_is_named():
    match = facing("shangyou", "5C 6D BJ")

    assert read(match, "56b") == ["play 5C 6D BJ=7", "play BJ=4 5C 6D"]
    assert read(match, "5 6 조커 = 4") == ["play BJ=4 5C 6D"]
    assert read(facing("bigtwo", "3D 3C 4C 5C 6C 7C"), "34567") == ["play 3C 4C 5C 6C 7C", "play 3D 4C 5C 6C 7C"]


def test_numbers_run_together_are_cut_to_fit_the_hand():
    assert read(facing("dalmuti", "1 2 12 12 J"), "1212j") == ["play 12 12 J"]
    assert read(facing("dalmuti", "12 J"), "농노 광대") == ["play 12 J"]
    assert read(facing("krass", "11 1 1 1"), "111") == ["play 1 1 1 @1"]
    assert read(facing("krass", "3 9 8 10"), "8910") == ["play 9 8 10 @1"]


def test_a_card_that_is_too_weak_is_not_read_as_other_cards():
    assert reason(facing("krass", "11 1 1", "12"), "11") == "too_low"
    assert reason(facing("shangyou", "JS BJ", "4D 4C"), "bj") == "wrong_size"


def test_a_place_in_the_hand_settles_which_card_is_meant():
    match = facing("krass", "5 9 5", "4", reserve="7 X")

    assert sorted(read(match, "5")) == ["play 5 @0", "play 5 @2"]
    assert read(match, "5 @2") == ["play 5 @2"]
    assert read(match, "take x @1") == ["take X @1"]
    assert len(read(match, "take 7")) == 4
    assert read(after(position("krass", ["9 1", "DRAW 2"], pile="3"), "9 @0", "DRAW @0"), "1") == ["put @1"]


def test_the_verb_may_be_left_out_in_every_phase():
    auction, _ = game("doudizhu").start(setup(3), 3, "seed")
    tribute = dealt("shangyou", ["3D 4D", "5D 6D", "7D AS", "8D KD KS"], [0, 1, 2, 3])

    assert [read(auction, text, auction.table.turn) for text in ("2", "패스", "bid 0")] == [
        ["bid 2"],
        ["pass"],
        ["pass"],
    ]
    assert read(tribute, "k", 3) == ["give KD"]
    assert read(after(tribute, "give AS", "give KS"), "a") == ["take AS"]
    assert read_cards(tribute.view(3), "8 k") == ("8D", "KD")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "unreadable"),
        ("hello", "unreadable"),
        ("3 @x", "unreadable"),
        ("3=", "unreadable"),
        ("3" * 100_000, "too_long"),
        ("3" * 200, "not_held"),
        ("9", "not_held"),
        ("3d 3d", "not_held"),
        ("3 4", "no_combination"),
        ("take 3", "not_on_offer"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_input_is_refused_with_its_cause(text, expected):
    assert reason(facing("doudizhu", HAND), text) == expected
