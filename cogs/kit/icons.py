"""Cards as application emoji. Until one is uploaded, its words stand in."""

import asyncio
import logging
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

import discord

from cogs.kit.sending.failures import NETWORK_ERRORS
from engine.games import all_games
from render.presenter import presenter_of

log = logging.getLogger(__name__)
_STAMPED = re.compile(r"(.+)_[0-9a-f]{4}")


def icon_files() -> dict[str, Path]:
    return {name: path for game in all_games() for name, path in presenter_of(game).icon_files().items()}


def stamped_images(files: Mapping[str, Path]) -> dict[str, tuple[str, bytes]]:
    """Each icon's name and picture, by its name on Discord, which changes when the picture does."""
    images = {name: path.read_bytes() for name, path in files.items()}
    return {f"{name}_{zlib.crc32(image) & 0xFFFF:04x}": (name, image) for name, image in images.items()}


async def upload_icons(client: discord.Client, files: Mapping[str, Path], icons: dict[str, str]) -> None:
    """Fill `icons` with the emoji that exist, then upload the rest and delete those of older art."""
    wanted = await asyncio.to_thread(stamped_images, files)
    try:
        existing = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        icons.update({wanted[stamped][0]: str(emoji) for stamped, emoji in existing.items() if stamped in wanted})
        for stamped, (name, image) in wanted.items():
            if stamped not in existing:
                icons[name] = str(await client.create_application_emoji(name=stamped, image=image))
        for stamped, emoji in existing.items():
            if stamped not in wanted and (ours := _STAMPED.fullmatch(stamped)) and ours[1] in files:
                await emoji.delete()
    except NETWORK_ERRORS as error:
        log.warning("%d of %d card emoji are up; the rest follow later (%s)", len(icons), len(wanted), error)
