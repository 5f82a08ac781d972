"""Queues for what is scarce, in which the message that a player is waiting for goes first."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from aiolimiter import AsyncLimiter

HEAD_START = 1000  # How many others an urgent arrival may overtake. It is finite, so that nothing waits for ever.
_BURST_SECONDS = 0.1


class Gate:
    """Lets so many in at a time."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._arrivals = count()
        self._queue: list[tuple[int, bool, asyncio.Future[None]]] = []
        self._waiting: dict[object, asyncio.Future[None]] = {}

    def _line_up(self, admission: asyncio.Future[None], *, urgent: bool) -> None:
        heapq.heappush(self._queue, (next(self._arrivals) - HEAD_START * urgent, urgent, admission))

    def hurry(self, task: asyncio.Task[None]) -> None:
        """If this task is waiting here, it has become urgent."""
        if admission := self._waiting.get(task):
            self._line_up(admission, urgent=True)

    @asynccontextmanager
    async def entered(self, *, urgent: bool) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            task = asyncio.current_task()
            admission = self._waiting[task] = asyncio.get_running_loop().create_future()
            self._line_up(admission, urgent=urgent)
            try:
                await admission
            except asyncio.CancelledError:
                if not admission.cancelled():
                    self._pass_on()
                raise
            finally:
                del self._waiting[task]
        try:
            yield
        finally:
            self._pass_on()

    def _pass_on(self) -> None:
        while self._queue:
            if not (admission := heapq.heappop(self._queue)[-1]).done():
                admission.set_result(None)
                return
        self._free += 1


class Pacer:
    """Spaces out requests, to stay under Discord's global limit."""

    def __init__(self, per_second: float) -> None:
        self._limiter = AsyncLimiter(per_second * _BURST_SECONDS, _BURST_SECONDS)
        self.gate = Gate(1)

    async def acquire(self, *, urgent: bool = False) -> None:
        async with self.gate.entered(urgent=urgent):
            await self._limiter.acquire()
