from itertools import pairwise
from random import Random

from engine.climbing.view import Phase
from engine.krass import GAME
from tests.engine.climbing.positions import after, beats, facing, hands, kind, position, refusal, setup

RESERVES = ["4 4", "6 6", "9 9"]


def krass(*held, **extras):
    return position("krass", held, **{"reserves": RESERVES, **extras})


def test_any_stronger_kind_beats_any_weaker():
    ladder = ["12", "2 1", "11 12", "1 1", "X=12 12", "1 3 2", "X=1 1 X=1", "STOP"]

    assert all(beats("krass", high, low) and not beats("krass", low, high) for low, high in pairwise(ladder))
    assert [kind("krass", faces) for faces in ("12 1", "X", "1 2 3 4", "STOP 1", "DRAW DRAW")] == [None] * 5


def test_only_neighbours_combine_and_the_gap_closes():
    match = krass("6 11 6 2", "3 1", "4 9")

    assert refusal(match, "6 6 @0") == "not_adjacent"
    assert hands(after(match, "11 @1", "take 6 @1", "take 9 @0", "6 6 @0")) == ["2", "3 6 1", "9 4 9"]


def test_there_is_no_pass_and_the_leader_may_not_take():
    assert refusal(facing("krass", "3 5", "9", reserve="4"), "pass") == "no_pass"
    assert refusal(facing("krass", "3 5", reserve="4"), "take 4 @0") == "must_lead"
    assert refusal(facing("krass", "3 5", "9", reserve="4"), "take 4 @3") == "bad_place"
    assert refusal(facing("krass", "3 5", "9", reserve="4"), "take 5 @0") == "not_on_offer"


def test_a_trick_is_one_turn_each_or_ends_at_a_stop():
    assert after(krass("3 12", "5 1", "8 2"), "3 @0", "5 @0", "8 @0").table.turn == 2
    assert after(krass("7 7 7 1", "2 STOP", "8 3"), "7 7 7 @0", "STOP @1").table.tricks[0].taker == 1


def test_the_winner_draws_three_for_each_draw_and_sees_them_one_at_a_time():
    match = after(krass("5 1", "DRAW 2", "8 3", pile="10 11 12 7"), "5 @0", "DRAW @0", "8 @0")

    assert [match.view(seat).drawn for seat in (2, 0, None)] == ["10", None, None]
    match = after(match, "put @0", "put @2", "put @1")
    assert (hands(match)[2], match.table.phase, match.table.turn) == ("10 12 3 11", Phase.PLAY, 2)


def test_after_a_led_draw_the_next_seat_must_play_and_with_only_draws_the_leader_wins():
    assert refusal(krass("DRAW 1", "5 2", "8 3"), "DRAW @0", "take 6 @0") == "must_lead"
    match = after(krass("DRAW 1", "DRAW 2", "", pile="1 2 3 4 5 6 7"), "DRAW @0", "DRAW @0")
    assert (match.table.turn, match.table.to_draw) == (0, 6)


def test_a_winner_who_is_out_draws_nothing_and_the_next_best_leads():
    match = after(krass("DRAW 1", "5 2", "8", pile="1 2 3"), "DRAW @0", "5 @0", "8 @0")

    assert (match.table.turn, match.table.phase) == (1, Phase.PLAY)
    assert after(krass("1 3", "8", "5 2", turn=1), "8 @0", "take 9 @0", "take 4 @0").table.turn == 2


def test_no_reserve_and_no_play_is_bust_and_the_loser_leads_next():
    match = after(krass("9 9 1", "5 2 5", "8 3", reserves=["4", "", "7"]), "9 9 @0")

    assert (match.table.totals, match.next_dealer()) == ((3, 2, 3), 1)
    assert after(krass("9 9 1", "5 DRAW", "8 3", reserves=["4", "", "7"]), "9 9 @0").table.turn == 1


def test_a_sample_never_leaves_the_seat_on_turn_without_a_move():
    match = after(krass("9 9 1", "5 STOP", "8 3", reserves=["4", "", "7"]), "9 9 @0")

    assert all(GAME.sample(match.view(0), Random(seed)).legal_moves(1) for seed in range(20))


def test_five_start_with_seven_cards_and_two_tokens_and_four_go_on_with_ten():
    match, _ = GAME.start(setup(5), 5, "seed")
    assert (match.table.counts, match.table.totals) == ((7,) * 5, (2,) * 5)

    match = match.showing(totals=(2, 1, 2, 2, 2)).lose(1, [])
    match, _ = match.apply(None, match.timer().move)
    assert (match.table.counts, match.table.turn) == ((10, 0, 10, 10, 10), 2)


def test_the_two_endings():
    match = krass("1", "2", "3", tokens=1).lose(1, []).lose(0, [])
    assert (match.table.winners, [side.place for side in match.result()]) == ((2,), [2, 3, 1])

    match = krass("1", "2", "3", tokens=1, ending="first_bust").lose(1, [])
    assert not match.over
    assert match.lose(1, []).table.winners == (0, 2)
