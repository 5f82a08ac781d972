import os
from pathlib import Path

import pytest

from engine.league.csv.standings_rows import rows_of, standings_of
from tests.cases.loading import ROOT
from tests.engine.league.csv.sheets import read

FOLDER = Path(os.environ.get("HANPAN_CASES", ROOT.parent / "shared" / "cases")).parent / "sheets"
TABLES = {
    "row_a_match.csv": (
        "tichu",
        ("match_points", "net"),
        [("Mo", 6, 1710), ("Tam", 2, 490), ("Pia", 2, -750), ("Rex", 2, -1450)],
        [],
    ),
    "column_a_player.csv": (
        "gostop",
        ("net",),
        [("Rex", 19), ("Pia", 4), ("Mo", -8), ("Tam", -15)],
        ["csv.totals_skipped"],
    ),
    "places_only.csv": (
        "dalmuti",
        ("played", "won"),
        [("Mo", 2, 2), ("Pia", 2, 0), ("Rex", 2, 0), ("Tam", 2, 0)],
        ["csv.game_skipped"],
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_sample_gives_its_table(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"{FOLDER / name} is missing; set HANPAN_CASES")
    game, columns, expected, warned = TABLES[name]
    sheet = read((FOLDER / name).read_bytes())
    [(_, table)] = standings_of([entry.filed.result for entry in sheet.entries], sheet.names)
    assert table.game == game
    assert [tuple(row[column] for column in ("player", *columns)) for row in rows_of(table)] == expected
    assert [warning.reason for warning in sheet.warnings] == warned
