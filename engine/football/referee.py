"""The rules: all that follows from one decision, up to the next."""

from dataclasses import replace

from engine.events import Seat
from engine.football import ball as field
from engine.football.ball import GOAL, LAST_DOWN, TOUCHBACK_SPOT, Ball
from engine.football.box import Ending
from engine.football.cards import INTERCEPTED_AFTER, RUNS, Call, Special, field_goal_card
from engine.football.charts.model import FUMBLE, GOOD, INTERCEPTION, Cell, yards_of
from engine.football.dice import is_penalty
from engine.football.events import Happened, Outcome
from engine.football.rules import QUARTERS
from engine.football.scorer import Scorer, verdict
from engine.football.view import Phase
from engine.shuffle import shuffle

TOUCHDOWN, FIELD_GOAL, SAFETY, EXTRA_POINT, TWO_POINTS = 6, 3, 2, 1, 2


def _outcome(card: Call, cell: Cell) -> Outcome:
    if isinstance(cell, str):
        return Outcome.FUMBLE if cell == FUMBLE else Outcome.INTERCEPTION
    if card in RUNS:
        return Outcome.GAIN if cell > 0 else Outcome.LOSS if cell else Outcome.STUFFED
    return Outcome.COMPLETE if cell > 0 else Outcome.SACK if cell else Outcome.INCOMPLETE


def _counts(card: Call, outcome: Outcome, yards: int) -> dict[str, int]:
    fumbled = outcome is Outcome.FUMBLE
    if card in RUNS:
        return {"runs": 1, "run_yards": yards, "run_fumbles": fumbled}
    if outcome is Outcome.SACK:
        return {"passes": 1, "sacks": 1, "sack_yards": -yards}
    lost = {"pass_fumbles": fumbled, "interceptions": outcome is Outcome.INTERCEPTION}
    return {"passes": 1, "completions": yards > 0, "pass_yards": yards, **lost}


