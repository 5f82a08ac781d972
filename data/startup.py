"""Getting the database file ready, before anything else uses it."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from data import backups, private_files
from data.health import number_in
from data.schema import DatabaseUnusable, migrations, schema_version, upgrade

log = logging.getLogger(__name__)
OLDEST_SQLITE = (3, 38)
# The note is there while the file may hold remains of someone's deleted data.
OWE_SCRUB = "REPLACE INTO notes VALUES ('scrub_owed', '')"
SCRUB_OWED = "SELECT 1 FROM notes WHERE name = 'scrub_owed'"
SCRUB = "PRAGMA auto_vacuum = INCREMENTAL; VACUUM; DELETE FROM notes WHERE name = 'scrub_owed';"
_LAST_UNSCRUBBED_SCHEMA = 4  # Until then, freed pages kept what they had held.
_INCREMENTAL = 2  # The `auto_vacuum` with which free pages can be given back while the bot runs.
_NUMBERED = "SELECT count(*) FROM sqlite_sequence WHERE seq"  # 0 until there has been a table or a league.


def claim(path: Path) -> BaseFileLock:
    """Take the lock that keeps a second bot off this database. The system frees it if the process dies."""
    lock = FileLock(f"{path}.lock", mode=private_files.FILE_MODE, thread_local=False)
    try:
        private_files.make_folder(path.parent)
        lock.acquire(blocking=False)
    except Timeout:
        raise DatabaseUnusable(f"Another hanpan is using {path}. Stop it first.") from None
    except OSError as error:
        raise DatabaseUnusable(f"Cannot write beside {path}: {error.strerror}.") from error
    return lock


def require_not_lost(path: Path) -> None:
    """Refuse to begin again from nothing beside backups, which the new ones would push out."""
    blank = not path.exists() or not path.stat().st_size or number_in(path, "PRAGMA user_version") == 0
    if not blank and number_in(path, _NUMBERED) != 0:
        return
    copies = backups.restorable(path)
    if any(blank or number_in(copy, _NUMBERED) for copy in copies):
        raise DatabaseUnusable(
            f"{path} is {'empty' if path.exists() else 'missing'}, but there are backups of it.\n"
            f"{backups.how_to_restore(path)}\n"
            f"To start afresh, move the backups out of {backups.backup_folder(path)}."
        )


def restrict_files(path: Path) -> None:
    """A backups folder that also holds other things may be the host's own, and is left as it is."""
    folder = backups.backup_folder(path)
    contents = list(folder.glob("*"))
    copies = [file for file in contents if backups.NAME.fullmatch(file.name)]
    private_files.restrict(*(Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")), *copies)
    if copies and copies == contents and not folder.is_symlink():
        private_files.restrict(folder)


def _scrub(connection: sqlite3.Connection) -> None:
    """Rewriting the file is also the only way to make an older one able to shrink."""
    try:
        can_shrink = connection.execute("PRAGMA auto_vacuum").fetchone()[0] == _INCREMENTAL
        if not can_shrink or connection.execute(SCRUB_OWED).fetchone():
            connection.executescript(SCRUB)
    except sqlite3.Error as error:  # It needs room for a second copy, which playing does not.
        log.warning("The database cannot be rewritten, so it keeps its size and any remains of deleted data: %s", error)


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, backing it up first."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseUnusable(f"hanpan needs SQLite 3.38 or later, and this Python has {sqlite3.sqlite_version}.")
    try:
        require_not_lost(path)
        private_files.make_file(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = schema_version(connection, path)
            restrict_files(path)
            if not version:
                connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
            connection.execute("PRAGMA journal_mode = WAL")
            if 0 < version < len(migrations()):
                _back_up_before_upgrade(path, version)
            if 0 < version <= _LAST_UNSCRUBBED_SCHEMA:
                connection.execute(OWE_SCRUB)
            upgrade(connection, version)
            _scrub(connection)
    except sqlite3.Error as error:
        raise DatabaseUnusable(f"Cannot open {path}: {error}.\n{backups.how_to_restore(path)}") from error
    except OSError as error:
        raise DatabaseUnusable(f"Cannot open {path}: {error}.") from error


def _back_up_before_upgrade(path: Path, version: int) -> None:
    try:
        backups.copy_database(path, backups.backup_folder(path) / f"{path.stem}-schema-{version}.db")
    except DatabaseUnusable as problem:
        raise DatabaseUnusable(f"Nothing was upgraded: {problem}\n{backups.how_to_restore(path)}") from problem
