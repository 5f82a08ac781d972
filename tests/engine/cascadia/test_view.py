from tests.engine.cascadia.positions import random_game, staged, started


def test_a_view_prints_the_market_and_each_boards_counts():
    match = staged(started(1, cards="a"), tiles=["M.b", "F.e", "MF.bh", "WR.sf"], tokens="besf")

    assert str(match.view(0)).splitlines() == [
        "Cascadia, cards AAAAA: round 1 of 20, seat 0 to play",
        "Market: (1) M.b with bear, (2) F.e with elk, (3) MF.bh with salmon, (4) WR.sf with fox",
        "Seat 0: score 5, tiles 3, nature 0; bear 0, elk 0, salmon 0, hawk 0, fox 0",
    ]


def test_a_finished_game_prints_with_the_gap_in_its_market():
    heading, market, *boards = str(random_game(2, 1)[-1].view(None)).splitlines()

    assert (heading.endswith(": over"), market.count(" with ") - market.count("no tile"), len(boards)) == (True, 3, 2)
