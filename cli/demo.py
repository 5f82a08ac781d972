"""The real bot on a simulated Discord, played in a browser on this computer."""

import asyncio
import logging
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

import discord
import simcord
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import SetupError
from simcord.preview import _media

from bot import Hanpan, use_host_files
from cogs.kit.config import Config, ConfigError, load_config
from cogs.kit.icons import icon_files
from cogs.kit.logs import start_logging
from data import preferences
from data.tables.table import NO_CLOCK

TICK_SECONDS = 0.25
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


async def _decode_here(worker: Any, key: str, blob: bytes, media_time: float | None) -> Any:
    """The preview starts a process to vet each picture. Ours need no vetting, and there are dozens to a hand."""
    return await asyncio.to_thread(_media._process_media, blob, media_time)


def _emoji_pictures(bot: Hanpan) -> dict[str, tuple[str, bytes]]:
    """The simulator drops uploaded emoji pictures, so the preview is handed them by address."""
    files = icon_files()
    return {
        f"{CDN_BASE}/emojis/{discord.PartialEmoji.from_str(emoji).id}.png": (f"{name}.png", files[name].read_bytes())
        for name, emoji in bot.icons.items()
    }


def _forget_old_pictures(env: simcord.Env) -> None:
    """The simulator keeps every upload and request, which an evening of play would pile up."""
    messages = [message for channel in env.backend.messages.values() for message in channel.values()]
    shown = {attachment["url"] for message in messages for attachment in message.attachments}
    for url in env.backend.cdn._blobs.keys() - shown:
        del env.backend.cdn._blobs[url]
    env.http_requests.clear()
    env.backend.transcript.clear()


async def _keep_time(env: simcord.Env, preview: Any) -> None:
    """The simulator's clock stands still, and its page shows nothing new, unless it is told."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(*arguments: Any) -> Any:
        # The simulator does one thing at a time. A click that met a tick would leave the page stuck.
        async with turn:
            return await act(*arguments)

    preview._action = act_in_turn
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with turn:
            with suppress(SetupError, TimeoutError):
                await env.advance_time(TICK_SECONDS)
                if env.http_requests:
                    await preview.refresh()
                    _forget_old_pictures(env)


async def serve(config: Config, language: str, port: int | None) -> None:
    bot = Hanpan(config, shard_count=1)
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
                locale="ko" if language == "ko" else "en-US",
                assets=_emoji_pictures(bot),
                port=port,
            )
            async with page as preview:
                print(f"Play at {preview.url}")
                print("Press Begin to play Tichu against the computer, or type / for the other games.")
                print("Nothing is kept. Ctrl-C stops the demo.", flush=True)
                clock = asyncio.create_task(_keep_time(env, preview))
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
            simulated_clients({}, "ko" if language == "ko" else "en-US"),
            mock.patch.object(_media.MediaWorker, "_decode", _decode_here),
            mock.patch.object(_media, "MAX_QUEUE", 1000),
        ):
            # The preview shows one channel, so hands stay in it.
            config = replace(settings, database=Path(folder) / "demo.db", token="", backups=0, direct_messages=False)
            asyncio.run(serve(replace(config, requests_per_second=1e9), language, port))
    except (ConfigError, SetupError, OSError) as error:
        sys.exit(f"The demo cannot start: {error}")
    except KeyboardInterrupt:
        pass
    return 0
