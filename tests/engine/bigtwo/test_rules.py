from itertools import pairwise
from random import Random

from engine.bigtwo import GAME
from tests.engine.climbing.positions import after, beats, kind, position, refusal, setup, with_suits


def rising(*plays, **options):
    pairs = pairwise(plays)
    return all(
        beats("bigtwo", high, low, **options) and not beats("bigtwo", low, high, **options) for low, high in pairs
    )


def test_suits_break_ties():
    assert rising("9D", "9C", "9H", "9S", "TD")
    assert rising("9C 9H", "9D 9S")


def test_five_card_hands_climb_through_the_kinds():
    straights = "AS 2S 3S 4S 5D", "AD 2D 3D 4D 5C", "2S 3S 4S 5S 6D", "3C 4D 5D 6D 7D", "TD JD QD KD AS"
    flushes = "3D 5D 7D 9D 2D", "3C 4C 5C 6C 8C"

    assert rising(*straights, *flushes, "3D 3C 3H AD AC", "4D 4C 4H 3D 3C", "3D 3C 3H 3S 4D", "AD 2D 3D 4D 5D")
    assert kind("bigtwo", "JD QC KD AD 2D") is None
    assert kind("bigtwo", "JD QD KD AD 2D") == "flush"
    assert kind("bigtwo", "3D 3C 3H 3S") is None


def test_the_options_reorder_straights_and_flushes():
    assert rising("AD 2D 3D 4D 5C", "TD JD QD KD AS", "2D 3S 4S 5S 6S", "2C 3D 4D 5D 6D", straights="two_high")
    assert rising("3S 4S 5S 6S 8S", "3D 5D 7D 9D JD", "3C 5C 7C 9C JC", flush_order="rank")


def test_the_lowest_card_dealt_must_open():
    match = position("bigtwo", ["4C 9D", "4D 4S 5D"]).begin([])

    assert refusal(match, "4S") == "needs_opening"
    assert after(match, "4D 4S", "pass", "5D").table.out == (1,)


def test_no_sample_deals_a_card_below_the_opening_one():
    starts = (GAME.start(setup(2), 2, str(seed))[0] for seed in range(50))
    match = next(match for match in starts if match.table.opening[0] != "3")

    for seed in range(20):
        twin = GAME.sample(match.view(None), Random(seed))
        assert twin.begin([]).table.opening == match.table.opening
        assert match.table.opening in twin.hands[match.table.turn]


def test_many_cards_left_cost_double_and_a_full_hand_treble():
    left = [with_suits("3456789TJQKA2"[:count]) for count in (9, 10, 13)]

    assert after(position("bigtwo", ["2S", *left]), "2S").table.totals == (68, -9, -20, -39)
