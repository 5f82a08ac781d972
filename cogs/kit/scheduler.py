"""The one task that sleeps, and the background tasks that it and the cogs start."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import discord

from data.database import StorageTrouble
from engine.table.clock import Clock

log = logging.getLogger(__name__)
Watch = Callable[[], Awaitable[float | None]]
_SHORTEST_SLEEP = 0.01


class Scheduler:
    """Wakes at the earliest moment that any watch asks for, and at least once a pulse."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._watches: list[Watch] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._wakes_at = self._asked_for = float("inf")
        self._stopped = False

    def spawn(self, work: Coroutine[Any, Any, object], name: str) -> asyncio.Task[None]:
        """Run something in the background. A failure is logged, and stops nothing else."""

        async def guarded() -> None:
            try:
                await work
            except StorageTrouble as trouble:
                log.warning("%s must wait: %s", name, trouble.reason)
            except Exception:
                log.exception("%s failed", name)

        task = asyncio.create_task(guarded(), name=name)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # In case it was cancelled before it began.
        if self._stopped:
            task.cancel()
        return task

    def watch(self, watch: Watch) -> None:
        """Call `watch` on every wake. It must be quick, and returns the next moment that it cares about."""
        self._watches.append(watch)

    def every(self, seconds: float, chore: Callable[[], Coroutine[Any, Any, object]]) -> None:
        """Run a chore at start-up and then about every `seconds`, never two runs at once."""
        next_run = self._clock.now()
        running: asyncio.Task[None] | None = None

        async def start_if_due() -> None:
            nonlocal next_run, running
            if self._clock.now() >= next_run and (running is None or running.done()):
                next_run = self._clock.now() + seconds
                running = self.spawn(chore(), chore.__qualname__)

        self.watch(start_if_due)

    def wake(self, moment: float | None = None) -> None:
        """Make sure to be awake at this moment, or now."""
        moment = self._clock.now() if moment is None else moment
        self._asked_for = min(self._asked_for, moment)
        if moment < self._wakes_at:
            self._client.dispatch("scheduler_wake")

    def start(self) -> None:
        self.spawn(self._run(), "the scheduler")

    async def _run(self) -> None:
        while not self._stopped:  # Python 3.11's `wait_for` swallows a cancellation that comes with a wake.
            self._asked_for = float("inf")
            moments = [await self._ask(watch) for watch in self._watches]
            now = self._clock.now()
            self._wakes_at = min(now + self._clock.pulse, self._asked_for, *(m for m in moments if m is not None))
            if self._asked_for <= now:
                continue
            with suppress(TimeoutError):
                # The client's own waiting, unlike an asyncio.Event, is one that the simulator's clock can drive.
                await self._client.wait_for("scheduler_wake", timeout=max(self._wakes_at - now, _SHORTEST_SLEEP))

    async def _ask(self, watch: Watch) -> float | None:
        try:
            return await watch()
        except Exception:
            log.exception("%s failed", watch.__qualname__)
            return None

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
