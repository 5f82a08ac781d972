import argparse
import json
import os
import subprocess
import sys

import pytest

from cli.league import add_commands
from cogs.kit.config import ROOT
from data.database import claim
from data.league.csv import importing
from tests.engine.league.csv.test_reading import CLEAN


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    (tmp_path / "in.csv").write_bytes(CLEAN.encode("cp949"))

    def run(line):
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        arguments = parser.parse_args(["league", *line.split()])
        return arguments.run(arguments), *capsys.readouterr()

    return run


def test_standings_need_no_database(run, tmp_path):
    code, out, _ = run("standings in.csv --json")
    tables = json.loads(out)
    assert (code, list(tables)) == (0, ["gostop", "tichu"])
    expected = {
        "rank": 1,
        "player": "Ann",
        "played": 1,
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "match_points": 2,
        "net": 1040,
    }
    assert tables["tichu"][0].items() >= expected.items()
    assert [row["rank"] for row in tables["tichu"]] == [1, 1, 3, 3]
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_a_table_lines_up_with_hangul_in_it(run):
    lines = run("standings in.csv --language ko")[1].splitlines()[1:4]
    assert lines[0].startswith("순위  선수")
    assert len({len(line.encode("cp949")) for line in lines}) == 1


def test_errors_go_to_standard_error(run, tmp_path):
    (tmp_path / "bad.csv").write_text(CLEAN.replace("Ann,,7", "Ann,,seven"), encoding="utf-8")
    (tmp_path / "large.csv").write_text(CLEAN + "\n" * 2**21, encoding="utf-8")
    for line, cause in (
        ("standings bad.csv --json", "Row 6, column points: “seven” is not a whole number."),
        ("standings large.csv", "larger than 2 MB"),
        ("standings absent.csv", "absent.csv"),
        ("standings in.csv --encoding klingon", "no encoding"),
        ("export --database absent.db", "no database"),
        ("export --database in.csv", "not a database"),
        ("import in.csv --database new.db", "--server"),
        ("import in.csv --database new.db --server 5 --league cup", "no such league"),
    ):
        code, out, error = run(line)
        assert (code, out) == (1, "")
        assert cause in error


def test_import_previews_then_stores_once_and_export_gives_the_same_standings(run, tmp_path):
    assert "--yes" in run("import in.csv --database h.db --server 5")[1]
    assert not (tmp_path / "h.db").exists()
    assert "2 added" in run("import in.csv --database h.db --server 5 --yes")[1]
    assert "nothing to add" in run("import in.csv --database h.db --yes")[1]

    lock = claim(tmp_path / "h.db")  # As while the bot runs.
    assert run("export --database h.db -o out.csv")[0] == 0
    assert "Stop it first" in run("import in.csv --database h.db --server 6 --yes")[2]
    lock.release()
    assert run("standings out.csv --json") == run("standings in.csv --json")


def test_a_reader_that_stops_early_brings_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed_pipe:
        command = [sys.executable, ROOT / "launch.py", "league", "standings", "-"]
        done = subprocess.run(command, input=CLEAN.encode(), stdout=closed_pipe, stderr=subprocess.PIPE, check=False)

    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("command", ["standings in.csv", "import in.csv --server 1 --database new.db --yes"])
def test_a_date_far_ahead_is_an_error(run, tmp_path, command):
    (tmp_path / "in.csv").write_text(CLEAN.replace("2026-03-07", "2162-03-07"), "utf-8")
    code, out, errors = run(command)
    assert (code, out) == (1, "")
    assert "is in the future" in errors


def test_the_next_command_finishes_an_import_that_was_cut_short(run, tmp_path, monkeypatch):
    async def cut_short(tx, league, actor, plan, choices):
        await importing.accept(tx, league, actor, plan.prepared(choices))

    monkeypatch.setattr("engine.league.csv.plan.STEP_PLAYERS", 1)
    monkeypatch.setattr("cli.league.carry_out", cut_short)
    run("import in.csv --server 1 --database new.db --yes")
    running_bot = claim(tmp_path / "new.db")
    assert "is being imported" in run("export --database new.db")[2]
    running_bot.release()
    assert "Unchanged: 2" in run("import in.csv --database new.db")[1]


def test_a_doubt_names_the_flags_that_settle_it(run, tmp_path):
    (tmp_path / "in.csv").write_text("Name,Puntos\nAnn,7\nBob,-7", "utf-8")
    code, out, errors = run("standings in.csv")
    assert (code, out, "  --column Puntos=points  Points" in errors) == (1, "", True)
    assert "  --game gostop  Go-Stop" in run("standings in.csv --column Puntos=points")[2]
    assert json.loads(run("standings in.csv --column puntos=points --game matgo --json")[1])["gostop"][0]["net"] == 7
