"""Runs the updates of lasting messages, each in its own task, until they succeed."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import inf

from cogs.kit.app import App
from cogs.kit.sending.failures import NETWORK_ERRORS, Undelivered
from data.database import StorageTrouble
from engine.table.table import HOUR, MINUTE, Trouble

log = logging.getLogger(__name__)
STALL_SECONDS = 10
PATIENT_TRIES = 30  # About a day's worth.
Update = Callable[[], Awaitable[None]]


@dataclass(slots=True)
class _Job:
    """A message that is behind."""

    guild_id: int
    update: Update
    behind_since: float
    on_stall: Callable[[], None] | None = None
    stall_told: bool = False
    patient: bool = False
    again: bool = True
    task: asyncio.Task[None] | None = None
    failures: int = 0
    retry_at: float | None = None


class Sender:
    """One for the whole bot. A slow message holds up no other, and a failed send never fails a move."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._jobs: dict[str, _Job] = {}

    def update(
        self,
        key: str,
        guild_id: int,
        update: Update,
        *,
        at_once: bool = False,
        patient: bool = False,
        on_stall: Callable[[], None] | None = None,
    ) -> None:
        """Have `update` run: now, after the run under way, or when a failed one is next tried unless `at_once`.

        It should show the latest state, since any number of calls may lead to one run. `on_stall` is called once the
        message has been behind for some seconds. After a day of refusals, a `patient` one is tried only `at_once`, or
        when its server's channels or permissions change.
        """
        job = self._jobs.setdefault(key, _Job(guild_id, update, self.app.clock.now()))
        job.update, job.again, job.on_stall, job.stall_told = update, True, on_stall, False
        job.patient = patient
        if job.retry_at is None or at_once:
            self._run(key, job)

    def is_behind(self, key: str) -> bool:
        return key in self._jobs

    def task_of(self, key: str) -> asyncio.Task[None] | None:
        return job.task if (job := self._jobs.get(key)) else None

    def hurry(self, key: str) -> None:
        """Play has come to wait for this message."""
        if task := self.task_of(key):
            self.app.pictures.gate.hurry(task)
            self.app.pacer.gate.hurry(task)

    def retry(self, key: str) -> None:
        if job := self._jobs.get(key):
            self._run(key, job)

    def retry_server(self, guild_id: int) -> None:
        """Permissions may have come back."""
        for key, job in list(self._jobs.items()):
            if job.guild_id == guild_id:
                self._run(key, job)

    async def start_due(self) -> float | None:
        """The scheduler's watch."""
        now, moments = self.app.clock.now(), []
        for key, job in list(self._jobs.items()):
            if job.on_stall is not None and not job.stall_told and now - job.behind_since >= STALL_SECONDS:
                job.stall_told = True
                job.on_stall()
            if job.retry_at is not None and job.retry_at <= now:
                self._run(key, job)
            elif job.retry_at is not None:
                moments.append(job.retry_at)
        return min(moments, default=None)

    def _run(self, key: str, job: _Job) -> None:
        job.retry_at = None
        if job.task is None:
            job.task = self.app.scheduler.spawn(self._follow(key, job), f"sending {key}")

    async def _follow(self, key: str, job: _Job) -> None:
        while job.again:
            job.again = False
            try:
                await job.update()
            except Undelivered as refusal:
                if refusal.trouble is not Trouble.CHANNEL_GONE:
                    resting = job.patient and job.failures >= PATIENT_TRIES
                    return self._back_off(job, inf, inf) if resting else self._back_off(job, MINUTE, HOUR)
            except (*NETWORK_ERRORS, StorageTrouble) as error:
                log.warning("The message of %s will be sent later: %s", key, error)
                return self._back_off(job, 1, 5 * MINUTE)
            except Exception:
                log.exception("The message of %s could not be made", key)
                return self._back_off(job, MINUTE, HOUR)
            job.failures, job.behind_since = 0, self.app.clock.now()
        del self._jobs[key]
        return None

    def _back_off(self, job: _Job, first: float, longest: float) -> None:
        job.retry_at = self.app.clock.now() + min(longest, first * 2 ** min(job.failures, 12))
        job.failures, job.again, job.task = job.failures + 1, True, None
        self.app.scheduler.wake(job.retry_at)
