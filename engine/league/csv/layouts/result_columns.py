"""One row for each player, and one column for each day or match."""

import re
from collections import defaultdict

from engine.league.csv.columns import squeezed
from engine.league.csv.layouts.cells import heads_day, is_away, is_day, is_numeric, is_score, is_total
from engine.league.csv.layouts.headings import is_other
from engine.league.csv.layouts.scores import Score, ScoredResult, read_scores
from engine.league.csv.layouts.source import Source
from engine.league.csv.pages import PageRow
from engine.league.csv.problems import BadFile

_NUMBERED = re.compile(r"(\D{0,12})\d{1,3}(\D{0,12})")
_MATCHES = ("game", "match", "week", "night", "g", "경기", "게임", "회", "회차", "차", "주차", "spiel", "partie")


def result_columns(source: Source) -> list[int]:
    """Those under a day, or else under "Game 1", "Game 2" and so on, after a column of names."""
    if source.ours or (names := _names_column(source)) is None:
        return []
    after = [column for column in source.spare if column > names]
    if days := [column for column in after if heads_day(source.headings[column])]:
        return days
    words = {one: "".join(it.groups()) for one in after if (it := _NUMBERED.fullmatch(squeezed(source.headings[one])))}
    scored = [column for column in words if source.mostly(column, is_score)]
    columns = [column for column, word in words.items() if scored and word == words[scored[0]]]
    return columns if len(columns) > 1 and "player" in source.columns else []


def _names_column(source: Source) -> int | None:
    """Without a heading of its own, it is the last of text before the first day."""
    if len(source.places.get("player", ())) == 1 and "player" in source.columns:
        return source.columns["player"]
    first = next((column for column, heading in enumerate(source.headings) if heads_day(heading)), 0)
    texts = [column for column in range(first) if source.sample(column) and not source.mostly(column, is_numeric)]
    return texts[-1] if texts and not source.mostly(texts[-1], lambda one: is_day(one) or one in source.games) else None


def are_rounds(source: Source, columns: list[int]) -> bool:
    """Beside a column of totals, "R1" and "R2" may be results, or the rounds of one. The answer is among `told`."""
    heading = source.headings[columns[0]]
    if heads_day(heading) or re.sub(r"\d", "", squeezed(heading)) in _MATCHES:
        return False
    if "points" in source.columns and "played_at" in source.columns:
        return True
    for column in source.spare:
        if column == source.columns.get("points") or (is_total(source.headings[column]) and column > columns[-1]):
            source.ask_about(column, "csv.ask.rounds", ("points", "ignore"))
            break
    return "points" in source.told.values()


def read_result_columns(source: Source, columns: list[int]) -> None:
    names = _names_column(source)
    source.columns = {name: column for name, column in source.columns.items() if column != names}
    source.leave_out([*columns, names, *(one for one in source.spare if is_total(source.headings[one]))])
    above: dict[str, str] = {}
    games: dict[int, str] = {}
    tables: dict[tuple[str, ...], list[PageRow]] = defaultdict(list)
    for row in source.fitting_rows():
        cells = {column: row[column] for column in columns if not is_away(row[column])}
        if (
            is_total(row[names])
            or is_other(row[names])
            or source.has_total(row)
            or (not row[names] and row is source.rows[-1])
        ):
            source.skip(row, "csv.totals_skipped")
        elif any(map(is_score, cells.values())):
            source.carry(row, above)
            tables[tuple(above.get(name, "") for name in ("played_at", "game", "table"))].append(row)
        elif any(cell in source.games for cell in cells.values()):
            games = cells
        elif cells or not row[names] or is_day(row[names]) or row[names] in source.games:
            source.take_heading_row(row, above)
    if not tables:
        raise BadFile([source.problem("csv.no_results")])
    results = []
    for (day, game, _), rows in tables.items():
        for column in columns:
            game = games.get(column, game)
            if scores := [Score(row[names], row[column], row, column) for row in rows if not is_away(row[column])]:
                heading = source.headings[column]
                about = {
                    "played_at": source.day_of(heading if heads_day(heading) else day, source.header),
                    "game": source.game_of(game),
                }
                results.append(ScoredResult(about, source.games.get(about["game"]), scores))
    read_scores(source, results)
