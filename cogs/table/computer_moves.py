"""Shares the workers' time between the tables' computer seats, hints and reviews."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from cogs.kit.app import App
from cogs.kit.worker_process import Deadline
from engine.events import Seat
from engine.game import AnyState, Level
from engine.table.match import Match
from engine.thinking import think

T = TypeVar("T")
Choices = list[tuple[Seat, Any]]

log = logging.getLogger(__name__)
THINKING_LIMIT = 10  # A worker that takes longer has hung.
FULL_SECONDS = 1.2  # Less than the pause between moves, so that nobody waits for it and the timing tells nothing.


def level_of(match: Match, seat: Seat) -> Level:
    """Whoever lets the computer play for them gets the normal player, so that it is neither a help nor a harm."""
    return match.table.rules.level if match.table.players[seat].user_id is None else Level.NORMAL


@dataclass(slots=True)
class _Thought:
    """What these seats are asked after this move of a deal, and their moves once all have answered."""

    deal: int
    move_number: int | None
    seats: list[Seat]
    choices: Choices | None = None


class ComputerMoves:
    """What it keeps is only a head start: after a restart, a table is thought about when it falls due.

    `on_news` is given a table's id when the table changes, and when its computer seats have chosen.
    """

    def __init__(self, app: App, on_news: Callable[[int], None] = lambda table_id: None) -> None:
        self.app = app
        self._on_news = on_news
        self._running = 0
        self._job_done, self._spare_job = asyncio.Event(), asyncio.Lock()
        self._thoughts: dict[int, _Thought] = {}

    async def run(self, function: Callable[..., T], *arguments: Any, seconds: float) -> T:
        """Call a function whose last argument is a budget. It shares its time with the jobs that wait behind it.

        The time spent in the queue counts, so a crowd of jobs think less and less, down to not at all.
        """
        self._running += 1
        try:
            return await self.app.workers.run(function, *arguments, Deadline.after(seconds), limit=THINKING_LIMIT)
        finally:
            self._running -= 1
            self._job_done.set()

    async def run_in_spare_time(self, function: Callable[..., T], *arguments: Any, patience: float) -> T:
        """For short jobs that no table waits for. They run one at a time, and cut no table's thinking short.

        One begins only when a worker is free. After `patience` seconds without such a moment, it raises TimeoutError.
        """
        async with asyncio.timeout(patience) as waiting, self._spare_job:
            while self._running >= max(self.app.workers.count, 1):
                self._job_done.clear()
                await self._job_done.wait()
            waiting.reschedule(None)
            return await self.app.workers.run(function, *arguments, limit=THINKING_LIMIT)

    def look_ahead(self, match: Match) -> None:
        """A table has changed. Strong seats think during the pause, and so do any whose chance a timer would end."""
        table = match.table
        if not match.running or table.computer_at is None:
            self._thoughts.pop(table.id, None)
        elif table.rules.level is Level.STRONG or table.timer_at is not None:
            self._thought_about(match)
        self._on_news(table.id)

    def choices(self, match: Match) -> tuple[int, Choices] | None:
        """A deal and the computer seats' moves in it, or None while they think. Those who cut in come first."""
        thought = self._thought_about(match)
        if thought.choices is None:
            return None
        del self._thoughts[match.table.id]
        state = match.state_of(thought.deal)
        return thought.deal, [
            (seat, state.default(seat) if move is None else move)
            for seat, move in thought.choices
            if move is not None or seat in state.waiting_on()
        ]

    def _thought_about(self, match: Match) -> _Thought:
        """A thought holds until its own deal moves, whatever happens in the others."""
        table, seats = match.table, match.computer_seats()
        thought = self._thoughts.get(table.id)
        if thought is None or (thought.move_number, thought.seats) != (match.last_move_in(thought.deal), seats):
            deal = match.deal_for_computers()
            thought = self._thoughts[table.id] = _Thought(deal, match.last_move_in(deal), seats)
            self.app.scheduler.spawn(self._choose_all(match, thought), f"thinking at table {table.id}")
        return thought

    async def _choose_all(self, match: Match, thought: _Thought) -> None:
        state, choices = match.state_of(thought.deal), []
        waiting = state.waiting_on()
        ends = time.perf_counter() + FULL_SECONDS
        for done, seat in enumerate(sorted(thought.seats, key=waiting.__contains__)):
            if self._thoughts.get(match.table.id) is not thought:
                return
            share = (ends - time.perf_counter()) / (len(thought.seats) - done) if seat in waiting else 0
            choices.append((seat, await self._choose(match, state, seat, share)))
        thought.choices = choices
        self._on_news(match.table.id)

    async def _choose(self, match: Match, state: AnyState, seat: Seat, seconds: float) -> Any:
        try:
            view = state.view(seat)
            return await self.run(think, match.table.game, view, seat, level_of(match, seat), seconds=seconds)
        except Exception:
            log.exception("The computer failed at table %d, and makes the default move", match.table.id)
            return None
