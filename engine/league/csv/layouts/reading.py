"""From a file's bytes to its results' rows: which worksheets hold any, and in which layout."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from engine.csv_text import is_workbook
from engine.games import all_games
from engine.league.csv.decoding import decode
from engine.league.csv.grid import WORKBOOK, CsvRow, Grid
from engine.league.csv.hints import GameNames
from engine.league.csv.layouts.cells import is_date, is_numeric, number
from engine.league.csv.layouts.header import MOST_COLUMNS, Block, blocks_of, csv_page, with_whole_dates
from engine.league.csv.layouts.match_rows import read_match_rows, side_columns, team_columns
from engine.league.csv.layouts.player_columns import player_columns, read_player_columns
from engine.league.csv.layouts.player_rows import read_player_rows
from engine.league.csv.layouts.result_columns import are_rounds, read_result_columns, result_columns
from engine.league.csv.layouts.source import Reading, Source
from engine.league.csv.layouts.summaries import before_summary, is_summary
from engine.league.csv.lines import ImportHints
from engine.league.csv.pages import NO_VALUE, Page
from engine.league.csv.problems import BadFile, Problem, bad_file
from engine.league.names import name_key

_MOST_HEADERS = 1000
# A column for each player takes two bytes a score, so a small file could otherwise fill the memory.
_LEAST_ROOM, _BYTES_A_PLAYER = 200_000, 11
_CELLS_A_PLAYER = 25


def read_grid(content: bytes, hints: ImportHints, this_year: int) -> Grid:
    pages, encoding = _pages(content, hints)
    room = max(_LEAST_ROOM, len(content) // _BYTES_A_PLAYER)
    reading = Reading(hints, GameNames(hints.game_names), Grid(encoding), room, this_year)
    _check_answers(reading)
    grid = reading.grid
    blocks = [(page, block) for page in pages if not page.hidden for block in blocks_of(page)]
    if len(blocks) > _MOST_HEADERS:
        raise bad_file("csv.too_many_headers", most=_MOST_HEADERS)
    if sum(len(one.rows) * len(one.header.cells[:MOST_COLUMNS]) for _, one in blocks) > _CELLS_A_PLAYER * reading.room:
        raise bad_file("csv.too_many_cells")
    sources = [_source(reading, page, with_whole_dates(block)) for page, block in blocks]
    _check_columns(hints, sources)
    if encoding == WORKBOOK and len({source.worksheet for source in sources}) > 1:
        sources = _of_results([source for source in sources if _may_hold_results(source)])
    if not sources:
        raise bad_file("csv.no_header")
    read = {source.worksheet for source in sources}
    grid.warnings += [
        Problem("csv.worksheet_hidden" if page.hidden else "csv.worksheet_skipped", worksheet=page.name)
        for page in pages
        if page.rows and page.name not in read
    ]
    kept = _of_results(sources)
    grid.warnings += [one.problem("csv.summary_skipped", one.header.number) for one in sources if one not in kept]
    for source in kept:
        if is_summary(source):
            raise BadFile([source.problem("csv.summary", source.header.number)])
        source.require_settled()
        if layout := _layout(source, alone=len(kept) == 1):
            before = len(grid.results)
            layout()
            _ask_about_deals(source, grid.results[before:])
        elif source.rows:
            _ask_for_names(source)
    _skip_unknown_games(reading)
    return grid


def _pages(content: bytes, hints: ImportHints) -> tuple[list[Page], str]:
    if not is_workbook(content):
        text, encoding = decode(content, hints.encoding)
        return [csv_page(text)], encoding
    from engine.league.csv.workbook import read_workbook  # Only workers and the command line need the library.

    pages = read_workbook(content)
    if wanted := hints.answers.get("sheet"):
        chosen = [Page(page.name, page.rows, page.epoch) for page in pages if name_key(page.name) == name_key(wanted)]
        if not chosen:
            raise bad_file("csv.no_worksheet", value=wanted, names=", ".join(page.name for page in pages))
        return chosen, WORKBOOK
    return pages, WORKBOOK


def _source(reading: Reading, page: Page, block: Block) -> Source:
    if (left := before_summary(block)) and _layout(source := Source(reading, page, left), alone=False):
        beside = filter(None, block.header.cells[len(left.header.cells) :])
        reading.grid.warnings.append(source.problem("csv.columns_left_out", value=", ".join(beside)))
        return source
    return Source(reading, page, block)


def _check_answers(reading: Reading) -> None:
    answers = reading.hints.answers
    if "game" in answers and not reading.games.get(answers["game"]):
        raise bad_file("csv.unknown_game", value=answers["game"], games=", ".join(all_games()))
    if "date" in answers and not is_date(answers["date"]):
        raise bad_file("csv.bad_date", value=answers["date"])


def _check_columns(hints: ImportHints, sources: list[Source]) -> None:
    headings = {name_key(heading) for source in sources for heading in source.headings}
    for topic, _, heading in (key.partition(":") for key in hints.answers):
        if topic == "column" and sources and name_key(heading) not in headings:
            raise bad_file("csv.no_column", value=heading)


def _may_hold_results(source: Source) -> bool:
    if not source.rows or is_summary(source) or not _layout(source, alone=False):
        return False
    # A list of members has names, and perhaps the day that each joined, but no outcome.
    headed = any(name in source.places for name in ("points", "place", "winner", "played_at", "game"))
    return headed or "player" not in source.columns or bool(result_columns(source))


def _of_results(sources: list[Source]) -> list[Source]:
    """Beside tables with dates, one without any is a summary or a list of members."""
    return [source for source in sources if source.is_dated] or sources


def _layout(source: Source, *, alone: bool) -> Callable[[], None] | None:
    by_rows = partial(read_player_rows, source, alone=alone)
    if source.ours:
        return by_rows
    sides = side_columns(source)
    if len(sides) < 2 and (columns := result_columns(source)):
        return lambda: by_rows() if are_rounds(source, columns) else read_result_columns(source, columns)
    if team := team_columns(source, sides):
        return partial(by_rows, team=team)
    opposed = any(side.label == "opponent" for side in sides) and "result_id" not in source.columns
    if len(source.places.get("player", ())) == 1 and "player" in source.columns and not opposed:
        return by_rows
    if len(sides) > 1 or (
        sides and "winner" in source.columns and "player" in source.headings[sides[0].names[0]].lower()
    ):
        return partial(read_match_rows, source, sides)
    columns = player_columns(source)
    if len(columns) > 1 and not any(name in source.columns for name in ("points", "place")):
        return partial(read_player_columns, source, columns)
    return None


def _ask_about_deals(source: Source, results: list[list[CsvRow]]) -> None:
    """Numbered rounds that end far short of the game's target are likely the deals of a match, as on a score pad."""
    if "round" not in source.columns:
        return
    short = 0
    for rows in results:
        game, points = source.games.get(rows[0]["game"]), [number(row["points"]) or 0 for row in rows]
        short += bool(game and game.league.target and any(points) and 2 * max(points) < game.league.target)
    if 2 * short > len(results):
        source.ask_about(source.columns["round"], "csv.ask.deals", ("id",))


