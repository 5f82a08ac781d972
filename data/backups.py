"""Whole copies of the database, which can be taken while the bot writes to it."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path


def backup_folder(database: Path) -> Path:
    return database.parent / "backups"


def open_read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def copy_database(source: Path, target: Path) -> None:
    """Copy one committed state of `source`. The target appears only when it is complete."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        with open_read_only(source) as original, closing(sqlite3.connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that a backup is one file.
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def daily_backups(database: Path) -> list[Path]:
    return sorted(backup_folder(database).glob(f"{database.stem}-daily-*.db"))


def back_up_daily(database: Path, today: date, keep: int) -> None:
    """Make today's backup unless it exists, and delete all but the newest `keep`."""
    target = backup_folder(database) / f"{database.stem}-daily-{today}.db"
    if not target.exists():
        copy_database(database, target)
    for old in daily_backups(database)[:-keep]:
        old.unlink()
