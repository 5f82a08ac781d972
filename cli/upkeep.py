"""`hanpan backup` and `restore`."""

import argparse
import sqlite3
import sys
from datetime import datetime

from cogs.kit.config import ConfigError, load_config
from data import backups, restoring
from data.schema import DatabaseUnusable
from data.startup import require_not_lost

PROBLEMS = (ConfigError, DatabaseUnusable, OSError, sqlite3.Error)


def backup(arguments: argparse.Namespace) -> int:
    try:
        database = load_config().database
        target = arguments.file or backups.unused_name(database, "manual", f"{datetime.now():%Y%m%d-%H%M%S}")
        require_not_lost(database)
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
        kept = restoring.restore(arguments.file, database, datetime.now())
    except PROBLEMS as problem:
        sys.exit(f"Nothing was restored: {problem}")
    print(f"Restored {database} from {arguments.file}." + (f" What was there is now {kept}." if kept else ""))
    print("Matches that were in play go on as friendlies, and new tables and results skip ahead in number.")
    return 0
