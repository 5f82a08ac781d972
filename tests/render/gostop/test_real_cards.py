from random import Random

import pytest

from engine.gostop.cards import ALL_CARDS, kind
from engine.gostop.scoring import readings
from engine.refusal import Refusal
from render.gostop import real_cards
from render.gostop.pile_question import chosen, question_screen
from render.gostop.pile_reading import read_pile
from render.gostop.real_cards import Question, Terms, score_readings
from render.language import LANGUAGES, Words

EN = Words("en")


def score_deal(words, winner, loser, loser2=None, loser3=None, **terms):
    return real_cards.score_deal(words, (winner, loser, loser2, loser3), Terms(**terms))


def buttons_of(question):
    return {button.label: button.effect.argument for row in question_screen(question, EN)[1:] for button in row}


def outcomes(answer):
    """What the winner collects after each series of taps."""
    if not isinstance(answer, Question):
        return int(answer.text.split("**")[3])
    return {label: outcomes(score_readings(EN, *chosen(argument))) for label, argument in buttons_of(answer).items()}


@pytest.mark.parametrize(
    ("typed", "points", "rows"),
    [
        ("3 brights, godori, junk 11", 10, (3, 3, 0, 11)),
        ("광3 고도리 피11", 10, (3, 3, 0, 11)),
        ("3광 고도리 11피", 10, (3, 3, 0, 11)),
        ("비삼광 홍단 청단", 8 + 2, (3, 0, 6, 0)),
        ("brights 3 with rain, ribbons 5, chodan", 6, (3, 0, 5, 0)),
        ("피 11장 홍단", 5, (0, 0, 3, 11)),
        ("1 bright, 4 junk", 0, (1, 0, 0, 4)),
        ("오광", 15, (5, 0, 0, 0)),
        ("없음", 0, (0, 0, 0, 0)),
        ("01B 03b 08B 11D X3", 3, (3, 0, 0, 5)),
        ("1 bright, 3 bright, rain bright, 4 junk, 4 junk", 2, (3, 0, 0, 2)),
        ("일광 삼광 팔광 국진 똥쌍피 9피", 3, (3, 1, 0, 3)),
        ("1월 홍단, 2월 홍단", 0, (0, 0, 2, 0)),
        ("1홍단 2홍단", 0, (0, 0, 2, 0)),
        ("hongdan 03B 05J1", 3, (1, 0, 3, 1)),
        ("01B 03B 08B junk 11", 5, (3, 0, 0, 11)),
        ("일광 3광 8광 피11", 5, (3, 0, 0, 11)),
        ("비광 광3 홍단 띠5", 6, (3, 0, 5, 0)),
        ("bright 1, bright 3, bright 8", 3, (3, 0, 0, 0)),
        ("rain ribbon, rain junk 4", 0, (1, 0, 1, 4)),
        ("3월 피 4월 피", 0, (0, 0, 0, 2)),
        ("junk 9 and cup as junk", 2, (0, 0, 0, 11)),
        ("피9 국진(쌍피)", 2, (0, 0, 0, 11)),
        ("국진 열끗4", 1, (0, 5, 0, 0)),
        ("01R 02R 03R hongdan", 3, (0, 0, 3, 0)),
    ],
)
def test_piles(typed, points, rows):
    score = read_pile(typed)[0].scores[0]

    assert score.total == points
    assert (score.bright_count, score.animal_count, score.ribbon_count, score.junk_count) == rows


def test_a_settlement_is_itemised_and_says_how_the_piles_were_read():
    shown = score_deal(EN, winner="3 brights, junk 11", loser="junk 4", loser2="1 bright", gos=1)

    assert shown.text.splitlines() == [
        "**Stop!** Winner collects **30**.",
        "brights 3 + junk 2 = 5 pts",
        "1 Go +1 → 6",
        "- Loser 1 pays **24** (gwangbak ×2, pibak ×2)",
        "- Loser 2 pays **6**",
        "-# Classic rules. The piles were read as:",
        "-# Winner: brights 3 · animals 0 · ribbons 0 · junk 11",
        "-# Loser 1: brights 0 · animals 0 · ribbons 0 · junk 4",
        "-# Loser 2: brights 1 · animals 0 · ribbons 0 · junk 0",
    ]


