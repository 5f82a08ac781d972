"""Draws pictures off the event loop, each once however many messages show it."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from cogs.kit.pacing import Gate
from render.screen import Drawing, Picture

KEPT_PICTURES = 128  # About 4 MB. One that is on show is not needed again.


class PictureCache:
    """One thread: a second would only take the interpreter away from clicks.

    Tables and panels are composed and drawn inside `gate`, two at a time. When there is too much play they queue there,
    where they cost nothing and skip the states that go by, and clicks are still answered at once.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self.gate = Gate(2)
        self._drawn: LRUCache[Drawing, asyncio.Future[bytes]] = LRUCache(KEPT_PICTURES)

    def _start(self, drawing: Drawing) -> asyncio.Future[bytes]:
        try:
            return self._drawn[drawing]
        except KeyError:
            loop = asyncio.get_running_loop()
            png = self._drawn[drawing] = loop.run_in_executor(self._thread, drawing.draw, *drawing.arguments)
            return png

    async def png(self, picture: Picture) -> bytes:
        return await asyncio.shield(self._start(picture.drawing))

    async def prepare(self, drawings: Iterable[Drawing]) -> None:
        """Wait until these are drawn, or have failed."""
        if pending := [png for png in map(self._start, drawings) if not png.done()]:
            await asyncio.wait(pending)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
