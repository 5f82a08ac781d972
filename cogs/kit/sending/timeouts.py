"""A limit on the wait for a request. discord.py sleeps through a rate limit, however long it is."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")
SIDE_REQUEST_SECONDS = 5  # For one that a message can do without.


async def in_time(request: Awaitable[T], seconds: float = SIDE_REQUEST_SECONDS) -> T:
    """Raises TimeoutError, which is among `NETWORK_ERRORS`. The request goes on: cancelled, it would jam its bucket."""
    task = asyncio.ensure_future(request)
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    if not (await asyncio.wait([task], timeout=seconds))[0]:
        raise TimeoutError(f"no answer in {seconds} s")
    return task.result()
