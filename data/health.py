"""Checking a database file."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from data.schema import DatabaseUnusable, migrations, schema_version

# SQLite checks its own structure, and would miss damage inside a long text.
_WITH_DOCUMENTS = """
    SELECT stored.name FROM sqlite_master AS stored, pragma_table_info(stored.name) AS field
    WHERE stored.type = 'table' AND field.name = 'document'
"""


@dataclass(frozen=True, slots=True)
class Health:
    """What a sound file holds."""

    schema: int
    behind: bool
    open_tables: int


def open_read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _damage(connection: sqlite3.Connection) -> str:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    for (table,) in connection.execute(_WITH_DOCUMENTS).fetchall():
        if connection.execute(f'SELECT 1 FROM "{table}" WHERE NOT json_valid(document)').fetchone():
            return f"a row of {table} is unreadable"
    return ""


def examine(path: Path, shown_as: Path | None = None) -> Health:
    """Read the whole file. A copy's faults are `shown_as` its original's."""
    name = shown_as or path
    if not path.is_file():
        raise DatabaseUnusable(f"There is no file {name}.")
    try:
        with open_read_only(path) as connection:
            version = schema_version(connection, name)
            if not version:
                raise DatabaseUnusable(f"{name} is empty.")
            if damage := _damage(connection):
                raise DatabaseUnusable(f"{name} is damaged ({damage}).")
            (open_tables,) = connection.execute("SELECT count(*) FROM tables WHERE open").fetchone()
    except sqlite3.Error as error:
        raise DatabaseUnusable(f"{name} is damaged, or cannot be read as a database: {error}.") from error
    return Health(version, version < len(migrations()), open_tables)


def is_sound(path: Path) -> bool:
    try:
        examine(path)
    except DatabaseUnusable:
        return False
    return True


def number_in(path: Path, sql: str) -> float | None:
    """A query's one number, or None if there is none or the file cannot be read."""
    try:
        with open_read_only(path) as connection:
            row = connection.execute(sql).fetchone()
    except sqlite3.Error:
        return None
    return row[0] if row and isinstance(row[0], int | float) else None


def running_time(path: Path) -> float:
    """The bot's clock, as this file last stored it."""
    return number_in(path, "SELECT now FROM clock") or 0
