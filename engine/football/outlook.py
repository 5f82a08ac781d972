"""An estimate of the chance of winning, from the score, the clock and the ball.

The chances of a single play or kick come from the charts. Those of a whole drive are smooth curves that suit charts
which play like real football.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, sqrt
from typing import Self

from engine.football.ball import GOAL, LAST_DOWN, TOUCHBACK_SPOT, in_range, kick_distance, spot_after_miss
from engine.football.cards import Special, field_goal_card
from engine.football.charts.model import Charts
from engine.football.payoffs import LONGEST_NEED, solved
from engine.football.view import Board

AFTER_KICKOFF = 22
_NET_PUNT = 40
_BEYOND_THE_LINE = 6  # How far past the line to gain a first down usually ends.
_DRIVE_PLAYS = 5


@lru_cache(maxsize=256)
def good(charts: Charts, card: str) -> float:
    return charts.good(card)


def conversion(charts: Charts, to_go: int) -> float:
    """The chance of gaining these yards in one play."""
    return solved(charts, min(to_go, LONGEST_NEED)).value * exp(min(LONGEST_NEED - to_go, 0) / 16)


def _in_time(yards: int, plays: int) -> float:
    """The share of drives of this length that need no more plays than these."""
    return 1 - exp(-((11 * plays / (yards + 5)) ** 1.2))


@dataclass(frozen=True, slots=True)
class Outlook:
    """One team's lead and the plays left. Every method gives that team's chance of winning, a draw counting half."""

    charts: Charts
    lead: int
    half_left: int
    game_left: int
    sudden_death: bool

    @classmethod
    def of(cls, board: Board) -> Self:
        """For the team with the ball."""
        return cls(board.charts, board.lead(board.ball.seat), board.half_left, board.game_left, board.in_overtime)

    def after(self, plays: int = 0, points: int = 0) -> "Outlook":
        plays = min(plays, self.half_left)
        return Outlook(
            self.charts, self.lead + points, self.half_left - plays, self.game_left - plays, self.sudden_death
        )

    def standing(self, edge: float = 0) -> float:
        """With the ball in nobody's favour, or in the team's by `edge` points."""
        if not self.game_left or (self.sudden_death and self.lead):
            return 0.5 if self.lead == 0 else float(self.lead > 0)
        margin = self.lead + edge * min(self.half_left / 8, 1)
        return 1 / (1 + exp(min(-margin / (0.78 * sqrt(self.game_left)), 50)))

    def first_down(self, spot: int) -> float:
        return _first_down(self, spot)

    def defending(self, their_spot: int) -> float:
        """When the other team has a first down at its own `their_spot`."""
        theirs = Outlook(self.charts, -self.lead, self.half_left, self.game_left, self.sudden_death)
        return 1 - theirs.first_down(their_spot)

    def scored(self, points: int) -> float:
        return self.after(points=points).defending(AFTER_KICKOFF)

    def kicking_the_try(self) -> float:
        chance = good(self.charts, Special.EXTRA_POINT)
        return chance * self.scored(1) + (1 - chance) * self.scored(0)

    def going_for_two(self) -> float:
        chance = conversion(self.charts, 2)
        return chance * self.scored(2) + (1 - chance) * self.scored(0)

    def touchdown(self) -> float:
        return _touchdown(self)

    def field_goal(self, spot: int) -> float:
        chance, then = good(self.charts, field_goal_card(kick_distance(spot))), self.after(plays=1)
        return chance * then.scored(3) + (1 - chance) * then.defending(spot_after_miss(spot))

    def series(self, spot: int, down: int, line: int) -> float:
        """With a down to play. The series either reaches the line, or ends in the best that a 4th down offers."""
        if not self.half_left:
            return self.standing()
        to_go, tries = line - spot, min(LAST_DOWN - down, self.half_left - 1)
        failing = 1.0
        for attempt in range(tries):
            failing *= 1 - conversion(self.charts, max(round(to_go * 0.8**attempt), 1))
        ground = round(to_go * (1 - 0.8**tries)) if to_go > 1 else 0
        stalled = self.after(plays=tries)._last_down(min(spot + ground, line - 1), line)
        return (1 - failing) * self.after(plays=(tries + 1) // 2)._reaching(line) + failing * stalled

    def _reaching(self, line: int) -> float:
        if line == GOAL:
            return self.touchdown()
        return self.first_down(line + min(_BEYOND_THE_LINE, (GOAL - line) // 2))

    def _last_down(self, spot: int, line: int) -> float:
        chance, then = conversion(self.charts, line - spot), self.after(plays=1)
        playing = chance * then._reaching(line) + (1 - chance) * then.defending(GOAL - spot)
        punting = then.defending(max(GOAL - spot - _NET_PUNT, TOUCHBACK_SPOT - 5))
        return max(playing, punting, self.field_goal(spot) if in_range(spot) else 0)


@lru_cache(maxsize=1024)
def _touchdown(outlook: Outlook) -> float:
    scored = outlook.after(points=6)
    return max(scored.kicking_the_try(), scored.going_for_two())


@lru_cache(maxsize=8192)
def _first_down(outlook: Outlook, spot: int) -> float:
    plays, share = outlook.half_left, spot / GOAL
    if not plays or (outlook.sudden_death and outlook.lead):
        return outlook.standing()
    touchdown = (0.12 + 0.36 * share + 0.16 * share**2 + 0.26 * share**9) * _in_time(GOAL - spot, plays)
    if in_range(spot):
        any_score = min(0.72 + (spot - 58) * 0.007, 0.96)
    else:
        any_score = (0.2 + 0.5 * share + 0.55 * share**2) * _in_time(60 - spot, plays - 1)
    kick = max(any_score - touchdown, 0)
    then = outlook.after(plays=_DRIVE_PLAYS)
    seven, three = then.after(points=7).standing(-0.6), then.after(points=3).standing(-0.6)
    nothing = then.standing(3 * min(share, 0.6) - 2.2)
    patient = touchdown * seven + kick * three + (1 - touchdown - kick) * nothing
    # A team that needs a touchdown uses all four downs.
    bold = touchdown * (1.3 - 0.3 * touchdown)
    return max(patient, bold * seven + (1 - bold) * then.standing(-2.5))
