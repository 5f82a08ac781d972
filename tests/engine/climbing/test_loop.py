"""The pass loop, standing orders, notation and the computer, on games that add little of their own."""

from random import Random

import pytest

from engine.climbing.moves import LONGEST_NOTATION, Deal, Pass
from engine.climbing.orders import StandingOrder
from engine.climbing.plays import offered_plays
from engine.game import Order
from engine.queued_passes import PassPlan
from engine.refusal import IllegalMove, Refusal, UnreadableMove
from engine.table.length import expected_seconds
from engine.table.table import DAY, TableOptions
from tests.engine.climbing.positions import KEYS, after, facing, game, move, position, refusal, setup, with_suits

LENGTHS = ("rounds", "target", "tokens")
HANDS = ["3D 3C 5D 6D 7C", "JD JC 6C 8C KC", "9D 9C 7D 4C KD", "TD TC 8D 4D KH"]


def test_a_pass_does_not_lock_a_seat_out():
    match = after(position("daihinmin", HANDS), "3D 3C", "pass", "9D 9C", "TD TC", "pass", "JD JC")

    assert (match.table.best.seat, match.table.turn) == (1, 2)


def test_the_trick_ends_when_all_the_others_have_passed_in_a_row():
    match = after(position("daihinmin", HANDS), "5D", "6C", "pass", "pass")

    assert match.table.trick
    assert (after(match, "pass").table.trick, after(match, "pass").table.turn) == ((), 1)


def test_everyone_has_a_turn_at_the_last_play_of_a_seat_that_is_out_and_then_the_next_seat_leads():
    match = after(position("daihinmin", ["4D 5D", "AD", "6D 7D", "8D 9D"]), "4D", "AD", "pass", "pass")

    assert match.table.turn == 0
    assert (after(match, "pass").table.turn, after(match, "pass").table.trick) == (2, ())


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["pass"], "must_lead"),
        (["AS"], "not_held"),
        (["3D 3D"], "not_held"),
        (["3D 5D"], "no_combination"),
        (["3D @0"], "no_combination"),
        ([(1, "JD")], "not_your_turn"),
        (["give 3D"], "not_now"),
        (["deal"], "not_now"),
        (["3D 3C", "6C"], "wrong_size"),
        (["6D", "6C"], "too_low"),
    ],
)
def test_a_refusal_names_its_cause(moves, reason):
    assert refusal(position("daihinmin", HANDS), *moves) == reason


def test_the_next_round_is_dealt_by_a_timer_that_leaves_time_to_read_the_sheet():
    playing = position("bigtwo", ["3D", "4D"])
    scored = after(playing, "3D")

    assert (playing.timer(), scored.timer().seconds, scored.waiting_on()) == (None, 8, ())
    assert refusal(scored, (1, "4D")) == "round_over"
    assert scored.apply(None, scored.timer().move)[0].table.counts == (13, 13)
    with pytest.raises(IllegalMove):
        playing.apply(None, Deal())


def test_too_few_cards_force_a_pass_but_weak_cards_do_not():
    assert facing("daihinmin", "AD", "4D 4C").forced(0) == Pass()
    assert facing("daihinmin", "3D 5D", "4D 4C").forced(0) is None
    assert game("daihinmin").idle_move(facing("daihinmin", "3D 5D", "4D 4C").view(0)) == Pass()


def follows(match, plan, *moves):
    """What seat 2's order, given now, does after these moves."""
    order = str(StandingOrder.given(match.view(2), plan))
    return game("daihinmin").follow(after(match, *moves).view(2), order)


def test_an_order_waits_for_the_turn_and_lapses_with_the_trick():
    match = after(position("daihinmin", HANDS), "3D")

    assert follows(match, PassPlan.TRICK) is Order.WAITS
    assert follows(match, PassPlan.TRICK, "6C", "pass", "8D", "pass", "JD") == Pass()
    assert follows(match, PassPlan.TRICK, "pass", "pass", "pass") is Order.LAPSES
    assert game("daihinmin").follow(match.view(2), "nonsense") is Order.LAPSES


def test_pass_once_is_spent_by_one_pass():
    match = after(position("daihinmin", HANDS), "3D")

    assert follows(match, PassPlan.ONCE, "6C") == Pass()
    assert follows(match, PassPlan.ONCE, "6C", "pass", "8D", "pass", "JD") is Order.LAPSES


def test_pass_unless_stops_when_an_opponent_is_about_to_go_out():
    match = after(position("daihinmin", [HANDS[0], "6C 8C KC", *HANDS[2:]]), "3D")

    assert follows(match, PassPlan.UNLESS, "pass") == Pass()
    assert follows(match, PassPlan.UNLESS, "6C") is Order.BLOCKED


def test_offers_run_by_kind_and_then_from_weak_to_strong():
    offers = offered_plays(facing("doudizhu", with_suits("33355R")).view(0))

    assert ["".join(face[0] for face in offer.faces) for offer in offers] == [
        *("3", "5", "R", "33", "55", "333", "3335", "333R", "33355")
    ]


def test_the_longest_plays_fit_the_notation():
    wildest = "3D 3C 3H 3S 2D=3 2C=3 4D 4C 4H 4S 2H=4 2S=4 5D 5C 5H 5S BJ=5 RJ=5"

    for key, faces in (("zhengfen", wildest), ("doudizhu", with_suits("33445566778899TTJJQQ"))):
        hand = " ".join(face[:2] for face in faces.split())
        assert after(facing(key, hand), faces).hands[0] == ()
        assert len(str(move(key, faces))) <= LONGEST_NOTATION == 85


@pytest.mark.parametrize("text", ["play 3X", "play 3D @x", "play 3D @-1", "give", "take 3D 4D", "put", "bid 4", "3D"])
def test_strict_notation_refuses_what_is_no_move(text):
    with pytest.raises(UnreadableMove):
        game("doudizhu").read_move(text)


@pytest.mark.parametrize("key", KEYS)
def test_a_table_of_the_wrong_size_or_an_unknown_option_is_refused(key):
    players = game(key).seats[0]

    for chosen, seated in ((setup(players), players - 1), (setup(players, colour="red"), players)):
        with pytest.raises(Refusal, match="bad_value"):
            game(key).start(chosen, seated, "seed")


@pytest.mark.parametrize("key", KEYS)
def test_slow_tables_get_a_shorter_match(key):
    players = game(key).seats[-1]
    slow = setup(players, **dict(game(key).slow_changes))

    game(key).check(slow)
    # By fewer deals, or by playing them at once.
    usual, singly = TableOptions(slow, DAY), TableOptions(setup(players), DAY, at_once=1)
    assert expected_seconds(game(key), usual, players) < expected_seconds(game(key), singly, players)


@pytest.mark.parametrize("key", KEYS)
def test_the_computer_wins_most_short_matches_against_random_players(key):
    chosen, players, wins = game(key), game(key).seats[0], 0
    shortest = {option.name: (option.limits or (1,))[0] or 1 for option in chosen.options if option.name in LENGTHS}
    for number in range(20):
        rng, computer = Random(number), number % players
        match, _ = chosen.start(setup(players, **shortest), players, str(number))
        while not match.over:
            seat = next(iter(match.waiting_on()), None)
            view = match.view(seat)
            moves = [Deal()] if seat is None else [*view.choices, *(offer.move for offer in offered_plays(view))]
            match, _ = match.apply(seat, chosen.choose(view, rng) if seat == computer else rng.choice(moves))
        wins += computer in match.table.winners

    assert wins > 12
