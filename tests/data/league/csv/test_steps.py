"""An import that is written in steps is still all or nothing."""

import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.import_wait import largest_file
from data.database import Database
from data.league import players, reports
from data.league.csv import importing
from data.league.csv.export import export
from data.league.csv.importing import Choices, accept, carry_out, import_upload, plan_import, prepare_import
from data.league.csv.lines import Hints
from data.league.csv.problems import BadFile
from data.league.csv.steps import finish_import
from data.league.leagues import the_bot
from data.league.ledgers import games_of
from data.league.privacy import erase_person
from data.league.results import Filed, add_result
from engine.league.result import Result, party, with_places
from engine.refusal import Refusal
from tests.data.league.office import BOSS, NOW, all_results, open_office

NEW, CORRECTED = largest_file(1, 7, 20_000), largest_file(1, 9, 20_000)
RESULTS = NEW.count(b"\n") // 2
HEADER = "result_id,played_at,game,player,discord_id,points,status\n"


def prepared(office, content):
    return prepare_import(office.db.path, office.league, content, Hints(), NOW, Choices(correct_conflicts=True))


async def begin(office, content):
    await office.do(accept, BOSS, prepared(office, content))


async def test_steps_give_what_one_transaction_gives_and_let_other_writers_in(office, tmp_path):
    async with open_office(tmp_path / "other.db") as other:
        for content in (NEW, CORRECTED):
            plan = plan_import(other.db.path, other.league, content, Hints(), NOW)
            await other.do(carry_out, BOSS, plan, Choices(correct_conflicts=True))
            task = asyncio.create_task(import_upload(office.db, office.league, BOSS, prepared(office, content), 0))
            lines = []
            while not task.done():
                async with office.db.writing() as tx:
                    lines.append(await tx.value("SELECT count(*) FROM league_audit"))
            await task

            assert 0 < max(map(int.__sub__, lines[1:], lines)) <= importing.STEP_PLAYERS // 2
            for what in ("results", "tables", "audit"):
                assert export(office.db.path, office.league, what) == export(other.db.path, other.league, what)


async def test_nobody_reads_or_changes_a_part_of_an_import(office):
    await begin(office, NEW)

    with pytest.raises(Refusal, match="importing"):
        export(office.db.path, office.league, "results")
    assert await office.refused(reports.void, BOSS, 1, "slip") == "importing"
    with pytest.raises(Refusal, match="importing"):
        async with office.db.writing() as tx:
            await erase_person(tx, BOSS.user_id)
    table = (await office.ledgers.ledger(office.league.id, *await games_of(office.db, office.league.id))).standings()
    assert sum(row.tally.played for row in table.rows) == 2 * RESULTS


async def test_a_match_that_ends_meanwhile_is_filed_and_its_player_is_not_doubled(office, monkeypatch):
    monkeypatch.setattr(importing, "STEP_PLAYERS", 1)
    rows = "1,2026-03-07,gostop,x,,7,\n1,,,y,,-7,\n2,2026-03-08,gostop,New,id:55,3,\n2,,,z,,-3,\n"
    await begin(office, (HEADER + rows).encode())
    seated = [await office.do(players.member, user_id, name) for user_id, name in ((55, "New"), (56, "Other"))]
    sides = with_places([party(seated[:1], 10), party(seated[1:], -10)])
    await office.do(add_result, the_bot(NOW), Filed(Result("gostop", NOW, sides)))

    assert await office.nets("gostop") == {"x": 7, "y": -7, "New": 13, "z": -3, "Other": -10}


KILLED = """
import asyncio, os, signal, sys
from pathlib import Path
from data.database import Database
from data.league.csv import importing, steps
from data.league.leagues import find_league, the_bot

async def main(path, content, last):
    db, written, write = await Database.open(path), [], steps.write_step
    async def dying(*arguments):
        written.append(await write(*arguments))
        if len(written) == last:
            os.kill(os.getpid(), signal.SIGKILL)
    steps.write_step = importing.write_step = dying
    league = await find_league(db, 100)
    plan = importing.prepare_import(path, league, content, importing.Hints(), 2**31, importing.Choices(True))
    await importing.import_upload(db, league, the_bot(0), plan, 0)

asyncio.run(main(Path(sys.argv[1]), sys.stdin.buffer.read(), int(sys.argv[2])))
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
@pytest.mark.parametrize(("step", "points"), [(1, 7), (3, 9)])
async def test_a_kill_leaves_all_of_an_import_or_none(tmp_path, step, points):
    path = tmp_path / "killed.db"
    async with open_office(path) as office:
        await import_upload(office.db, office.league, BOSS, prepared(office, NEW), 0)
    command, root = [sys.executable, "-c", KILLED, path, str(step)], Path(__file__).parents[4]
    killed = await asyncio.to_thread(subprocess.run, command, input=CORRECTED, cwd=root)
    assert killed.returncode == -signal.SIGKILL

    db = await Database.open(path)
    try:
        await finish_import(db, office.league.id)
        results = await all_results(db, office.league.id)
    finally:
        await db.close()
    assert [filed.result.sides[0].points for filed in results] == [points] * RESULTS


@pytest.mark.parametrize(
    ("date", "refused"), [("2026-05-29 20:00", False), ("2026-05-29 21:00", True), ("2062-03-07", True)]
)
async def test_a_date_more_than_a_day_ahead_is_an_error(office, date, refused):
    content = f"{HEADER}1,,gostop,x,,7,\n1,{date},,y,,-7,\n".encode()
    if not refused:
        assert prepared(office, content).added == 1
        return
    with pytest.raises(BadFile) as bad:
        prepared(office, content)
    assert [(one.reason, one.row, one.column) for one in bad.value.problems] == [("csv.future", 3, "played_at")]
