"""The real bot on a simulated Discord, played in a browser on this computer."""

import asyncio
import logging
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import SetupError

from bot import Hanpan, use_host_files
from cli.preview import TICK_SECONDS, LivePreview, commands_in, steady_page, trusted_pictures
from cli.skipping import Skipping
from cogs.kit.config import Config, ConfigError, load_config
from cogs.kit.icons import icon_files
from cogs.kit.logs import start_logging
from data import preferences
from engine.table.table import NO_CLOCK
from render.language import Words

LOCALES = {"en": "en-US", "ko": "ko"}
NAMES = {"en": ("Ann", "Ben", "Cleo", "Dev"), "ko": ("하늘", "바다", "나무", "구름")}


@contextmanager
def simulated_clients(locales: dict[int, str], default: str = "en-US") -> Iterator[None]:
    """Give simulated people a Discord language, and have the simulator wait no longer than it must."""
    real_payload = simcord.interactions.base_payload

    def payload(*arguments: Any, **options: Any) -> tuple[Any, dict[str, Any]]:
        record, fields = real_payload(*arguments, **options)
        return record, fields | {"locale": locales.get(options["user_id"], default)}

    settle_defaults: Any = simcord.Env._settle_internal.__kwdefaults__
    with mock.patch.object(simcord.interactions, "base_payload", payload), mock.patch.dict(settle_defaults, idle=0.001):
        yield


def emoji_pictures(bot: Hanpan) -> dict[str, tuple[str, bytes]]:
    """The simulator drops uploaded emoji pictures, so the preview is handed them by address."""
    files = icon_files()
    return {
        f"{CDN_BASE}/emojis/{discord.PartialEmoji.from_str(emoji).id}.png": (f"{name}.png", files[name].read_bytes())
        for name, emoji in bot.icons.items()
    }


class DemoBot(Hanpan):
    """The real bot, with `/skip`."""

    async def setup_hook(self) -> None:
        await self.add_cog(self.service(Skipping))
        await super().setup_hook()


async def serve(config: Config, language: str, port: int | None) -> None:
    bot = DemoBot(config, shard_count=1)
    try:
        async with simcord.run(bot, settle_timeout=30, check_errors=False) as env:
            env.backend.edit_bot_profile("hanpan")
            users = [env.create_user(name) for name in NAMES[language]]
            guild = env.create_guild("hanpan", owner=users[0])
            channel, members = guild.create_text_channel("games"), [guild.add_member(user) for user in users]
            await preferences.change_server(bot.db, guild.id, turn_seconds=NO_CLOCK)
            await env.advance_time(TICK_SECONDS)
            await members[0].slash(channel, "help")
            await members[0].slash(channel, "tichu start")
            page = env.preview(
                channel,
                viewers=members,
                layout="channel",
                locale=LOCALES[language],
                assets=emoji_pictures(bot),
                port=port,
            )
            async with page as preview:
                print(Words(language)("demo.welcome", address=preview.url), flush=True)
                clock = asyncio.create_task(LivePreview(env, preview).keep_time(bot.service(Skipping).pass_hours))
                try:
                    await preview.wait_closed()
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])
    finally:
        await bot.close()


def main(language: str, port: int | None) -> int:
    start_logging(logging.getLevelName(logging.WARNING), "")
    # A shell starts a background job with SIGINT ignored, and SIGTERM would then do nothing either.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        settings = load_config()
        use_host_files(settings)
        with (
            tempfile.TemporaryDirectory() as folder,
            simulated_clients({}, LOCALES[language]),
            commands_in(LOCALES[language]),
            trusted_pictures(),
            steady_page(),
        ):
            # The preview shows one channel, so hands stay in it.
            config = replace(settings, database=Path(folder) / "demo.db", token="", backups=0, direct_messages=False)
            asyncio.run(serve(replace(config, requests_per_second=1e9), language, port))
    except (ConfigError, SetupError, OSError) as error:
        sys.exit(f"The demo cannot start: {error}")
    except KeyboardInterrupt:
        pass
    return 0
