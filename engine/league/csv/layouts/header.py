"""Finding the header among titles and remarks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.csv_text import BadQuotes, CsvText
from engine.league.csv.columns import column_called, is_our_header, positions, squeezed
from engine.league.csv.formulas import unguarded
from engine.league.csv.layouts.cells import heads_day, is_date, is_day, is_numeric, is_total
from engine.league.csv.layouts.headings import is_known, is_other, is_tally
from engine.league.csv.pages import Page, PageRow
from engine.league.csv.problems import bad_file
from engine.league.names import find_game

MOST_COLUMNS = 500
_HEADER_WITHIN = 50
_DIGIT = re.compile(r"\d")
_DATE_PARTS = (("year", "년", "연도", "jahr"), ("month", "월", "monat"), ("day", "일", "tag"))
_FORCED_TEXT = re.compile(r'="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Block:
    """A header, the rows under it, and the cells of the titles above it."""

    titles: list[str]
    header: PageRow
    rows: list[PageRow]


def _known(cells: Sequence[str]) -> int:
    return sum(is_known(cell) for cell in cells[:MOST_COLUMNS] if cell)


def _is_words(cells: Sequence[str]) -> bool:
    return not any(is_numeric(cell) or is_date(cell) for cell in cells[:MOST_COLUMNS] if cell)


def _lists_days(cells: list[str]) -> bool:
    """Whether it is a header with a column for each day."""
    rest = [one for one in cells[1:MOST_COLUMNS] if one and not (is_known(one) or is_total(one) or is_other(one))]
    words = [cell for cell in rest if not heads_day(cell)]
    if len(words) == len(rest) or is_day(cells[0]) or not _is_words(words):
        return False
    return "player" in positions(cells[:MOST_COLUMNS], of_club=True) or (len(rest) > 1 and all(map(is_day, rest)))


def _merit(cells: list[str]) -> int:
    filled, known = [cell for cell in cells[:MOST_COLUMNS] if cell], _known(cells)
    if _lists_days(cells):
        return 2 * known + len(filled)
    if len(filled) < 2 or (known < 3 and not _is_words(filled)) or any(map(is_date, filled)):
        return 0
    if len(filled) == 2 and find_game(filled[1]):  # "Game: Tichu"
        return 0
    return 2 * known + len(filled) if known or len(cells) > 2 else 0


def _header_among(lines: Sequence[list[str]]) -> int | None:
    """The first with an export's columns, or else the likeliest."""
    ours = next((index for index, cells in enumerate(lines) if is_our_header(cells[:MOST_COLUMNS])), None)
    if ours is not None:
        return ours
    merits: list[int] = []
    widest, dates, dated = 0, set[int](), 0
    for cells in lines:
        width = sum(map(bool, cells))
        if width > 2 and any(is_day(cells[column]) for column in dates if column < len(cells)):
            dated += 1
            if dated > 1 or sum(map(is_numeric, cells[:MOST_COLUMNS])) > 1:
                break  # The results have begun. A header further down has more players, or is that of the standings.
        # "1st, 2nd, 3rd" are headings, unless they stand under a header themselves.
        merits.append(_merit(cells) if width > widest or _is_words(cells) else 0)
        if merits[-1]:
            widest = max(widest, width)
            dates.update(positions(cells[:MOST_COLUMNS], of_club=True).get("played_at", ()))
    return merits.index(max(merits)) if any(merits) else None


def csv_page(text: str) -> Page:
    """The header settles the separator."""
    if not text.strip():
        raise bad_file("csv.empty")
    source = CsvText(text)
    lines = list(source.headings())
    if (found := _header_among([line.cells for line in lines])) is None:
        raise bad_file("csv.no_header")
    header = lines[found]
    above = [(line.row, line.cells) for line in lines[:found] if line.separator == header.separator]
    try:
        records = above + source.records(header)
    except BadQuotes as error:
        raise bad_file("csv.bad_quotes", error.row) from None
    return Page("", [PageRow(number, cells) for number, cells in records if any(cells)])


def _text(cell: str) -> str:
    if not cell.startswith(("=", "'")):
        return cell
    forced = _FORCED_TEXT.fullmatch(cell)
    return forced[1] if forced else unguarded(cell)


