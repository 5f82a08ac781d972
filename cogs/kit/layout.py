"""Turns a screen into a Components V2 message. A custom id is `hp:<subject>:<act>:<argument>`."""

import io
import logging
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any

import discord
from discord import ui

from cogs.kit.app import App
from render.screen import TEXT_LIMIT, Act, Button, Drawing, Menu, Picture, Row, Screen, Style, in_words

log = logging.getLogger(__name__)
PREFIX = "hp"
MENU = "menu"
OnShow = dict[tuple[str, Drawing], int]  # The ids of a message's attachments, by file name and content.
Component = dict[str, Any]
_ALT_LIMIT, _CLASSIC_ROWS = 1024, 5
_ROW, _BUTTON, _MENU, _PEOPLE_MENU, _TEXT, _GALLERY = (
    discord.ComponentType[name].value
    for name in ("action_row", "button", "select", "mentionable_select", "text_display", "media_gallery")
)
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.CONFIRM: discord.ButtonStyle.success,
    Style.RISKY: discord.ButtonStyle.danger,
}


def custom_id(subject: int, act: Act) -> str:
    return f"{PREFIX}:{subject}:{act.name}:{act.argument}"


@dataclass(frozen=True, slots=True)
class _Kept:
    """Stands for a `discord.Attachment`, which would also send fields that an edit does not take."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class Layout:
    """What `send` and `edit` need. It can be sent once."""

    view: ui.LayoutView
    pictures: list[tuple[str, Drawing]]  # With their file names.
    attachments: list[Any]  # For each picture, its file or else the id under which it is on show.

    @property
    def files(self) -> list[discord.File]:
        return [file for file in self.attachments if isinstance(file, discord.File)]


class _Components(ui.LayoutView):
    """Components as Discord takes them. discord.py's own items take several times as long, for callbacks we lack."""

    def __init__(self, components: list[Component], *, is_v2: bool = True) -> None:
        super().__init__(timeout=None)
        self._components, self._is_v2 = components, is_v2
        self.stop()  # So that discord.py keeps nothing: clicks are routed by custom id alone.

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._is_v2


def _act_of(button: Button) -> Act:
    if not isinstance(button.effect, Act):
        raise TypeError("a game's controls are sealed before they are laid out")
    return button.effect


@cache
def _emoji(written: str) -> dict[str, Any]:
    return dict(discord.PartialEmoji.from_str(written).to_dict())


def _face(app: App, button: Button, limit: int) -> Component:
    emoji = app.icons.get(button.icon)
    label = button.label if emoji else button.fallback or button.label
    face: Component = {"label": label if len(label) <= limit else label[: limit - 1] + "…"} if label else {}
    return face | {"emoji": _emoji(emoji)} if emoji else face


def _button(app: App, subject: int, button: Button) -> Component:
    look = {"style": _STYLES[button.style].value, "disabled": button.disabled, **_face(app, button, 80)}
    return {"type": _BUTTON, "custom_id": custom_id(subject, _act_of(button)), **look}


def _option(app: App, entry: Button) -> Component:
    act = _act_of(entry)
    return {"label": entry.fallback, "value": f"{act.name}:{act.argument}", **_face(app, entry, 100)}


def _row(app: App, subject: int, row: Row, position: int) -> Component:
    if isinstance(row, tuple):
        return {"type": _ROW, "components": [_button(app, subject, button) for button in row]}
    menu: Component = {"placeholder": row.placeholder[:150], "min_values": 1}
    if isinstance(row, Menu):
        act, options = Act(MENU, str(position)), [_option(app, entry) for entry in row.entries]
        menu |= {"type": _MENU, "custom_id": custom_id(subject, act), "max_values": 1, "options": options}
    else:
        menu |= {"type": _PEOPLE_MENU, "custom_id": custom_id(subject, row.act), "max_values": 10}
    return {"type": _ROW, "components": [menu]}


async def _attachment(app: App, picture: Picture, name: str, on_show: OnShow) -> discord.File | _Kept | None:
    if attachment_id := on_show.get((name, picture.drawing)):
        return _Kept(attachment_id, name)
    try:
        return discord.File(io.BytesIO(await app.pictures.png(picture)), name, description=picture.alt[:_ALT_LIMIT])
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


async def lay_out(app: App, screen: Screen, subject: int, on_show: OnShow | None = None) -> Layout:
    """A picture that is `on_show` is neither drawn nor uploaded."""
    blocks, pictures, attachments = list[str | Picture | Row](), list[tuple[str, Drawing]](), list[Any]()
    for block in screen:
        name = f"picture-{len(pictures) + 1}.png"
        if not isinstance(block, Picture):
            blocks.append(block)
        elif (attachment := await _attachment(app, block, name, on_show or {})) is None:
            blocks.append(block.words)
        else:
            blocks += [block, block.caption]
            pictures.append((name, block.drawing))
            attachments.append(attachment)
    components, names, positions = list[Component](), (name for name, _ in pictures), count()
    for block in _within_limit(tuple(blocks)):
        if isinstance(block, Picture):
            item = {"media": {"url": f"attachment://{next(names)}"}, "description": block.alt[:_ALT_LIMIT]}
            components.append({"type": _GALLERY, "items": [item]})
        elif block and isinstance(block, str):
            components.append({"type": _TEXT, "content": block})
        elif block and not isinstance(block, str):
            components.append(_row(app, subject, block, next(positions)))
    return Layout(_Components(components), pictures, attachments)


def versions_of(screen: Screen) -> list[Screen]:
    """The screen, and then its words alone if it has pictures. Discord may refuse the one and take the other."""
    return [screen, in_words(screen)] if any(isinstance(block, Picture) for block in screen) else [screen]


def split_off_rows(screen: Screen) -> tuple[Screen, tuple[Row, ...]]:
    """The rows at the screen's end and what stands above them, if a classic message can take all its rows."""
    blocks = tuple(filter(None, screen))
    rows = tuple(block for block in blocks if not isinstance(block, str | Picture))
    fits = 0 < len(rows) <= _CLASSIC_ROWS and len(rows) < len(blocks) and blocks[-len(rows) :] == rows
    return (blocks[: -len(rows)], rows) if fits else (screen, ())


def plain_view(app: App, rows: tuple[Row, ...], subject: int) -> ui.LayoutView:
    """The rows of a classic message, which unlike the others can have `content`."""
    return _Components([_row(app, subject, row, position) for position, row in enumerate(rows) if row], is_v2=False)
