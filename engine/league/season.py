"""Seasons, and the rules by which their standings are ordered."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from operator import attrgetter

from engine.league.names import name_key
from engine.league.result import Result
from engine.options import Setup
from engine.refusal import Refusal


class Partners(StrEnum):
    """With fixed partners the rows of the standings are pairs. With rotating ones an absentee's partner gets a rest."""

    FREE = auto()
    FIXED = auto()
    ROTATING = auto()


class TieBreak(StrEnum):
    """A way to part entrants who are level on the first key of the standings."""

    HEAD_TO_HEAD = auto()  # Match points among the tied, if all of them have met.
    OPPONENTS = auto()  # The sum of the opponents' match points.
    NET = auto()
    WINS = auto()
    BEST = auto()  # The best single score.


@dataclass(frozen=True, slots=True)
class SeasonRules:
    """How one game is played and ranked in a season. The defaults need no set-up."""

    setup: Setup | None = None  # If set, a table with other options is a friendly.
    partners: Partners = Partners.FREE
    swiss: bool = False  # Decides the usual tie-break of fixed sides: the opponents' points, not head to head.
    average: bool = False
    minimum: int = 5  # By average, those with fewer matches follow unranked.
    match_points: tuple[int, int, int] = (2, 1, 0)  # Won, drawn, lost.
    place_points: tuple[int, ...] = ()  # For a ranked game: first, second and so on, in place of the usual share.
    tie_breaks: tuple[TieBreak, ...] | None = None  # None is the usual ones for the game's kind.
    fixtures_only: bool = False  # The bot's other matches are not filed.


@dataclass(frozen=True, slots=True)
class Season:
    """It runs from `start` up to but not including `end`."""

    id: int
    name: str
    start: int
    end: int | None = None
    closed: bool = False
    rules: tuple[tuple[str, SeasonRules], ...] = ()

    def holds(self, moment: int) -> bool:
        return self.start <= moment and (self.end is None or moment < self.end)

    def rules_for(self, game: str) -> SeasonRules:
        return next((rules for key, rules in self.rules if key == game), USUAL_RULES)

    def with_rules(self, game: str, rules: SeasonRules) -> "Season":
        if rules == self.rules_for(game):
            return self
        return replace(self, rules=tuple((dict(self.rules) | {game: rules}).items()))


_START = attrgetter("start")
USUAL_RULES = SeasonRules()
ALL_TIME = Season(0, "", -(2**62))  # The standings of a league that has no seasons.


def season_of(result: Result, seasons: Sequence[Season]) -> Season | None:
    """`seasons` are in order of time."""
    if result.season_id is not None:
        return next((season for season in seasons if season.id == result.season_id), None)
    begun = bisect_right(seasons, result.played_at, key=_START)
    return seasons[begun - 1] if begun and seasons[begun - 1].holds(result.played_at) else None


def present_season(seasons: list[Season], now: int) -> Season:
    """The last to have begun, or else the first to come."""
    begun = [season for season in seasons if season.start <= now]
    return begun[-1] if begun else seasons[0] if seasons else ALL_TIME


def season_named(seasons: list[Season], name: str | None, now: int) -> Season:
    if not seasons:
        raise Refusal("league.season.none")
    if name is None:
        return present_season(seasons, now)
    season = next((season for season in seasons if name_key(season.name) == name_key(name)), None)
    if season is None:
        raise Refusal("league.season.unknown", name=name)
    return season


def season_at(moment: int, seasons: Sequence[Season]) -> Season | None:
    return next((season for season in seasons if season.holds(moment)), None)
