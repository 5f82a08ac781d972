"""What everyone can see, and the little that a seat knows besides."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from engine.events import Seat
from engine.football.ball import KICKOFF_SPOT, LAST_DOWN, Ball, in_range
from engine.football.box import Drive, Play, Stats
from engine.football.cards import DEFENCES, OFFENCES, PUNTS, Call
from engine.football.charts.editions import charts_named
from engine.football.charts.model import Charts
from engine.football.rules import QUARTERS, FootballRules

SEATS = (0, 1)


class Phase(StrEnum):
    """What is being decided. Except at a snap, it is for the team with the ball to decide."""

    TOSS = auto()
    KICKOFF = auto()
    RETURN = auto()
    DOWN = auto()
    TRY = auto()
    TWO_POINTS = auto()
    OVER = auto()


_CHOICES = {
    Phase.KICKOFF: (Call.KICKOFF, Call.ONSIDE),
    Phase.RETURN: (Call.TOUCHBACK, Call.RETURN),
    Phase.TRY: (Call.KICK, Call.TWO),
}


@dataclass(frozen=True, slots=True)
class Board:
    """The public state between two decisions. A card laid face down does not change it."""

    rules: FootballRules
    edition: str
    phase: Phase = Phase.TOSS
    turn: int = 0  # Decisions carried out. Each has its own stream of dice.
    ball: Ball = field(default=Ball(0, KICKOFF_SPOT))
    quarter: int = 1
    used: int = 0  # Plays of this quarter.
    scores: tuple[int, int] = (0, 0)
    first_receiver: Seat = 0
    quarter_scores: tuple[tuple[int, int], ...] = ()  # As they stood after each finished quarter of regulation.
    drives: tuple[Drive, ...] = ()
    stats: tuple[Stats, Stats] = (Stats(), Stats())
    last: Play | None = None

    @property
    def charts(self) -> Charts:
        return charts_named(self.edition)

    @property
    def at_snap(self) -> bool:
        return self.phase is Phase.DOWN or self.phase is Phase.TWO_POINTS

    @property
    def in_overtime(self) -> bool:
        return self.quarter > QUARTERS

    @property
    def untimed(self) -> bool:
        return self.phase is Phase.DOWN and self.used == self.rules.quarter_plays

    @property
    def half_left(self) -> int:
        """The plays until the possession is gone. An untimed down is one."""
        plays = self.rules.quarter_plays
        return max(plays - self.used + (0 if self.rules.stops_play(self.quarter) else plays), self.untimed)

    @property
    def game_left(self) -> int:
        return self.half_left + (2 * self.rules.quarter_plays if self.quarter <= 2 else 0)

    def lead(self, seat: Seat) -> int:
        return self.scores[seat] - self.scores[1 - seat]

    def choices(self, seat: Seat) -> tuple[Call, ...]:
        """What this seat may choose, if it has not chosen yet."""
        if seat != self.ball.seat:
            return DEFENCES if self.at_snap else ()
        if self.phase is Phase.DOWN:
            punts = PUNTS if self.ball.down == LAST_DOWN else ()
            return OFFENCES + punts + ((Call.FIELD_GOAL,) if in_range(self.ball.spot) else ())
        return OFFENCES if self.at_snap else _CHOICES.get(self.phase, ())

    def is_routine(self, seat: Seat) -> bool:
        """Whether this seat only has to pick a card, with no kick to weigh against it."""
        if self.phase is not Phase.DOWN:
            return False
        last_chance = self.half_left == 1 and in_range(self.ball.spot)
        return seat != self.ball.seat or not (self.ball.down == LAST_DOWN or last_chance)


@dataclass(frozen=True, slots=True)
class FootballView:
    """The board, who has laid a card, and this seat's own secrets."""

    board: Board
    called: tuple[bool, bool] = (False, False)
    seat: Seat | None = None
    mine: Call | None = None
    routine_calls: tuple[int, int] = (0, 0)  # This seat's so far, on offence and on defence. A script counts by them.
    salt: int = 0  # Lets this seat's game plan mix its cards in a way that the opponent cannot work out.

    def __str__(self) -> str:
        board, ball = self.board, self.board.ball
        clock = f"quarter {board.quarter}, {board.used} of {board.rules.quarter_plays} plays used"
        lines = [f"Football, {clock}", f"Score: {board.scores[0]} to {board.scores[1]}"]
        if board.phase is Phase.DOWN:
            distance = "goal" if ball.goal_to_go else ball.to_go
            lines.append(f"Seat {ball.seat} has the ball: down {ball.down} and {distance}, at yard {ball.spot}")
        elif board.phase is Phase.OVER:
            lines.append("The game is over")
        else:
            lines.append(f"Seat {ball.seat} has the ball: {board.phase.replace('_', ' ')}")
        if self.waiting_on:
            lines.append("Waiting for " + " and ".join(f"seat {seat}" for seat in self.waiting_on))
        if self.mine:
            lines.append(f"Call of seat {self.seat}: {self.mine}")
        return "\n".join(lines)

    @property
    def waiting_on(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if not self.called[seat] and self.board.choices(seat))

    @property
    def choices(self) -> tuple[Call, ...]:
        return () if self.seat is None or self.called[self.seat] else self.board.choices(self.seat)

    @property
    def attacking(self) -> bool:
        return self.seat == self.board.ball.seat
