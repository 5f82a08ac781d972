"""Putting the rows of the standings in order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, groupby

from engine.game import Scoring
from engine.league.names import name_key
from engine.league.outcome import PLACE_UNIT
from engine.league.ratings import Rating
from engine.league.result import Entrant, PlayerId
from engine.league.season import Season, SeasonRules, TieBreak
from engine.league.tally import Tally, tie_breaks
from engine.league.totals import Totals

Score = int | Fraction


@dataclass(frozen=True, slots=True)
class StandingsRow:
    """`score` is the first sort key. `rank` is None for too few matches. Names and ratings go with `entrant`."""

    rank: int | None
    entrant: Entrant
    names: tuple[str, ...]
    score: Score
    tally: Tally
    ratings: tuple[Rating, ...]


@dataclass(frozen=True, slots=True)
class Standings:
    """The ranking of one game in one season."""

    game: str
    kind: Scoring
    rules: SeasonRules
    rows: tuple[StandingsRow, ...]


def _score(tally: Tally, kind: Scoring, average: bool) -> Score:
    total: Score = tally.match_points if kind is Scoring.TEAM else tally.net
    if kind is Scoring.RANKED:
        total = Fraction(tally.place_units, PLACE_UNIT)
    return Fraction(total, tally.played) if average else total


def _break_values(tie_break: TieBreak, tied: list[Entrant], tallies: Mapping[Entrant, Tally]) -> list[int]:
    own = [tallies[entrant] for entrant in tied]
    match tie_break:
        case TieBreak.NET:
            return [tally.net for tally in own]
        case TieBreak.WINS:
            return [tally.won for tally in own]
        case TieBreak.BEST:
            return [tally.best or 0 for tally in own]
        case TieBreak.OPPONENTS:
            return [
                sum(matches * tallies[other].match_points for other, (matches, _) in tally.met.items()) for tally in own
            ]
        case TieBreak.HEAD_TO_HEAD:
            if not all(other in tallies[one].met for one, other in combinations(tied, 2)):
                return [0] * len(tied)
            return [sum(tally.met[other][1] for other in tied if other in tally.met) for tally in own]


def _split(entrants: list[Entrant], values: Iterable[Score]) -> list[list[Entrant]]:
    """Groups of equal value, highest first."""
    value_of = dict(zip(entrants, values, strict=True)).__getitem__
    return [list(group) for _, group in groupby(sorted(entrants, key=value_of, reverse=True), value_of)]


def _levels(
    scores: Mapping[Entrant, Score], breaks: Iterable[TieBreak], tallies: Mapping[Entrant, Tally]
) -> list[list[Entrant]]:
    groups = _split(list(scores), scores.values())
    for tie_break in breaks:
        groups = [
            part
            for tied in groups
            for part in (_split(tied, _break_values(tie_break, tied, tallies)) if len(tied) > 1 else [tied])
        ]
    return groups


def standings(totals: Totals, names: Mapping[PlayerId, str], season: Season, kind: Scoring) -> Standings:
    rules, tallies = season.rules_for(totals.game), totals.tallies(season, kind)
    average = rules.average and kind is not Scoring.SOLO
    rows: list[StandingsRow] = []
    for ranked in (True, False):
        scores = {
            entrant: _score(tally, kind, average)
            for entrant, tally in tallies.items()
            if ranked == (not average or tally.played >= rules.minimum)
        }
        for level in _levels(scores, tie_breaks(kind, rules), tallies):
            rank = len(rows) + 1 if ranked else None
            for entrant in sorted(
                level, key=lambda entrant: (sorted(name_key(names[one]) for one in entrant), entrant)
            ):
                ratings = tuple(totals.rating(player, season) for player in entrant)
                shown = tuple(names[player] for player in entrant)
                rows.append(StandingsRow(rank, entrant, shown, scores[entrant], tallies[entrant], ratings))
    return Standings(totals.game, kind, rules, tuple(rows))
