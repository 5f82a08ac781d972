"""Reading a club's sheet, and writing its results in one line each."""

from datetime import UTC, datetime

import pytest

from engine.league.csv.contents import Contents
from engine.league.csv.lines import ImportHints
from engine.league.csv.problems import BadFile
from engine.league.csv.sheet import read_sheet
from render.language import LANGUAGES, Words
from render.league.csv.report import game_names, remark_line
from render.plain import plain

NOW = 1_800_000_000


def read(content, **answers):
    content = content.encode() if isinstance(content, str) else content
    sheet = read_sheet(content, Contents(), ImportHints(None, None, game_names(), answers), NOW)
    worded(sheet.warnings)
    return sheet


def worded(remarks):
    for remark in remarks:
        assert len({remark_line(remark, Words(language), plain) for language in LANGUAGES}) == len(LANGUAGES)


def results(content, **answers):
    """Like "03-07 tichu 1 Ann+Bob 1000, 2 Cho+Dee 600"."""
    sheet, lines = read(content, **answers), []
    for entry in sheet.entries:
        result = entry.filed.result
        sides = sorted(
            f"{side.place} {'+'.join(sorted(sheet.names[one] for one in side.players))}"
            + ("" if side.points is None else f" {side.points}")
            for side in result.sides
        )
        day = "?" if entry.undated else f"{datetime.fromtimestamp(result.played_at, UTC):%m-%d}"
        lines.append(f"{day} {result.game} {', '.join(sides)}")
    return lines


def warnings(content, **answers):
    return [(one.worksheet or one.row, one.reason.removeprefix("csv.")) for one in read(content, **answers).warnings]


def refusal(content, **answers):
    with pytest.raises(BadFile) as caught:
        read(content, **answers)
    worded(caught.value.problems)
    return caught.value


def fault(content, **answers):
    first = refusal(content, **answers).problems[0]
    return first.row, first.column, first.reason.rpartition(".")[2]
