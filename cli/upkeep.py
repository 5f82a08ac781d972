"""`hanpan doctor`, `backup` and `restore`."""

import argparse
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from cogs.kit.config import TOKEN, Config, ConfigError, env_file, load_config
from cogs.kit.token import check_token
from data import backups, health
from data.schema import DatabaseUnusable
from engine.games import all_games

LEAST_FREE_MB = 200
_PROBLEMS = (ConfigError, DatabaseUnusable, OSError, sqlite3.Error)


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
    except _PROBLEMS as problem:
        sys.exit(f"No backup was made: {problem}")
    print(f"Backed up to {target}")
    return 0


def restore(arguments: argparse.Namespace) -> int:
    try:
        database = load_config().database
        kept = health.restore(arguments.file, database, _dated(database, "replaced"))
    except _PROBLEMS as problem:
        sys.exit(f"Nothing was restored: {problem}")
    print(f"Restored {database} from {arguments.file}." + (f" What was there is now {kept}." if kept else ""))
    return 0


def _token(config: Config) -> str:
    if not config.token:
        raise ConfigError(f"{TOKEN} is not set. Run hanpan with no command to be shown how to get one.")
    check_token(config.token)
    return "set, and of the right shape (Discord is not asked)"


def _database(config: Config) -> str:
    if not config.database.exists():
        return f"{config.database} will be created at the first start"
    report = health.examine(config.database)
    upgrade = ", to be upgraded at the next start" if report.behind else ""
    return f"{config.database} is sound: schema {report.schema}{upgrade}, {report.open_tables} open tables"


def _disk(config: Config) -> str:
    folder = next(folder for folder in config.database.resolve().parents if folder.exists())
    free = shutil.disk_usage(folder).free // 2**20
    if not os.access(folder, os.W_OK):
        raise ConfigError(f"{folder} cannot be written to.")
    if free < LEAST_FREE_MB:
        raise ConfigError(f"only {free} MB are free in {folder}.")
    return f"{free:,} MB free"


def _backups(config: Config) -> str:
    daily = backups.daily_backups(config.database)
    return f"the newest is {daily[-1]}" if daily else "none yet" if config.backups else "turned off"


def _pictures(config: Config) -> str:
    import bot
    from render.language import LANGUAGES, Words
    from render.presenter import Scene, presenter_of

    bot.use_host_files(config)
    for key, game in all_games().items():
        setup = game.default_setup()
        players = game.players_needed(setup, 1)
        state, _ = game.start(setup, players, "doctor")
        for language in LANGUAGES:
            scene = Scene(Words(language), tuple(f"P{seat + 1}" for seat in range(players)))
            if picture := presenter_of(key).table(state.view(None), scene).picture:
                picture.draw(*picture.arguments)
    return f"{len(all_games())} games deal and draw in both languages"


def doctor(arguments: argparse.Namespace) -> int:
    try:
        config = load_config()
    except ConfigError as problem:
        print(f"FAIL settings: {problem}")
        return 1
    print(f"ok   settings: {env_file() if env_file().exists() else 'no .env file'}")
    checks: list[Callable[[Config], str]] = [_token, _database, _disk, _backups, _pictures]
    failures = 0
    for check in checks:
        name = check.__name__.lstrip("_")
        try:
            print(f"ok   {name}: {check(config)}")
        except _PROBLEMS as problem:
            print(f"FAIL {name}: {problem}")
            failures += 1
    return int(failures > 0)