def _joined(upper: PageRow, lower: PageRow) -> PageRow | None:
    """A header in two rows, where "Team A" spans "Player 1", "Player 2" and "Score"."""
    columns = range(max(len(upper.cells), len(lower.cells)))
    spans = any(lower[column] and not upper[column] for column in columns)
    if lower.number != upper.number + 1 or not spans or sum(map(bool, upper.cells)) < 2:
        return None
    dates = positions(upper.cells, of_club=True).get("played_at", [])
    undated = any(lower[column] in ("", upper[column]) for column in dates)
    known = [cell.casefold() for cell in lower.cells if cell and is_known(cell)]
    if not (_is_words(upper.cells) and _is_words(lower.cells) and (undated or len(set(known)) < len(known))):
        return None
    cells, over = [], ""
    for column in columns:
        below = lower[column]
        over = upper[column] or (over if below else "")
        alone = below == over or column_called(below) in ("played_at", "game", "note", "winner", "result_id")
        cells.append(below if alone else f"{over} {below}".strip())
    return PageRow(lower.number, cells)


def blocks_of(page: Page) -> Iterator[Block]:
    """None if no row is a header. A header further down, say with other players, begins another."""
    rows = [replace(row, cells=[_text(cell) for cell in row.cells]) for row in page.rows if not _is_comment(row)]
    if (found := _header_among([row.cells for row in rows[:_HEADER_WITHIN]])) is None:
        return
    first = last = found
    header, ours = rows[found], is_our_header(rows[found].cells[:MOST_COLUMNS])
    if len(header.cells) > MOST_COLUMNS and any(header.cells[MOST_COLUMNS:]):
        raise bad_file("csv.too_many_columns", header.number, most=MOST_COLUMNS)
    anchor = next(iter(positions(header.cells[:MOST_COLUMNS], of_club=True).get("played_at", ())), None)
    if not ours:
        if found + 1 < len(rows) and (joined := _joined(header, rows[found + 1])):
            header, last = joined, found + 1
        elif found and (joined := _joined(rows[found - 1], header)):
            header, first = joined, found - 1
    titles = [cell for row in rows[:first] for cell in row.cells[:MOST_COLUMNS] if cell]
    block, repeats = Block(titles, header, []), [row.cells for row in rows[first : last + 1]]
    for row in rows[last + 1 :]:
        if row.cells in repeats:
            continue
        if anchor is not None and (row[anchor] == header[anchor] or (not ours and _heads_standings(row.cells))):
            if not ours:
                yield block
                block, repeats = Block(titles, PageRow(row.number, row.cells[:MOST_COLUMNS]), []), [row.cells]
        else:
            block.rows.append(row)
    yield block


def _heads_standings(cells: list[str]) -> bool:
    if _DIGIT.search("".join(cells)):
        return False
    summed = any(is_total(cell) or is_tally(cell) for cell in cells[:MOST_COLUMNS] if cell)
    return summed and "player" in positions(cells[:MOST_COLUMNS], of_club=True)


def with_whole_dates(block: Block) -> Block:
    """A month and a day in columns of their own, perhaps with a year, become a column of dates."""
    headings = [squeezed(cell) for cell in block.header.cells]
    year, month, day = (next((headings.index(one) for one in words if one in headings), None) for words in _DATE_PARTS)
    if month is None or day is None or not all(row[day].isdecimal() for row in block.rows[:1]):
        return block
    above = dict.fromkeys((year, month), "")
    rows = []
    for row in block.rows:
        above |= {column: row[column].rstrip("년월") for column in above if row[column]}
        if row[day].isdecimal():
            numbers = f"{above[month]}월 {row[day]}일" if above[month].isdecimal() else f"{row[day]} {above[month]}"
            date = f"{above[year]}년 {numbers}" if above[year] and "월" in numbers else f"{numbers} {above[year]}"
            row = replace(row, cells=[*row.cells[:day], date.strip(), *row.cells[day + 1 :]])
        rows.append(row)
    return replace(block, rows=rows)


def _is_comment(row: PageRow) -> bool:
    return row.cells[0].startswith(("# ", "```")) and not any(row.cells[1:])
