"""What runs inside a worker process. Every worker holds what this imports, so it does without asyncio."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Self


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


def serve(connection: Connection) -> None:
    _die_with_parent()
    answer: tuple[Any, Exception | None]
    with suppress(EOFError, ConnectionError):  # The bot has gone.
        while True:
            function, arguments = connection.recv()
            try:
                answer = function(*arguments), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            connection.send(answer)
