"""Worker processes, for work that would hold up clicks."""

import asyncio
import logging
import pickle
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)
JOB_LIMIT = 60
_START = "import sys; sys.path[:] = sys.argv[1:]; from cogs.kit.worker_process import serve; serve()"


class WorkerLost(Exception):
    """A worker crashed, or was killed for giving no answer in time."""


class _Worker:
    """A process with pipes of its own, and in a group of its own, which Ctrl-C does not reach.

    multiprocessing's pools share a locked pipe, where a frozen worker can hold up all the rest. Its processes also
    bring a tracker of 12 MB, and each imports the main module again.
    """

    def __init__(self) -> None:
        self._process = Popen([sys.executable, "-P", "-c", _START, *sys.path], stdin=PIPE, stdout=PIPE, process_group=0)
        self._busy = threading.Lock()

    def exchange(self, job: object) -> tuple[Any, Exception | None]:
        """The job's value or its error. Blocks until the worker answers or dies."""
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs is not None and answers is not None
        with self._busy, suppress(EOFError, OSError, pickle.UnpicklingError):
            if not jobs.closed:
                pickle.dump(pickle.dumps(job), jobs)
                jobs.flush()
                answer: tuple[Any, Exception | None] = pickle.load(answers)
                return answer
        raise WorkerLost("A worker crashed")

    def kill(self) -> None:
        self._process.kill()
        threading.Thread(target=self._clean_up, daemon=True).start()

    def _clean_up(self) -> None:
        """Close its pipes, and wait for its end."""
        with self._busy, suppress(OSError), self._process:
            pass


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
