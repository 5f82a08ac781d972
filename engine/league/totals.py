"""Everything that follows from one game's results, built by adding them in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from engine.game import Scoring
from engine.league.outcome import EntrantOutcome, kind_of, outcomes, standings_kind
from engine.league.ratings import Rating, rate
from engine.league.result import Entrant, PlayerId, Result
from engine.league.season import ALL_TIME, USUAL_RULES, Season, TieBreak, season_of
from engine.league.tally import Tally, tie_breaks

BEFORE_ALL = (-(2**62), 0)
_NEED_MEETINGS = frozenset((TieBreak.HEAD_TO_HEAD, TieBreak.OPPONENTS))


@dataclass(slots=True)
class Totals:
    """`by_season` is by season id, then by the name of the kind. ALL_TIME's holds every result, for statistics."""

    game: str
    last: tuple[int, int] = BEFORE_ALL
    ratings: dict[PlayerId, Rating] = field(default_factory=dict)
    by_season: dict[int, dict[str, dict[Entrant, Tally]]] = field(default_factory=dict)
    # By season id: each player's mu and rated matches after their last result in it.
    closing: dict[int, dict[PlayerId, tuple[float, int]]] = field(default_factory=dict)

    def add(self, result: Result, seasons: Sequence[Season]) -> None:
        self.last = result.order
        rate(self.ratings, result)
        kind = kind_of(result)
        name, shares = standings_kind(kind).name, outcomes(result, kind, USUAL_RULES)
        self._count(ALL_TIME, name, result, kind, shares)
        if season := season_of(result, seasons):
            rules = season.rules_for(self.game)
            shares = shares if rules is USUAL_RULES else outcomes(result, kind, rules)
            tallies = self._count(season, name, result, kind, shares)
            closing = self.closing.setdefault(season.id, {})
            for player in result.players:
                if rating := self.ratings.get(player):
                    closing[player] = rating.mu, rating.matches
            if rules is not USUAL_RULES and _NEED_MEETINGS.intersection(tie_breaks(kind, rules)):
                for share, other in permutations(shares, 2):
                    if other.side is not share.side:
                        tallies[share.entrant].meet(other.entrant, share.match_points)

    def _count(
        self, season: Season, name: str, result: Result, kind: Scoring, shares: list[EntrantOutcome]
    ) -> dict[Entrant, Tally]:
        tallies = self.by_season.setdefault(season.id, {}).setdefault(name, {})
        for share in shares:
            if (tally := tallies.get(share.entrant)) is None:
                tally = tallies[share.entrant] = Tally()
            tally.add(result, kind, share)
        return tallies

    def rating(self, player: PlayerId, season: Season) -> Rating:
        """The present rating or, for a closed season, the one that they finished it with."""
        if season.closed and (closing := self.closing.get(season.id, {}).get(player)):
            return Rating(closing[0], matches=closing[1])
        return self.ratings.get(player) or Rating()

    def kinds(self, season: Season) -> list[Scoring]:
        """The kinds that have standings in this season. Solo comes last."""
        return [kind for kind in Scoring if kind.name in self.by_season.get(season.id, {})]

    def tallies(self, season: Season, kind: Scoring) -> dict[Entrant, Tally]:
        return self.by_season.get(season.id, {}).get(kind.name, {})


def totals_from(results: Iterable[Result], seasons: Sequence[Season] = ()) -> dict[str, Totals]:
    """Totals for each game, from the results that count. Those with the same time and number keep the order given."""
    by_game: dict[str, Totals] = {}
    for result in sorted(results, key=lambda result: result.order):
        if result.game not in by_game:
            by_game[result.game] = Totals(result.game)
        by_game[result.game].add(result, seasons)
    return by_game
