from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine.cascadia import GAME, events
from engine.cascadia.bag import Bag
from engine.cascadia.board import Board
from engine.cascadia.moves import Replace
from engine.refusal import IllegalMove
from tests.engine.cascadia.positions import play, random_game, staged, started

TILES = ("MF.bh", "P.e", "WR.sf", "FP.bf")


def market(tokens, players=2, **changes):
    """The mover has starter 1: a bear keystone on cell 1, elk, hawk or fox on 2, and bear or salmon on 3."""
    return staged(started(players), boards=[Board.starting(1)] * players, tiles=TILES, tokens=tokens, **changes)


def refusal(match, notation):
    with pytest.raises(IllegalMove) as refused:
        play(match, notation)
    return refused.value.reason.removeprefix("cascadia.no.")


@pytest.mark.parametrize(("players", "stack"), [(1, 43), (2, 43), (3, 63), (4, 83)])
def test_everyone_gets_exactly_twenty_turns(players, stack):
    states = random_game(players, 1)
    turns = Counter(old.table.mover for old, new in pairwise(states) if new.table.turn > old.table.turn)

    assert len(states[0].stack) + 4 == stack
    assert turns == dict.fromkeys(range(players), 20)
    assert {len(board.tiles) for board in states[-1].table.boards} == {23}
    assert len(states[-1].stack) == (players == 1)
    assert len({board.tiles[0] for board in states[0].table.boards}) == players


def test_no_view_depends_on_the_order_of_the_stack_or_the_bag():
    for match in random_game(3, 1)[::7]:
        hidden = (*match.stack, *match.boxed)[::-1]
        twin = replace(match, stack=hidden[: len(match.stack)], boxed=hidden[len(match.stack) :], bag=match.bag[::-1])

        assert [twin.view(seat) for seat in (None, 0, 1, 2)] == [match.view(seat) for seat in (None, 0, 1, 2)]


def test_a_cell_keeps_its_number():
    for old, new in pairwise(match.table.boards[0] for match in random_game(1, 2)):
        assert new.spots[: len(old.spots)] == old.spots
        assert len(new.open_cells()) == new.landscape.open.bit_count()


def test_the_emptied_places_are_refilled_and_nothing_slides():
    match = market("besh", bag="f")

    after, _ = play(match, "take 2 at 4 turn A animal 2")

    assert after.table.tiles == (TILES[0], match.stack[0], *TILES[2:])
    assert after.table.tokens == tuple("bfsh")
    assert after.waiting_on() == (1,)


@pytest.mark.parametrize(
    ("notation", "nature"),
    [("take 1 at 4 turn A animal 1", 1), ("take 2 at 4 turn A animal 4", 1), ("take 1 at 4 turn A animal 4", 0)],
)
def test_a_token_on_a_keystone_earns_a_nature_token(notation, nature):
    assert play(market("besh"), notation)[0].table.boards[0].nature == nature


def test_a_declined_token_is_back_in_the_bag_before_the_refill():
    after, _ = play(replace(market("besh"), bag=()), "take 1 at 4 turn A animal none")

    assert after.table.tokens == tuple("besh")


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("take 1 at 2 turn A animal none", "cell_taken"),
        ("take 1 at 13 turn A animal none", "such_cell"),
        ("take 1 at 4 turn A animal 2", "slot"),
        ("take 1 at 4 turn A animal 5", "tile_there"),
        ("take 2 at 4 turn B animal none", "keystone_turned"),
        ("take 2+1 at 4 turn A animal 1", "nature"),
        ("replace 1 2", "nature"),
        ("replace three", "three"),
    ],
)
def test_what_the_rules_forbid_is_refused_with_its_reason(notation, reason):
    assert refusal(market("besh"), notation) == reason


def test_a_tile_holds_one_token():
    match, _ = play(market("bbsh", players=1), "take 1 at 4 turn A animal 1")

    assert refusal(staged(match, tiles=TILES, tokens="besh"), "take 1 at 5 turn A animal 1") == "room"


