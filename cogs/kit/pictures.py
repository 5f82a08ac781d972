"""Draws pictures off the event loop, each once however many messages show it."""

import asyncio
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from cogs.kit.pacing import Gate
from render.screen import Picture

KEPT_PICTURES = 600  # About 15 MB: the table and the hands of 120 matches.


class PictureCache:
    """One thread: a second would only take the interpreter away from clicks.

    Tables and panels are composed and drawn inside `gate`, two at a time. When there is too much play they queue there,
    where they cost nothing and skip the states that go by, and clicks are still answered at once.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")
        self.gate = Gate(2)
        self._drawn: LRUCache[Hashable, asyncio.Future[bytes]] = LRUCache(KEPT_PICTURES)

    async def png(self, picture: Picture) -> bytes:
        key = picture.draw, picture.arguments
        drawing = self._drawn.get(key)
        if drawing is None:
            loop = asyncio.get_running_loop()
            drawing = self._drawn[key] = loop.run_in_executor(self._thread, picture.draw, *picture.arguments)
        return await asyncio.shield(drawing)

    def forget(self, picture: Picture) -> None:
        """A picture that was replaced would push out those still on show, each just before it is needed again."""
        self._drawn.pop((picture.draw, picture.arguments), None)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
