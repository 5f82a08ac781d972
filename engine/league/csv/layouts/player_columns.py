"""One row for each result, and one column for each player, which is blank when they were away."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from engine.game import Scoring
from engine.league.csv.columns import column_called
from engine.league.csv.hints import NUMBERS
from engine.league.csv.layouts.cells import are_places, is_away, is_numeric, is_total, number
from engine.league.csv.layouts.headings import is_other
from engine.league.csv.layouts.source import ABOUT, Source
from engine.league.csv.layouts.winners import finish
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import BadFile, Question
from engine.league.names import name_key

_SCORE_WORD = re.compile(r"^(?:scores?|points|점수)[\s_:]+|(?:['’]s)?[\s_]+\(?(?:score|points|pts|점수)\)?$", re.I)
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th|[등위])", re.IGNORECASE)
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
            and not is_other(source.headings[column])
            and not is_total(source.headings[column])
            and column_called(source.headings[column]) in (None, "winner")
            and any(map(is_numeric, source.sample(column)))
        )
    ]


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
    placed = _games_with_places(source, results)
    for row, about, scores in results:
        game = source.games.get(about["game"])
        rows = []
        for column, cell in scores.items():
            ordinal = _ORDINAL.fullmatch(cell)
            held = "place" if ordinal or (game and game.key in placed) else "points"
            cells = {"player": (column, names[column]), held: (column, ordinal[1] if ordinal else cell)}
            rows.append(source.row_for(row, about, {**cells, "winner": (winner, row[winner])}))
        finish(source, rows)


def _is_marked(source: Source, row: PageRow) -> bool:
    """Whether the row has a number, a day or a game of its own, as a result does and a row of totals does not."""
    cells = (source.written(row, name) for name in ABOUT)
    return any(source.games.get(cell) or any(map(str.isdecimal, cell)) for cell in cells)


def _results(source: Source, columns: list[int]) -> Iterator[_Result]:
    above: dict[str, str] = {}
    sums: Counter[int] = Counter()
    since: Counter[int] = Counter()  # Since the last row of totals.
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
        elif not any(map(is_numeric, scores.values())):
            source.take_heading_row(row, above)
        else:
            sums.update(numbers)
            since.update(numbers)
            count, all_marked = count + 1, all_marked and marked
            yield row, source.about(row, above), scores


def _ask_about_columns(source: Source, columns: list[int], results: list[_Result]) -> None:
    """Ask of one that counts the rows, never changes, is a total, or alone keeps the others from summing to 0."""
    games = [source.games.get(about["game"]) for _, about, _ in results]
    rows = [{column: number(cell) or 0 for column, cell in scores.items()} for _, _, scores in results]
    paid = [row for row, game in zip(rows, games, strict=True) if game and game.league.zero_sum]
    if len(paid) == len(rows) and not any(sum(row.values()) for row in paid):
        return
    for column in columns:
        own = [row[column] for row in rows if column in row]
        if not own:
            continue
        everywhere = len(own) == len(rows) > 2
        counter = everywhere and own == list(range(own[0], own[0] + len(own)))
        constant = everywhere and len(set(own)) == 1
        placed = all(are_places(list(row.values())) for row in rows) if counter or constant else False
        total = everywhere and all(2 * row[column] == sum(row.values()) for row in rows)
        spoils = any(row.get(column) for row in paid) and all(sum(row.values()) == row.get(column, 0) for row in paid)
        if not placed and (counter or constant or total or (spoils and len(paid) > 1) or _runs_on(rows, column)):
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


def _games_with_places(source: Source, results: list[_Result]) -> set[str]:
    """1, 2, 3, 4 may be places or points, and the best is at the other end."""
    first: dict[str, PageRow] = {}
    alike: Counter[str] = Counter()
    games = set()
    for row, about, scores in results:
        if game := source.games.get(about["game"]):
            games.add(game.key)
            numbers = [number(cell) for cell in scores.values()]
            could_be = are_places(numbers) and any(numbers) and game.scoring_of((1,) * len(numbers)) is not Scoring.SOLO
            if not any(map(_ORDINAL.fullmatch, scores.values())):
                first.setdefault(game.key, row)
                alike[game.key] += 1 if could_be else -1
    doubtful = [key for key in first if alike[key] >= 0]
    if not doubtful:
        return games if source.hints.answers.get("numbers") == "places" else set()
    answer = source.ask(Question("numbers", NUMBERS), source.problem("csv.ask.numbers", first[doubtful[0]].number))
    return set(doubtful) if answer == "places" else set()
