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
        self._busy, self._writing = threading.Lock(), threading.Lock()
        self.jobs_begun = 0

    def _send(self, message: bytes | tuple[int, int]) -> None:
        pipe = self._process.stdin
        assert pipe is not None
        with self._writing:
            if pipe.closed:
                raise BrokenPipeError
            pickle.dump(message, pipe)
            pipe.flush()

    def tell_queue(self, job_number: int, behind: int) -> None:
        """The job's number keeps a late word from applying to the next."""
        with suppress(OSError):
            self._send((job_number, behind))

    def exchange(self, job: object) -> tuple[Any, Exception | None]:
        """The job's value or its error. Blocks until the worker answers or dies."""
        answers = self._process.stdout
        assert answers is not None
        with self._busy:
            message = pickle.dumps(job)
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                self._send(message)
                answer: tuple[Any, Exception | None] = pickle.load(answers)
                return answer
        raise WorkerLost("A worker crashed")

    def kill(self) -> None:
        self._process.kill()
        threading.Thread(target=self._clean_up, daemon=True).start()

    def _clean_up(self) -> None:
        """Close its pipes, and wait for its end."""
        with self._busy, self._writing, suppress(OSError), self._process:
            pass


class Workers:
    """Processes that start when first needed. With a count of 0, threads do the work instead, with no time limit."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._places = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(3 * count or 2, "worker")
        self._idle: list[_Worker] = []
        self._told: dict[_Worker, int] = {}  # How many jobs each busy one knows to wait behind its own.
        self._jobs = 0  # Running or waiting.
        self._closed = False

    async def run(self, function: Callable[..., T], *arguments: Any, limit: float = JOB_LIMIT) -> T:
        """Call a module-level function in a worker, which is killed if it takes more than `limit` seconds.

        After that or a crash, a fresh worker gets one more try, and twice as long in case the machine is merely slow.
        """
        if not self.count:
            return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
        self._jobs += 1
        try:
            self._make_way()
            async with self._places:
                try:
                    worker = self._idle.pop() if self._idle else self._start()
                    return await self._run(worker, function, arguments, limit)
                except WorkerLost as lost:
                    log.warning("%s, and is replaced", lost)
                    return await self._run(self._start(), function, arguments, 2 * limit)
        finally:
            self._jobs -= 1

    def _make_way(self) -> None:
        """Divide the waiting jobs among the busy workers, beginning with the one that has worked longest."""
        for place, (worker, told) in enumerate(self._told.items()):
            if (behind := len(range(self.count + place, self._jobs, self.count))) > told and not self._closed:
                self._told[worker] = behind
                self._threads.submit(worker.tell_queue, worker.jobs_begun, behind)

    def _start(self) -> _Worker:
        if self._closed:
            raise asyncio.CancelledError
        return _Worker()

    async def _run(self, worker: _Worker, function: Callable[..., T], arguments: tuple[Any, ...], limit: float) -> T:
        value: T
        worker.jobs_begun += 1
        self._told[worker] = 0
        self._make_way()
        try:
            async with asyncio.timeout(limit):
                loop = asyncio.get_running_loop()
                value, error = await loop.run_in_executor(self._threads, worker.exchange, (function, arguments))
        except BaseException as trouble:  # Cancelling too: the next job would get this one's answer.
            worker.kill()
            if isinstance(trouble, TimeoutError):
                raise WorkerLost(f"A worker gave no answer in {limit:g} s") from None
            raise
        finally:
            del self._told[worker]
        self._idle.append(worker)
        if error is not None:
            raise error
        return value

    def close(self) -> None:
        """Workers store nothing, so none is waited for."""
        self._closed = True
        for worker in (*self._idle, *self._told):
            worker.kill()
        self._idle.clear()
        self._threads.shutdown(wait=False, cancel_futures=True)
