"""Standings as plain rows, for export and for the command line."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from engine.league.names import name_key
from engine.league.result import PlayerId, Result
from engine.league.season import ALL_TIME, Season
from engine.league.standings import Standings, standings
from engine.league.totals import totals_from

Cell = str | int | float | None


def standings_of(
    results: Iterable[Result], names: Mapping[PlayerId, str], seasons: Sequence[Season] = ()
) -> Iterator[tuple[Season, Standings]]:
    by_game = totals_from(results, seasons)
    for season in seasons or [ALL_TIME]:
        for totals in by_game.values():
            for kind in totals.kinds(season):
                yield season, standings(totals, names, season, kind)


def rows_of(ranked: Standings) -> list[dict[str, Cell]]:
    """`score` is whatever the standings are ordered by first. A pair's rating is the mean of its two."""
    return [
        {
            "rank": row.rank,
            "player": " & ".join(sorted(row.names, key=name_key)),
            "played": row.tally.played,
            "won": row.tally.won,
            "drawn": row.tally.drawn,
            "lost": row.tally.lost,
            "match_points": row.tally.match_points,
            "net": row.tally.net,
            "score": int(row.score) if row.score == int(row.score) else round(float(row.score), 4),
            "mu": round(fmean(rating.mu for rating in row.ratings), 2),
            "sigma": round(fmean(rating.sigma for rating in row.ratings), 2),
        }
        for row in ranked.rows
    ]
