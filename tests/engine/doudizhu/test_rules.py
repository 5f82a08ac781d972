from collections import Counter
from random import Random

import pytest

from engine.climbing.moves import Pass
from engine.climbing.view import Phase
from engine.doudizhu import GAME
from engine.doudizhu.match import Doudizhu
from engine.doudizhu.patterns import counts_of, pattern_of
from engine.doudizhu.strong import DoudizhuModel
from engine.results import Side
from tests.engine.climbing.positions import after, beats, facing, kind, position, refusal, rules, setup, with_suits


def test_the_whole_deck_has_the_known_number_of_plays_of_each_kind():
    chosen = rules("doudizhu")
    plays = chosen.plays.leads(pattern_of(chosen.pack))

    assert len(set(plays)) == len(plays) == 27_471
    assert Counter(chosen.plays.read(play).form.kind for play in plays) == {
        **{"single": 15, "pair": 13, "triple": 13, "triple_single": 182, "triple_pair": 156, "run": 36},
        **{"pair_run": 52, "plane": 45, "plane_singles": 21_822, "plane_pairs": 2939, "four_singles": 1326},
        **{"four_pairs": 858, "bomb": 13, "rocket": 1},
    }
    assert max(sum(counts_of(play).values()) for play in plays) == 20


@pytest.mark.parametrize(
    ("ranks", "options", "expected"),
    [
        ("333444555666", {}, "plane"),
        ("3334445556667778", {}, None),
        ("333444555777", {}, "plane_singles"),
        ("QQQKKKAAA222", {}, "plane_singles"),
        ("AAA222", {}, None),
        ("333444BR", {}, None),
        ("33334444", {}, None),
        ("JQKA2", {}, None),
        ("333344", {}, "four_singles"),
        ("333344", {"kickers": "distinct"}, None),
        ("333345", {"four_with_two": False}, None),
        ("3334", {"kickers": "none"}, None),
    ],
)
def test_kickers_and_chains(ranks, options, expected):
    assert kind("doudizhu", with_suits(ranks), **options) == expected


def test_kickers_never_count_and_bombs_beat_other_kinds():
    for high, low in (("4443", "3332"), ("3333", "2222AK"), ("4444", "3333"), ("BR", "2222")):
        assert beats("doudizhu", with_suits(high), with_suits(low))
        assert not beats("doudizhu", with_suits(low), with_suits(high))


def auction(**options):
    return GAME.start(setup(3, **options), 3, "seed")[0]


def test_who_passed_may_bid_later_and_the_landlord_shows_the_kitty_and_leads():
    first = auction().table.turn

    match = after(auction(), "pass", "bid 1", "pass", "bid 2", "pass", "pass")

    assert (match.table.landlord, match.table.turn, match.table.bid) == (first, first, 2)
    assert len(match.hands[first]) == 20
    assert set(match.view(None).kitty) == set(auction().stock) < set(match.hands[first])
    assert refusal(auction(), "bid 2", "bid 2") == "bid_too_low"
    assert after(auction(), "bid 3").table.phase == Phase.PLAY


def test_three_opening_passes_deal_again_in_the_same_round():
    match = after(auction(), "pass", "pass", "pass")

    assert (match.table.round, match.table.turn) == (1, (auction().table.turn + 1) % 3)
    assert match.hands != auction().hands


def test_each_bomb_doubles_the_stake_and_one_deal_is_one_against_two():
    match = after(position("doudizhu", ["3D 5D", with_suits("49999"), "BJ RJ"], rounds=1), "3D", "9D 9C 9H 9S", "BJ RJ")

    assert match.result() == (Side((0,), -8, 2), Side((1, 2), 4, 1))
    assert list(GAME.league.tally_deal(match)) == [(0, "landlord")]


def test_two_cards_might_be_the_rocket_so_their_pass_is_not_forced():
    assert facing("doudizhu", "4D 5D", with_suits("666")).forced(0) is None
    assert facing("doudizhu", "4D 5D", with_suits("666B")).forced(0) == Pass()


@pytest.mark.parametrize("seed", range(24))
def test_a_playout_has_the_moves_and_the_score_of_the_match(seed):
    rng = Random(seed)
    options = {option.name: rng.choice(option.choices) for option in GAME.options}
    match = after(GAME.start(setup(3, **options), 3, str(seed))[0], "bid 2", "pass", "pass")
    model = DoudizhuModel(match.view(match.table.turn), Doudizhu)
    playout = model.table.dealt([*map(model.sorter.hand, match.hands)])
    while not playout.out:
        seat = match.table.turn
        legal = {pattern_of(move.faces): move for move in match.legal_moves(seat) if move != Pass()}
        plays = model.sorter.plays(playout.hands[seat], playout.top)
        assert (playout.turn, sorted(pattern_of(play.cards) for play in plays)) == (seat, sorted(legal))

        play = rng.choice([*plays, None] if playout.top else plays)
        playout.play(play)
        match, _ = match.apply(seat, legal[pattern_of(play.cards)] if play else Pass())

    assert tuple(model.points(playout)) == match.table.history[-1].points
