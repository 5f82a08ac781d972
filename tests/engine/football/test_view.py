from engine.football.cards import Call
from tests.engine.football.positions import A, B, position


def test_a_view_prints_the_situation_and_only_its_own_call():
    match, _ = position("2&7 at 30", quarter=2, play=5, scores=(7, 3)).apply(A, Call.DIVE)
    table = [
        "Football, quarter 2, 4 of 16 plays used",
        "Score: 7 to 3",
        "Seat 0 has the ball: down 2 and 7, at yard 30",
        "Waiting for seat 1",
    ]

    assert str(match.view(B)).splitlines() == table
    assert str(match.view(A)).splitlines() == [*table, "Call of seat 0: dive"]
