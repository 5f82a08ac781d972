from engine.climbing.moves import Pass
from engine.climbing.view import Phase
from engine.dalmuti import GAME
from tests.engine.climbing.positions import after, beats, dealt, facing, hands, kind, refusal, setup

ORDER = [1, 3, 0, 2]


def test_lower_numbers_win_and_jesters_take_the_rank_they_join():
    assert beats("dalmuti", "9 9", "11 11")
    assert beats("dalmuti", "4 4 4 4 J J", "12 12 12 12 12 12")
    assert beats("dalmuti", "12 12", "J J")
    assert not beats("dalmuti", "9 9", "9 J")
    assert not beats("dalmuti", "1", "9 9")
    assert kind("dalmuti", "4 5 J") is None


def test_everyone_is_asked_about_a_revolution_and_declining_looks_the_same_with_the_jesters():
    holding, lacking = (dealt("dalmuti", [hand, "7 12", "3 9", "1 4"], ORDER) for hand in ("J J", "5 J"))

    assert holding.waiting_on() == lacking.waiting_on() == (0, 1, 2, 3)
    assert holding.apply(0, Pass())[1] == lacking.apply(0, Pass())[1]
    assert refusal(lacking, "revolt") == "no_jesters"


def test_the_peons_pay_their_lowest_numbers_and_get_any_cards_back():
    match = after(dealt("dalmuti", ["3 9 10", "6 11 12", "1 4 4 J", "7 12"], ORDER), *["pass"] * 4)

    assert match.waiting_on() == (1, 3)
    match = after(match, "give 11 12", "give 3")
    assert hands(match) == ["3 9 10", "1 4 6", "4 11 12 J", "7 12"]
    assert after(match, "6").table.turn == 3


def test_a_revolution_spares_the_tax_and_the_greater_peons_turns_the_classes_over():
    lesser = after(dealt("dalmuti", ["J J", "7 12", "3 9", "1 4"], ORDER), "revolt")
    greater = after(dealt("dalmuti", ["3 9", "7 12", "J J", "1 4"], ORDER), (2, "revolt"))

    assert (hands(lesser), lesser.table.seating, lesser.table.turn) == (["J J", "7 12", "3 9", "1 4"], (1, 3, 0, 2), 1)
    assert (greater.table.seating, greater.table.turn) == ((2, 0, 3, 1), 2)


def test_the_deal_starts_with_the_greater_dalmuti_and_the_first_tax_can_be_skipped():
    table = GAME.start(setup(6, first_round_tax=False), 6, "seed")[0].table

    assert [table.counts[seat] for seat in table.seating] == [14, 14, 13, 13, 13, 13]
    assert (table.phase, table.turn) == (Phase.PLAY, table.seating[0])


def test_a_pass_is_forced_where_the_deck_has_too_few_lower_cards():
    assert facing("dalmuti", "9 9 9 9 9", "3 3 3 J").forced(0) == Pass()
    assert facing("dalmuti", "9 9 9 9 9", "3 3 3").forced(0) is None
