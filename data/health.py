"""Checking a database file, and putting a checked backup in the live one's place."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from data.backups import copy_database, open_read_only
from data.database import claim
from data.schema import DatabaseUnusable, migrations, schema_version


@dataclass(frozen=True, slots=True)
class Health:
    """What a sound file holds."""

    schema: int
    behind: bool
    open_tables: int


def examine(path: Path) -> Health:
    if not path.is_file():
        raise DatabaseUnusable(f"There is no file {path}.")
    try:
        with open_read_only(path) as connection:
            version = schema_version(connection, path)
            if not version:
                raise DatabaseUnusable(f"{path} is empty.")
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise DatabaseUnusable(f"{path} is damaged ({verdict}). Restore a backup.")
            (open_tables,) = connection.execute("SELECT count(*) FROM tables WHERE open").fetchone()
    except sqlite3.Error as error:
        raise DatabaseUnusable(f"{path} cannot be read as a database: {error}.") from error
    return Health(version, version < len(migrations()), open_tables)


def restore(backup: Path, database: Path, keep_as: Path) -> Path | None:
    """Returns where the replaced database went, if there was one. It is moved whole, as it may be damaged."""
    examine(backup)
    if backup.resolve() == database.resolve():
        raise DatabaseUnusable(f"{backup} is the database itself.")
    lock = claim(database)
    try:
        staged = database.with_name(f"{database.name}.restoring")
        copy_database(backup, staged)
        with sqlite3.connect(staged) as connection:
            # The messages on Discord show a later state than the backup, so each open table is published again.
            connection.execute("UPDATE tables SET published = 0 WHERE open")
            connection.execute("DELETE FROM notes")
        connection.close()
        existed = database.exists()
        keep_as.parent.mkdir(parents=True, exist_ok=True)
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{database}{suffix}")).exists():
                part.replace(f"{keep_as}{suffix}")
        staged.replace(database)
    finally:
        lock.release()
    return keep_as if existed else None
