"""The rules for what organisers do to seasons."""

import re
from dataclasses import replace
from datetime import datetime

from engine.game import AnyGame, Scoring
from engine.league.cases import Case
from engine.league.league import League
from engine.league.moments import midnight, read_day
from engine.league.names import name_key
from engine.league.outcome import MOST_SIDES
from engine.league.season import Season, SeasonRules, season_of
from engine.refusal import Refusal

MOST_SEASONS = 200


def season_span(league: League, season: Season) -> str:
    def moment(seconds: int | None) -> str:
        return "" if seconds is None else f"{datetime.fromtimestamp(seconds, league.timezone):%Y-%m-%d %H:%M}"

    return f"{season.name}: {moment(season.start)} – {moment(season.end)}".strip()


def check_season(season: Season, others: list[Season]) -> None:
    if season.end is not None and season.end <= season.start:
        raise Refusal("league.season.backwards")
    for other in others:
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            raise Refusal("league.name_taken", name=season.name)
        if other.id != season.id and (other.holds(season.start) or season.holds(other.start)):
            raise Refusal("league.season.overlap", name=other.name)


def usual_start(league: League, seasons: list[Season], now: int) -> int:
    """This morning, so that tonight's earlier matches count; or, if a season has run today, when that one ends."""
    morning = midnight(league, read_day(league, "today", now))
    return max([morning, *(now + 1 if one.end is None else one.end for one in seasons if one.start <= now + 1)])


def check_closable(season: Season, unsettled_cases: list[Case], now: int) -> None:
    if season.closed:
        raise Refusal("league.season.already_closed", name=season.name)
    if season.start > now:
        raise Refusal("league.season.not_begun", name=season.name)
    if waiting := [one for one in unsettled_cases if season_of(one.result, [season])]:
        raise Refusal("league.season.unsettled", count=len(waiting))


def as_closed(season: Season, now: int) -> Season:
    return replace(season, closed=True, end=now + 1 if season.holds(now) else season.end)


def with_points(game: AnyGame, rules: SeasonRules, typed: str) -> SeasonRules:
    """Won, drawn and lost for a team game; first, second and so on for a ranked one, where "0" is the usual share."""
    if game.scoring not in (Scoring.TEAM, Scoring.RANKED):
        raise Refusal("league.rules.no_points_table")
    team = game.scoring is Scoring.TEAM
    parts = typed.replace(",", " ").replace("/", " ").split()
    points = tuple(int(part) for part in parts if re.fullmatch(r"[0-9]{1,3}", part))
    counts = range(3, 4) if team else range(1, MOST_SIDES + 1)
    if len(points) != len(parts) or len(points) not in counts or list(points) != sorted(points, reverse=True):
        raise Refusal("league.rules.bad_match_points" if team else "league.rules.bad_place_points")
    if team:
        return replace(rules, match_points=(points[0], points[1], points[2]))
    return replace(rules, place_points=points if any(points) else ())
