"""All that is needed to show one game's standings and ratings."""

from dataclasses import dataclass

from engine.game import Scoring
from engine.league.result import PlayerId
from engine.league.roster import Roster
from engine.league.season import ALL_TIME, Season
from engine.league.standings import Standings, standings
from engine.league.tally import Tally
from engine.league.totals import Totals


@dataclass(frozen=True, slots=True)
class Rankings:
    """One game in one league, up to date."""

    totals: Totals
    roster: Roster
    seasons: list[Season]

    def standings(self, season: Season = ALL_TIME, kind: Scoring | None = None) -> Standings | None:
        """The season's standings of this kind, by default its main ones. None if nothing was played."""
        kinds = [one for one in self.totals.kinds(season) if kind in (None, one)]
        return standings(self.totals, self.roster.names, season, kinds[0]) if kinds else None


def all_time_tallies(rankings: Rankings) -> dict[PlayerId, Tally]:
    """Each player's all-time tally in the first kind of standings that they are in."""
    by_kind = [rankings.totals.tallies(ALL_TIME, kind) for kind in reversed(rankings.totals.kinds(ALL_TIME))]
    return {entrant[0]: tally for tallies in by_kind for entrant, tally in tallies.items()}
