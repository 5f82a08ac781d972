"""A packed match reads as it did before, and the file gets smaller, whenever the bot is stopped."""

import asyncio
import lzma
import signal
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from benchmarks.storage import begin_match, play_match
from cogs.kit.config import ROOT
from data import privacy, removals, server_deletion
from data.database import Database
from data.filing import file_match
from data.tables import history, packing, packing_backlog
from data.tables.store import TableStore
from engine.games import all_games
from engine.record import verify
from engine.table.clock import Clock
from engine.table.table import DAY, LIVE, Visitor
from tests.stub.seeding import server_id, user_id

NOW = datetime(2027, 1, 1, tzinfo=UTC)
RELEASED = Path(__file__).parents[1] / "formats" / "0.1.0" / "hanpan.db.xz"
# Packs a database, and is killed as its so-manyth commit begins or just after it.
KILLED = """
import asyncio, os, signal, sys
from pathlib import Path
from data.database import Database, Transaction
from data.tables import packing_backlog

run, left = Transaction.run, int(sys.argv[2])

def count():
    global left
    if (left := left - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)

async def run_or_die(tx, sql, parameters=()):
    if sql == "COMMIT":
        await run(tx, "SELECT 1")
        count()
    await run(tx, sql, parameters)
    if sql == "COMMIT":
        count()

async def main():
    await packing_backlog.work_off(db := await Database.open(Path(sys.argv[1])))
    await db.close()

Transaction.run = run_or_die
asyncio.run(main())
"""


@asynccontextmanager
async def opened(path):
    db = await Database.open(path)
    try:
        yield TableStore(db, Clock(lambda: NOW, 0, 5), file_match)
    finally:
        await db.close()


@pytest.fixture
async def store(tmp_path):
    async with opened(tmp_path / "hanpan.db") as store:
        yield store


async def finished(store, key="football", pace=LIVE):
    table_id = await begin_match(store, all_games()[key], pace, 0, Random(1))
    await play_match(store, table_id, [], Random(1))
    return table_id


async def everything(store, table_id):
    match, db = await store.load(table_id), store.db
    return {
        "table": (match.table, match.snapshot),
        "steps": await history.steps_of(db, match),
        "record": await history.record_of(db, match, ("",) * len(match.table.players)),
        "frames": [await history.frame_of(db, match, at) for at in (0, 1, 125, 126, 127, 10**6)],
        "so far": [await history.public_events(db, table_id, deal) for deal in (0, 2)],
        "deals": await history.deal_results(db, match),
        "export": [await privacy.export_person(store, player.user_id) for player in match.table.people()[:1]],
    }


async def is_packed(db):
    rows = "SELECT 1 FROM moves JOIN tables ON id = table_id WHERE NOT open UNION ALL SELECT 1 FROM packing_backlog"
    return not await db.rows(f"{rows} UNION ALL SELECT 1 FROM tables WHERE NOT open AND snapshot != ''")


@pytest.mark.parametrize(("key", "pace"), [("football", LIVE), ("gostop", DAY)])
async def test_a_packed_match_reads_as_before_and_verifies(store, key, pace):
    table_id = await finished(store, key, pace)
    before = await everything(store, table_id)

    await packing_backlog.work_off(store.db)

    assert await is_packed(store.db)
    assert await everything(store, table_id) == before
    assert verify(before["record"]).moves


@pytest.mark.parametrize("lines", [3, 4, 7])
async def test_a_match_may_end_anywhere_in_a_part(store, monkeypatch, lines):
    for module in (packing, packing_backlog):
        monkeypatch.setattr(module, "LINES_IN_A_PART", lines)
    match = await store.load(await finished(store, pace=DAY))
    before = await history.steps_of(store.db, match)
    await packing_backlog.work_off(store.db)
    assert await history.steps_of(store.db, match) == before


