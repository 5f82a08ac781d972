"""Cards as application emoji. Until one is uploaded, its words stand in."""

import asyncio
import logging
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

import discord

from cogs.kit.app import App
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from engine.games import all_games
from render.language import catalogue
from render.presenter import presenter_of

log = logging.getLogger(__name__)
_STAMPED = re.compile(r"(.+)_[0-9a-f]{4}")
_NO_MORE_EMOJI = 30008


def newcomers_first() -> list[str]:
    """The games' keys. Those with a guided first game lead, since a new server starts with them."""
    return sorted(all_games(), key=lambda game: f"{game}.lesson.farewell" not in catalogue())


def icon_files() -> dict[str, Path]:
    return {name: path for game in newcomers_first() for name, path in presenter_of(game).icon_files().items()}


def stamped_images(files: Mapping[str, Path]) -> dict[str, tuple[str, bytes]]:
    """Each icon's name and picture, by its name on Discord, which changes when the picture does."""
    images = {name: path.read_bytes() for name, path in files.items()}
    return {f"{name}_{zlib.crc32(image) & 0xFFFF:04x}": (name, image) for name, image in images.items()}


async def _upload(app: App, stamped: str, name: str, image: bytes) -> None:
    """One picture that is refused holds back no other."""
    await app.pacer.acquire()
    try:
        app.icons[name] = str(await app.create_application_emoji(name=stamped, image=image))
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.CONTENT_REFUSED or error.code == _NO_MORE_EMOJI:
            raise
        log.warning("Discord refused the emoji %s: %s", name, error)


async def upload_icons(app: App, files: Mapping[str, Path]) -> None:
    """Fill `app.icons` with the emoji that exist, then upload the rest in order and delete those of older art."""
    wanted, icons = await asyncio.to_thread(stamped_images, files), app.icons
    try:
        existing = {emoji.name: emoji for emoji in await app.fetch_application_emojis()}
        icons.update({wanted[stamped][0]: str(emoji) for stamped, emoji in existing.items() if stamped in wanted})
        for stamped, (name, image) in wanted.items():
            if stamped not in existing:
                await _upload(app, stamped, name, image)
        for stamped, emoji in existing.items():
            if stamped not in wanted and (ours := _STAMPED.fullmatch(stamped)) and ours[1] in files:
                await app.pacer.acquire()
                await emoji.delete()
    except NETWORK_ERRORS as error:
        log.warning("%d of %d card emoji are up; the rest follow later (%s)", len(icons), len(wanted), error)
