"""The SQLite file: one writer at a time, and readers that see only commits."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from data.schema import DatabaseUnusable, migrate
from engine.refusal import Refusal

Parameters = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 2.0
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "storage.locked",
    sqlite3.SQLITE_LOCKED: "storage.locked",
    sqlite3.SQLITE_FULL: "storage.full",
    sqlite3.SQLITE_IOERR: "storage.failed",
    sqlite3.SQLITE_READONLY: "storage.failed",
}


class StorageTrouble(Refusal):
    """Nothing was stored, because the database is locked, full or failing."""


class _Batch(list[tuple[str, Parameters]]):
    """Statements that go to the connection's thread together."""


class _Connection(sqlite3.Connection):
    """Takes a batch in place of parameters. Under load, a trip to its thread and back costs more than the SQL does."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if not isinstance(parameters, _Batch):
            return super().execute(sql, parameters)
        for statement in parameters:
            cursor = super().execute(*statement)
        return cursor


class Reader:
    """Runs queries. Store functions that only read take one of these: the database, or a transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def row(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        rows = await self.rows(sql, parameters)
        return rows[0] if rows else None

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        row = await self.row(sql, parameters)
        return None if row is None else row[0]


class Transaction(Reader):
    """The writer's connection, inside `Database.writing`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self._queued = _Batch([("BEGIN IMMEDIATE", ())])

    def queue(self, sql: str, parameters: Parameters = ()) -> None:
        """Run this just before the next statement or the commit, which raises any error that it causes."""
        self._queued.append((sql, parameters))

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        self.queue(sql, parameters)
        batch, self._queued = self._queued, _Batch()
        return list(await self._connection.execute_fetchall("", batch))

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self.rows(sql, parameters)

    async def run_many(self, sql: str, batch: Sequence[Parameters]) -> None:
        if batch:
            await self.run(sql, batch[0])
            await self._connection.executemany(sql, batch[1:])


def claim(path: Path) -> BaseFileLock:
    """Take the lock that keeps a second bot off this database. The system frees it if the process dies."""
    lock = FileLock(f"{path}.lock", thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise DatabaseUnusable(f"Another hanpan is using {path}. Stop it first.") from None
    except OSError as error:
        raise DatabaseUnusable(f"Cannot write beside {path}: {error.strerror}.") from error
    return lock


async def _connect(path: Path, *pragmas: str) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS, factory=_Connection)
    connection.row_factory = sqlite3.Row
    for pragma in pragmas:
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection


class Database(Reader):
    """An open, migrated database that this process alone uses."""

    def __init__(
        self, path: Path, lock: BaseFileLock, reader: aiosqlite.Connection, writer: aiosqlite.Connection
    ) -> None:
        super().__init__(reader)
        self.path = path
        self._file_lock = lock
        self._writer = writer
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        lock = claim(path)
        try:
            await asyncio.to_thread(migrate, path)
            writer = await _connect(path, "foreign_keys = ON", "synchronous = FULL", "secure_delete = FAST")
            return cls(path, lock, await _connect(path, "query_only = ON"), writer)
        except BaseException:
            lock.release()
            raise

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()
            await self._writer.close()
        self._file_lock.release()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Transaction]:
        """Wait for the other writers, then commit everything done inside, or none of it."""
        async with self._turn:
            try:
                transaction = Transaction(self._writer)
                yield transaction
                await transaction.run("COMMIT")
            except BaseException as error:
                await self._writer.rollback()
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code in _TROUBLES:
                    raise StorageTrouble(_TROUBLES[code]) from error
                raise
