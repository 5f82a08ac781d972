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
from data.league.csv.export import export
from data.league.csv.importing import accept, carry_out, import_upload, plan_import, prepare_import
from data.league.csv.steps import finish_import
from data.league.privacy import erase_person
from data.league.ranking_store import games_of
from data.league.results import add_result
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import STEP_PLAYERS, Choices
from engine.league.csv.problems import BadFile
from engine.league.filed import Filed
from engine.league.league import the_bot
from engine.league.result import Result, party, with_places
from engine.refusal import Refusal
from tests.data.league.stored_league import BOSS, NOW, all_results, open_league

NEW, CORRECTED = largest_file(1, 7, 20_000), largest_file(1, 9, 20_000)
RESULTS = NEW.count(b"\n") // 2
HEADER = "result_id,played_at,game,player,discord_id,points,status\n"


def prepared(stored, content):
    return prepare_import(stored.db.path, stored.league, content, ImportHints(), NOW, Choices(correct_conflicts=True))


async def begin(stored, content):
    await stored.do(accept, BOSS, prepared(stored, content))


async def test_steps_give_what_one_transaction_gives_and_let_other_writers_in(stored, tmp_path):
    async with open_league(tmp_path / "other.db") as other:
        for content in (NEW, CORRECTED):
            plan = plan_import(other.db.path, other.league, content, ImportHints(), NOW)
            await other.do(carry_out, BOSS, plan, Choices(correct_conflicts=True))
            task = asyncio.create_task(import_upload(stored.db, stored.league, BOSS, prepared(stored, content), 0))
            lines = []
            while not task.done():
                async with stored.db.writing() as tx:
                    lines.append(await tx.value("SELECT count(*) FROM league_audit"))
            await task

            assert 0 < max(map(int.__sub__, lines[1:], lines)) <= STEP_PLAYERS // 2
            for what in ("results", "tables", "audit"):
                assert export(stored.db.path, stored.league, what) == export(other.db.path, other.league, what)


async def test_nobody_reads_or_changes_a_part_of_an_import(stored):
    await begin(stored, NEW)

    with pytest.raises(Refusal, match="importing"):
        export(stored.db.path, stored.league, "results")
    assert await stored.refused(reports.void, BOSS, 1, "slip") == "importing"
    with pytest.raises(Refusal, match="importing"):
        async with stored.db.writing() as tx:
            await erase_person(tx, BOSS.user_id)
    table = (
        await stored.ranking_store.rankings(stored.league.id, *await games_of(stored.db, stored.league.id))
    ).standings()
    assert sum(row.tally.played for row in table.rows) == 2 * RESULTS


async def test_a_match_that_ends_meanwhile_is_filed_and_its_player_is_not_doubled(stored, monkeypatch):
    monkeypatch.setattr("engine.league.csv.plan.STEP_PLAYERS", 1)
    rows = "1,2026-03-07,gostop,x,,7,\n1,,,y,,-7,\n2,2026-03-08,gostop,New,id:55,3,\n2,,,z,,-3,\n"
    await begin(stored, (HEADER + rows).encode())
    seated = [await stored.do(players.member, user_id, name) for user_id, name in ((55, "New"), (56, "Other"))]
    sides = with_places([party(seated[:1], 10), party(seated[1:], -10)])
    await stored.do(add_result, the_bot(NOW), Filed(Result("gostop", NOW, sides)))

    assert await stored.nets("gostop") == {"x": 7, "y": -7, "New": 13, "z": -3, "Other": -10}


KILLED = """
import asyncio, os, signal, sys
from pathlib import Path
from data.database import Database
from data.league.csv import importing, steps
from data.league.store import find_league
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from engine.league.league import the_bot

async def main(path, content, last):
    db, written, write = await Database.open(path), [], steps.write_step
    async def dying(*arguments):
        written.append(await write(*arguments))
        if len(written) == last:
            os.kill(os.getpid(), signal.SIGKILL)
    steps.write_step = importing.write_step = dying
    league = await find_league(db, 100)
    plan = importing.prepare_import(path, league, content, ImportHints(), 2**31, Choices(True))
    await importing.import_upload(db, league, the_bot(0), plan, 0)

asyncio.run(main(Path(sys.argv[1]), sys.stdin.buffer.read(), int(sys.argv[2])))
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
@pytest.mark.parametrize(("step", "points"), [(1, 7), (3, 9)])
async def test_a_kill_leaves_all_of_an_import_or_none(tmp_path, step, points):
    path = tmp_path / "killed.db"
    async with open_league(path) as stored:
        await import_upload(stored.db, stored.league, BOSS, prepared(stored, NEW), 0)
    command, root = [sys.executable, "-c", KILLED, path, str(step)], Path(__file__).parents[4]
    killed = await asyncio.to_thread(subprocess.run, command, input=CORRECTED, cwd=root)
    assert killed.returncode == -signal.SIGKILL

    db = await Database.open(path)
    try:
        await finish_import(db, stored.league.id)
        results = await all_results(db, stored.league.id)
    finally:
        await db.close()
    assert [filed.result.sides[0].points for filed in results] == [points] * RESULTS


@pytest.mark.parametrize(
    ("date", "refused"), [("2026-05-29 20:00", False), ("2026-05-29 21:00", True), ("2062-03-07", True)]
)
async def test_a_date_more_than_a_day_ahead_is_an_error(stored, date, refused):
    content = f"{HEADER}1,,gostop,x,,7,\n1,{date},,y,,-7,\n".encode()
    if not refused:
        assert prepared(stored, content).added == 1
        return
    with pytest.raises(BadFile) as bad:
        prepared(stored, content)
    assert [(one.reason, one.row, one.column) for one in bad.value.problems] == [("csv.future", 3, "played_at")]
