"""Shares the workers' time between the tables' computer seats and hints."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from cogs.kit.app import App
from cogs.kit.workers import Deadline
from data.tables.match import Match
from engine.events import Seat
from engine.game import Level
from engine.thinking import think

T = TypeVar("T")
Choices = list[tuple[Seat, Any]]

log = logging.getLogger(__name__)
THINKING_LIMIT = 20
FULL_SECONDS = 1.2  # Less than the pause between moves, so that nobody waits for it and the timing tells nothing.
BUSY_SECONDS = 0.2


def level_of(match: Match, seat: Seat) -> Level:
    """Whoever lets the computer play for them gets the normal player, so that it is neither a help nor a harm."""
    return match.table.rules.level if match.table.players[seat].user_id is None else Level.NORMAL


class Thinker:
    """What it keeps is only a head start: after a restart, a table is thought about when it falls due."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._running = 0
        self._ahead: dict[int, tuple[int, asyncio.Task[None], Choices]] = {}

    async def run(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """Call a function whose last argument is a budget. Only a job that leaves a worker free may take long.

        The time spent in the queue counts, so a crowd of jobs think less and less, down to not at all.
        """
        if self._running + 1 >= self.app.workers.count:
            seconds = min(seconds, BUSY_SECONDS)
        self._running += 1
        try:
            async with asyncio.timeout(THINKING_LIMIT):
                return await self.app.workers.run(function, *arguments, Deadline.after(seconds))
        finally:
            self._running -= 1

    def look_ahead(self, match: Match) -> None:
        """Have strong seats think during the pause before their move."""
        table = match.table
        if not match.running or table.computer_at is None or table.rules.level is not Level.STRONG:
            self._ahead.pop(table.id, None)
        elif table.id not in self._ahead or self._ahead[table.id][0] != table.move_number:
            choices: Choices = []
            task = self.app.scheduler.spawn(self._choose_all(match, choices), f"thinking at table {table.id}")
            self._ahead[table.id] = table.move_number, task, choices

    async def choices(self, match: Match) -> Choices:
        """Each computer seat's move, or None. Those who would cut in come first, as at a real table."""
        move_number, task, choices = self._ahead.get(match.table.id, (None, None, []))
        if task is not None and move_number == match.table.move_number:
            await asyncio.wait([task])
            if {seat for seat, _ in choices} == set(match.computer_seats()):
                return choices
        choices = []
        await self._choose_all(match, choices)
        return choices

    async def _choose_all(self, match: Match, choices: Choices) -> None:
        waiting, seats = match.state.waiting_on(), match.computer_seats()
        share = FULL_SECONDS / max(1, len(set(seats) & set(waiting)))
        for seat in sorted(seats, key=waiting.__contains__):
            choices.append((seat, await self._choose(match, seat, share if seat in waiting else 0)))

    async def _choose(self, match: Match, seat: Seat, seconds: float) -> Any:
        move, view = None, match.state.view(seat)
        try:
            move = await self.run(think, match.table.game, view, seat, level_of(match, seat), seconds=seconds)
        except Exception:
            log.exception("The computer failed at table %d, and makes the default move", match.table.id)
        return match.state.default(seat) if move is None and seat in match.state.waiting_on() else move
