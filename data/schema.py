"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.backups import backup_folder, copy_database

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"hnpn")
OLDEST_SQLITE = (3, 38)


class DatabaseUnusable(Exception):
    """The file cannot be used. The message says why, and what to do."""


def migrations() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """How many migrations the file has had. Refuses another program's file, and a newer hanpan's."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DatabaseUnusable(f"{path} is not a hanpan database.")
    if version > len(migrations()):
        raise DatabaseUnusable(
            f"{path} was written by a newer hanpan (schema {version}; this one knows {len(migrations())}). "
            "Upgrade hanpan, or restore a backup."
        )
    return version


def migrate(path: Path) -> None:
    """Create the database or bring it up to date, backing it up first. Each step is one transaction."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseUnusable(f"hanpan needs SQLite 3.38 or later, and this Python has {sqlite3.sqlite_version}.")
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = schema_version(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            pending = migrations()[version:]
            if version and pending:
                copy_database(path, backup_folder(path) / f"{path.stem}-schema-{version}.db")
            for number, script in enumerate(pending, version + 1):
                connection.executescript(
                    f"BEGIN; {script.read_text(encoding='utf-8')}\n;"
                    f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
                )
    except (sqlite3.Error, OSError) as error:
        raise DatabaseUnusable(f"Cannot open {path}: {error}.") from error
