"""Draws pictures off the event loop, each once however many messages show it."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from render.screen import Picture

KEPT_PICTURES = 400


class Easel:
    """One thread: a second would only take the interpreter away from clicks."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._drawn: OrderedDict[Hashable, asyncio.Future[bytes]] = OrderedDict()

    async def png(self, picture: Picture) -> bytes:
        key = picture.draw, picture.arguments
        drawing = self._drawn.get(key)
        if drawing is None:
            loop = asyncio.get_running_loop()
            drawing = self._drawn[key] = loop.run_in_executor(self._thread, picture.draw, *picture.arguments)
            if len(self._drawn) > KEPT_PICTURES:
                self._drawn.popitem(last=False)
        else:
            self._drawn.move_to_end(key)
        return await asyncio.shield(drawing)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
