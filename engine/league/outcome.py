"""What one result is worth to each of its players."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from math import lcm

from engine.game import Scoring
from engine.games import all_games
from engine.league.result import Entrant, Party, Result, Status
from engine.league.season import Partners, TableRules

MOST_SIDES = 16
PLACE_UNIT = 2 * lcm(*range(1, MOST_SIDES + 1))  # Place points are whole numbers of these, so that sums are exact.
LEAVERS = (Status.LEFT, Status.STANDIN)


class Verdict(Enum):
    """In the order of `TableRules.match_points`."""

    WON = 0
    DRAWN = auto()
    LOST = auto()


@dataclass(slots=True)
class Outcome:
    """One row's share of a result."""

    entrant: Entrant
    side: Party
    verdict: Verdict
    match_points: int
    net: int
    place_units: int


def kind_of(result: Result) -> Scoring:
    game = all_games()[result.game]
    return game.scoring if result.bye else game.scoring_of(result.sizes)


def table_kind(kind: Scoring) -> Scoring:
    """Single deals of one against two share a table with longer matches, since both are ordered by net."""
    return Scoring.POINTS if kind is Scoring.LONE else kind


def _verdict(result: Result, side: Party) -> Verdict:
    if side.place != 1 or side.has(Status.NOSHOW, Status.LEFT):
        return Verdict.LOST
    level = len(result.sides) > 1 and all(other.place == 1 for other in result.sides)
    return Verdict.DRAWN if level else Verdict.WON


def _net(result: Result, side: Party, kind: Scoring) -> int:
    if result.bye or any(other.has(Status.NOSHOW) for other in result.sides):
        return 0
    against = [other.points or 0 for other in result.sides if other is not side] if kind is Scoring.TEAM else []
    return (side.points or 0) - max(against, default=0)


def _place_units(result: Result, side: Party, rules: TableRules) -> int:
    level = sum(other.place == side.place for other in result.sides)
    if rules.place_points:
        return PLACE_UNIT * sum(rules.place_points[side.place - 1 : side.place - 1 + level]) // level
    if result.bye:
        return PLACE_UNIT
    beaten = sum(other.place > side.place for other in result.sides)
    return PLACE_UNIT * (2 * beaten + level - 1) // (2 * (len(result.sides) - 1))


def outcomes(result: Result, kind: Scoring, rules: TableRules) -> Iterator[Outcome]:
    for side in result.sides:
        verdict, net = _verdict(result, side), _net(result, side, kind)
        units = _place_units(result, side, rules) if kind is Scoring.RANKED else 0
        absent = side.has(Status.NOSHOW)
        if rules.partners is Partners.FIXED:
            rows = [(side.entrant, side.has(*LEAVERS))]
        else:
            resting = absent and rules.partners is Partners.ROTATING
            members = [one for one in side.members if not resting or one.status is Status.NOSHOW]
            rows = [((one.player,), one.status in LEAVERS) for one in members]
        for entrant, left in rows:
            if left or absent:
                yield Outcome(entrant, side, Verdict.LOST, 0, min(net, 0), 0)
            else:
                yield Outcome(entrant, side, verdict, rules.match_points[verdict.value], net, units)
