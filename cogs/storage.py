"""Looks after the database while the bot runs: backups, packing, scrubbing, and the clocks while the disk fails."""

import asyncio
import logging

from cogs.kit.app import App, Interaction
from data import backups
from data.schema import DatabaseUnusable
from data.tables import packing_backlog
from data.tables.grace import extend_short_turns
from engine.table.table import HOUR, MINUTE

log = logging.getLogger(__name__)
PROBE_SECONDS = 5
SCRUB_SECONDS = 10
PACKING_SECONDS = 10 * MINUTE
QUIET_SECONDS = 5 * MINUTE


class DiskWatch:
    """Stops the bot's clock at the last good write when one is refused, and starts it when the disk has room again."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._written_at = app.clock.now()
        self._probed_at = app.clock.wall()
        self._probe: asyncio.Task[None] | None = None

    def note_commit(self) -> None:
        self._written_at = self.app.clock.now()

    def note_refusal(self, cause: str) -> None:
        if not self.app.clock.stalled:
            log.warning("The database refuses writes (%s), so all clocks stand still", cause)
            self.app.clock.stall(since=self._written_at)
            self.app.scheduler.wake()

    async def probe_if_due(self) -> float | None:
        clock = self.app.clock
        if not clock.stalled:
            return None
        due = abs((clock.wall() - self._probed_at).total_seconds()) >= PROBE_SECONDS / 2
        if due and (self._probe is None or self._probe.done()):
            self._probed_at = clock.wall()
            self._probe = self.app.scheduler.spawn(self._recover(), "starting the clocks")
        return clock.now() + PROBE_SECONDS

    async def _recover(self) -> None:
        if await self.app.db.takes_writes():
            await extend_short_turns(self.app.store)
            self.app.clock.end_stall()
            self.app.scheduler.wake()
            log.info("The database takes writes again, and the clocks run")


class QuietScrub:
    """Rewrites a file that still owes it when nobody has used the bot for a while, and gives way to the next click."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._clicks = 0
        self._not_before = app.clock.now() + QUIET_SECONDS

    async def note_click(self, interaction: Interaction) -> None:
        self._clicks += 1
        self._not_before = self.app.clock.now() + QUIET_SECONDS

    async def run_if_owed(self) -> None:
        clicks, now = self._clicks, self.app.clock.now()
        if now >= self._not_before and await self.app.db.owes_scrub():
            self._not_before = now + HOUR  # If the disk has no room for it, trying often would not help.
            await self.app.db.scrub(lambda: self._clicks == clicks)


async def back_up(app: App) -> None:
    database = app.config.database
    try:
        await asyncio.to_thread(backups.back_up_daily, database, app.clock.wall().date(), app.config.backups)
    except (DatabaseUnusable, OSError) as problem:
        advice = await asyncio.to_thread(backups.how_to_restore, database)
        log.error("The daily backup failed, and the older ones are kept: %s\n%s", problem, advice)


async def setup(app: App) -> None:
    watch = DiskWatch(app)
    app.db.on_commit, app.db.on_refusal = watch.note_commit, watch.note_refusal
    app.scheduler.watch(watch.probe_if_due)
    app.scheduler.every(SCRUB_SECONDS, app.db.empty_log)
    app.scheduler.every(PACKING_SECONDS, lambda: packing_backlog.work_off(app.db))
    scrub = QuietScrub(app)
    app.add_listener(scrub.note_click, "on_interaction")
    app.scheduler.every(MINUTE, scrub.run_if_owed)
    if app.config.backups:
        app.scheduler.every(HOUR, lambda: back_up(app))
