import pytest

from engine.refusal import Refusal
from render.gostop.pile_reading import read_pile
from render.gostop.real_cards import score_deal
from render.language import LANGUAGES, Words

EN = Words("en")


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
    ],
)
def test_piles(typed, points, rows):
    score = read_pile(typed).readings[0]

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
