from itertools import pairwise

from engine.zhengfen import GAME
from tests.engine.climbing.positions import after, beats, facing, finished, kind, move, position, setup


def test_specials_beat_every_ordinary_play_and_lower_specials():
    ladder = ["AD AC AH AS", "5D TC KH", "5S TS KS", "2D 2C 2H 2S"]

    assert all(beats("zhengfen", high, low) and not beats("zhengfen", low, high) for low, high in pairwise(ladder))
    assert not beats("zhengfen", "5S TS KS", "5D TD KD")
    assert kind("zhengfen", "5D TD BJ=K") is None
    assert kind("zhengfen", "5D TD KD", specials=False) is None
    assert kind("zhengfen", "2D=A 2C=A 2H=A 2S=A") == "set"


def test_a_full_house_goes_by_its_triple_and_then_by_purity():
    assert beats("zhengfen", "8D 8C 2D=8 3D 3C", "7D 7C 7H AD AC")
    assert beats("zhengfen", "7D 7C 7H 3D 3C", "7S BJ=7 RJ=7 AD AC")
    assert kind("zhengfen", "7D 7C 7H 2D 2C") is None
    assert kind("zhengfen", "7D 7C 7H 2D 2C", sets_of_twos=True) == "full_house"


def test_the_three_of_hearts_leads_the_first_round():
    match, _ = GAME.start(setup(5), 5, "seed")

    assert "3H" in match.hands[match.table.turn]


def test_the_open_trick_goes_to_who_went_out_and_the_last_players_cards_to_the_first():
    match = position("zhengfen", ["6D", "5D KD", "TD TC 4D"], turn=2)

    match = after(match, "TD", "pass", "pass", "4D", "6D", "KD", "pass", "5D")

    assert match.table.history[-1].points == (20, 15, 0)
    assert (match.next_dealer(), match.view(None).shown[2]) == (0, ("TC",))


def test_a_wild_card_is_worth_its_printed_rank():
    match = after(position("zhengfen", ["KD 2D", "3D", "4D 6D"]), "KD 2D=K", "pass", "pass", "3D")

    assert match.table.history[-1].points == (10, 0, 0)


def test_a_tie_at_the_top_plays_another_round():
    assert not finished("zhengfen", [510, 510, 80], [0, 1, 2]).over
    assert finished("zhengfen", [500, 505, 95], [0, 1, 2]).table.winners == (1,)


def test_some_twos_of_a_full_house_may_be_themselves_while_another_is_wild():
    match = facing("zhengfen", "7D 7C 2D 2C 2H", sets_of_twos=True)

    assert move("zhengfen", "7D 7C 2D=7 2C 2H") in match.legal_moves(0)
    assert move("zhengfen", "7D 2D=7 2C 2H 2S") in facing("zhengfen", "7D 2D 2C 2H 2S", sets_of_twos=True).legal_moves(
        0
    )
