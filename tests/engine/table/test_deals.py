"""Deals that are played side by side, in every game that can."""

from dataclasses import replace
from random import Random

import pytest

from engine.deals import Deals
from engine.games import all_games
from engine.gostop.moves import JOIN, LEAVE
from engine.refusal import IllegalMove
from engine.shuffle import deal_seed
from engine.snapshots import decode_deals, encode_state

LENGTH = {"tichu": "rounds", "gostop": "hands", "doudizhu": "rounds", "bigtwo": "rounds"}
TABLES = [("tichu", 4), ("gostop", 2), ("gostop", 3), ("doudizhu", 3), ("bigtwo", 2), ("bigtwo", 4)]


def new_deals(key, players, at_once, seed="seed", **changes):
    setup = all_games()[key].default_setup()
    for name, value in changes.items():
        setup = setup.changed(name, value)
    return dealt(Deals(key, setup, players, seed, at_once))


def dealt(deals):
    while deals.due():
        deals = deals.begin().deals
    return deals


def move_in(deals, number, rng):
    state = deals.open[number]
    if not state.waiting_on():
        return deals.apply(number, None, state.timer().move).deals
    seat = state.waiting_on()[0]
    return deals.apply(number, seat, all_games()[deals.game].choose(state.view(seat), rng)).deals


def finish(deals, number):
    while number in deals.open:
        deals = move_in(deals, number, Random(0))
    return deals


def totals(deals):
    return {seat: side.points for side in deals.result() for seat in side.seats}


def test_only_the_games_whose_deals_can_stand_alone_have_them():
    assert {key for key, game in all_games().items() if game.separate_deals} == set(LENGTH)
    gostop = all_games()["gostop"]
    assert [bool(gostop.separate_deals.length(gostop.default_setup(), n)) for n in (2, 3, 4)] == [True, True, False]


@pytest.mark.parametrize("at_once", [2, 3])
@pytest.mark.parametrize(("key", "players"), TABLES)
def test_in_any_order_the_deals_add_up_and_none_disturbs_another(key, players, at_once):
    rng, game = Random(f"{key} {at_once}"), all_games()[key]
    deals = new_deals(key, players, at_once, **{LENGTH[key]: 3})
    while not deals.over:
        assert 0 < len(deals.open) <= at_once
        before, number = deals, rng.choice(list(deals.open))
        deals = dealt(move_in(deals, number, rng))
        for other in set(before.open) - {number}:
            for seat in range(players):
                assert deals.open[other].decision(seat) == before.open[other].decision(seat)
                assert deals.open[other].view(seat).hand == before.open[other].view(seat).hand
        if number not in deals.open:
            assert decode_deals(game, encode_state(deals), game.version) == deals
            assert deals.over == (len(deals.points) == 3)
            # What the computers and the players see in every open deal.
            for state in deals.open.values():
                own = state.deal.board.net if key == "gostop" else lambda seat: 0
                assert {s: side.points - own(s) for side in state.result() for s in side.seats} == totals(deals)
    assert (sorted(deals.points), deals.open, deals.due()) == ([1, 2, 3], {}, None)
    assert totals(deals) == {seat: sum(points[seat] for points in deals.points.values()) for seat in range(players)}


@pytest.mark.parametrize(("key", "players"), TABLES)
def test_each_deal_has_its_own_seed_and_scores_the_same_whichever_ends_first(key, players):
    deals = new_deals(key, players, 2, **{LENGTH[key]: 2})
    assert [deal.seed for deal in deals.open.values()] == [deal_seed("seed", 1), deal_seed("seed", 2)]
    assert deals.open[1].view(0).hand != deals.open[2].view(0).hand
    assert finish(finish(deals, 1), 2).points == finish(finish(deals, 2), 1).points
    with pytest.raises(IllegalMove):
        finish(deals, 1).apply(1, 0, None)


def test_the_dealer_rotates_and_a_draw_doubles_nothing():
    assert [deal.table.dealer for deal in new_deals("doudizhu", 3, 4, rounds=6).open.values()] == [0, 1, 2, 0]
    for seed in range(40):
        deals = new_deals("gostop", 3, 2, str(seed), hands=4)
        if 1 in deals.open and (deals := finish(deals, 1)).sheet.settled.settlement.winner is None:
            break
    assert deals.sheet.settled.settlement.winner is None
    board = dealt(deals).open[3].deal.board
    assert (board.dealer, board.draws) == (2, 0)


def test_a_wave_finishes_even_after_the_target_is_reached():
    deals = dealt(finish(new_deals("tichu", 4, 3, target_score=1), 2))
    assert (deals.over, list(deals.open)) == (False, [1, 3])
    assert finish(finish(deals, 1), 3).over


def test_below_the_target_comes_another_wave_and_level_at_it_one_more_deal():
    deals = finish(finish(new_deals("tichu", 4, 2), 1), 2)
    assert list(dealt(deals).open) == [3, 4]
    level = replace(deals.sheet, table=replace(deals.sheet.table, totals=(1000, 1000)))
    assert list(dealt(replace(deals, ended={2: level})).open) == [3]


def test_people_join_and_leave_only_between_waves():
    game, deals = all_games()["gostop"], new_deals("gostop", 2, 2)
    deals = deals.apply(1, 2, JOIN).deals
    with pytest.raises(IllegalMove, match="full"):
        deals.apply(1, 3, JOIN)
    deals = finish(deals.apply(1, 0, LEAVE).deals, 1)
    assert (game.departed(deals.view(None)), deals.due(), deals.open[2].deal.board.seats) == ((), None, (1, 0))

    deals = dealt(finish(deals, 2))

    assert game.departed(deals.view(None)) == (0,)
    assert [sorted(deal.deal.board.seats) for deal in deals.open.values()] == [[1, 2], [1, 2]]
