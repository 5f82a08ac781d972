"""Turns a screen into a Components V2 message. A custom id is `hp:<subject>:<act>:<argument>`."""

import io
import logging
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from cogs.kit.app import App
from render.screen import TEXT_LIMIT, Act, Button, Menu, PeopleMenu, Picture, Row, Screen, Style, in_words

log = logging.getLogger(__name__)
PREFIX = "hp"
MENU = "menu"
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.CONFIRM: discord.ButtonStyle.success,
    Style.RISKY: discord.ButtonStyle.danger,
}


def custom_id(subject: int, act: Act) -> str:
    return f"{PREFIX}:{subject}:{act.name}:{act.argument}"


@dataclass(frozen=True, slots=True)
class Layout:
    """What `send` and `edit` need. It can be sent once."""

    view: ui.LayoutView
    files: list[discord.File]
    file_keys: list[tuple[str, int]]  # Each file's name, and a hash of its content.


def _act_of(button: Button) -> Act:
    if not isinstance(button.effect, Act):
        raise TypeError("a game's controls are sealed before they are laid out")
    return button.effect


def _face(app: App, button: Button, limit: int) -> tuple[str, str | None]:
    emoji = app.icons.get(button.icon)
    label = button.label if emoji else button.fallback or button.label
    return label if len(label) <= limit else label[: limit - 1] + "…", emoji


def _items(app: App, subject: int, row: Row, position: int) -> list[ui.Item[Any]]:
    if isinstance(row, PeopleMenu):
        return [ui.MentionableSelect(custom_id=custom_id(subject, row.act), placeholder=row.placeholder, max_values=10)]
    if isinstance(row, Menu):
        menu: ui.Select[Any] = ui.Select(
            custom_id=custom_id(subject, Act(MENU, str(position))), placeholder=row.placeholder[:150]
        )
        for entry in row.entries:
            (label, emoji), act = _face(app, entry, 100), _act_of(entry)
            menu.add_option(label=label or entry.fallback, value=f"{act.name}:{act.argument}", emoji=emoji)
        return [menu]
    return [
        ui.Button(
            custom_id=custom_id(subject, _act_of(button)),
            label=label or None,
            emoji=emoji,
            style=_STYLES[button.style],
            disabled=button.disabled,
        )
        for button in row
        for label, emoji in [_face(app, button, 80)]
    ]


async def _drawn(app: App, picture: Picture) -> bytes | None:
    try:
        return await app.pictures.png(picture)
    except Exception:
        log.exception("A picture could not be drawn")
        return None


def _within_limit(screen: Screen) -> Screen:
    """Discord refuses the whole message for one character too many, so the longest text gives way."""
    blocks = list(screen)
    while (excess := sum(len(block) for block in blocks if isinstance(block, str)) - TEXT_LIMIT) > 0:
        longest = max((block for block in blocks if isinstance(block, str)), key=len)
        blocks[blocks.index(longest)] = longest[: max(len(longest) - excess - 1, len(longest) // 2)] + "…"
    return tuple(blocks)


async def lay_out(app: App, screen: Screen, subject: int) -> Layout:
    view, files = ui.LayoutView(timeout=None), list[discord.File]()
    blocks, drawn = list[str | Picture | Row](), list[bytes]()
    for block in screen:
        if not isinstance(block, Picture):
            blocks.append(block)
        elif (png := await _drawn(app, block)) is None:
            blocks.append(block.words)
        else:
            blocks += [block, block.caption]
            drawn.append(png)
    for position, block in enumerate(_within_limit(tuple(blocks))):
        if isinstance(block, Picture):
            name, alt = f"picture-{len(files) + 1}.png", block.alt[:1024]
            files.append(discord.File(io.BytesIO(drawn[len(files)]), name, description=alt))
            view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt)))
        elif isinstance(block, str):
            if block:
                view.add_item(ui.TextDisplay(block))
        elif block:
            view.add_item(ui.ActionRow(*_items(app, subject, block, position)))
    view.stop()  # So that discord.py keeps nothing: clicks are routed by custom id alone.
    return Layout(view, files, [(file.filename, hash(png)) for file, png in zip(files, drawn, strict=True)])


def versions_of(screen: Screen) -> list[Screen]:
    """The screen, and then its words alone if it has pictures. Discord may refuse the one and take the other."""
    return [screen, in_words(screen)] if any(isinstance(block, Picture) for block in screen) else [screen]


def plain_view(app: App, buttons: tuple[Button, ...], subject: int) -> ui.View:
    """A row for a classic message, which unlike the others can have `content`."""
    view = ui.View(timeout=None)
    for item in _items(app, subject, buttons, 0):
        view.add_item(item)
    view.stop()
    return view