def test_a_nature_token_buys_any_tile_with_any_token():
    after, _ = play(market("besh", nature=1, bag="f"), "take 1+4 at 4 turn A animal 4")

    assert after.table.boards[0].tiles[-1][2:] == ("MF.bh", 0, "h")
    assert after.table.boards[0].nature == 0
    assert after.table.tokens == tuple("besf")


def test_three_alike_are_replaced_for_free_once_a_turn():
    after, _ = play(market("bebb", bag="sss"), "replace three")

    assert after.table.tokens == tuple("sess")
    assert refusal(after, "replace three") == "second_three"
    assert play(staged(after, bag="s"), "take 3 at 4 turn A animal 4")[0].table.free_three == (1, 3, 4)


def test_the_free_replacement_is_still_there_after_a_paid_one():
    after, _ = play(market("bbes", nature=2, bag="b"), "replace 3")

    assert after.table.board.nature == 1
    assert Replace() in after.legal_moves(0)


def test_four_alike_are_replaced_until_they_differ_and_only_then_go_back():
    match = replace(market("bbbe", nature=1), bag=tuple("bsssshfhf"))

    after, happened = play(match, "replace 4")

    assert after.table.tokens == tuple("hfhf")
    assert sorted(after.bag) == sorted("ebbbbssss")
    assert [event.cards[0] for event in happened if event.kind == events.OVERPOPULATED] == ["b", "s"]


def test_four_alike_after_a_refill_are_replaced():
    assert play(market("ebbb", bag="bshfe"), "take 1 at 4 turn A animal 2")[0].table.tokens == tuple("shfe")


def test_tokens_set_aside_go_back_at_once_if_the_bag_runs_out():
    bag = Bag(["s"], "seed", 0)

    assert bag.replace("bbbe", (1, 2, 3)) == tuple("sbbe")
    assert bag.order == ["b"]


def test_a_returned_token_may_land_anywhere_in_the_bag():
    places = Counter()
    for number in range(400):
        bag = Bag(list("sss"), "seed", number)
        bag.put_back("b")
        places[bag.order.index("b")] += 1

    assert all(70 < places[place] < 130 for place in range(4))


def test_the_solo_market_loses_its_farthest_pieces_and_slides():
    match = market("sehb", players=1, nature=1, bag="ff")

    after, _ = play(match, "take 4+2 at 4 turn A animal 2")

    assert after.table.tiles == (*match.stack[:2], *TILES[:2])
    assert after.table.tokens == tuple("ffsh")
    assert (after.table.spent_tiles, after.table.spent_tokens) == ((TILES[2],), ("b",))


def test_the_options_choose_the_cards():
    assert started(cards="a", hawk="d").table.cards == "AAADA"
    assert started(cards="family", hawk="d").table.cards == "family"
    assert started(cards="family", scenario=10).table.cards == "CBDBB"
    assert {started(seed=str(seed)).table.cards[2] for seed in range(30)} == set("ABCD")


def test_indexing_the_legal_moves_agrees_with_listing_them():
    moves = market("bbbe", nature=1).legal_moves(0)
    listed = list(moves)

    assert [moves[n] for n in range(-1, len(moves), 37)] == [listed[n] for n in range(-1, len(listed), 37)]


@pytest.mark.parametrize(("players", "seed"), [(1, 3), (2, 4), (4, 5)])
def test_the_sharp_computer_plays_legally_at_every_stage(players, seed):
    states = random_game(players, seed)
    for match in (states[0], states[len(states) // 2], states[-2]):
        seat = match.table.mover
        assert GAME.choose(match.view(seat), Random(1)) in match.legal_moves(seat)


def test_the_computer_replaces_three_animals_that_it_cannot_place():
    board = Board.starting(1).with_token(1, "b").with_token(3, "b")
    match = staged(started(1, cards="a"), boards=[board], tiles=["MF.eh"] * 3 + ["WR.sf"], tokens="sssb", nature=0)

    assert GAME.choose(match.view(0), Random(1)) == Replace()


def test_the_sharp_computer_scores_well():
    match, rng = started(1, cards="a"), Random(1)
    while not match.over:
        match, _ = match.apply(0, GAME.choose(match.view(0), rng))

    assert match.result()[0].points >= 85
