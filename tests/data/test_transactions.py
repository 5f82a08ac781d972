"""Statements that are queued belong to their transaction as much as those that are run."""

import sqlite3

import pytest

from data.database import Database

NOTE = "INSERT INTO notes VALUES (?, '')"


@pytest.fixture
async def db(tmp_path):
    opened = await Database.open(tmp_path / "hanpan.db")
    yield opened
    await opened.close()


async def test_a_commit_waits_for_the_disk(db):
    async with db.writing() as tx:
        assert await tx.value("PRAGMA synchronous") == 2, "FULL"


async def test_a_queued_statement_is_seen_by_the_next_and_by_readers_only_once_committed(db):
    count = "SELECT count(*) FROM notes"
    async with db.writing() as tx:
        tx.queue(NOTE, ("a",))
        await tx.run_many(NOTE, [("b",), ("c",)])
        assert (await tx.value(count), await db.value(count)) == (3, 0)
        tx.queue(NOTE, ("d",))
    assert await db.value(count) == 4


async def test_a_queued_statement_that_fails_undoes_the_whole_transaction(db):
    with pytest.raises(sqlite3.IntegrityError):
        async with db.writing() as tx:
            for name in "abb":
                tx.queue(NOTE, (name,))
    async with db.writing() as tx:
        tx.queue(NOTE, ("c",))
    assert [row["name"] for row in await db.rows("SELECT name FROM notes")] == ["c"]
