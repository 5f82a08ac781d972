"""One row for each player in each result, as in our export."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from engine.league.csv.columns import COLUMNS, REQUIRED
from engine.league.csv.grid import CsvRow
from engine.league.csv.layouts.cells import is_day, is_numeric, is_pair, is_total
from engine.league.csv.layouts.grouping import results_among
from engine.league.csv.layouts.source import ABOUT, Source
from engine.league.csv.layouts.winners import finish, game_in, with_partners
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import BadFile
from engine.league.names import name_key

_OUTCOMES = ("points", "place", "winner")


@dataclass(frozen=True, slots=True)
class _Line:
    """`above` has the id, day and game, from the nearest row that gives each."""

    page_row: PageRow
    row: CsvRow
    above: dict[str, str]

    def key(self, *names: str) -> Hashable:
        return tuple([name_key(self.above.get(name, "")) for name in names])


def read_player_rows(source: Source, *, alone: bool, team: Sequence[int] = ()) -> None:
    """Ids are kept only from a header with an export's columns that is `alone` in its file.

    Where a row stands for a whole team, `team` are the columns of its players.
    """
    if team:
        source.columns.pop("side", None)
        source.columns |= dict(zip(("player", "partner"), team, strict=False))
    _require_outcome(source)
    source.require_single(COLUMNS)
    if not source.ours:
        source.leave_out(source.columns.values())
    lines, starts = _lines(source)
    if not _ids_group(source, lines):
        runs: dict[Hashable, list[CsvRow]] = defaultdict(list)
        for line in lines:
            _complete(source, [line], keep_id=False)
            runs[line.row["played_at"], line.key("game", "round", "table")] += _players(source, [line])
        results = [rows for run in runs.values() for rows in results_among(source, run, starts)]
        for rows in sorted(results, key=lambda rows: rows[0].number):
            finish(source, rows, each_their_own=True)
        return
    groups = _grouped(lines, "result_id", "round", "table")
    counted_anew = not source.is_export and any(_is_several(source, group) for group in groups)
    keep_ids = source.ours and alone and not counted_anew
    for group in _grouped(lines, *ABOUT) if counted_anew else groups:
        _complete(source, group, keep_id=keep_ids)
        finish(source, _players(source, group), each_their_own=True)


def _players(source: Source, group: list[_Line]) -> list[CsvRow]:
    """Beside three others, "Lee, J" is one player."""
    rows = [line.row for line in group]
    if len(rows) > 2 or source.is_export:
        return rows
    if len(rows) == 1 and "partner" not in source.columns and not source.mostly(source.columns["player"], is_pair):
        return rows
    return [player for row in rows for player in with_partners(row, game_in(source, rows))]


def _require_outcome(source: Source) -> None:
    if "winner" in source.columns and "points" not in source.columns:
        column = source.columns["winner"]
        if source.mostly(column, is_numeric) and not set(source.sample(column)) <= {"0", "1"}:
            source.ask_about(column, "csv.ask.column", ("points", "place", "winner"))
    if "points" in source.columns:
        return
    unknown = [column for column in source.spare if column not in source.columns.values()]
    numeric = [column for column in unknown if source.mostly(column, is_numeric)]
    if not any(name in source.columns for name in _OUTCOMES):
        for column in numeric:
            source.ask_about(column, "csv.ask.column", ("points", "place", "ignore"))
        raise BadFile([source.problem("csv.no_outcome", source.header.number)])


def _lines(source: Source) -> tuple[list[_Line], set[int]]:
    lines: list[_Line] = []
    starts: set[int] = set()
    above: dict[str, str] = {}
    headings, columns, in_totals = source.named_headings(), source.columns.items(), False
    headings |= {name: name for name in COLUMNS if source.ours and name not in headings}
    for page_row in source.fitting_rows():
        row = CsvRow(page_row.number, {name: page_row[one] for name, one in columns}, headings, source.worksheet)
        written = {name: source.written(page_row, name) for name in ABOUT if name in headings}
        row.cells.update({name: "" for name, cell in written.items() if not cell})
        known_id = bool(lines) and row["result_id"] != "" and row["result_id"] == above.get("result_id")
        if not (row["player"] and row["game"]) and not known_id:
            unnamed = not any(written.values())
            labelled = source.has_total(page_row, (source.columns["player"], source.columns.get("side")))
            in_totals = labelled or (unnamed and (in_totals or is_total(row["player"])))
            unnamed_sum = unnamed and not row["player"] and page_row is source.rows[-1] and is_numeric(row["points"])
            if in_totals or unnamed_sum:
                source.skip(page_row, "csv.totals_skipped")
                continue
        in_totals = False
        named = row["player"] or row["discord_id"]
        alone = sum(map(bool, page_row.cells)) == 1 and (is_day(named) or named in source.games)
        if alone or not (named or is_numeric(row["points"]) or is_numeric(row["place"])):
            source.take_heading_row(page_row, above)
            if is_numeric(row["result_id"]):
                above["result_id"] = row["result_id"]
            continue
        if lines and (
            row.number > lines[-1].row.number + 1 or any(row[name] and not lines[-1].row[name] for name in ABOUT[1:3])
        ):
            starts.add(row.number)
        above |= {name: cell for name, cell in written.items() if cell}
        lines.append(_Line(page_row, row, dict(above)))
    return lines, starts


def _ids_group(source: Source, lines: list[_Line]) -> bool:
    """A column that only counts the rows groups nothing."""
    ids = [line.row["result_id"] for line in lines]
    if source.is_export and any(ids):
        return True
    if not any(ids) or not all(ids) or len(set(ids)) < len(ids):
        return any(ids)
    games = (source.games.get(line.above.get("game", "")) for line in lines)
    return source.ours and all(game is None or game.seats[0] == 1 or len(lines) == 1 for game in games)


def _grouped(lines: list[_Line], *names: str) -> list[list[_Line]]:
    groups: dict[Hashable, list[_Line]] = defaultdict(list)
    for line in lines:
        groups[line.key(*names)].append(line)
    return list(groups.values())


def _is_several(source: Source, group: list[_Line]) -> bool:
    """Whether one id stands for several results, as when each night counts from 1."""
    if len({line.key("played_at", "game") for line in group}) == 1:
        return False
    parts = _grouped(group, "played_at", "game")
    repeats = len({name_key(line.row["player"]) for line in group}) < len(group)
    return repeats or (not source.ours and all(len(part) > 1 for part in parts))


def _complete(source: Source, group: list[_Line], *, keep_id: bool) -> None:
    """Give a result the id, day and game that it takes from above, from the command or from a title."""
    first, strict = group[0], keep_id and source.is_export
    if keep_id and not first.above.get("result_id"):
        source.grid.problems.append(first.row.problem("csv.blank", "result_id"))
    for name in REQUIRED[1:3]:
        if any(line.row[name] for line in group):
            continue
        merged = source.columns.get(name) in first.page_row.merged
        cell = first.above.get(name, "") if merged or not strict else ""
        first.row.cells[name] = source.game_of(cell) if name == "game" else cell or source.day_of("", first.page_row)
        if name == "played_at" and strict and not first.row[name]:
            source.grid.problems.append(first.row.problem("csv.blank", name))
    for line in group:
        line.row.cells["result_id"] = line.above.get("result_id", "") if keep_id else ""
        if line.row["played_at"] and (source.worksheet or not strict):
            line.row.cells["played_at"] = source.day_of(line.row["played_at"], first.page_row)
