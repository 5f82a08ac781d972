"""Attends to tables when their stored time comes: computer moves, timers, notices and timeouts."""

import logging
import math
from dataclasses import replace

from cogs.kit.app import App
from cogs.table.computer_moves import ComputerMoves
from data.database import StorageTrouble
from engine.table import timing
from engine.table.computers import make_choices
from engine.table.match import ROUNDING, Match

log = logging.getLogger(__name__)
TABLES_AT_ONCE = 32
RETRY_SECONDS = 5
FAULT_SECONDS = 60


def _next_appointment(match: Match) -> float:
    """When the table next needs attention for anything but its computer seats."""
    return timing.reschedule(replace(match, table=replace(match.table, computer_at=math.inf))) or 0


class TableTimers:
    """Reads the next due tables from an index, so that an idle table costs no task and no memory.

    It never waits for a worker. A table whose computer seats are thinking is put aside until there is news of it, or
    until its next timer.
    """

    def __init__(self, app: App) -> None:
        self.app = app
        self.computers = ComputerMoves(app, self._look_again)
        self._busy: set[int] = set()
        self._resting: dict[int, float] = {}
        self._thinking: dict[int, float] = {}
        self._outdated: set[int] = set()  # Busy tables of which there has been news since they were read.

    def _look_again(self, table_id: int) -> None:
        if table_id in self._busy:
            self._outdated.add(table_id)
        if self._thinking.pop(table_id, None) is not None:
            self.app.scheduler.wake()

    async def start_due(self) -> float | None:
        now = self.app.clock.now()
        self._resting = {table_id: until for table_id, until in self._resting.items() if until > now}
        self._thinking = {table_id: until for table_id, until in self._thinking.items() if until > now}
        moments = [*self._resting.values(), *self._thinking.values()]
        for table_id, due_at in await self.app.store.due(TABLES_AT_ONCE + len(moments) + 1):
            if table_id in self._busy or table_id in self._resting or table_id in self._thinking:
                continue
            if due_at > now + ROUNDING:
                moments.append(due_at)
                break
            if len(self._busy) < TABLES_AT_ONCE:
                self._busy.add(table_id)
                self.app.scheduler.spawn(self._attend(table_id), f"keeping table {table_id}")
        return min(moments, default=None)

    async def _attend(self, table_id: int) -> None:
        try:
            await self._keep(table_id)
        except StorageTrouble as trouble:
            log.warning("Table %d must wait: %s", table_id, trouble.reason)
            self._resting[table_id] = self.app.clock.now() + RETRY_SECONDS
        except Exception:
            log.exception("Table %d failed, and is tried again in a minute", table_id)
            self._resting[table_id] = self.app.clock.now() + FAULT_SECONDS
        finally:
            self._busy.discard(table_id)
            self._outdated.discard(table_id)
            self.app.scheduler.wake()

    async def _keep(self, table_id: int) -> None:
        seen = await self.app.store.load(table_id)
        asked = seen.running and timing.is_due(seen, seen.table.computer_at)
        choices = self.computers.choices(seen) if asked else None
        if asked and choices is None and not timing.is_due(seen, until := _next_appointment(seen)):
            if table_id not in self._outdated:
                self._thinking[table_id] = until
            return
        async with self.app.store.changing(table_id) as match:
            if choices is not None and not make_choices(match, seen, *choices):
                log.warning("The computer's move at table %d was refused, so it made the default one", table_id)
            timing.keep_appointments(match)
