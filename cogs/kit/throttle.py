"""Limits on how fast one person or one server may use the bot, far above what play needs."""

from collections import Counter

from engine.refusal import Refusal

WINDOW_SECONDS = 30
PER_PERSON = 90
PER_SERVER = 3000


class Throttle:
    """Counts clicks and commands in fixed windows, so that it remembers nobody for longer than one."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._window = 0
        self._counts: Counter[int] = Counter()

    def admit(self, user_id: int, guild_id: int | None, now: float) -> None:
        if not self._enabled:
            return
        window, elapsed = divmod(int(now), WINDOW_SECONDS)
        if window != self._window:
            self._window, self._counts = window, Counter()
        if self._counts[user_id] >= PER_PERSON:
            raise Refusal("limits.person_rate", count=WINDOW_SECONDS - elapsed)
        if guild_id is not None and self._counts[guild_id] >= PER_SERVER:
            raise Refusal("limits.server_rate", count=WINDOW_SECONDS - elapsed)
        self._counts.update([user_id] if guild_id is None else [user_id, guild_id])
