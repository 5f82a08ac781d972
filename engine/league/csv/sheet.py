"""A whole file as checked results."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

from engine.league.checks import check_result
from engine.league.csv.contents import Contents
from engine.league.csv.decoding import decode
from engine.league.csv.grid import CsvRow, read_grid
from engine.league.csv.identity import Identities, Newcomer
from engine.league.csv.lines import BYE, VOID, CsvLine, ImportHints, LineReader
from engine.league.csv.problems import BadFile, Problem, bad_file
from engine.league.filed import Filed, ResultState, Source
from engine.league.league import LONGEST_NAME, LONGEST_TEXT
from engine.league.names import name_key
from engine.league.outcome import MOST_SIDES
from engine.league.result import Attendance, Participant, Party, PlayerId, Result, with_places
from engine.refusal import Refusal

T = TypeVar("T", bound=Hashable)
_ANY_TIME = 2**62
_DAY = 86400
_MOST_PROBLEMS = 1000
_CHECKED_COLUMNS = {
    "player": ("players", "exact_players", "no_opponent"),
    "side": ("two_sides", "no_partners"),
    "status": ("bye",),
    "played_at": ("too_old",),
    "place": ("places",),
}


@dataclass(frozen=True, slots=True)
class SheetEntry:
    """A result of the file, and its first row."""

    row: int
    filed: Filed


@dataclass(frozen=True, slots=True)
class ResultSheet:
    """`entries` are in the file's order."""

    encoding: str
    entries: list[SheetEntry]
    names: dict[PlayerId, str]
    newcomers: dict[PlayerId, Newcomer]
    warnings: list[Problem]


class _Fault(Exception):
    def __init__(self, row: CsvRow, column: str, reason: str, /, **details: str | int) -> None:
        self.row, self.column, self.refusal = row, column, Refusal(reason, **details)


def read_sheet(content: bytes, league: Contents, hints: ImportHints, now: int) -> ResultSheet:
    """The file's results as they would stand in this league, or BadFile with everything that is wrong."""
    text, encoding = decode(content, hints.encoding)
    grid, identities = read_grid(text), Identities(league.roster)
    reader = LineReader(grid, identities, league.zone, hints)
    known = league.by_key()
    groups: dict[str, list[CsvLine | None]] = defaultdict(list)
    for row in grid.rows:
        if len(reader.problems) >= _MOST_PROBLEMS:
            raise BadFile([*reader.problems[:_MOST_PROBLEMS], Problem("csv.gave_up", {"count": _MOST_PROBLEMS})])
        key = name_key(row["result_id"])
        if key not in groups and not row["player"] and not row["game"]:
            reader.problems.append(Problem("csv.stray_row", row=row.number))
            continue
        if not 0 < len(row["result_id"]) <= LONGEST_NAME:
            reason = "league.too_long" if row["result_id"] else "csv.blank"
            reader.problems.append(reader.problem(Refusal(reason, most=LONGEST_NAME), row, "result_id"))
            continue
        stored = known.get(league.key_of(key))
        groups[key].append(reader.read(row, stored.result.players if stored else ()))
    seasons = {name_key(season.name): season.id for season in league.seasons}
    entries = []
    for key, group in groups.items():
        lines = [line for line in group if line is not None]
        try:
            if len(lines) == len(group):
                _require_past(lines, known.get(league.key_of(key)), now)
                entries.append(SheetEntry(lines[0].row.number, _filed(lines, seasons, reader)))
        except _Fault as fault:
            reader.problems.append(reader.problem(fault.refusal, fault.row, fault.column))
    if reader.problems:
        raise BadFile(reader.problems)
    if not entries:
        raise bad_file("csv.no_results")
    warnings = sorted(reader.warnings, key=lambda warning: warning.row)
    return ResultSheet(encoding, entries, identities.names, identities.newcomers, warnings)


