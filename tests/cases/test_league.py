import hashlib
import os
from pathlib import Path

import pytest

from data.database import Database
from data.league.csv.export import export
from data.league.csv.importing import carry_out, plan_import
from data.league.ranking_store import RankingStore
from data.league.store import default_league
from engine.league.csv.contents import Contents
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from engine.league.csv.sheet import read_sheet
from engine.league.csv.standings_rows import rows_of, standings_of
from engine.league.filed import ResultState
from engine.league.league import the_bot
from tests.cases.loading import ROOT

NOW = 2_000_000_000
SAMPLE_DIGEST = "87e667831797fe50"
# Player, won, drawn, lost, net and mu, in order of rank.
SAMPLE_TABLES = {
    "tichu": [
        ("달토끼", 4, 0, 1, -90, 1537.73),
        ("Otter", 3, 1, 1, 1210, 1535.30),
        ("Pixel", 3, 1, 1, -240, 1513.97),
        ("솔방울", 3, 0, 2, -600, 1519.54),
        ("호랑이", 2, 0, 3, 570, 1496.80),
        ("Maple", 1, 1, 3, 210, 1486.03),
        ("Comet", 1, 1, 3, -820, 1466.48),
        ("까치", 1, 0, 4, -460, 1460.46),
    ],
    "gostop": [
        ("호랑이", 2, 0, 2, 6, 1502.72),
        ("달토끼", 1, 1, 2, 6, 1486.81),
        ("까치", 2, 0, 3, 4, 1512.64),
        ("Otter", 1, 1, 3, -4, 1490.36),
        ("Maple", 2, 0, 3, -12, 1507.48),
    ],
}


@pytest.fixture
def content():
    path = Path(os.environ.get("HANPAN_CASES", ROOT.parent / "shared" / "cases")) / "league_results.csv"
    if not path.exists():
        pytest.skip(f"{path} is missing; set HANPAN_CASES")
    return path.read_bytes()


def tables(content):
    sheet = read_sheet(content, Contents(), ImportHints(), NOW)
    results = [entry.filed.result for entry in sheet.entries if entry.filed.state is ResultState.CONFIRMED]
    return {(table.game, table.kind): rows_of(table) for _, table in standings_of(results, sheet.names)}


def test_the_sample_gives_its_worked_tables(content):
    if hashlib.sha256(b"\n".join(content.splitlines())).hexdigest()[:16] != SAMPLE_DIGEST:
        pytest.skip("this is not the file that the tables were worked out for")
    found = {game: rows for (game, _), rows in tables(content).items()}
    for game, expected in SAMPLE_TABLES.items():
        shown = [tuple(row[key] for key in ("player", "won", "drawn", "lost", "net", "mu")) for row in found[game]]
        assert shown == [(*row[:-1], pytest.approx(row[-1], abs=0.011)) for row in expected]
        assert [row["rank"] for row in found[game]] == list(range(1, len(expected) + 1))
    assert [row["match_points"] for row in found["tichu"]] == [8, 7, 7, 6, 4, 3, 3, 2]


async def test_any_file_gives_the_same_tables_read_directly_imported_and_exported(content, tmp_path):
    expected, db = tables(content), await Database.open(tmp_path / "hanpan.db")
    try:
        async with db.writing() as tx:
            league = await default_league(tx, 1)
        plan = plan_import(db.path, league, content, ImportHints(), NOW)
        async with db.writing() as tx:
            await carry_out(tx, league, the_bot(0), plan, Choices())
        for (game, kind), rows in expected.items():
            assert rows_of((await RankingStore(db).rankings(league.id, game)).standings(kind=kind)) == rows
        exported = export(db.path, league, "results")
        assert tables(exported) == expected != {}
        for file in (content, exported):
            assert plan_import(db.path, league, file, ImportHints(), NOW).unchanged == len(plan.new)
    finally:
        await db.close()
