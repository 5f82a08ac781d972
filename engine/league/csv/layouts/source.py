"""One header with its rows: which column is which, and the day and game of each row."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import time, timedelta
from itertools import islice

from engine.games import all_games
from engine.league.csv.columns import column_called, is_our_header, positions, squeezed
from engine.league.csv.grid import CsvRow, Grid
from engine.league.csv.hints import ROLES, GameNames
from engine.league.csv.layouts.cells import (
    SERIAL,
    heads_day,
    is_away,
    is_date,
    is_day,
    is_numeric,
    is_total,
    lacks_year,
)
from engine.league.csv.layouts.header import MOST_COLUMNS, Block
from engine.league.csv.layouts.headings import is_other
from engine.league.csv.lines import ImportHints
from engine.league.csv.pages import Page, PageRow
from engine.league.csv.problems import BadFile, Problem, Question, bad_file
from engine.league.csv.years import year_in
from engine.league.names import name_key

ABOUT = ("result_id", "played_at", "game", "round", "table")  # Often written once for several rows.
_DITTO = frozenset(('"', "〃", "″", "”", "상동", "ditto"))
_CLOCK = re.compile(r".*\d[:시].*|\d\d? ?[ap]\.?m\.?", re.IGNORECASE)
_DATE_IN_TITLE = re.compile(r"\d{4} ?[-./년] ?\d\d? ?[-./월] ?\d\d?")
_SAMPLE = 200
_YEARS_OFFERED = 5
_FULL_YEAR = re.compile(r"\d{4}")


def _is_count(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 4


@dataclass(slots=True)
class Reading:
    """What all parts of one file share. There is `room` for so many more players' scores."""

    hints: ImportHints
    games: GameNames
    grid: Grid
    room: int
    this_year: int


