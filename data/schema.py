"""Numbered migrations. The file's `user_version` is the number of the last one applied."""

import sqlite3
from pathlib import Path

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"hnpn")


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


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Apply the migrations after this one. Each is one transaction."""
    for number, script in enumerate(migrations()[version:], version + 1):
        connection.executescript(
            f"BEGIN; {script.read_text(encoding='utf-8')}\n;"
            f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
        )