def _ask_for_names(source: Source) -> None:
    if any(name in source.columns for name in ("points", "place")):
        for column in source.spare:
            if (
                column not in source.columns.values()
                and source.sample(column)
                and not source.mostly(column, is_numeric)
            ):
                source.ask_about(column, "csv.ask.column", ("name", "team", "ignore"))
    raise BadFile([source.problem("csv.no_players", source.header.number)])


def _skip_unknown_games(reading: Reading) -> None:
    """A result with a known game on any of its rows stays, so that a slip on another is an error."""
    grid, kept = reading.grid, []
    first: dict[str, CsvRow] = {}
    counts: Counter[str] = Counter()
    for rows in grid.results:
        named = [row for row in rows if row["game"]]
        if not named or any(row["game"] == NO_VALUE or reading.games.get(row["game"]) for row in named):
            kept.append(rows)
        else:
            first.setdefault(name_key(named[0]["game"]), named[0])
            counts[name_key(named[0]["game"])] += 1
    grid.results = kept
    for key, row in first.items():
        if kept:
            grid.warnings.append(row.problem("csv.game_skipped", "game", value=row["game"], count=counts[key]))
        else:
            grid.problems.append(
                row.problem("csv.unknown_game", "game", value=row["game"], games=", ".join(all_games()))
            )
