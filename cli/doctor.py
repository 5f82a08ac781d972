"""`hanpan doctor`: whether the bot could start, found out without Discord."""

import argparse
import math
import os
import shutil
from collections.abc import Callable

from cli.upkeep import PROBLEMS
from cogs.kit.config import TOKEN, Config, ConfigError, card_setting, env_file, load_config
from cogs.kit.token import check_token
from data import backups, health
from data.schema import DatabaseUnusable
from data.startup import require_not_lost
from engine.games import all_games
from engine.table.table import HOUR

LEAST_FREE_MB = 200


def _as_read(config: Config) -> list[str]:
    """Every setting but the token, which is also hidden where it has slipped into another."""
    values = {
        "HANPAN_DATABASE": config.database,
        "HANPAN_BACKUPS": config.backups,
        "HANPAN_WORKERS": config.workers,
        "HANPAN_CONTACT": f'"{config.contact}"',
        "HANPAN_LOG_LEVEL": config.log_level,
        **{card_setting(game): folder for game, folder in config.card_folders.items()},
        **config.charts,
    }
    lines = [f"{name}={value}" for name, value in values.items()]
    return [line.replace(config.token, "<token>") if config.token else line for line in lines]


def _token(config: Config) -> str:
    if not config.token:
        raise ConfigError(f"{TOKEN} is not set. Run hanpan with no command to be shown how to get one.")
    check_token(config.token)
    return "set, and of the right shape (Discord is not asked)"


def _database(config: Config) -> str:
    require_not_lost(config.database)
    if not config.database.exists():
        return f"{config.database} will be created at the first start"
    try:
        report = health.examine(config.database)
    except DatabaseUnusable as problem:
        raise DatabaseUnusable(f"{problem}\n{backups.how_to_restore(config.database)}") from problem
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
    if not config.backups:
        return "turned off"
    daily = backups.backups_of(config.database, "daily")
    good = [backup for backup in daily if health.is_sound(backup)]
    summary = f"{len(good)} good, of which the newest is {good[0]}" if good else "no good one yet"
    if damaged := [backup.name for backup in daily if backup not in good]:
        raise DatabaseUnusable(f"{summary}. These are damaged, and can be deleted: {', '.join(damaged)}")
    if backups.is_overdue(config.database, good[0] if good else None):
        raise DatabaseUnusable(f"{summary}. The bot has run for over a day without making one. Its log says why.")
    return summary


def _dms(config: Config) -> str:
    from cogs.kit.sending.channels import QUARANTINE_ADVICE, QUARANTINE_NOTE

    sql = f"SELECT CAST(value AS REAL) - (SELECT now FROM clock) FROM notes WHERE name = '{QUARANTINE_NOTE}'"
    if (left := health.number_in(config.database, sql)) is None:
        return "no quarantine is on record"
    if left > 0:
        raise ConfigError(f"{QUARANTINE_ADVICE}\nDMs are tried again after {math.ceil(left / HOUR)} h of running time.")
    return "they are being tried again, after an earlier quarantine (code 20026)"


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


def run(arguments: argparse.Namespace) -> int:
    try:
        config = load_config()
    except ConfigError as problem:
        print(f"FAIL settings: {problem}")
        return 1
    print(f"ok   settings: {env_file() if env_file().exists() else 'no .env file'}")
    print(*(f"       {line}" for line in _as_read(config)), sep="\n")
    checks: list[Callable[[Config], str]] = [_token, _database, _disk, _backups, _dms, _pictures]
    failures = 0
    for check in checks:
        name = check.__name__.lstrip("_")
        try:
            print(f"ok   {name}: {check(config)}")
        except PROBLEMS as problem:
            print(f"FAIL {name}: {problem}".replace("\n", "\n       "))
            failures += 1
    return int(failures > 0)
