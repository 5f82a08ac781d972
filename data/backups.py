"""Checked copies of the database, which can be taken while the bot writes to it.

Each holds a serial number. That orders them, and not the date in the name, because a wall clock can be wrong.
"""

import re
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path

from data import private_files
from data.health import examine, is_sound, number_in, open_read_only, running_time
from data.schema import DatabaseUnusable

OVERDUE_SECONDS = 26 * 3600  # Of running time. The longest calendar day has 25 hours.
NAME = re.compile(r"(?P<stem>.*)-(?P<kind>daily|manual|schema|replaced)-[\d-]+\.db(?P<suffix>[.-][a-z.-]+)?")


def backup_folder(database: Path) -> Path:
    return database.parent / "backups"


def unused_name(database: Path, kind: str, label: object) -> Path:
    stem = f"{database.stem}-{kind}-{label}"
    names = (backup_folder(database) / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(name for name in names if not name.exists())


def _serial(backup: Path) -> int:
    """0 for a copy that was not checked when it was made."""
    return int(number_in(backup, "SELECT CAST(value AS INTEGER) FROM notes WHERE name = 'backup'") or 0)


def backups_of(database: Path, *kinds: str) -> list[Path]:
    """Those of these kinds in the backups folder, the newest first."""
    names = ((path, NAME.fullmatch(path.name)) for path in backup_folder(database).glob("*.db"))
    found = [path for path, name in names if name and name["stem"] == database.stem and name["kind"] in kinds]
    return sorted(found, key=lambda path: (_serial(path), running_time(path), path.stem), reverse=True)


def restorable(database: Path) -> list[Path]:
    return backups_of(database, "daily", "manual", "schema")


def how_to_restore(database: Path) -> str:
    good = next(filter(is_sound, restorable(database)), None)
    if good is None:
        return f"There is no good backup in {backup_folder(database)}."
    return f'To go back to the newest good backup, run this with the bot stopped: hanpan restore "{good}"'


def copy_database(source: Path, target: Path) -> None:
    """Copy one committed state of `source`. The target appears only when it is complete and found sound."""
    serial = max(map(_serial, restorable(source)), default=0) + 1
    private_files.make_folder(target.parent)
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        private_files.make_file(partial)
        with open_read_only(source) as original, closing(sqlite3.connect(partial, isolation_level=None)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that a backup is one file.
            examine(partial, shown_as=source)
            copy.execute("REPLACE INTO notes VALUES ('backup', ?)", (str(serial),))
        partial.replace(target)
    except sqlite3.Error as error:
        raise DatabaseUnusable(f"{source} cannot be copied to {target.parent}: {error}.") from error
    finally:
        partial.unlink(missing_ok=True)


def is_overdue(database: Path, newest: Path | None) -> bool:
    """Whether the bot has run for more than a day since this backup."""
    return running_time(database) - (running_time(newest) if newest else 0) > OVERDUE_SECONDS


def back_up_daily(database: Path, today: date, keep: int) -> None:
    """Make today's backup unless there is one. Only a new, good copy pushes an old one out."""
    daily = backups_of(database, "daily")
    made_today = daily and daily[0].name.startswith(f"{database.stem}-daily-{today}") and _serial(daily[0])
    if not made_today or is_overdue(database, daily[0]):
        copy_database(database, unused_name(database, "daily", today))
        _drop_old(database, keep)


def _drop_old(database: Path, keep: int) -> None:
    """Copies from before an upgrade go too, or they would hold deleted people's data for ever."""
    daily, good = backups_of(database, "daily"), 0
    for backup in backups_of(database, "daily", "schema"):
        if good >= keep:
            backup.unlink()
        elif backup in daily:
            good += is_sound(backup)