@pytest.mark.parametrize(
    ("options", "collected"),
    [
        ({"winner": "고도리 청단 피11", "loser": "피7", "gos": 3, "preset": "online"}, 52),
        ({"winner": "광4 초단", "loser": "비광", "bombs": 1, "draws": 1, "gobak": 1, "preset": "online"}, 56),
        ({"winner": "godori, junk 10", "loser": "junk 6", "loser2": "junk 3", "shakes": 1, "gobak": 1}, 36),
        ({"winner": "junk 16", "loser": "09A 01J1 01J2 02J1 02J2"}, 7),
        ({"winner": "hongdan", "loser": "none", "loser2": "none", "loser3": "none", "gobak": 3}, 9),
        ({"winner": "hongdan", "loser": "none", "target": 3}, 3),
    ],
)
def test_settlements(options, collected):
    assert f"collects **{collected}**" in score_deal(EN, **options).text
    assert f"**{collected}점**을 받아요" in score_deal(Words("ko"), **options).text


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"winner": "6 brights"}, "too_many.bright"),
        ({"loser": "brights 2"}, "too_many.bright"),
        ({"loser": "junk 30"}, "too_many.junk"),
        ({"loser": "01J1 01J1"}, "twice"),
        ({"loser": "hongdan"}, "twice"),
        ({"loser": "02R"}, "twice"),
        ({"loser": "godori, animals 2"}, "too_few.animal"),
        ({"loser": "animals 9"}, "set_left_out.animal"),
        ({"winner": "ribbons 9, hongdan"}, "set_left_out.ribbon"),
        ({"loser": "05J1 bright"}, "ambiguous"),
        ({"loser": "bird"}, "ambiguous"),
        ({"loser": "blue ribbon"}, "ambiguous"),
        ({"loser": "똥쌍피 쌍피"}, "ambiguous"),
        ({"loser": "junk 13, junk 14"}, "counted_twice.junk"),
        ({"winner": "junk 16, cup", "loser": "피4 국진"}, "twice"),
        ({"loser": "banana"}, "no_such_card"),
        ({"loser": " , "}, "blank"),
        ({"loser": "01J1 " * 1000}, "too_long"),
        ({"winner": "godori"}, "under_target"),
        ({"gos": 3}, "under_gos"),
        ({"gos": -1}, "range.gos"),
        ({"shakes": 2, "bombs": 2}, "range.triples"),
        ({"draws": 10**9}, "range.draws"),
        ({"gobak": 2}, "no_such_loser"),
    ],
)
def test_impossible_input_is_refused(options, reason):
    with pytest.raises(Refusal) as refused:
        score_deal(EN, **{"winner": "4 brights, hongdan, junk 10", "loser": "junk 8"} | options)

    assert refused.value.reason.endswith(reason)
    assert all(Words(language)(refused.value.reason, **refused.value.details) for language in LANGUAGES)


@pytest.mark.parametrize(
    "loser", ["junk 4, cup", "피4, 국진", "cup junk 4", "국진 피 4장", "junk: 4 + 09A", "junk 4 and cup", "junk 7, 03B"]
)
def test_a_count_stays_a_count_beside_a_card(loser):
    assert outcomes(score_deal(EN, "junk 16", loser)) == 7


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        (("junk 16", "junk 4, cup as animal"), 14),
        (("junk 14, cup", "junk 6"), 7),
        (("junk 16", "1 bright, 4 junk"), 14),
        (("3광 고도리 11피", "광1 피6"), 10),
        (("junk 16", "4 junk, cup"), {"junk 4 + cup": 7, "junk 1 + cup": 14}),
        (("junk 16", "8피"), {"junk 8": 7, "junk 1": 14}),
        (("junk 16", "junk 4, 11 double"), {"junk 6": 7, "junk 4": 14}),
        (("junk 16, animals 5, cup", "junk 8, animals 1"), {"animals 5 + cup": 10, "animals 4 + cup": 9}),
        (("삼광 고도리", "광1", "광1"), {"brights 3": 16, "brights 1": 10}),
        (
            ("junk 12", "4 junk", "7 junk", "8 junk"),
            {"junk 7": {"junk 8": 12, "junk 1": 15}, "junk 1": {"junk 8": 15, "junk 1": 18}},
        ),
    ],
)
def test_only_readings_that_pay_differently_are_asked_about(piles, expected):
    assert outcomes(score_deal(EN, *piles)) == expected


def test_an_answer_keeps_every_option_and_the_losers_numbers():
    terms = {"gos": 3, "shakes": 1, "bombs": 2, "gobak": 3, "draws": 2, "preset": "online", "target": 5}
    winner = "비삼광 고도리 홍단 피11 국진"

    asked = score_deal(EN, winner, "junk 6", None, "8 junk", **terms)

    answered = score_readings(EN, *chosen(buttons_of(asked)["junk 8"]))
    assert answered == score_deal(EN, winner, "junk 6", None, "junk 8", **terms)


def test_the_most_doubtful_deal_fits_its_buttons():
    asked = score_deal(
        EN, "3 bright, hongdan, 10 junk, 11D", "1 bright, 4 junk, 12D", "5 ribbon, 4 junk, X3", "2 animal, 5 junk, X2a"
    )
    assert max(len(f"hp:0:gostop-pile:{argument}") for argument in buttons_of(asked).values()) <= 100


def test_any_pile_is_read_right_as_ids_and_is_among_the_readings_of_its_names():
    rng = Random(1)
    for _ in range(300):
        cards = rng.sample(ALL_CARDS, rng.randint(1, 20))
        names = [card if card[-1] == "D" or card[0] == "X" else f"{int(card[:2])} {kind(card)}" for card in cards]
        assert [pile.scores for pile in read_pile(" ".join(cards))] == [readings(cards)]
        assert readings(cards) in [pile.scores for pile in read_pile(rng.choice([" ", ", "]).join(names))], names