async def test_the_last_releases_matches_are_packed_and_its_file_shrinks(tmp_path):
    (path := tmp_path / "hanpan.db").write_bytes(lzma.decompress(RELEASED.read_bytes()))
    async with opened(path) as store:
        ids = [row[0] for row in await store.db.rows("SELECT id FROM tables WHERE NOT open AND snapshot NOT NULL")]
        ids = [one for one in ids if not (await store.load(one)).table.sealed]
        before = [await everything(store, one) for one in ids]
        await store.db.scrub()
        size = path.stat().st_size

        await packing_backlog.work_off(store.db)
        await store.db.empty_log()

        assert ids
        assert await is_packed(store.db)
        assert [await everything(store, one) for one in ids] == before
        assert path.stat().st_size < size
        assert await store.db.value("PRAGMA freelist_count") == 0


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs kill -9")
async def test_a_kill_before_or_after_any_commit_loses_nothing(tmp_path):
    async with opened(path := tmp_path / "hanpan.db") as store:
        before = await everything(store, table_id := await finished(store))
    assert packing_backlog.ROWS_AT_ONCE < len(before["steps"]) < 2 * packing_backlog.ROWS_AT_ONCE

    for moment in range(1, 7):
        (copy := tmp_path / f"killed-{moment}.db").write_bytes(path.read_bytes())
        command = [sys.executable, "-c", KILLED, str(copy), str(moment)]
        assert await asyncio.to_thread(subprocess.call, command, cwd=ROOT) == -signal.SIGKILL
        async with opened(copy) as store:
            assert await everything(store, table_id) == before
            await packing_backlog.work_off(store.db)
            assert await is_packed(store.db)
            assert await everything(store, table_id) == before
            assert await store.db.value("PRAGMA integrity_check") == "ok"


async def test_a_change_while_a_match_is_being_packed_is_kept(store, monkeypatch):
    table_id, listed_rows = await finished(store, pace=DAY), history.listed_rows

    async def erase_meanwhile(db, table_id):
        monkeypatch.setattr(history, "listed_rows", listed_rows)
        await privacy.erase_person(store, user_id(0, 0))
        return await listed_rows(db, table_id)

    monkeypatch.setattr(history, "listed_rows", erase_meanwhile)
    await packing_backlog.work_off(store.db)

    assert await is_packed(store.db)
    assert (await store.load(table_id)).table.member_ids() == {user_id(0, 1)}


async def test_a_packed_match_takes_a_rematch_and_an_erasure_and_goes_with_its_server(store):
    table_id = await finished(store, pace=DAY)
    await packing_backlog.work_off(store.db)
    packed = await store.db.value("SELECT packed FROM tables")
    assert b"Player" not in lzma.decompress(packed[packed.index(b"\xfd7zXZ") :])

    await store.rematch(table_id, Visitor(user_id(0, 1), "", "en", 1))
    await privacy.erase_person(store, user_id(0, 0))
    before = await everything(store, table_id)
    await packing_backlog.work_off(store.db)

    assert await is_packed(store.db)
    assert await everything(store, table_id) == before
    assert str(user_id(0, 0)).encode() not in store.db.path.read_bytes()
    await removals.note_removal(store, server_id(0))
    await server_deletion.delete_server(store.db, server_id(0))
    assert not await store.db.rows("SELECT 1 FROM tables")


@pytest.mark.parametrize("damage", ["snapshot = x'00'", "events = '[{'", "number = 5000"])
async def test_a_damaged_match_stays_as_it_is_and_holds_up_no_other(store, damage):
    damaged, sound = await finished(store, pace=DAY), await finished(store, pace=DAY)
    with closing(sqlite3.connect(store.db.path, isolation_level=None)) as other:
        other.execute(f"UPDATE moves SET {damage} WHERE table_id = ? AND number = 3", (damaged,))

    await packing_backlog.work_off(store.db)

    assert [row[0] for row in await store.db.rows("SELECT id FROM tables WHERE packed NOT NULL")] == [sound]
    assert await store.db.value("SELECT count(*) FROM moves") == (await store.load(damaged)).table.move_number + 1
