"""What one result is worth to each of its players."""

from dataclasses import dataclass
from enum import Enum, auto
from math import lcm

from engine.game import Scoring
from engine.games import all_games
from engine.league.result import Attendance, Entrant, Party, Result
from engine.league.season import Partners, SeasonRules

MOST_SIDES = 16
PLACE_UNIT = 2 * lcm(*range(1, MOST_SIDES + 1))  # Place points are whole numbers of these, so that sums are exact.
LEAVERS = (Attendance.LEFT, Attendance.STANDIN)


class MatchVerdict(Enum):
    """In the order of `TableRules.match_points`."""

    WON = auto()
    DRAWN = auto()
    LOST = auto()


_VERDICTS = tuple(MatchVerdict)


@dataclass(slots=True)
class EntrantOutcome:
    """One row's share of a result."""

    entrant: Entrant
    side: Party
    verdict: MatchVerdict
    match_points: int
    net: int
    place_units: int


def kind_of(result: Result) -> Scoring:
    game = all_games()[result.game]
    return game.scoring if result.bye else game.scoring_of(result.sizes)


def standings_kind(kind: Scoring) -> Scoring:
    """Single deals of one against two share standings with longer matches, since both are ordered by net."""
    return Scoring.POINTS if kind is Scoring.LONE else kind


def _verdict(result: Result, side: Party) -> MatchVerdict:
    if side.place != 1 or side.has(Attendance.NOSHOW, Attendance.LEFT):
        return MatchVerdict.LOST
    level = len(result.sides) > 1 and all(other.place == 1 for other in result.sides)
    return MatchVerdict.DRAWN if level else MatchVerdict.WON


def _net(result: Result, side: Party, team: bool) -> int:
    against = [other.points or 0 for other in result.sides if other is not side] if team else []
    return (side.points or 0) - max(against, default=0)


def _place_units(result: Result, side: Party, rules: SeasonRules) -> int:
    level = sum(other.place == side.place for other in result.sides)
    if rules.place_points:
        return PLACE_UNIT * sum(rules.place_points[side.place - 1 : side.place - 1 + level]) // level
    if result.bye:
        return PLACE_UNIT
    beaten = sum(other.place > side.place for other in result.sides)
    return PLACE_UNIT * (2 * beaten + level - 1) // (2 * (len(result.sides) - 1))


def outcomes(result: Result, kind: Scoring, rules: SeasonRules) -> list[EntrantOutcome]:
    found, no_show = [], result.no_show
    fixed, ranked, team = rules.partners is Partners.FIXED, kind is Scoring.RANKED, kind is Scoring.TEAM
    for side in result.sides:
        verdict = _verdict(result, side)
        points = rules.match_points[_VERDICTS.index(verdict)]
        net = 0 if no_show or result.bye else _net(result, side, team)
        units = _place_units(result, side, rules) if ranked else 0
        absent = no_show and side.has(Attendance.NOSHOW)
        if fixed:
            rows = [(side.entrant, side.has(*LEAVERS))]
        elif absent and rules.partners is Partners.ROTATING:
            rows = [((one.player,), False) for one in side.members if one.status is Attendance.NOSHOW]
        else:
            rows = [((one.player,), one.status in LEAVERS) for one in side.members]
        for entrant, left in rows:
            if left or absent:
                found.append(EntrantOutcome(entrant, side, MatchVerdict.LOST, 0, min(net, 0), 0))
            else:
                found.append(EntrantOutcome(entrant, side, verdict, points, net, units))
    return found
