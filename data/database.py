"""The SQLite file: one writer at a time, and readers that see only commits."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite
from filelock import BaseFileLock

from data.startup import OWE_SCRUB, SCRUB, SCRUB_OWED, claim, prepare
from engine.refusal import Refusal

Parameters = Sequence[Any] | Mapping[str, Any]
BUSY_SECONDS = 2.0
REWRITTEN_AT_ONCE = 8 * 2**20  # A larger file would keep moves waiting, so it is rewritten when nobody plays.
PAGES_AT_ONCE = 128
_STEPS_BETWEEN_LOOKS = 10_000
_PROBE_BYTES = 256 * 1024
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "storage.locked",
    sqlite3.SQLITE_LOCKED: "storage.locked",
    sqlite3.SQLITE_FULL: "storage.full",
    sqlite3.SQLITE_IOERR: "storage.failed",
    sqlite3.SQLITE_READONLY: "storage.failed",
    sqlite3.SQLITE_CANTOPEN: "storage.failed",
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


def owe_scrub(tx: Transaction) -> None:
    """Say that this transaction deletes something of which no trace may stay. `Database.scrub` follows its commit."""
    tx.queue(OWE_SCRUB)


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
        self._log_holds_remains = True  # A stop may have come between a deletion and its scrub.
        self.on_commit: Callable[[], None] = lambda: None
        self.on_refusal: Callable[[str], None] = lambda cause: None

    @classmethod
    async def open(cls, path: Path) -> Self:
        lock = claim(path)
        try:
            await asyncio.to_thread(prepare, path)
            writer = await _connect(path, "foreign_keys = ON", "synchronous = FULL", "secure_delete = ON")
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
                if code not in _TROUBLES:
                    raise
                self.on_refusal(str(error))
                raise StorageTrouble(_TROUBLES[code]) from error
            self.on_commit()

    @asynccontextmanager
    async def _without_waiting(self) -> AsyncIterator[aiosqlite.Connection]:
        """The writer's turn, for upkeep that gives way at once to other connections, so that no move queues long."""
        async with self._turn:
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 0")
            try:
                yield self._writer
            finally:
                await self._writer.rollback()
                await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000)}")

    async def takes_writes(self) -> bool:
        """Tries one that is larger than a move. A full disk may still take a write that needs no new page."""
        try:
            async with self._without_waiting() as writer:
                await writer.executescript(
                    f"BEGIN IMMEDIATE; INSERT INTO notes VALUES ('probe', hex(zeroblob({_PROBE_BYTES // 2})));"
                    " DELETE FROM notes WHERE name = 'probe'; COMMIT;"
                )
        except sqlite3.Error:
            return False
        return True

    async def shrink(self) -> None:
        """Give free pages back to the system, a few at a time. The file gets shorter when the log is next emptied."""
        while await self.value("SELECT freelist_count AND auto_vacuum FROM pragma_freelist_count, pragma_auto_vacuum"):
            try:
                async with self._without_waiting() as writer:
                    await writer.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_ONCE})")
            except sqlite3.OperationalError:
                return
            self._log_holds_remains = True

    async def scrub(self, is_quiet: Callable[[], bool] | None = None) -> None:
        """Remove the remains of deleted rows from the files. What cannot be done now is done later.

        SQLite zeroes what it deletes, but a row that it once moved can have left a copy in a page's unused middle.
        Only rewriting the file is sure to remove that. A large one is rewritten only for as long as it `is_quiet`,
        which is asked from another thread.
        """
        with suppress(sqlite3.OperationalError):
            async with self._without_waiting() as writer:
                sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                if await Reader(writer).value(sql) <= REWRITTEN_AT_ONCE:
                    await writer.executescript(SCRUB)
                elif is_quiet is not None:
                    await writer.set_progress_handler(lambda: not is_quiet(), _STEPS_BETWEEN_LOOKS)
                    try:
                        await writer.executescript(SCRUB)
                    finally:
                        await writer.set_progress_handler(lambda: False, 0)
        self._log_holds_remains = True
        await self.empty_log()

    async def owes_scrub(self) -> bool:
        return bool(await self.value(SCRUB_OWED))

    async def empty_log(self) -> None:
        """The write-ahead log keeps old versions of pages, and cannot be emptied while a backup or a worker reads."""
        if self._log_holds_remains:
            with suppress(sqlite3.OperationalError):
                async with self._without_waiting() as writer:
                    self._log_holds_remains = bool(await Reader(writer).value("PRAGMA wal_checkpoint(TRUNCATE)"))
