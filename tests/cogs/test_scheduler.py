import asyncio
from datetime import UTC, datetime

from cogs.kit.scheduler import Scheduler
from engine.table.clock import Clock


class Client:
    def wait_for(self, event, timeout):
        self.woken = asyncio.get_running_loop().create_future()
        return asyncio.wait_for(self.woken, timeout)

    def dispatch(self, event):
        self.woken.set_result(None)


async def test_a_wake_at_the_moment_of_stopping_does_not_keep_the_scheduler_alive():
    scheduler = Scheduler(Client(), Clock(lambda: datetime.now(UTC), 0, 600))
    scheduler.start()
    await asyncio.sleep(0)

    scheduler.wake()
    async with asyncio.timeout(5):
        await scheduler.stop()
