"""Draws pictures off the event loop, each once however many messages show it."""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from cogs.kit.pacing import Gate
from render.screen import Picture

KEPT_PICTURES = 600  # About 15 MB: the table and the hands of 120 matches.


class Easel:
    """One thread: a second would only take the interpreter away from clicks.

    Tables and panels are composed and drawn inside `gate`, two at a time. When there is too much play they queue there,
    where they cost nothing and skip the states that go by, and clicks are still answered at once.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self.gate = Gate(2)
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

    def forget(self, picture: Picture) -> None:
        """A picture that was replaced would push out those still on show, each just before it is needed again."""
        self._drawn.pop((picture.draw, picture.arguments), None)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