class Source:
    """`columns` has the place of each column that is known, and `spare` those that a layout may make sense of."""

    def __init__(self, reading: Reading, page: Page, block: Block) -> None:
        self.hints, self.games, self.grid = reading.hints, reading.games, reading.grid
        self.header, self.rows, self.worksheet = block.header, block.rows, page.name
        self._epoch, self.titles = page.epoch, [page.name, *block.titles]
        self.headings = block.header.cells[:MOST_COLUMNS]
        self._samples: dict[int, list[str]] = {}
        self._reading = reading
        self._rivalled: dict[int, str] = {}
        self._named: dict[str, str] = {}
        answers = {name_key(key): ROLES.get(value) for key, value in self.hints.answers.items()}
        told = ((column, answers.get(name_key(f"column:{heading}"))) for column, heading in enumerate(self.headings))
        self.told = {column: role for column, role in told if role}
        untold = ["" if column in self.told else heading for column, heading in enumerate(self.headings)]
        self.ours = is_our_header(untold)
        self.places = positions(untold, of_club=not self.ours)
        self.places |= {role: [column] for column, role in self.told.items() if role not in ("ignored", "one_player")}
        self.columns = {name: places[0] for name, places in self.places.items()}
        if not self.ours or self.mostly(self.columns["game"], is_numeric):
            self._go_by_contents()
        self.spare = [
            column
            for column, heading in enumerate(self.headings)
            if self.told.get(column, "one_player") == "one_player"
            and not any(self.columns.get(name) == column for name in (*ABOUT, "time", "note", "status"))
            and (column in self.told or column_called(heading) not in ("result_id", "played_at", "note"))
        ]

    def _go_by_contents(self) -> None:
        if "game" in self.columns and self.mostly(self.columns["game"], is_numeric):
            self.ours = False
            self.columns.setdefault("round", self.columns.pop("game"))
        if "played_at" in self.columns and self.mostly(self.columns["played_at"], _is_count):
            self.columns.setdefault("round", self.columns.pop("played_at"))
        for name, fits in (("played_at", is_date), ("game", self.games.__contains__)):
            if name not in self.columns:
                taken = {self.columns.get(other) for other in ("note", "game", "played_at", "player")} | set(self.told)
                found = [one for one in range(len(self.headings)) if one not in taken and self.mostly(one, fits)]
                if len(found) > 1:
                    self._rivalled[found[0]] = "date" if name == "played_at" else name
                if found:
                    self.columns = {key: one for key, one in self.columns.items() if one != found[0]}
                    self.columns[name] = found[0]

    def require_settled(self) -> None:
        """Ask if several columns without a known heading hold dates, or games."""
        for column, role in self._rivalled.items():
            self.ask_about(column, "csv.ask.column", (role, "ignore"))

    def sample(self, column: int) -> list[str]:
        """The first cells that have something in them."""
        if column not in self._samples:
            cells = (row.cells[column] for row in self.rows if column < len(row.cells) and row.cells[column])
            self._samples[column] = list(islice((one for one in cells if not is_away(one)), _SAMPLE))
        return self._samples[column]

    def mostly(self, column: int, test: Callable[[str], bool]) -> bool:
        cells = [cell for cell in self.sample(column) if not is_total(cell)]
        return 2 * sum(map(test, cells)) > len(cells)

    def problem(self, reason: str, row: int = 0, column: int | None = None, /, **details: str | int) -> Problem:
        return Problem(reason, details, row, self.header[column], self.worksheet)

    def ask(self, question: Question, doubt: Problem) -> str:
        if (answer := self.hints.answers.get(question.key)) in question.options:
            return str(answer)
        raise BadFile([doubt], question)

    def ask_about(self, column: int, reason: str, roles: tuple[str, ...]) -> None:
        """An answer is among `told` at the next reading."""
        if self.headings[column] and column not in self.told:
            doubt = self.problem(reason, self.header.number, column)
            raise BadFile([doubt], Question("column", roles, self.headings[column]))

    def require_single(self, names: Collection[str]) -> None:
        if doubled := [places[0] for name, places in self.places.items() if name in names and len(places) > 1]:
            raise BadFile(self.problem("csv.doubled_column", self.header.number, column) for column in doubled)

    def leave_out(self, used: Collection[int | None]) -> None:
        """Say which columns were not read, unless their headings show that they hold nothing of ours."""
        unused = [one for one in self.spare if one not in used and self.headings[one] and self.sample(one)]
        if names := [self.headings[column] for column in unused if not is_other(self.headings[column])]:
            self.grid.warnings.append(self.problem("csv.columns_left_out", value=", ".join(names)))

    def skip(self, row: PageRow, reason: str) -> None:
        self.grid.warnings.append(self.problem(reason, row.number))

    def fitting_rows(self) -> Iterator[PageRow]:
        """In a CSV file, more cells than headings mean that a separator has shifted them."""
        width = len(self.header.cells)
        for row in self.rows:
            if not self.worksheet and any(row.cells[width:]):
                self.grid.problems.append(self.problem("csv.extra_cells", row.number, count=width))
            else:
                yield row

    def has_total(self, row: PageRow, other_than: Collection[int | None] = ()) -> bool:
        free_text = {*other_than, self.columns.get("note"), self.columns.get("winner")}
        before = max((self.columns.get(name, 0) for name in ABOUT), default=0) + 1
        return any(is_total(cell) for column, cell in enumerate(row.cells[:before]) if column not in free_text)

    def written(self, row: PageRow, name: str) -> str:
        """The cell, unless it only repeats the one above by being merged with it or by a ditto mark."""
        column = self.columns.get(name)
        return "" if column in row.merged or row[column] in _DITTO else row[column]

    def carry(self, row: PageRow, above: dict[str, str]) -> None:
        """Update `above` to this row's id, day and game."""
        above |= {name: cell for name in ABOUT if (cell := self.written(row, name))}

    def take_heading_row(self, row: PageRow, above: dict[str, str]) -> None:
        """A row without players may give the day or the game of those below it. Anything else in it is a remark."""
        unused = False
        for column, cell in enumerate(row.cells):
            dated = column == self.columns.get("played_at")
            if is_date(cell) or (dated and SERIAL.fullmatch(cell)) or ((dated or not column) and lacks_year(cell)):
                above["played_at"] = cell
            elif self.games.get(cell) or (cell and column == self.columns.get("game")):
                above["game"] = cell
            elif not is_away(cell):
                unused |= not (is_numeric(cell) and column in (0, *map(self.columns.get, ABOUT)))
        if unused:
            self.skip(row, "csv.row_skipped")

    def game_of(self, cell: str) -> str:
        """The cell, or else the game that the command or a title names."""
        if cell or ("game" in self.columns and "game" not in self.hints.answers and self.sample(self.columns["game"])):
            return cell or self.hints.answers.get("game", "")
        if "game" not in self._named:
            self._named["game"] = self._unwritten_game()
        return self._named["game"]

    def _unwritten_game(self) -> str:
        if named := self.hints.answers.get("game"):
            return named
        for titles in (self.titles[:1], self.titles):
            if len(keys := {key for title in titles for key in self.games.mentioned_in(title)}) == 1:
                self.grid.warnings.append(self.problem("csv.game_from_title", game=min(keys)))
                return min(keys)
        return self.ask(Question("game", tuple(all_games())), self.problem("csv.ask.game"))

    def day_of(self, cell: str, row: PageRow) -> str:
        """The cell as a date with its time, or else the day that the command or a title names."""
        if not cell:
            if "date" not in self._named:
                self._named["date"] = self._unwritten_day()
            cell = self._named["date"]
        elif SERIAL.fullmatch(cell):
            moment = self._epoch + timedelta(seconds=round(float(cell.replace(",", ".")) * 86400))
            cell = str(moment.date() if moment.time() == time() else moment)
        elif not (self.worksheet in self.grid.years or _FULL_YEAR.search(cell) or self.is_export) and lacks_year(cell):
            self.grid.years[self.worksheet] = self._first_year(cell, row)
        clock = row[self.columns.get("time")]
        timed = f"{cell} {clock}"
        return timed if clock and _CLOCK.fullmatch(clock[:20]) and is_day(timed) else cell

    def _first_year(self, cell: str, row: PageRow) -> int:
        answers = self.hints.answers
        for texts in ([answers.get("year", "")], [answers.get("date", "")], self.titles[:1], self.titles):
            if year := year_in(texts):
                return year
        offered = tuple(str(self._reading.this_year - ago) for ago in range(_YEARS_OFFERED))
        raise BadFile([self.problem("csv.ask.year", row.number, value=cell)], Question("year", offered))

    def _unwritten_day(self) -> str:
        if named := self.hints.answers.get("date"):
            return named
        days: set[str] = {day for title in self.titles for day in _DATE_IN_TITLE.findall(title) if is_date(day)}
        if len(days) != 1 or "played_at" in self.columns:
            return ""
        self.grid.warnings.append(self.problem("csv.date_from_title", value=min(days)))
        return min(days)

    def named_headings(self) -> dict[str, str]:
        return {name: self.headings[column] for name, column in self.columns.items()}

    def row_for(self, row: PageRow, about: dict[str, str], cells: dict[str, tuple[int | None, str]]) -> CsvRow:
        """One player of a row that holds a whole result. `cells` have the column that each came from."""
        self._reading.room -= 1
        if self._reading.room < 0:
            raise bad_file("csv.too_many_cells")
        headings = {name: self.header[self.columns.get(name)] for name in about}
        headings |= {name: self.header[column] for name, (column, _) in cells.items()}
        return CsvRow(row.number, about | {name: cell for name, (_, cell) in cells.items()}, headings, self.worksheet)

    def about(self, row: PageRow, above: dict[str, str]) -> dict[str, str]:
        """What the players of a row that holds a whole result share."""
        self.carry(row, above)
        return {
            "played_at": self.day_of(above.get("played_at", ""), row),
            "game": self.game_of(above.get("game", "")),
            "note": row[self.columns.get("note")],
            "status": row[self.columns.get("status")],
        }

    @property
    def is_export(self) -> bool:
        """With our very headings, a result that lacks its day or its game is a slip and no way of writing."""
        with suppress(KeyError):
            return all(squeezed(self.headings[self.columns[name]]) == squeezed(name) for name in ABOUT[:2])
        return False

    @property
    def is_dated(self) -> bool:
        titled = _DATE_IN_TITLE.search(self.titles[0]) is not None
        return "played_at" in self.columns or titled or any(map(heads_day, self.headings))
