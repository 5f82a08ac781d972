from itertools import combinations
from random import Random

import pytest

from engine.tichu.cards import DECK, NATURALS, PHOENIX, RANK, SPECIALS, points, sort_hand
from engine.tichu.combos import Kind, readings
from engine.tichu.partition import partition
from engine.tichu.plays import all_plays, distinct_plays
from tests.engine.tichu.positions import cards, combo


def test_the_deck_has_56_cards_worth_100():
    assert (len(set(DECK)), points(DECK)) == (56, 100)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DOG", [("dog", 0, None)]),
        ("PHX", [("single", 1.5, None)]),
        ("9g PHX", [("pair", 9, 9)]),
        ("4g 4k 5g PHX", [("stairs", 5, 5)]),
        ("7g 7k 7b 9g PHX", [("full_house", 7, 9)]),
        ("7g 7k 9b 9g PHX", [("full_house", 9, 9), ("full_house", 7, 7)]),
        ("4g 5g 6g 7g PHX", [("straight", 8, 8), ("straight", 7, 3)]),
        ("2g 3k 4g 5g PHX", [("straight", 6, 6)]),
        ("Jg Qk Kg Ag PHX", [("straight", 14, 10)]),
        ("MAH 2g 3g 4g 5g", [("straight", 5, None)]),
        ("2g 3g 4g 5g 6g", [("bomb", 6, None)]),
        ("7g 7k 7b 7r", [("bomb", 7, None)]),
    ],
)
def test_readings_come_highest_first(text, expected):
    assert [(one.kind, one.rank, one.phoenix) for one in readings(text.split())] == expected


@pytest.mark.parametrize(
    "text",
    [
        "MAH PHX",
        "DRG PHX",
        "DOG PHX",
        "7g 7k 7b PHX",
        "7g 7k 7b 7r PHX",
        "Ag 2k 3g 4g 5g",
        "Jg Qk Kg Ag DRG",
        "3g 3k 3b 4g 4k 4b",
        "3g 3k 5g 5k",
        "3g 4k 5g 6k",
        "MAH PHX 2g 2k",
    ],
)
def test_these_are_no_combination(text):
    assert readings(text.split()) == ()


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("8g 8k 8b 2g 2k", "7g 7k 7b Ag Ak"),
        ("2g 2k 2b 2r", "DRG"),
        ("2g 3g 4g 5g 6g", "Ag Ak Ab Ar"),
        ("2g 3g 4g 5g 6g 7g", "Tk Jk Qk Kk Ak"),
    ],
)
def test_the_higher_beats_the_lower_and_not_the_reverse(higher, lower):
    assert combo(higher).beats(combo(lower))
    assert not combo(lower).beats(combo(higher))


def test_a_longer_straight_does_not_beat_a_shorter():
    assert not combo("5g 6k 7g 8g 9g Tg").beats(combo("2g 3k 4g 5k 6g"))


def test_a_lone_phoenix_beats_an_ace_but_not_the_dragon():
    assert combo("PHX", top=combo("Ag")).beats(combo("Ag"))
    assert not combo("PHX", top=combo("DRG")).beats(combo("DRG"))


def test_the_phoenix_is_laid_out_where_it_stands():
    assert combo("4g 5k 7g 8g PHX").laid_out == ("4g", "5k", "PHX", "7g", "8g")
    assert combo("4g 4k 9g 9k PHX").laid_out == ("9g", "9k", "PHX", "4g", "4k")


def dense_hands(count, size):
    """Hands from few ranks or few suits, which are rich in combinations."""
    rng = Random(1)
    for number in range(count):
        low = rng.choice([2, 2, 5, 8, 10])
        narrow = [card for card in NATURALS if low <= RANK[card] < low + 5]
        two_suits = [card for card in NATURALS if card[1] in "gk" and low - 2 <= RANK[card] < low + 6]
        specials = {*rng.sample(SPECIALS, rng.randrange(3)), *[PHOENIX][: number % 3]}
        yield sort_hand([*specials, *rng.sample(narrow if number % 2 else two_suits, size - len(specials))])


def pattern(play):
    return play.kind, play.rank, tuple(card if card in SPECIALS else RANK[card] for card in play.cards)


def test_generated_plays_are_those_that_trying_every_subset_finds():
    rng, tops, kinds = Random(2), [], set()
    for hand in dense_hands(40, 10):
        subsets = [subset for size in range(1, 11) for subset in combinations(hand, size) if readings(subset)]
        for top in [None, *rng.sample(tops, min(len(tops), 12))]:
            expected = [play for subset in subsets for play in readings(subset, top) if not top or play.beats(top)]

            assert sorted(all_plays(hand, top), key=repr) == sorted(expected, key=repr)
            assert set(distinct_plays(hand, top)) <= set(expected)
            assert sorted(map(pattern, distinct_plays(hand, top)), key=repr) == sorted(
                set(map(pattern, expected)), key=repr
            )
            kinds |= {play.kind for play in expected}
        tops += {
            play.kind: play for play in all_plays(hand, None) if play.kind is not Kind.DOG and rng.random() < 0.3
        }.values()
    assert kinds == set(Kind)


def test_distinct_plays_spare_a_straight_flush():
    plays = distinct_plays(cards("3g 4g 5g 6g 7g 5k 5r"), combo("2g 2k"))

    assert [play.cards for play in plays] == [("5k", "5r"), cards("3g 4g 5g 6g 7g")]


def test_a_partition_uses_each_card_once_in_real_combinations():
    rng = Random(3)
    for hand in [*dense_hands(40, 10), *(sort_hand(rng.sample(DECK, 14)) for _ in range(100))]:
        parts = partition(hand).combos

        assert sort_hand(card for part in parts for card in part.cards) == hand
        assert all(part in readings(part.cards) for part in parts)


def test_a_partition_keeps_a_bomb_and_mends_a_straight_with_the_phoenix():
    parts = partition(cards("2g 3k 5g 6b 7r PHX Qg Qk Qb Qr Ag")).combos

    assert {part.cards for part in parts} == {cards("2g 3k 5g 6b 7r PHX"), cards("Qg Qk Qb Qr"), ("Ag",)}
