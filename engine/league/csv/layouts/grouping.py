"""Which rows of one day and game make one result, where no id says so."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from engine.game import AnyGame
from engine.league.csv.grid import CsvRow
from engine.league.csv.hints import GROUPINGS
from engine.league.csv.layouts.cells import are_places, number
from engine.league.csv.layouts.source import Source
from engine.league.csv.layouts.winners import in_teams, sides_of
from engine.league.csv.problems import Question
from engine.league.names import name_key
from engine.league.outcome import MOST_SIDES


class _Run:
    def __init__(self, rows: Sequence[CsvRow], game: AnyGame) -> None:
        self._rows, self._game = rows, game
        self._names = [name_key(row["player"]) for row in rows]
        self._points = [number(row["points"]) for row in rows]
        self._places = [number(row["place"]) for row in rows]
        self._most = MOST_SIDES if game.sitting else game.seats[-1]
        self.has_places = any(place is not None for place in self._places)

    def fits(self, start: int, end: int, *, unusual: bool = False) -> bool:
        """A result is `unusual` with one player, tied places, or no points for anybody."""
        game, count = self._game, end - start
        if not game.seats[0] <= count <= self._most or len(set(self._names[start:end])) < count:
            return False
        if in_teams(game):
            return len(set(sides_of(self._rows[start:end], game))) == 2
        points, places = self._points[start:end], self._places[start:end]
        if game.league.zero_sum and sum(filter(None, points)) != 0:
            return False
        if self.has_places and not are_places(places):
            return False
        tied = self.has_places and len(set(places)) < count
        return unusual or not (count == 1 or tied or set(points) == {0})

    def readings(self, *, unusual: bool) -> list[list[int]]:
        """The ends of the results if each is as long as can be, then as short. They differ if there is any choice."""
        size = len(self._rows)
        ends: dict[int, list[int]] = {size: []}
        for start in reversed(range(size)):
            reach = range(start + 1, min(start + self._most, size) + 1)
            if found := [end for end in reach if end in ends and self.fits(start, end, unusual=unusual)]:
                ends[start] = found
        readings = []
        for choose in (max, min) if 0 in ends else ():
            cuts = [0]
            while cuts[-1] < size:
                cuts.append(choose(ends[cuts[-1]]))
            readings.append(cuts)
        return readings


def results_among(source: Source, rows: list[CsvRow], starts: Collection[int]) -> list[list[CsvRow]]:
    """`starts` are the rows that look like a result's first: after an empty row, or with the date written anew."""
    if (game := source.games.get(rows[0]["game"])) is None:
        return [rows]
    run = _Run(rows, game)
    cuts = [0, *(index for index, row in enumerate(rows) if index and row.number in starts), len(rows)]
    marked = len(cuts) > 2 and all(
        end - start > 1 and run.fits(start, end, unusual=True) for start, end in pairwise(cuts)
    )
    # Only a sum of nought or a place that comes again can be a sign that players who could share a table did not.
    whole = not (game.league.zero_sum or run.has_places) and run.fits(0, len(rows), unusual=True)
    if marked:
        return [result for start, end in pairwise(cuts) for result in results_among(source, rows[start:end], ())]
    if whole:
        return [rows]
    if not (readings := run.readings(unusual=False) or run.readings(unusual=True)):
        if len({name_key(row["player"]) for row in rows}) == len(rows) <= game.seats[-1]:
            return [rows]  # Its checks will name the fault.
        source.grid.problems.append(rows[0].problem("csv.no_grouping", "", last=rows[-1].number))
        return []
    cuts = readings[0]
    if cuts != readings[1]:
        doubt = rows[0].problem("csv.ask.group", "", last=rows[-1].number)
        cuts = readings[GROUPINGS.index(source.ask(Question("group", GROUPINGS), doubt))]
    return [rows[start:end] for start, end in pairwise(cuts)]
