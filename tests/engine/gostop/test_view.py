from tests.engine.gostop.positions import position


def test_a_view_prints_the_open_cards_and_its_own_hand():
    sitting = position("05J1 06J1", "08B", "09J1 02J1 03J1 04J1", piles=("01B 03B 11B", ""))
    table = [
        "Go-Stop, deal 1: seat 0 to choose (play)",
        "Field: 08B; 4 in the stock",
        "Seat 0: 2 in hand, score 3, pile 01B 03B 11B",
        "Seat 1: 2 in hand, score 0, pile empty",
        "Totals: 0, 0",
    ]

    assert str(sitting.view(None)).splitlines() == table
    assert str(sitting.view(0)).splitlines() == [*table, "Hand of seat 0: 05J1 06J1"]
