from random import Random

import pytest

from engine.daihinmin import GAME
from tests.engine.climbing.positions import after, beats, dealt, finished, hands, kind, position, refusal, setup

FOURS = ["5D 5C 5H 5S 9C", "8D 8C 8H 8S 4C", "3D 3C 3H 3S KC"]


@pytest.mark.parametrize(
    ("faces", "options", "expected"),
    [
        ("KH AH 2H", {}, "run"),
        ("AH 2H 3H", {}, None),
        ("5H 6H 7D", {}, None),
        ("5H 6H 7H 8H", {}, None),
        ("5H 6H BJ=7 8H", {"long_runs": True, "jokers": 1}, "run"),
        ("5D 5C 5H 5S BJ=5", {"jokers": 1}, None),
        ("5D 2C=5", {}, None),
        ("AH 2H BJ", {"jokers": 1}, None),
    ],
)
def test_combinations(faces, options, expected):
    assert kind("daihinmin", faces, **options) == expected


@pytest.mark.parametrize("upside_down", [False, True])
def test_jokers_are_equal_and_highest_in_either_order(upside_down):
    order = {"upside_down": upside_down, "jokers": 2}

    assert all(beats("daihinmin", "BJ", card, **order) for card in ("2D", "3D"))
    assert all(beats("daihinmin", "BJ RJ", pair, **order) for pair in ("2D 2C", "3D 3C"))
    assert not beats("daihinmin", "RJ", "BJ", **order)
    assert not beats("daihinmin", "7D 7C", "7H BJ=7", **order)


def test_a_trick_led_with_four_reverses_the_order_once_when_it_ends():
    match = after(position("daihinmin", FOURS), "5D 5C 5H 5S", "8D 8C 8H 8S", "pass")

    assert not match.table.upside_down
    assert refusal(match, "pass", "4C", "KC") == "too_low"
    assert after(match, "pass", "4C", "3D").table.upside_down


def test_an_immediate_revolution_is_answered_in_the_new_order():
    match = after(position("daihinmin", FOURS, revolution="immediate"), "5D 5C 5H 5S")

    assert refusal(match, "8D 8C 8H 8S") == "too_low"
    assert not after(match, "pass", "3D 3C 3H 3S").table.upside_down


def test_revolutions_can_be_switched_off_or_extended_to_long_runs():
    def reverses(lead, **options):
        return after(
            position("daihinmin", [f"{lead} KS", "3D", "3C"], **options), lead, "pass", "pass"
        ).table.upside_down

    assert not reverses("5D 5C 5H 5S", revolution="off")
    assert not reverses("5D 6D 7D 8D", long_runs=True)
    assert reverses("5D 6D 7D 8D", long_runs=True, run_revolution=True)


def test_the_exchange_is_private_and_the_daihinmin_picks_among_ties_and_leads():
    match = dealt("daihinmin", ["3D 4D", "5D 6D", "7D QD", "8D KD KS 2D"], [0, 1, 2, 3])

    assert refusal(match, (3, "give KD KS")) == "give_highest"
    assert refusal(match, (3, "give 2D")) == "give_count"
    match = after(match, (3, "give KS 2D"), (2, "give QD"), (0, "give 3D KS"), (1, "give 5D"))
    assert hands(match) == ["4D 2D", "6D QD", "5D 7D", "3D 8D KD KS"]
    assert match.table.turn == 3
    assert [len(match.view(seat).transfers) for seat in (None, 0, 1)] == [0, 2, 2]


def test_three_players_have_no_fugo_or_hinmin():
    assert dealt("daihinmin", ["3D 4D", "5D 6D", "7D 8D"], [1, 2, 0]).waiting_on() == (0,)


def test_a_sample_remembers_what_the_exchange_showed():
    match, _ = GAME.start(setup(4), 4, "seed")
    match = dealt("daihinmin", hands(match), [0, 1, 2, 3])
    while match.table.duties:
        match, _ = match.apply(seat := match.waiting_on()[0], match.default(seat))
    paid, returned = (transfer.cards for transfer in match.view(0).transfers)
    rank = match.table.rules.deck.rank

    for seed in range(20):
        hand = GAME.sample(match.view(0), Random(seed)).hands[3]
        assert set(returned) <= set(hand)
        assert max(map(rank.get, hand)) <= rank[paid[0]]


def test_most_first_places_win_and_a_tie_goes_by_the_last_round():
    assert finished("daihinmin", [2, 1, 2], [1, 2, 0], played=5).table.winners == (2,)
    assert not finished("daihinmin", [2, 1, 2], [1, 2, 0], played=5, rounds=0).over
