"""Reading each row's cells, before rows are put together into results."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cache, partial
from typing import TypeVar
from zoneinfo import ZoneInfo

from engine.games import all_games
from engine.league.csv.columns import squeezed
from engine.league.csv.dates import Spelling, orders_that_fit, sheet_spelling
from engine.league.csv.grid import NOTHING, CsvRow, Grid
from engine.league.csv.hints import GameNames
from engine.league.csv.identity import Identities
from engine.league.csv.numbers import has_three_decimals, whole_number
from engine.league.csv.pages import NO_VALUE
from engine.league.csv.problems import Problem
from engine.league.csv.years import years_on
from engine.league.result import Attendance, PlayerId
from engine.refusal import Refusal

T = TypeVar("T")
VOID, BYE = "void", "bye"
_STATUS_WORDS = {
    Attendance.PLAYED: ("played", "정상", "완료"),
    Attendance.NOSHOW: ("noshow", "불참", "노쇼", "결석"),
    Attendance.LEFT: ("left", "기권", "이탈", "중도포기"),
    Attendance.STANDIN: ("standin", "대리"),
    VOID: ("void", "voided", "무효", "취소"),
    BYE: ("bye", "부전승"),
}
_STATUSES = {word: status for status, words in _STATUS_WORDS.items() for word in words}


@dataclass(frozen=True, slots=True)
class ImportHints:
    """`game_names` are the games' keys by their names in our languages. `answers` go by `Question.key`."""

    encoding: str | None = None
    date_order: str | None = None
    game_names: Mapping[str, str] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class CsvLine:
    """One player in one result. Whatever was left blank is None."""

    row: CsvRow
    played_at: int | None
    game: str | None
    player: PlayerId
    plays_for: PlayerId | None
    points: int | None
    place: int | None
    marks: frozenset[str]


def _marks(cell: str) -> frozenset[str]:
    words = [cell] if squeezed(cell) in _STATUSES else cell.split(",")
    marks = {_STATUSES.get(squeezed(word)) for word in words}
    known = frozenset(mark for mark in marks if mark is not None)
    if None in marks or len(known - {VOID, BYE}) > 1:
        raise Refusal("csv.bad_status", value=cell)
    return known


class LineReader:
    """Gathers `problems` and `warnings` as it goes, so that one attempt shows all that must be mended."""

    def __init__(self, grid: Grid, identities: Identities, zone: str, hints: ImportHints) -> None:
        self.problems = list(grid.problems)
        self.warnings = list(grid.warnings)
        self._identities, self._zone, self._games = identities, ZoneInfo(zone), GameNames(hints.game_names)
        rows = [row for result in grid.results for row in result]
        self._game = cache(self._find_game)
        self._three_decimals = any(has_three_decimals(row["points"]) for row in rows)
        self._spellings: dict[str, Spelling] = {}
        for cell in {row["played_at"] for row in rows}:
            with suppress(Refusal):
                self._spellings[cell] = sheet_spelling(cell)
        self._orders = [hints.date_order] if hints.date_order else orders_that_fit(self._spellings.values())
        self._asked_for_order = False
        self._years = self._missing_years(rows, grid.years)
        for row in rows:
            for name, id_cell in (("player", "discord_id"), ("plays_for", "plays_for_id")):
                if row[id_cell]:
                    with suppress(Refusal):  # Reported when the row is read.
                        identities.introduce(row[name], row[id_cell])

    def problem(self, refusal: Refusal, row: CsvRow, column: str) -> Problem:
        return row.problem(refusal.reason, column, **refusal.details)

    def read(self, row: CsvRow, likely: Collection[PlayerId]) -> CsvLine | None:
        before = len(self.problems)
        if not self._identities.is_usable(row["discord_id"]) and not NOTHING.fullmatch(row["discord_id"]):
            self.warnings.append(self.problem(Refusal("csv.id_ignored", value=row["discord_id"]), row, "discord_id"))
        player = self._try(row, "player", lambda name: self._identities.player(name, row["discord_id"], likely))
        line = CsvLine(
            row,
            self._optional(row, "played_at", partial(self._moment, row)),
            self._optional(row, "game", self._game),
            player or 0,
            self._optional(row, "plays_for", lambda name: self._identities.player(name, row["plays_for_id"])),
            self._optional(row, "points", self._number),
            self._optional(row, "place", self._number),
            self._optional(row, "status", _marks) or frozenset(),
        )
        unordered = line.played_at is None and row["played_at"] in self._spellings
        return line if len(self.problems) == before and not unordered else None

    def _optional(self, row: CsvRow, column: str, read: Callable[[str], T]) -> T | None:
        cell = row[column]
        return None if not cell or (column != "plays_for" and NOTHING.fullmatch(cell)) else self._try(row, column, read)

    def _try(self, row: CsvRow, column: str, read: Callable[[str], T]) -> T | None:
        try:
            if NO_VALUE in row[column]:
                raise Refusal("csv.no_value")
            return read(row[column])
        except Refusal as refusal:
            self.problems.append(self.problem(refusal, row, column))
            return None

    def _number(self, cell: str) -> int:
        return whole_number(cell, three_decimals=self._three_decimals)

    def _find_game(self, cell: str) -> str:
        if game := self._games.get(cell):
            return game.key
        raise Refusal("csv.unknown_game", value=cell, games=", ".join(all_games()))

    def _missing_years(self, rows: list[CsvRow], first_years: Mapping[str, int]) -> dict[tuple[str, int], int]:
        """By worksheet and row. A worksheet carries on from the one before, unless it repeats that one's days."""
        days: dict[str, dict[int, date]] = defaultdict(dict)
        for row in rows if first_years else ():
            spelled = self._spellings.get(row["played_at"])
            if spelled and not spelled.has_year and (day := spelled.days.get(self._orders[0])):
                days[row.worksheet][row.number] = day
        runs: list[tuple[int, dict[tuple[str, int], date]]] = []
        for worksheet, first in first_years.items():
            if not runs or runs[-1][0] != first or not set(days[worksheet].values()).isdisjoint(runs[-1][1].values()):
                runs.append((first, {}))
            runs[-1][1].update({(worksheet, number): day for number, day in sorted(days[worksheet].items())})
        years: dict[tuple[str, int], int] = {}
        for first, run in runs:
            counts = years_on(list(run.values()))
            years |= {place: first + count for place, count in zip(run, counts, strict=True)}
            if run:
                span = "–".join(map(str, sorted({first, first + max(counts)})))
                self.warnings.append(Problem("csv.year_supplied", {"value": span}, worksheet=next(iter(run))[0]))
        return years

    def _moment(self, row: CsvRow, cell: str) -> int | None:
        spelled = self._spellings.get(cell) or sheet_spelling(cell)
        orders = [order for order in self._orders if order in spelled.days]
        if not orders:
            raise Refusal("csv.other_order", value=cell)
        if len({spelled.days[order] for order in orders}) > 1:
            if self._asked_for_order:
                return None
            self._asked_for_order = True
            raise Refusal("csv.date_order", value=cell)
        if len(orders) < len(self._orders) and len(spelled.days) == 1:
            raise Refusal("csv.other_order", value=cell)
        try:
            year = None if spelled.has_year else self._years[row.worksheet, row.number]
            return int(spelled.moment(orders[0], self._zone, year).timestamp())
        except (KeyError, ValueError):  # An export has no year to go by, and few years a 29 February.
            raise Refusal("csv.bad_date", value=cell) from None