def _require_past(lines: list[CsvLine], stored: Filed | None, now: int) -> None:
    """A day's grace covers any time zone. A time that the league holds already is none of the file's doing."""
    for line in lines:
        ahead = line.played_at is not None and line.played_at > now + _DAY
        if ahead and (stored is None or stored.result.played_at // 60 != (line.played_at or 0) // 60):
            raise _Fault(line.row, "played_at", "csv.future", value=line.row["played_at"])


def _shared(lines: list[CsvLine], column: str, value: Callable[[CsvLine], T | None], reason: str) -> T | None:
    """The one value that these rows give. Any of them may leave it blank."""
    given = [line for line in lines if value(line) is not None]
    for line in given:
        if value(line) != value(given[0]):
            raise _Fault(line.row, column, reason, value=line.row[column], row=given[0].row.number)
    return value(given[0]) if given else None


def _party(lines: list[CsvLine]) -> Party:
    members = tuple(Participant(line.player, Attendance(min(line.marks - {VOID, BYE}, default=""))) for line in lines)
    points = _shared(lines, "points", lambda line: line.points, "csv.partners_differ")
    place = _shared(lines, "place", lambda line: line.place, "csv.partners_differ")
    credited = tuple(line.plays_for or line.player for line in lines)
    return Party(members, points, place or 0, credited if any(line.plays_for for line in lines) else ())


def _sides(lines: list[CsvLine], reader: LineReader) -> tuple[Party, ...]:
    seen: dict[PlayerId, CsvLine] = {}
    grouped: dict[str | int, list[CsvLine]] = defaultdict(list)
    for line in lines:
        if (earlier := seen.setdefault(line.player, line)) is not line:
            raise _Fault(line.row, "player", "csv.twice", name=line.row["player"], row=earlier.row.number)
        grouped[name_key(line.row["side"]) or line.row.number].append(line)
    for line in lines:
        if line.place is not None and not 1 <= line.place <= len(lines):
            raise _Fault(line.row, "place", "csv.bad_place", value=line.row["place"], count=len(grouped))
    if len(grouped) > MOST_SIDES:
        raise _Fault(lines[0].row, "result_id", "csv.too_many_sides", count=len(grouped))
    given = [_party(side) for side in grouped.values()]
    sides = with_places(given)
    for side_lines, before, side in zip(grouped.values(), given, sides, strict=True):
        row = side_lines[0].row
        if before.place not in (0, side.place) and not all(other.place for other in given):
            raise _Fault(row, "place", "csv.some_places")
        beaten = [
            other for other in sides if other.place > side.place and not other.has(Attendance.NOSHOW, Attendance.LEFT)
        ]
        if any((other.points or 0) > (side.points or 0) for other in beaten):
            reader.warnings.append(reader.problem(Refusal("csv.place_against_points"), row, "place"))
    return sides


def _filed(lines: list[CsvLine], seasons: dict[str, int], reader: LineReader) -> Filed:
    first = lines[0].row
    played_at = _shared(lines, "played_at", lambda line: line.played_at, "csv.rows_differ")
    game = _shared(lines, "game", lambda line: line.game, "csv.rows_differ")
    if played_at is None or game is None:
        raise _Fault(first, "game" if game is None else "played_at", "csv.blank")
    marks = {mark for line in lines for mark in line.marks}
    result = Result(
        game,
        played_at,
        _sides(lines, reader),
        season_id=seasons.get(name_key(first["fixture_season"])),
        bye=BYE in marks,
        challenge=first["challenge"][:LONGEST_TEXT],
    )
    try:
        reader.warnings += [reader.problem(warning, first, "points") for warning in check_result(result, _ANY_TIME)]
    except Refusal as refusal:
        check = refusal.reason.rpartition(".")[2]
        column = next((column for column, checks in _CHECKED_COLUMNS.items() if check in checks), "points")
        raise _Fault(first, column, refusal.reason, **refusal.details) from None
    note = " / ".join(dict.fromkeys(line.row["note"] for line in lines if line.row["note"]))
    if len(note) > LONGEST_TEXT:
        reader.warnings.append(reader.problem(Refusal("csv.note_cut", most=LONGEST_TEXT), first, "note"))
    state = ResultState.VOID if VOID in marks else ResultState.CONFIRMED
    return Filed(result, state, Source.IMPORT, first["result_id"], note[:LONGEST_TEXT])
