"""One row for each result, and one column for each player, which is blank when they were away."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.league.csv.columns import column_called
from engine.league.csv.layouts.cells import are_places, heads_day, is_away, is_numeric, is_score, is_total, number
from engine.league.csv.layouts.headings import is_other, side_heading
from engine.league.csv.layouts.scores import Score, ScoredResult, read_scores
from engine.league.csv.layouts.source import ABOUT, Source
from engine.league.csv.layouts.winners import in_teams
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import BadFile
from engine.league.names import name_key

_SCORE_WORD = re.compile(r"^(?:scores?|points|점수)[\s_:]+|(?:['’]s)?[\s_]+\(?(?:score|points|pts|점수)\)?$", re.I)
_ROWS_COMPARED = 12
_Result = tuple[PageRow, dict[str, str], dict[int, str]]


def player_columns(source: Source) -> list[int]:
    """Those with numbers under a heading that may be a name."""
    return [
        column
        for column in source.spare
        if column in source.told
        or (
            source.headings[column]
            and not source.headings[column].startswith("Unnamed: ")
            and not heads_day(source.headings[column])
            and not is_other(source.headings[column])
            and not is_total(source.headings[column])
            and column_called(source.headings[column]) in (None, "winner")
            and "place" not in side_heading(source.headings[column]).kinds
            and _has_scores(source, column)
        )
    ]


def _has_scores(source: Source, column: int) -> bool:
    """One will do, so that a slip beside it is an error. A failed formula under "Winner" is none."""
    if column == source.columns.get("winner"):
        return any(number(cell) is not None for cell in source.sample(column))
    return any(map(is_numeric, source.sample(column))) or source.mostly(column, is_score)


def read_player_columns(source: Source, columns: list[int]) -> None:
    names = {column: _SCORE_WORD.sub("", source.headings[column]) for column in columns}
    counts = Counter(map(name_key, names.values()))
    if doubled := [column for column, name in names.items() if counts[name_key(name)] > 1]:
        raise BadFile([source.problem("csv.doubled_column", source.header.number, doubled[0])])
    # A player may be called No or 조, which elsewhere are an id and a table.
    for name in ("result_id", "round", "table", "winner"):
        column = source.columns.get(name)
        if column is not None and column > columns[0] and source.mostly(column, is_numeric):
            source.ask_about(column, "csv.ask.name", ("player", "ignore"))
    winner = None if source.columns.get("winner") in columns else source.columns.get("winner")
    source.leave_out([*columns, winner])
    results = list(_results(source, columns))
    _ask_about_columns(source, columns, results)
    scored = [
        ScoredResult(about, source.games.get(about["game"]), [Score(names[one], row[one], row, one) for one in scores])
        for row, about, scores in results
    ]
    read_scores(source, scored, winner)


def _is_marked(source: Source, row: PageRow) -> bool:
    """Whether the row has a number, a day or a game of its own, as a result does and a row of totals does not."""
    cells = (source.written(row, name) for name in ABOUT)
    return any(source.games.get(cell) or any(map(str.isdecimal, cell)) for cell in cells)


def _results(source: Source, columns: list[int]) -> Iterator[_Result]:
    above: dict[str, str] = {}
    sums: Counter[int] = Counter()
    since: Counter[int] = Counter()  # Since the last row of totals.
    highest, lowest, played = dict[int, int](), dict[int, int](), dict[int, int]()
    count, all_marked = 0, True
    for row in source.fitting_rows():
        scores = {column: row[column] for column in columns if not is_away(row[column])}
        numbers = Counter({column: number(cell) or 0 for column, cell in scores.items()})
        adds_up = count > 1 and any(numbers.values()) and numbers in (sums, since)
        marked = _is_marked(source, row)
        # Among other unmarked rows, a result may equal the sums above it by chance.
        if source.has_total(row) or (adds_up and not marked and (all_marked or row is source.rows[-1])):
            source.skip(row, "csv.totals_skipped")
            since.clear()
        elif not any(map(is_score, scores.values())):
            source.take_heading_row(row, above)
        elif count > 1 and not marked and any(row.cells[: columns[0]]) and dict(numbers) in (highest, lowest, played):
            source.skip(row, "csv.totals_skipped")
        else:
            sums.update(numbers)
            since.update(numbers)
            for column, points in numbers.items():
                highest[column] = max(points, highest.get(column, points))
                lowest[column] = min(points, lowest.get(column, points))
                played[column] = played.get(column, 0) + 1
            count, all_marked = count + 1, all_marked and marked
            yield row, source.about(row, above), scores


def _ask_about_columns(source: Source, columns: list[int], results: list[_Result]) -> None:
    """Ask of one that counts the rows, never changes, is a total, or alone keeps the others from summing to 0."""
    games = [source.games.get(about["game"]) for _, about, _ in results]
    rows = [{one: number(cell) or 0 for one, cell in scores.items() if is_numeric(cell)} for _, _, scores in results]
    paid = [row for row, game in zip(rows, games, strict=True) if game and game.league.zero_sum]
    if len(paid) == len(rows) and not any(sum(row.values()) for row in paid):
        return
    # Under headings that we do not know, one row for each player looks like a few players who never miss a night.
    for column in source.spare if all(len(row) == len(columns) for row in rows) else ():
        cells = [row[column] for row, _, _ in results]
        unknown = column < columns[0] and not (is_other(source.headings[column]) or column in source.columns.values())
        named = len(cells) > 1 and all(one.isalpha() and one != other for one, other in pairwise(cells))
        if unknown and named and cells[0] not in source.headings:
            source.ask_about(column, "csv.ask.column", ("name", "ignore"))
    teams = any(map(in_teams, games))
    for column in columns:
        own = [row[column] for row in rows if column in row]
        if not own:
            continue
        everywhere = len(own) == len(rows) > 2
        counts = own == list(range(own[0], own[0] + len(own)))
        counter = counts and (everywhere or (own == [1, 2] and column == columns[0]))
        constant = everywhere and len(set(own)) == 1
        best = (max((score for one, score in row.items() if one != column), default=0) for row in rows)
        highest = everywhere and not teams and own == list(best)
        placed = all(are_places(list(row.values())) for row in rows) if counter or constant else False
        total = everywhere and all(2 * row[column] == sum(row.values()) for row in rows)
        spoils = any(row.get(column) for row in paid) and all(sum(row.values()) == row.get(column, 0) for row in paid)
        derived = total or highest or (spoils and len(paid) > 1) or _runs_on(rows, column)
        if not placed and (counter or constant or derived):
            source.ask_about(column, "csv.ask.player", ("player", "ignore"))


def _runs_on(rows: list[dict[int, int]], column: int) -> bool:
    """Whether it is a running total: of another column, of the rows, or of something that the sheet does not show."""
    rows = [row for row in rows if column in row][:_ROWS_COMPARED]
    if len(rows) < 3 or all(are_places(list(row.values())) for row in rows):
        return False
    rises = [after[column] - before[column] for before, after in pairwise(rows)]
    others = [{one: score for one, score in row.items() if one != column} for row in rows[1:]]
    sources = [[row.get(one, 0) for row in others] for one in others[0]]
    sources += [[sum(row.values()) for row in others], [sum(max(one, 0) for one in row.values()) for row in others]]
    if all(rises[:2]) and (rises in sources or (len(set(rises)) == 1 and rises[0] == rows[0][column])):
        return True
    highest = max((abs(score) for row in others for score in row.values()), default=0)
    return len(rows) > 3 and min(rises) > 0 and rows[-1][column] > 2 * highest
