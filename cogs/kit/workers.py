"""Worker processes, for work that would hold up clicks."""

import asyncio
import logging
import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

from cogs.kit.worker_process import serve

T = TypeVar("T")

log = logging.getLogger(__name__)
JOB_LIMIT = 60


class WorkerLost(Exception):
    """A worker crashed, or was killed for giving no answer in time."""


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker started inside inherits this, so that Ctrl-C cannot reach it before it has learnt to ignore it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it lets Ctrl-C through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    """A process with a pipe of its own. Pools share a locked one, where a frozen worker can hold up all the rest."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs,), daemon=True)
        with theirs, _ctrl_c_held():
            self._process.start()

    def exchange(self, job: object) -> tuple[Any, Exception | None]:
        """The job's value or its error. Blocks until the worker answers or dies."""
        with suppress(EOFError, OSError):
            self._connection.send(job)
            if self._connection in wait([self._connection, self._process.sentinel]):
                answer: tuple[Any, Exception | None] = self._connection.recv()
                return answer
        raise WorkerLost("A worker crashed")

    def kill(self) -> None:
        self._process.kill()


class Workers:
    """Processes that start when first needed. With a count of 0, threads do the work instead, with no time limit."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._places = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(2 * count or 2, "worker")
        self._idle: list[_Worker] = []
        self._alive: set[_Worker] = set()
        self._closed = False

    async def run(self, function: Callable[..., T], *arguments: Any, limit: float = JOB_LIMIT) -> T:
        """Call a module-level function in a worker, which is killed if it takes more than `limit` seconds.

        After that or a crash, a fresh worker gets one more try, and twice as long in case the machine is merely slow.
        """
        if not self.count:
            return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
        async with self._places:
            try:
                return await self._run(self._idle.pop() if self._idle else self._start(), function, arguments, limit)
            except WorkerLost as lost:
                log.warning("%s, and is replaced", lost)
                return await self._run(self._start(), function, arguments, 2 * limit)

    def _start(self) -> _Worker:
        if self._closed:
            raise asyncio.CancelledError
        worker = _Worker()
        self._alive.add(worker)
        return worker

    async def _run(self, worker: _Worker, function: Callable[..., T], arguments: tuple[Any, ...], limit: float) -> T:
        value: T
        try:
            async with asyncio.timeout(limit):
                loop = asyncio.get_running_loop()
                value, error = await loop.run_in_executor(self._threads, worker.exchange, (function, arguments))
        except BaseException as trouble:  # Cancelling too: the next job would get this one's answer.
            worker.kill()
            self._alive.discard(worker)
            if isinstance(trouble, TimeoutError):
                raise WorkerLost(f"A worker gave no answer in {limit:g} s") from None
            raise
        self._idle.append(worker)
        if error is not None:
            raise error
        return value

    def close(self) -> None:
        """Workers store nothing, so none is waited for."""
        self._closed = True
        self._idle.clear()
        for worker in self._alive:
            worker.kill()
        self._threads.shutdown(wait=False, cancel_futures=True)
