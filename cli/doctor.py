"""`hanpan doctor`: whether the bot could start, found out without Discord."""

import argparse
import os
import shutil
from collections.abc import Callable

from cli.upkeep import PROBLEMS
from cogs.kit.config import TOKEN, Config, ConfigError, env_file, load_config
from cogs.kit.token import check_token
from data import backups, health
from engine.games import all_games

LEAST_FREE_MB = 200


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


def run(arguments: argparse.Namespace) -> int:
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
        except PROBLEMS as problem:
            print(f"FAIL {name}: {problem}")
            failures += 1
    return int(failures > 0)
