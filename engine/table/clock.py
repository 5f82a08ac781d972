"""The bot's own time, in which all deadlines are stored."""

from collections.abc import Callable
from datetime import datetime, timedelta


class Clock:
    """Seconds for which the bot has been awake, connected and able to write, so that an outage counts against nobody.

    The scheduler reads it at least every `pulse` seconds. A much longer gap means that the computer slept.
    """

    def __init__(self, wall: Callable[[], datetime], start: float, pulse: float) -> None:
        self.wall = wall
        self.pulse = pulse
        self._now = start
        self._last_reading = wall()
        self._running = True
        self.stalled = False

    def now(self) -> float:
        reading = self.wall()
        step = (reading - self._last_reading).total_seconds()
        self._last_reading = reading
        if self._running and not self.stalled and 0 <= step <= 3 * self.pulse:
            self._now += step
        return self._now

    def set_running(self, running: bool) -> None:
        self.now()
        self._running = running

    def stall(self, since: float) -> None:
        """Go back to the last moment at which a move could be stored, and stand still there."""
        self._now, self.stalled = min(self.now(), since), True

    def end_stall(self) -> None:
        self.now()
        self.stalled = False

    def to_wall(self, moment: float) -> datetime:
        ahead = moment - self.now()
        return self._last_reading + timedelta(seconds=ahead)
