"""Standings that a club has worked out itself, which stand beside its results or in their place."""

from dataclasses import replace

from engine.league.csv.columns import positions
from engine.league.csv.layouts.cells import is_numeric, is_total
from engine.league.csv.layouts.header import Block
from engine.league.csv.layouts.headings import is_tally
from engine.league.csv.layouts.source import Source
from engine.league.csv.pages import PageRow


def is_summary(source: Source) -> bool:
    """Standings count each player's matches, and a cross table has the same names down and across."""
    if source.is_dated or "result_id" in source.told.values() or source.ours or not source.rows:
        return False
    if "player" in source.columns:
        names = source.sample(source.columns["player"])
        tallies = (column for column, heading in enumerate(source.headings) if is_tally(heading))
        if len(set(names)) == len(names) and any(source.mostly(column, is_numeric) for column in tallies):
            return True
    return len(source.sample(0)) > 2 and set(source.sample(0)) <= set(source.headings[1:])


def before_summary(block: Block) -> Block | None:
    """The columns before an empty one, if what follows it is headed as standings are."""
    headings = block.header.cells
    for gap in (column for column in range(3, len(headings)) if not headings[column] and headings[column - 1]):
        left, right = positions(headings[:gap], of_club=True), positions(headings[gap:], of_club=True)
        summed = "player" not in left or any(is_total(one) or is_tally(one) for one in headings[gap:])
        if "player" in right and "played_at" not in right and summed and not any(row[gap] for row in block.rows):
            rows = [replace(row, cells=row.cells[:gap]) for row in block.rows if any(row.cells[:gap])]
            return Block(block.titles, PageRow(block.header.number, headings[:gap]), rows)
    return None
