"""Worker processes, for work that would hold up clicks. This module stays light, as every worker imports it."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Deadline:
    """A thinking budget that can be sent to a worker. Every process reads the same counter."""

    moment: float

    @classmethod
    def after(cls, seconds: float) -> Self:
        return cls(time.perf_counter() + seconds)

    def __call__(self) -> bool:
        return time.perf_counter() < self.moment


def _die_with_parent() -> None:
    def watch() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the bot decides when to stop.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started inside inherits this, so that Ctrl-C cannot reach it before it has learnt to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers:
    """Processes that start when first needed. With a count of 0, threads do the work instead."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._pool: Executor | None = None

    def _new_pool(self) -> Executor:
        if not self.count:
            return ThreadPoolExecutor(2, "worker")
        return ProcessPoolExecutor(self.count, multiprocessing.get_context("spawn"), _die_with_parent)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call a module-level function in a worker. If the worker crashes, a fresh one gets one more try."""
        try:
            return await self._run(function, arguments)
        except BrokenProcessPool:
            return await self._run(function, arguments)

    async def _run(self, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            with _ctrl_c_held():
                answer = asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
            return await answer
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
                pool.shutdown(wait=False)
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
