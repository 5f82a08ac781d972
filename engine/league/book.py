"""Everything that follows from one game's results, built by adding them in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.game import Scoring
from engine.league.outcome import kind_of, outcomes, table_kind
from engine.league.ratings import Rating, rate
from engine.league.result import Entrant, PlayerId, Result
from engine.league.season import ALL_TIME, Season, TieBreak, season_of
from engine.league.tally import Tally, tie_breaks

BEFORE_ALL = (-(2**62), 0)


@dataclass(slots=True)
class Book:
    """`tables` is by season id, then by the name of the kind. ALL_TIME's holds every result, for statistics."""

    game: str
    last: tuple[int, int] = BEFORE_ALL
    ratings: dict[PlayerId, Rating] = field(default_factory=dict)
    tables: dict[int, dict[str, dict[Entrant, Tally]]] = field(default_factory=dict)

    def add(self, result: Result, seasons: Sequence[Season]) -> None:
        self.last = result.order
        rate(self.ratings, result)
        kind = kind_of(result)
        self._count(result, kind, ALL_TIME)
        if season := season_of(result, seasons):
            self._count(result, kind, season)

    def _count(self, result: Result, kind: Scoring, season: Season) -> None:
        rules = season.rules_for(self.game)
        table = self.tables.setdefault(season.id, {}).setdefault(table_kind(kind).name, {})
        shares = list(outcomes(result, kind, rules))
        breaks = tie_breaks(kind, rules)
        meetings_matter = TieBreak.HEAD_TO_HEAD in breaks or TieBreak.OPPONENTS in breaks
        for share in shares:
            if (tally := table.get(share.entrant)) is None:
                tally = table[share.entrant] = Tally()
            tally.add(result, kind, share)
            if meetings_matter:
                for other in shares:
                    if other.side is not share.side:
                        tally.meet(other.entrant, share.match_points)

    def kinds(self, season: Season) -> list[Scoring]:
        """The kinds that have a table in this season. Solo comes last."""
        return [kind for kind in Scoring if kind.name in self.tables.get(season.id, {})]

    def tallies(self, season: Season, kind: Scoring) -> dict[Entrant, Tally]:
        return self.tables.get(season.id, {}).get(kind.name, {})


def books_from(results: Iterable[Result], seasons: Sequence[Season] = ()) -> dict[str, Book]:
    """A book for each game, from the results that count. Those with the same time and number keep the order given."""
    books: dict[str, Book] = {}
    for result in sorted(results, key=lambda result: result.order):
        if result.game not in books:
            books[result.game] = Book(result.game)
        books[result.game].add(result, seasons)
    return books
