from tests.engine.league.results import table


def test_a_seat_that_the_computer_played_sets_no_record():
    rows = table("cascadia", "a:70 b:60", "a*:110 b:80")

    assert (rows["a"].tally.best, rows["a"].tally.biggest_win[0]) == (70, 70)
    assert rows["b"].tally.best == 80
