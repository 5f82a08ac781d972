"""`hanpan backup` and `restore`."""

import argparse
import sqlite3
import sys
from datetime import datetime
from pathlib import Path

from cogs.kit.config import ConfigError, load_config
from data import backups, health
from data.schema import DatabaseUnusable

PROBLEMS = (ConfigError, DatabaseUnusable, OSError, sqlite3.Error)


def _dated(database: Path, label: str) -> Path:
    return backups.backup_folder(database) / f"{database.stem}-{label}-{datetime.now():%Y%m%d-%H%M%S}.db"


def backup(arguments: argparse.Namespace) -> int:
    try:
        database = load_config().database
        target = arguments.file or _dated(database, "manual")
        if not database.exists():
            sys.exit(f"There is no database at {database} yet.")
        if target.exists():
            sys.exit(f"{target} exists already. Name a new file.")
        backups.copy_database(database, target)
    except PROBLEMS as problem:
        sys.exit(f"No backup was made: {problem}")
    print(f"Backed up to {target}")
    return 0


def restore(arguments: argparse.Namespace) -> int:
    try:
        database = load_config().database
        kept = health.restore(arguments.file, database, _dated(database, "replaced"))
    except PROBLEMS as problem:
        sys.exit(f"Nothing was restored: {problem}")
    print(f"Restored {database} from {arguments.file}." + (f" What was there is now {kept}." if kept else ""))
    return 0
