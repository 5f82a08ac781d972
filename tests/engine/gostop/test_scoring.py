import pytest

from engine.gostop.cards import MONTH_CARDS, Kind, Role, by_kind, deck, junk_value, sort_hand
from engine.gostop.rules import OPTIONS, GoStopRules, rules_for
from engine.gostop.scoring import readings, score_pile
from engine.gostop.settlement import Bak, End, settle_draw, settle_fixed, settle_stop
from engine.options import Setup
from tests.engine.gostop.positions import junk

GODORI, HONGDAN, CHEONGDAN, CHODAN = "02A 04A 08A", "01R 02R 03R", "06R 09R 10R", "04R 05R 07R"
SEVEN_ANIMALS = f"{GODORI} 05A 06A 07A 10A"


def test_the_deck():
    assert [len(cards) for cards in by_kind(MONTH_CARDS).values()] == [5, 9, 10, 24]
    assert [sum(map(junk_value, deck(bonus))) for bonus in (0, 2, 3)] == [26, 31, 33]
    assert by_kind(["09A"], Role.JUNK)[Kind.JUNK] == ("09A",)
    assert sort_hand(["X3", "11D", "03J1", "03R", "03B"]) == ("03B", "03R", "03J1", "11D", "X3")


def test_every_rule_is_an_option_that_allows_the_presets_values():
    assert {option.name for option in OPTIONS} == set(GoStopRules.__dataclass_fields__)
    for preset in ("classic", "online"):
        for players in (2, 3):
            rules = rules_for(Setup(preset, 6), players)
            assert all(getattr(rules, option.name) in option.choices for option in OPTIONS)


@pytest.mark.parametrize(
    ("pile", "parts"),
    [
        ("01B 03B", {}),
        ("01B 03B 12B", {"brights": 2}),
        ("01B 03B 08B", {"brights": 3}),
        ("01B 03B 08B 12B", {"brights": 4}),
        ("01B 03B 08B 11B 12B", {"brights": 15}),
        ("02A 04A 12A 05A", {}),
        (SEVEN_ANIMALS, {"animals": 3, "godori": 5}),
        (f"{HONGDAN} {CHEONGDAN}", {"ribbons": 2, "hongdan": 3, "cheongdan": 3}),
        (CHODAN, {"chodan": 3}),
        ("04R 05R 12R 01R 06R", {"ribbons": 1}),
        (junk(9), {}),
        (f"{junk(3)} 11D 12D X3", {"junk": 1}),
    ],
)
def test_parts(pile, parts):
    score = score_pile(pile.split())

    assert dict(score.parts) == parts
    assert score.total == sum(parts.values())


def test_the_rain_ribbon_may_stand_in_chodan_but_adds_nothing_to_it():
    assert score_pile(["04R", "05R", "12R"], rain_chodan=True).chodan == 3
    assert score_pile([*CHODAN.split(), "12R"], rain_chodan=True).total == 3


def test_an_open_cup_counts_the_better_way_and_as_an_animal_on_a_tie():
    pile = f"09A {junk(9)}".split()

    assert (score_pile(pile).gukjin, score_pile(pile).total) == (Role.JUNK, 2)
    assert score_pile(pile, Role.ANIMAL).total == 0
    assert score_pile(["09A"]).gukjin is Role.ANIMAL


def stop(preset, *piles, options=(), **facts):
    rules = rules_for(Setup(preset, len(piles), tuple(dict(options).items())), len(piles))
    return settle_stop(rules, 0, {seat: readings(pile.split()) for seat, pile in enumerate(piles)}, **facts)


def pays(*arguments, **facts):
    return [share.pays for share in stop(*arguments, **facts).shares]