class Referee(Scorer):
    """Each public method carries out one legal decision, and leaves the board waiting for the next."""

    def toss(self) -> None:
        coin = shuffle(self.seed, "toss", self.board.quarter, "01")
        receiver = int(coin.cards[0])
        self.events.append(coin)
        self.say(Happened.TOSS, receiver)
        self.update(first_receiver=receiver)
        self._line_up_kick(1 - receiver)

    def snap(self, offence: Call, defence: Call) -> None:
        ball, trying = self.board.ball, self.board.phase is Phase.TWO_POINTS
        own, other = self.roll_snap()
        if not trying:
            self._use_play()
        if is_penalty(own, other):
            self._penalise(against_offence=own < other)
            return
        cell = self.read_snap(offence, defence)
        outcome, yards = _outcome(offence, cell), min(max(yards_of(cell), -ball.spot), GOAL - ball.spot)
        detail = f"{outcome} {0 if trying else ball.down} {0 if ball.goal_to_go else ball.to_go}"
        self.say(Happened.SNAP, ball.seat, cards=(offence, defence), number=yards, detail=detail)
        made = yards >= ball.to_go
        if trying:
            self._end_try(Happened.TWO_POINTS, TWO_POINTS if made else 0)
            return
        third = {"third_downs": 1, "third_downs_made": made} if ball.down == 3 else {}
        self.count(ball.seat, first_downs=made, **third, **_counts(offence, outcome, yards))
        if isinstance(cell, int):
            self._advance(ball.spot + yards)
        elif cell == INTERCEPTION:
            self._turn_over(Ending.INTERCEPTION, ball.spot + INTERCEPTED_AFTER[offence])
        else:
            self._turn_over(Ending.FUMBLE, ball.spot)

    def decide(self, call: Call) -> None:
        """Carry out a choice that the other side has no card against."""
        seat, spot = self.board.ball.seat, self.board.ball.spot
        match call:
            case Call.LONG_PUNT | Call.SHORT_PUNT:
                self._punt(call)
            case Call.FIELD_GOAL:
                self._field_goal()
            case Call.KICK:
                self._end_try(Happened.EXTRA_POINT, EXTRA_POINT if self.read(Special.EXTRA_POINT) == GOOD else 0)
            case Call.TWO:
                self.say(Happened.GOING_FOR_TWO, seat)
                self.update(phase=Phase.TWO_POINTS)
            case Call.RETURN:
                self._return(seat, spot, Special.KICKOFF_RETURN)
            case Call.TOUCHBACK:
                self._touchback(seat)
            case Call.KICKOFF:
                self._kick_off(seat, spot)
            case Call.ONSIDE:
                kept = self.read(Special.ONSIDE) == GOOD
                self.say(Happened.ONSIDE, seat, other=1 - seat, detail=verdict(kept))
                self._award(seat, field.ONSIDE_SPOT, kept=kept)

    # Downs

    def _use_play(self) -> None:
        self.update(used=min(self.board.used + 1, self.board.rules.quarter_plays))

    def _penalise(self, *, against_offence: bool) -> None:
        ball, full = self.board.ball, yards_of(self.read(Special.PENALTY))
        offender = ball.seat if against_offence else 1 - ball.seat
        yards = min(full, (ball.spot if against_offence else GOAL - ball.spot) // 2)
        spot = ball.spot - yards if against_offence else ball.spot + yards
        self.say(Happened.PENALTY, offender, number=yards, detail=str(full))
        self.update(ball=replace(ball, spot=spot))
        if self.board.phase is Phase.TWO_POINTS:
            return
        self.count(offender, penalties=1, penalty_yards=yards)
        self.extend_drive(spot)
        if spot >= ball.line:
            self.count(ball.seat, first_downs=1)
            self._first_down(spot)
        if not against_offence and self.board.untimed and self.board.rules.stops_play(self.board.quarter):
            self.say(Happened.UNTIMED, ball.seat)
        else:
            self._check_clock()

    def _first_down(self, spot: int) -> None:
        self.say(Happened.FIRST_DOWN, self.board.ball.seat)
        self.update(ball=Ball.first_down(self.board.ball.seat, spot))

    def _advance(self, spot: int) -> None:
        ball = self.board.ball
        if spot >= GOAL:
            self.extend_drive(spot, Ending.TOUCHDOWN)
            self._touchdown(ball.seat)
        elif spot <= 0:
            self.extend_drive(spot, Ending.SAFETY)
            self.say(Happened.SAFETY, 1 - ball.seat)
            self.score(1 - ball.seat, SAFETY)
            self._restart(ball.seat, field.SAFETY_KICK_SPOT)
        elif spot < ball.line and ball.down == LAST_DOWN:
            self.extend_drive(spot, Ending.DOWNS)
            self.say(Happened.DOWNS, 1 - ball.seat)
            self._take_over(1 - ball.seat, GOAL - spot)
        else:
            self.extend_drive(spot)
            if spot >= ball.line:
                self._first_down(spot)
            else:
                self.update(ball=Ball(ball.seat, spot, ball.down + 1, ball.line))
            self._check_clock()

    # Changes of possession

    def _take_over(self, seat: Seat, spot: int) -> None:
        self.update(ball=Ball.first_down(seat, spot), phase=Phase.DOWN)
        self.open_drive(seat, (spot,))
        self._check_clock()

    def _award(self, seat: Seat, spot: int, *, kept: bool) -> None:
        """Give a loose ball, lying at this seat's `spot`, to whoever recovered it."""
        if kept:
            self._take_over(seat, spot)
        else:
            self._take_over(1 - seat, GOAL - spot)

    def _touchback(self, seat: Seat) -> None:
        self.say(Happened.TOUCHBACK, seat)
        self._take_over(seat, TOUCHBACK_SPOT)

    def _turn_over(self, ending: Ending, lost_at: int) -> None:
        ball = self.board.ball
        self.extend_drive(ball.spot, ending)
        if lost_at >= GOAL:
            self._touchback(1 - ball.seat)
        else:
            self._return(1 - ball.seat, GOAL - lost_at, Special.TURNOVER)

    def _return(self, seat: Seat, spot: int, card: Special) -> None:
        cell = self.read(card)
        if isinstance(cell, str):
            self._loose_ball(seat, spot)
            return
        self.say(Happened.RETURN, seat, number=min(cell, GOAL - spot))
        if spot + cell >= GOAL:
            self.open_drive(seat, (max(spot, 0), GOAL), Ending.RETURN_TOUCHDOWN)
            self._touchdown(seat)
        elif spot + cell <= 0:
            self._touchback(seat)
        else:
            self._take_over(seat, spot + cell)

    def _loose_ball(self, seat: Seat, spot: int) -> None:
        kept = self.read(Special.FUMBLE) == GOOD
        self.say(Happened.LOOSE, seat, other=1 - seat, detail=verdict(kept))
        self.count(seat, return_fumbles=not kept)
        if spot > 0:
            self._award(seat, spot, kept=kept)
        elif kept:
            self._touchback(seat)
        else:
            self.open_drive(1 - seat, (GOAL, GOAL), Ending.RETURN_TOUCHDOWN)
            self._touchdown(1 - seat)

    # Kicks and scores

    def _punt(self, call: Call) -> None:
        ball, yards = self.board.ball, yards_of(self.read(call))
        self._use_play()
        self.say(Happened.PUNT, ball.seat, number=yards)
        self.extend_drive(ball.spot, Ending.PUNT)
        caught_at = GOAL - ball.spot - yards
        if caught_at <= 0:
            self._touchback(1 - ball.seat)
        elif call is Call.LONG_PUNT:
            self._return(1 - ball.seat, caught_at, Special.PUNT_RETURN)
        else:
            self._take_over(1 - ball.seat, caught_at)

    def _field_goal(self) -> None:
        ball = self.board.ball
        distance = field.kick_distance(ball.spot)
        good = self.read(field_goal_card(distance)) == GOOD
        self._use_play()
        self.say(Happened.FIELD_GOAL, ball.seat, number=distance, detail=verdict(good))
        self.extend_drive(ball.spot, Ending.FIELD_GOAL if good else Ending.MISS)
        if good:
            self.score(ball.seat, FIELD_GOAL)
            self._restart(ball.seat)
        else:
            self._take_over(1 - ball.seat, field.spot_after_miss(ball.spot))

    def _touchdown(self, seat: Seat) -> None:
        self.say(Happened.TOUCHDOWN, seat)
        self.score(seat, TOUCHDOWN)
        self.update(phase=Phase.TRY, ball=Ball(seat, field.TRY_SPOT))
        if self.board.in_overtime:
            self._end_game()

    def _end_try(self, kind: Happened, points: int) -> None:
        seat = self.board.ball.seat
        self.say(kind, seat, detail=verdict(points > 0))
        self.score(seat, points)
        self._restart(seat)

    def _restart(self, kicker: Seat, spot: int = field.KICKOFF_SPOT) -> None:
        """Go on after a score."""
        if self.board.in_overtime:
            self._end_game()
        elif self._check_clock():
            self._line_up_kick(kicker, spot)

    def _line_up_kick(self, kicker: Seat, spot: int = field.KICKOFF_SPOT) -> None:
        if spot == field.KICKOFF_SPOT and self.board.lead(kicker) < 0:
            self.update(phase=Phase.KICKOFF, ball=Ball(kicker, spot))
        else:
            self._kick_off(kicker, spot)

    def _kick_off(self, kicker: Seat, spot: int) -> None:
        yards = yards_of(self.read(Special.KICKOFF))
        self.say(Happened.KICKOFF, kicker, number=yards)
        caught_at = GOAL - spot - yards
        if caught_at > 0:
            self._return(1 - kicker, caught_at, Special.KICKOFF_RETURN)
        elif caught_at > -field.END_ZONE:
            self.update(phase=Phase.RETURN, ball=Ball(1 - kicker, caught_at))
        else:
            self._touchback(1 - kicker)

    # The clock

    def _check_clock(self) -> bool:
        """See to the end of a quarter. False if that ended the half, in which case what follows has been set up."""
        board = self.board
        if board.used < board.rules.quarter_plays:
            return True
        stops = board.rules.stops_play(board.quarter)
        needs_overtime = board.quarter == QUARTERS and not board.lead(0) and board.rules.overtime != "none"
        if stops and board.quarter >= QUARTERS and not needs_overtime:
            self._end_game()
            return False
        standing = () if board.in_overtime else (board.scores,)
        self.update(quarter=board.quarter + 1, used=0, quarter_scores=board.quarter_scores + standing)
        if not stops:
            self.say(Happened.QUARTER, number=board.quarter + 1)
            return True
        self.stop_drive()
        if needs_overtime:
            self.say(Happened.OVERTIME)
            self.toss()
        else:
            self.say(Happened.HALFTIME)
            self._line_up_kick(board.first_receiver)
        return False

    def _end_game(self) -> None:
        self.stop_drive()
        lead = self.board.lead(0)
        self.say(Happened.ENDED, None if lead == 0 else int(lead < 0))
        self.update(phase=Phase.OVER)
