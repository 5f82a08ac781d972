"""What runs inside a worker process. Every worker holds what this imports, so it does without asyncio."""

import os
import pickle
import signal
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, BinaryIO, Self

SURE_SECONDS = 0.2


class _Job:
    """The one in hand. Outside a worker it never begins, and so has only its sure time."""

    number = 0
    began = 0.0
    queue = (0, 0)  # The latest word from the bot: a job's number, and how many wait behind it.


@dataclass(frozen=True, slots=True)
class Deadline:
    """A thinking budget that can be sent to a worker. Every process reads the same counter.

    A job shares its time equally with those that wait behind it, but keeps its first `SURE_SECONDS`.
    """

    earliest: float
    latest: float

    @classmethod
    def after(cls, seconds: float) -> Self:
        now = time.perf_counter()
        return cls(now + min(seconds, SURE_SECONDS), now + seconds)

    def moment(self) -> float:
        """When the time is up, as things stand."""
        number, behind = _Job.queue
        share = (self.latest - _Job.began) / (1 + behind * (number == _Job.number))
        return max(self.earliest, _Job.began + share) if _Job.number else self.earliest

    def __call__(self) -> bool:
        return time.perf_counter() < self.moment()


def _listen(pipe: BinaryIO, jobs: SimpleQueue[bytes]) -> None:
    """Takes jobs, and word of the queue behind them.

    The pipe closes when the bot ends, even by `kill -9`, and the worker then ends in the middle of any job.
    """
    try:
        while True:
            if isinstance(message := pickle.load(pipe), tuple):
                _Job.queue = max(_Job.queue, message)
            else:
                jobs.put(message)
    finally:
        os._exit(0)


def _pickled(value: Any, error: Exception | None) -> bytes:
    """An answer that cannot be sent becomes an error that can. Otherwise it would look like a crash, and be redone."""
    try:
        answer = pickle.dumps((value, error))
        if error is not None:
            pickle.loads(answer)  # An exception whose class takes arguments of its own fails only here.
    except Exception as trouble:
        what = "its result" if error is None else repr(error)
        unsent = pickle.PicklingError(f"A worker cannot send {what}: {trouble}")
        unsent.__notes__ = getattr(error, "__notes__", [])
        return pickle.dumps((None, unsent))
    return answer


def serve() -> None:
    """Jobs come on standard input and answers leave on standard output, out of the reach of the jobs themselves."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows, Ctrl-C reaches it. The bot decides when to stop.
    if hasattr(os, "nice"):
        os.nice(5)
    pipe, answers, jobs = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), SimpleQueue[bytes]()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=_listen, args=(pipe, jobs), daemon=True).start()
    answer: tuple[Any, Exception | None]
    while True:
        job = jobs.get()
        _Job.number, _Job.began = _Job.number + 1, time.perf_counter()
        try:
            function, arguments = pickle.loads(job)
            answer = function(*arguments), None
        except Exception as error:
            error.add_note(traceback.format_exc())
            answer = None, error
        with suppress(OSError):  # The bot has gone.
            answers.write(_pickled(*answer))
            answers.flush()
