"""Discord's rate limits. Only the global one is published; the others are what bots observe."""

import time
from collections import deque

GLOBAL_PER_SECOND = 50
PER_CHANNEL = 5, 5.0  # So many sends, edits or deletions in so many seconds.
PER_TOKEN = 5, 2.0
EMOJI_UPLOADS = 50, 60.0  # A guess. What matters is that the window is long.


class Limited(Exception):
    def __init__(self, retry_after, scope, headers=None):
        self.retry_after, self.scope, self.headers = retry_after, scope, headers or {}


class Buckets:
    def __init__(self):
        self._latest = deque(maxlen=GLOBAL_PER_SECOND)
        self._windows = {}

    def take_global(self):
        now = time.monotonic()
        if len(self._latest) == GLOBAL_PER_SECOND and now - self._latest[0] < 1:
            raise Limited(self._latest[0] + 1 - now, "global")
        self._latest.append(now)

    def take(self, name, owner, limit, seconds):
        """Count a request in a window that opens with its first, and return the headers that describe it."""
        now = time.monotonic()
        closes, used = self._windows.get((name, owner), (0, 0))
        if now >= closes:
            closes, used = now + seconds, 0
        self._windows[name, owner] = closes, used + 1
        headers = {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + closes - now:.3f}",
            "X-RateLimit-Reset-After": f"{closes - now + 0.0005:.3f}",
        }
        if used >= limit:
            raise Limited(closes - now, "user", headers)
        return headers
