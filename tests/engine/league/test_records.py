from dataclasses import replace

from engine.league.result import Participant
from tests.engine.league.results import result, table


def test_a_seat_that_the_computer_played_sets_no_record():
    rows = table("cascadia", "a:70 b:60", "a*:110 b:80")

    assert (rows["a"].tally.best, rows["a"].tally.biggest_win[0]) == (70, 70)
    assert rows["b"].tally.best == 80


def test_auto_play_counts_in_the_standings_but_sets_no_record():
    played = result("cascadia", "a:110 b:80")
    helped = replace(played.sides[0], members=(Participant(ord("a"), tallies=(("calls", 1),), by_computer=True),))

    tally = table("cascadia", "a:70 b:60", replace(played, sides=(helped, played.sides[1])))["a"].tally

    assert (tally.won, tally.best) == (2, 110)
    assert (tally.record, tally.biggest_win[0], tally.counts) == (70, 70, {})
