from dataclasses import replace

import pytest

from engine.football import GAME
from engine.football.cards import OFFENCES, Call
from engine.football.orders import Orders, Rest, Situation
from engine.football.view import Phase
from engine.game import Order
from tests.engine.football.positions import A, B, choosing, position, snap


def orders(match, seat=A, script="", rest=Rest.ASK, **plan):
    made = replace(Orders.blank(match.view(seat)), script=tuple(map(Call, script.split())), rest=rest)
    for situation, cards in plan.items():
        made = made.planning(Situation(situation), map(Call, cards.split()))
    return made.stored


def test_a_script_is_played_in_order_on_each_side_of_the_ball_and_then_lapses():
    match = position("1&10 at 20")
    order, made = orders(match, script="dive blitz dive bomb 43"), []
    for cell in (1, 1, "F", 1, 1):
        made.append(call := GAME.follow(match.view(A), order))
        cards = (call, "52") if call in OFFENCES else ("draw", call)
        match = snap(match, *cards, turnover=0, **{cards[0]: cell})

    assert made == ["dive", "dive", "bomb", "blitz", "43"]
    assert GAME.follow(match.view(A), order) is Order.LAPSES


def test_a_script_given_after_a_call_starts_with_the_next_down():
    called, _ = position("1&10 at 20").apply(A, Call.DRAW)
    order = orders(called, script="bomb dive")

    assert GAME.follow(called.view(A), order) is Order.WAITS
    assert GAME.follow(called.apply(B, Call.DIME)[0].view(A), order) == "bomb"


def test_a_script_leaves_the_choice_of_a_kick_to_its_player_and_keeps_its_place():
    fourth = position("4&1 at 60")
    order = orders(fourth, script="bomb")

    assert GAME.follow(fourth.view(A), order) is Order.WAITS
    assert GAME.follow(position("1&10 at 70", quarter=2, play=16).view(A), order) is Order.WAITS
    assert GAME.follow(snap(fourth, dive=3).view(A), order) == "bomb"


@pytest.mark.parametrize(
    ("text", "seat", "wanted"),
    [
        ("1&10 at 20", A, "tackle"),
        ("1&10 at 20", B, "43"),
        ("2&3 at 20", A, "dive"),
        ("2&4 at 20", A, Order.WAITS),
        ("3&4 at 20", A, "medium"),
        ("3&4 at 20", B, Order.WAITS),
        ("4&1 at 20", A, Order.WAITS),
        ("4&1 at 20", B, "goalline"),
    ],
)
def test_a_plan_calls_by_down_and_distance(text, seat, wanted):
    match = position(text)
    order = orders(match, seat, first="tackle 43", second_short="dive", third_long="medium", fourth="goalline")

    assert GAME.follow(match.view(seat), order) == wanted


def test_a_plan_mixes_its_cards_by_a_secret_of_its_seat():
    match = position("1&10 at 20")
    order = orders(match, first="dive bomb")

    calls = {GAME.follow(replace(match.view(A), salt=salt), order) for salt in range(20)}

    assert calls == {"dive", "bomb"}
    assert match.view(A).salt not in (match.view(B).salt, match.view(None).salt)


@pytest.mark.parametrize(
    ("match", "routine"),
    [
        (position("2&5 at 30"), True),
        (choosing(Phase.RETURN, -4), True),
        (position("4&5 at 30"), False),
        (choosing(Phase.TRY, 98), False),
        (choosing(Phase.KICKOFF, 35, scores=(0, 7)), False),
    ],
)
def test_the_computer_makes_the_calls_that_it_is_left(match, routine):
    assert GAME.follow(match.view(A), orders(match, rest=Rest.ALL)) in match.legal_moves(A)
    assert (GAME.follow(match.view(A), orders(match, rest=Rest.ROUTINE)) is not Order.WAITS) == routine


def test_orders_end_with_regulation_time_and_nonsense_lapses():
    order = orders(position("1&10 at 20"), rest=Rest.ALL)
    overtime = position("1&10 at 20", quarter=5)

    assert GAME.follow(overtime.view(A), order) is Order.LAPSES
    assert GAME.follow(overtime.view(A), orders(overtime, first="dive")) == "dive"
    assert GAME.follow(overtime.view(A), "nonsense") is Order.LAPSES