@pytest.mark.parametrize(
    ("preset", "piles", "facts", "expected"),
    [
        ("classic", (HONGDAN, "", ""), {}, [3, 3]),
        ("classic", (f"01B 03B 08B {junk(11)}", junk(4, 11), "11B"), {"gos": [0]}, [24, 6]),
        ("classic", (f"{GODORI} {CHEONGDAN} {junk(11)}", junk(7, 11)), {"gos": [0] * 3}, [24]),
        ("online", (f"{GODORI} {CHEONGDAN} {junk(11)}", junk(7, 11)), {"gos": [0] * 3}, [52]),
        ("classic", (f"{GODORI} {junk(10)}", junk(6, 10), junk(3, 16)), {"gos": [1], "shakes": 1}, [36, 0]),
        ("online", (f"01B 03B 08B 11B {CHODAN}", "12B"), {"gos": [1], "bombs": 1, "draws": 1}, [56]),
        ("classic", (SEVEN_ANIMALS, "", "12A"), {}, [16, 8]),
        ("online", (SEVEN_ANIMALS, "", "12A"), {}, [16, 16]),
        ("classic", (junk(16), f"09A {junk(4, 16)}"), {}, [7]),
    ],
)
def test_worked_settlements(preset, piles, facts, expected):
    assert pays(preset, *piles, **facts) == expected


@pytest.mark.parametrize(("gos", "classic", "online"), [(1, 4, 4), (2, 5, 5), (3, 10, 12), (4, 20, 28), (6, 80, 144)])
def test_gos(gos, classic, online):
    assert stop("classic", HONGDAN, "", "", gos=[0] * gos).with_go == classic
    assert stop("online", HONGDAN, "", "", gos=[0] * gos).with_go == online


def test_three_baks_multiply_to_eight():
    settled = stop("classic", f"01B 03B 08B {SEVEN_ANIMALS} {junk(10)}", junk(1, 10))

    assert settled.shares[0].baks == tuple(Bak)
    assert settled.collected == 12 * 8


@pytest.mark.parametrize(
    ("piles", "option", "without", "with_it"),
    [
        ((junk(16), ""), {"pibak_zero_safe": False}, 7, 14),
        ((junk(16), junk(6, 16)), {"pibak_max": 6}, 7, 14),
        ((SEVEN_ANIMALS, ""), {"meong": "off"}, 16, 8),
        ((f"{GODORI} {HONGDAN}", ""), {"meong_godori": True}, 8, 16),
    ],
)
def test_bak_options(piles, option, without, with_it):
    assert (pays("classic", *piles), pays("classic", *piles, options=option)) == ([without], [with_it])


def test_gobak_falls_on_the_last_loser_to_go_even_if_the_winner_went_after():
    assert pays("classic", f"{HONGDAN} {CHODAN}", "", "", gos=[2, 1, 0]) == [18, 0]


def test_gobak_in_matgo_can_be_turned_off():
    assert pays("classic", SEVEN_ANIMALS, "12A", gos=[1]) == [16]
    assert pays("classic", SEVEN_ANIMALS, "12A", gos=[1], options={"matgo_gobak": False}) == [8]


def test_the_winners_cup_goes_where_it_collects_most_not_where_it_scores_most():
    settled = stop("classic", f"{HONGDAN} 05A 06A 07A 10A 12A 02A 09A {junk(11)}", "01B", "03B")

    assert (settled.gukjin, settled.base, settled.collected) == (Role.ANIMAL, 8, 32)


def test_draws_double_up_to_the_cap():
    assert [stop("classic", HONGDAN, "", "", draws=draws).multiplier for draws in range(5)] == [1, 2, 4, 8, 8]
    assert stop("classic", HONGDAN, "", "", draws=3, options={"nagari_cap": 1}).multiplier == 1
    assert (settle_draw(2).next_draws, settle_draw(2).collected) == (3, 0)


def test_fixed_wins_are_multiplied_by_draws_alone():
    rules = rules_for(Setup("online", 2), 2)

    assert settle_fixed(rules, End.CHONGTONG, 0, (0, 1), draws=2).pays(1) == 40
    assert settle_fixed(rules, End.THREE_PPEOK, 0, (0, 1)).pays(1) == 7
