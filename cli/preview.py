"""Makes simcord's preview page, which is built for looking at a test, fit for playing on. It patches internals."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from unittest import mock

import simcord
from aiohttp import web
from cachetools import FIFOCache
from simcord.backend.errors import SetupError
from simcord.preview import _commands, _media, _server

from render.drawing.lettering import FONT_FILE

TICK_SECONDS = 0.25
_REDRAWS_KEPT = 200
_HANGUL_PATH = "/fonts/hangul.otf"
# Our font has only a bold weight, so a usual Korean font goes first where there is one.
_HANGUL_FACE = f"""
@font-face {{
  font-family: Hangul;
  src: local("Apple SD Gothic Neo"), local("Malgun Gothic"), local("Noto Sans CJK KR"), url("{_HANGUL_PATH}");
  unicode-range: U+3131-318E, U+AC00-D7A3;
}}
"""
# The page turns any button under the pointer blue, which in our games marks a match or a good move.
_OWN_COLOURS = """
.component-button.button-style-2:hover:not(:disabled):not(.is-disabled) { background: #4e5058; }
.component-button.button-style-3:hover:not(:disabled):not(.is-disabled) { background: #006c37; }
.component-button.button-style-4:hover:not(:disabled):not(.is-disabled) { background: #a9232e; }
"""


async def _decode_here(worker: Any, key: str, blob: bytes, media_time: float | None) -> Any:
    return await asyncio.to_thread(_media._process_media, blob, media_time)


@contextmanager
def trusted_pictures() -> Iterator[None]:
    """The preview starts a process to vet each picture. Ours need no vetting, and there are dozens to a hand."""
    with mock.patch.object(_media.MediaWorker, "_decode", _decode_here), mock.patch.object(_media, "MAX_QUEUE", 1000):
        yield


@contextmanager
def steady_page() -> Iterator[None]:
    """Give the page Hangul, and a script that follows new answers and keeps pictures up while they are fetched."""
    plain_static, script = _server.PreviewServer._static, Path(__file__).with_name("page.js").read_text("utf-8")

    async def static(server: Any, request: Any) -> Any:
        if request.path == _HANGUL_PATH:
            return web.FileResponse(FONT_FILE)
        response = await plain_static(server, request)
        if request.path == "/preview.css":
            response.text = response.text.replace('"Noto Sans SC", ', '"Noto Sans SC", Hangul, ')
            response.text += _HANGUL_FACE + _OWN_COLOURS
        if request.path.endswith("/timeline.js"):
            response.text += script
        return response

    routes = _server.PreviewServer._STATIC_FILES | {_HANGUL_PATH: FONT_FILE.name}
    with mock.patch.multiple(_server.PreviewServer, _static=static, _STATIC_FILES=routes):
        yield


def with_mentions(text: str, people: Mapping[str, int]) -> str:
    """Discord's own box turns a typed @name into a mention, and the page's does not."""
    ids = {name.casefold(): user_id for name, user_id in people.items()}
    return re.sub(
        r"(?<![<\w])@(\w+)", lambda at: f"<@{ids[name]}>" if (name := at[1].casefold()) in ids else at[0], text
    )


@contextmanager
def commands_in(locale: str) -> Iterator[None]:
    """List commands as a Discord app in this language does, since that is how the bot's messages name them."""
    plain_entry, plain_catalog = _commands.entry_for_leaf, _commands._available_catalog
    names: dict[str, str] = {}

    def local(part: Mapping[str, Any], field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])

    def entry(command: Mapping[str, Any], path: list[str], leaf: Mapping[str, Any]) -> dict[str, Any]:
        parts = [command]
        for name in path[1:]:
            parts.append(next(part for part in parts[-1]["options"] if part["name"] == name))
        listed = plain_entry(command, path, leaf)
        # An option's name is also its key, so it stays.
        for shown, option in zip(listed["options"], leaf.get("options") or [], strict=True):
            shown["description"] = local(option, "description")
            for choice, source in zip(shown["choices"], option.get("choices") or [], strict=True):
                choice["name"] = local(source, "name")
        names[listed["key"]] = " ".join(local(part, "name") for part in parts)
        return listed | {"description": local(leaf, "description")}

    def catalog(application: dict[str, Any], entries: list[dict[str, Any]], *, truncated: bool) -> dict[str, Any]:
        # Only the page gets the local names, because the simulator runs a command by its entry's name.
        renamed = [listed | {"invocation": names[listed["key"]]} for listed in entries]
        return plain_catalog(application, renamed, truncated=truncated)

    with mock.patch.multiple(_commands, entry_for_leaf=entry, _available_catalog=catalog):
        yield


def _controls(part: Any) -> Iterator[tuple[str, str]]:
    """The place and the custom id of every control in a part of a page."""
    if isinstance(part, dict) and "control_key" in part and "custom_id" in part:
        yield part["control_key"], part["custom_id"]
    elif isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from _controls(child)


class LivePreview:
    """Keeps the simulator's clock running and the page current, and takes taps while it does."""

    def __init__(self, env: simcord.Env, preview: Any) -> None:
        self._env, self._preview, self._turn = env, preview, asyncio.Lock()
        self._shown: FIFOCache[tuple[str, int], dict[str, str]] = FIFOCache(_REDRAWS_KEPT)
        self._plain_action, self._plain_publish = preview._action, preview._publish
        preview._action, preview._publish = self._action, self._publish
        # The bot answers every error itself. The page would call a refused command's outcome uncertain.
        vars(env)["errors_since"] = lambda cursor: []

    async def keep_time(self, pass_hours: Callable[[simcord.Env], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                with suppress(SetupError, TimeoutError):
                    await pass_hours(self._env)
                    await self._env.advance_time(TICK_SECONDS)
                    if self._env.http_requests:
                        await self._preview.refresh()
                        self._forget_old_pictures()

    def _publish(self, page: Any, **options: Any) -> None:
        self._plain_publish(page, **options)
        self._shown[page.id, page.revision] = dict(_controls(page.snapshot["messages"]))

    async def _action(self, page_id: str, body: Any) -> Any:
        # The simulator does one thing at a time. A tap that met a tick would leave the page stuck.
        async with self._turn:
            page = self._preview._get_page(page_id)
            if isinstance(body, Mapping) and self._means_the_same(page, body):
                body = {**body, "published_revision": page.revision}
            if isinstance(body, Mapping) and body.get("kind") == "run_command":
                body = {**body, "options": self._mentioning(body.get("options"))}
            return await self._plain_action(page_id, body)

    def _mentioning(self, options: Any) -> Any:
        if not isinstance(options, Mapping):
            return options
        people = {user.name: user.id for user in self._env.backend.users.values()}
        return {name: with_mentions(one, people) if isinstance(one, str) else one for name, one in options.items()}

    def _means_the_same(self, page: Any, body: Mapping[str, Any]) -> bool:
        """The preview drops whatever crosses with a redraw. Only a tap whose control has changed needs that."""
        if body.get("kind") not in ("click", "select"):
            return True
        place = body.get("control_key", "")
        tapped = self._shown.get((page.id, body.get("published_revision", 0)), {}).get(place)
        return tapped is not None and tapped == self._shown.get((page.id, page.revision), {}).get(place)

    def _forget_old_pictures(self) -> None:
        """The simulator keeps every upload and request, which an evening of play would pile up."""
        backend = self._env.backend
        messages = [message for channel in backend.messages.values() for message in channel.values()]
        shown = {attachment["url"] for message in messages for attachment in message.attachments}
        for url in backend.cdn._blobs.keys() - shown:
            del backend.cdn._blobs[url]
        self._env.http_requests.clear()
        backend.transcript.clear()
