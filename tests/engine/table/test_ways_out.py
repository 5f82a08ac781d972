"""What someone who is losing might try, and what becomes of someone who slips."""

import pytest

from engine.gostop.moves import LEAVE, STAY
from engine.refusal import Refusal
from engine.table import agreement, erasure, seats, turns
from engine.table.match import MadeBy, Match
from engine.table.report import match_report
from engine.table.table import DAY, LIVE, NO_CLOCK, Absence, Ending, Motion
from tests.engine.table.walk import START, Walk, visitor


def deadline(walk, seat):
    return turns.deadline(walk.match, walk.match.table.players[seat])


def report(walk):
    return match_report(walk.match.table, walk.game, walk.match.state.result(), START)


def matgo_with_a_leader():
    walk = Walk("gostop", 2, changes={"hands": 10})
    walk.play_on(lambda match: match.table.move_number > 3 and any(side.place > 1 for side in match.state.result()))
    leader, loser = (side.seats[0] for side in sorted(walk.match.state.result(), key=lambda side: side.place))
    return walk, leader, loser


@pytest.mark.parametrize("pace", [LIVE, DAY])
def test_leaving_and_staying_by_turns_buys_no_time(pace):
    walk = Walk("gostop", 2, turn_seconds=pace)
    seat = walk.match.state.waiting_on()[0]
    before = deadline(walk, seat)
    for move in (LEAVE, STAY):
        walk.wait(30)
        walk.do(Match.move, seat, move, MadeBy.PLAYER, walk.match.waiting_deals(seat)[0])
        assert deadline(walk, seat) == before


def test_at_a_table_that_has_turned_live_each_of_several_deals_gets_its_time():
    walk = Walk("tichu", 4, changes={"rounds": 4}, turn_seconds=DAY)
    for seat in range(4):
        walk.do(agreement.propose, walk.at(seat), Motion.PACE, LIVE)
    walk.wait(LIVE - 10)
    walk.do(Match.move, 0, walk.match.state_of(1).default(0), MadeBy.PLAYER, 1)
    assert deadline(walk, 0) == walk.now + LIVE


@pytest.mark.parametrize("motion", [(Motion.END,), (Motion.PACE, NO_CLOCK)])
def test_a_leader_who_has_slipped_away_is_not_taken_to_agree_to_no_result(motion):
    walk, leader, loser = matgo_with_a_leader()
    walk.do(agreement.propose, walk.at(loser), *motion)
    walk.do(seats.vanish, leader)
    walk.do(agreement.conclude)
    assert (walk.playing, walk.match.table.proposal, walk.match.table.rules.turn_seconds) == (True, None, LIVE)
    with pytest.raises(Refusal, match="leader_away"):
        walk.do(agreement.propose, walk.at(loser), *motion)


def test_the_leader_may_end_a_match_that_the_loser_has_left():
    walk, leader, loser = matgo_with_a_leader()
    walk.do(seats.vanish, loser)
    walk.do(agreement.propose, walk.at(leader), Motion.END)
    assert walk.match.table.ending is Ending.AGREED


def test_stopping_a_sitting_behind_an_absentees_back_still_pays_the_open_deal():
    walk = Walk("gostop", 2)
    walk.do(seats.vanish, 1)
    walk.do(agreement.propose, walk.at(0), Motion.END)
    assert walk.playing
    walk.play_on()
    assert (walk.match.table.ending, walk.match.state.view(None).between_deals) == (Ending.AGREED, True)


def test_nobody_can_take_over_the_last_place_of_someone_who_resigned_and_was_erased():
    walk = Walk("gostop", 3, absence=Absence.SUBSTITUTE)
    walk.do(seats.resign, walk.at(0))
    walk.do(erasure.vacate, walk.at(0).user_id)
    assert (walk.playing, seats.open_seats(walk.match)) == (True, [])


def test_the_result_of_an_erased_players_seat_is_not_the_substitutes():
    walk = Walk("gostop", 2, changes={"hands": 3}, absence=Absence.SUBSTITUTE)
    walk.do(erasure.vacate, walk.at(0).user_id)
    walk.do(seats.substitute, visitor(9), 0)
    walk.play_on()
    (filed,) = (one for side in report(walk).sides for one in side.players if one.seat == 0)
    assert (filed.user_id, filed.erased) == (None, True)


def test_the_channel_hears_the_result_of_a_slow_sitting_that_ends_because_one_of_two_leaves():
    walk = Walk("gostop", 2, turn_seconds=DAY, at_once=2)
    walk.do(Match.move, 0, LEAVE, MadeBy.PLAYER, next(iter(walk.match.open_deals())))
    walk.play_on()
    assert walk.match.table.news_count == 1


@pytest.mark.parametrize("pace", [LIVE, DAY])
def test_someone_who_resigns_before_being_dealt_in_only_leaves(pace):
    walk = Walk("gostop", 2, turn_seconds=pace)
    walk.do(seats.enter, visitor(9))
    walk.do(seats.resign, visitor(9))
    table = walk.match.table
    assert (walk.playing, table.conceded, table.players[2].departed) == (True, None, True)


def test_auto_play_leaves_no_pause_in_which_to_take_a_late_turn_back_with_a_new_clock():
    walk = Walk("gostop", 2)
    (seat,) = walk.match.state.waiting_on()
    walk.wait(LIVE - 5)
    walk.do(seats.set_auto_play, walk.at(seat), on=True)
    walk.wait(0)
    assert (walk.steps[1].seat, walk.steps[1].made_by) == (seat, MadeBy.COMPUTER)
