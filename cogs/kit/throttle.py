"""Limits on how fast one person or one server may use the bot, far above what play needs."""

from math import ceil

from cachetools import LRUCache
from discord.app_commands import Cooldown

from engine.refusal import Refusal

WINDOW_SECONDS = 30
PER_PERSON = 90
PER_SERVER = 3000
_PER = WINDOW_SECONDS - 0.001  # A cooldown still refuses at the very moment of its end.
_REMEMBERED = 5000


class Throttle:
    """Counts the clicks and commands of the people and servers that were last active."""

    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._cooldowns: LRUCache[int, Cooldown] = LRUCache(_REMEMBERED)

    def admit(self, user_id: int, guild_id: int | None, now: float) -> None:
        if not self._enabled:
            return
        limits = {"limits.person_rate": self._cooldowns.setdefault(user_id, Cooldown(PER_PERSON, _PER))}
        if guild_id is not None:
            limits["limits.server_rate"] = self._cooldowns.setdefault(guild_id, Cooldown(PER_SERVER, _PER))
        # Only what is admitted counts, so that one person's flood cannot use up the server's share.
        for reason, cooldown in limits.items():
            if not cooldown.get_tokens(now):
                raise Refusal(reason, count=max(1, ceil(cooldown.get_retry_after(now))))
        for cooldown in limits.values():
            cooldown.update_rate_limit(now)
