"""The Discord client: start-up and shutdown."""

import asyncio
import ctypes
import gc
import hashlib
import json
import logging
import pkgutil
import platform
import signal
import sys
from dataclasses import replace
from importlib import import_module
from typing import Any

import discord
from discord import app_commands

import cogs
from cogs.kit.app import App, Interaction
from cogs.kit.config import (
    TOKEN,
    Config,
    ConfigError,
    card_setting,
    charted_games,
    decoded_apart,
    load_config,
    restrict_host_files,
)
from cogs.kit.host_advice import connection_advice, sync_advice
from cogs.kit.icons import icon_files, upload_icons
from cogs.kit.logs import start_logging
from cogs.kit.pacing import Pacer
from cogs.kit.permissions import invite_link
from cogs.kit.pictures import PictureCache
from cogs.kit.routing import Tree, route_control
from cogs.kit.scheduler import Scheduler
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from cogs.kit.throttle import Throttle
from cogs.kit.token import ask_for_token, check_token, token_steps
from cogs.kit.translator import KoreanCommands
from cogs.kit.workers import Workers
from data import preferences, private_files
from data.database import Database
from data.filing import file_match, verdicts_on
from data.schema import DatabaseUnusable
from data.startup import require_not_lost
from data.tables.store import TableStore, saved_time
from engine.table.clock import Clock
from engine.table.table import HOUR, MINUTE
from render.presenter import presenter_of

log = logging.getLogger("hanpan")
_M_ARENA_MAX = -8
_SWITCH_SECONDS = 0.001
_OBJECTS_BETWEEN_COLLECTIONS = 3000  # Python's own 700 is less than one message takes.


class Hanpan(App):
    """Opens the database, sets up every module in cogs/ that has a `setup`, and closes it all again."""

    def __init__(self, config: Config, **options: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages arrive without their content. They are only counted, to see when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **options,
        )
        self.config = config
        self.routes, self.icons, self.shared = {}, {}, {}
        self.workers, self.pictures = Workers(config.workers), PictureCache()
        self.pacer = Pacer(config.requests_per_second)
        self.throttle = Throttle(enabled=config.rate_limited)
        self._offline_shards: set[int] = set()
        self._is_open = self._commands_settled = False

    async def setup_hook(self) -> None:
        self.db = await Database.open(self.config.database)
        self.clock = Clock(lambda: discord.utils.utcnow(), await saved_time(self.db), self.config.pulse_seconds)
        self.clock.set_running(False)  # Until the gateway is up, nobody can move.
        self.store = TableStore(
            self.db, self.clock, file_match, verdicts_on, direct_messages=self.config.direct_messages
        )
        self.scheduler = Scheduler(self, self.clock)
        self._is_open = True
        for info in pkgutil.iter_modules(cogs.__path__):
            if setup := getattr(import_module(f"cogs.{info.name}"), "setup", None):
                await setup(self)
        await self.tree.set_translator(KoreanCommands(self.tree))
        self.scheduler.every(MINUTE, self._sync_commands)
        if self.config.upload_icons:
            self.scheduler.every(HOUR, self._upload_icons)
        self.scheduler.start()

    async def _sync_commands(self) -> None:
        """In the background, as Discord can keep it waiting for hours. Only a failure that may pass is tried again."""
        if self._commands_settled:
            return
        try:
            await self._send_changed_commands()
        except NETWORK_ERRORS as error:
            if not isinstance(error, discord.HTTPException) or failure_of(error) is Failure.PASSING:
                log.warning("The commands will be sent to Discord later: %s", error)
                return
            log.error("%s", sync_advice(error))
        self._commands_settled = True

    async def _send_changed_commands(self) -> None:
        translator = self.tree.translator
        assert translator is not None
        payload = [await command.get_translated_payload(self.tree, translator) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, payload], sort_keys=True).encode()).hexdigest()
        if digest != await preferences.note(self.db, "commands"):
            await self.tree.sync()
            await preferences.keep_note(self.db, "commands", digest)
            log.info("The commands had changed, and were sent to Discord")

    async def _upload_icons(self) -> None:
        files = icon_files()
        if len(self.icons) < len(files):
            await upload_icons(self, files)

    async def on_interaction(self, interaction: Interaction) -> None:
        await route_control(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_shard_connect(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)
        self.clock.set_running(not self._offline_shards)
        self.scheduler.wake()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)
        self.clock.set_running(False)

    async def close(self) -> None:
        was_open, self._is_open = self._is_open, False
        if was_open:
            await self.scheduler.stop()
        await super().close()
        if was_open:
            await self.db.close()
        self.workers.close()
        self.pictures.close()


def use_host_files(config: Config) -> None:
    for game, folder in config.card_folders.items():
        try:
            presenter_of(game).use_card_folder(folder)
        except ValueError as error:
            raise ConfigError(f"{card_setting(game)}: {error}") from error
    for setting, source in config.charts.items():
        try:
            charted_games()[setting].use_charts(source, decoded_apart)
        except ValueError as error:
            raise ConfigError(f"{setting}: {error}") from error


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and what one has freed is of no use to the others."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _shorten_pauses() -> None:
    """A click must not wait long for the drawing thread, nor for the collector to look through all the code."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


async def serve(config: Config) -> None:
    """Run until SIGTERM or Ctrl-C."""
    bot, loop, serving = Hanpan(config), asyncio.get_running_loop(), asyncio.current_task()
    assert serving is not None
    for stop in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    try:
        async with bot:
            await bot.login(config.token)
            print(f"Invite hanpan to a server: {invite_link(bot.application_id or 0)}", flush=True)
            print("Then type /server check in the channel where you will play.", flush=True)
            log.info("The database is %s", config.database)
            _shorten_pauses()
            await bot.connect()
    except asyncio.CancelledError:
        log.info("Stopped")


def main() -> None:
    private_files.restrict_new_files()
    try:
        config = load_config()
        restrict_host_files(config)
        require_not_lost(config.database)
        use_host_files(config)
        config = replace(config, token=config.token or ask_for_token())
        check_token(config.token)
        start_logging(config.log_level, config.token)
        _share_one_heap()
        asyncio.run(serve(config))
    except (ConfigError, DatabaseUnusable) as error:
        sys.exit(str(error))
    except discord.LoginFailure:
        sys.exit(f"Discord refused {TOKEN}. It was mistyped, or has been reset.\n{token_steps()}")
    except (*NETWORK_ERRORS, discord.GatewayNotFound) as error:
        sys.exit(connection_advice(error))


if __name__ == "__main__":
    main()
