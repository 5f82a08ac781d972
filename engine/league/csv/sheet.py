"""A whole file as checked results."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import TypeVar

from engine.game import Scoring
from engine.games import all_games
from engine.league.checks import check_result
from engine.league.csv.contents import Contents
from engine.league.csv.grid import CsvRow
from engine.league.csv.identity import Identities, Newcomer
from engine.league.csv.layouts.reading import read_grid
from engine.league.csv.layouts.winners import WON
from engine.league.csv.lines import BYE, VOID, CsvLine, ImportHints, LineReader
from engine.league.csv.pages import NO_VALUE
from engine.league.csv.problems import BadFile, Problem, bad_file
from engine.league.filed import Filed, ResultState, Source
from engine.league.league import LONGEST_NAME, LONGEST_TEXT
from engine.league.names import name_key
from engine.league.outcome import MOST_SIDES
from engine.league.result import Attendance, Participant, Party, PlayerId, Result, with_places
from engine.refusal import Refusal
from engine.results import places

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
    """A result of the file, and its first row. One that is `undated` has the time of the import."""

    row: int
    filed: Filed
    worksheet: str = ""
    undated: bool = False
    position: int = 0  # In the file.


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
    grid, identities = read_grid(content, hints, datetime.fromtimestamp(now, UTC).year), Identities(league.roster)
    reader = LineReader(grid, identities, league.zone, hints)
    known = league.by_key()
    # Without an id to go by, a name that has since got a namesake means the player whom imports have meant so far.
    imported = {one for filed in known.values() if filed.source is Source.IMPORT for one in filed.result.players}
    read: list[tuple[list[CsvLine], Filed | None]] = []
    for rows in grid.results:
        label = rows[0]["result_id"]
        if len(label) > LONGEST_NAME:
            reader.problems.append(rows[0].problem("league.too_long", "result_id", most=LONGEST_NAME))
            continue
        stored = known.get(league.key_of(label)) if label else None
        lines = []
        for row in rows:
            _require_few(reader.problems)
            if line := reader.read(row, stored.result.players if stored else () if label else imported):
                lines.append(line)
        if len(lines) == len(rows):
            read.append((lines, stored))
    seasons = {name_key(season.name): season.id for season in league.seasons}
    from_nought = _counted_from_nought([lines for lines, _ in read])
    entries: list[SheetEntry] = []
    for lines, stored in read:
        first = lines[0].row
        if _series(lines) in from_nought:
            lines = [line if line.place is None else replace(line, place=line.place + 1) for line in lines]
        try:
            _require_past(lines, stored, now)
            undated = all(line.played_at is None for line in lines)
            filed = _filed(lines, seasons, reader, now)
            entries.append(SheetEntry(first.number, filed, first.worksheet, undated, len(entries)))
        except _Fault as fault:
            reader.problems.append(reader.problem(fault.refusal, fault.row, fault.column))
    if reader.problems:
        _require_few(reader.problems)
        raise BadFile(_once(reader.problems))
    if not entries:
        raise bad_file("csv.no_results")
    entries = _without_copies(entries, reader)
    warnings = sorted(_once(reader.warnings), key=lambda warning: (warning.worksheet, warning.row))
    return ResultSheet(grid.encoding, entries, identities.names, identities.newcomers, warnings)


def _require_few(problems: list[Problem]) -> None:
    if len(problems) >= _MOST_PROBLEMS:
        raise BadFile([*_once(problems[:_MOST_PROBLEMS]), Problem("csv.gave_up", {"count": _MOST_PROBLEMS})])


def _once(remarks: list[Problem]) -> list[Problem]:
    """A cell that several players share is read once for each."""
    return list({repr(remark): remark for remark in remarks}.values())


def _series(lines: list[CsvLine]) -> Hashable:
    return lines[0].row.worksheet, next((line.game for line in lines if line.game), None)


def _counted_from_nought(results: list[list[CsvLine]]) -> set[Hashable]:
    """Places count from 0 only if every result of that game has a 0: a stray one is an error."""
    best = defaultdict(set)
    for lines in results:
        if given := [line.place for line in lines if line.place is not None]:
            best[_series(lines)].add(min(given))
    return {series for series, firsts in best.items() if firsts == {0}}


def _without_copies(entries: list[SheetEntry], reader: LineReader) -> list[SheetEntry]:
    """One worksheet may repeat another, as a backup or as the whole year beside its months."""
    if len({entry.worksheet for entry in entries}) == 1:
        return entries
    kept = []
    counts: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        result = entry.filed.result
        seen = counts[result.game, result.played_at, frozenset(result.sides)]
        other, most = max(seen.items(), key=lambda pair: pair[1], default=("", 0))
        seen[entry.worksheet] += 1
        if seen[entry.worksheet] > most or entry.undated:
            kept.append(entry)
        else:
            reader.warnings.append(Problem("csv.copy_skipped", {"value": other}, entry.row, "", entry.worksheet))
    return kept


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
    for index, line in enumerate(lines):
        if (earlier := seen.setdefault(line.player, line)) is not line:
            raise _Fault(line.row, "player", "csv.twice", name=line.row["player"], row=earlier.row.number)
        grouped[name_key(line.row["side"]) or index].append(line)
    for line in lines:
        if line.place is not None and not 1 <= line.place <= len(lines):
            raise _Fault(line.row, "place", "csv.bad_place", value=line.row["place"], count=len(grouped))
    if len(grouped) > MOST_SIDES:
        raise _Fault(lines[0].row, "result_id", "csv.too_many_sides", count=len(grouped))
    given = [_party(side) for side in grouped.values()]
    verdicts = [side[0].row["verdict"] for side in grouped.values()]
    if any(verdicts) and not any(side.place for side in given):
        merits = [(verdict == WON, side.points or 0) for verdict, side in zip(verdicts, given, strict=True)]
        given = [replace(side, place=place) for side, place in zip(given, places(merits), strict=True)]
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


def _with_noughts(game: str, sides: tuple[Party, ...], lines: list[CsvLine], reader: LineReader) -> tuple[Party, ...]:
    """A club may note only who won a game that has points. Then it counts as won and lost, with 0 for each side."""
    first, kind = lines[0].row, all_games()[game].scoring_of(tuple(len(side.members) for side in sides))
    if first["result_id"] or kind in (Scoring.RANKED, Scoring.SOLO) or any(side.points is not None for side in sides):
        return sides
    if not all(line.place or line.row["verdict"] for line in lines):
        return sides
    reader.warnings.append(Problem("csv.places_alone", {"game": game}, worksheet=first.worksheet))
    return tuple(replace(side, points=0) for side in sides)


def _filed(lines: list[CsvLine], seasons: dict[str, int], reader: LineReader, now: int) -> Filed:
    first = lines[0].row
    played_at = _shared(lines, "played_at", lambda line: line.played_at, "csv.rows_differ")
    game = _shared(lines, "game", lambda line: line.game, "csv.rows_differ")
    if game is None:
        raise _Fault(first, "game", "csv.blank")
    marks = {mark for line in lines for mark in line.marks}
    result = Result(
        game,
        now if played_at is None else played_at,
        _with_noughts(game, _sides(lines, reader), lines, reader),
        season_id=seasons.get(name_key(first["fixture_season"])),
        bye=BYE in marks,
        challenge=first["challenge"][:LONGEST_TEXT],
    )
    try:
        reader.warnings += [reader.problem(warning, first, "points") for warning in check_result(result, _ANY_TIME)]
    except Refusal as refusal:
        check = refusal.reason.rpartition(".")[2]
        column = next((column for column, checks in _CHECKED_COLUMNS.items() if check in checks), "points")
        if first.number == lines[-1].row.number and len(lines) > 1:
            column = ""  # The whole row is the result, and no one cell is at fault.
        raise _Fault(first, column, refusal.reason, **refusal.details) from None
    note = " / ".join(dict.fromkeys(line.row["note"] for line in lines if line.row["note"] not in ("", NO_VALUE)))
    if len(note) > LONGEST_TEXT:
        reader.warnings.append(reader.problem(Refusal("csv.note_cut", most=LONGEST_TEXT), first, "note"))
    state = ResultState.VOID if VOID in marks else ResultState.CONFIRMED
    return Filed(result, state, Source.IMPORT, first["result_id"] or None, note[:LONGEST_TEXT])
