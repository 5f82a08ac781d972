"""The real process, with a worker that is frozen and so heeds no signal but SIGKILL."""

import os
import signal

from tests.process.test_running import assert_clean_stop
from tests.stub.process import Bot
from tests.stub.server import eventually


async def freeze_the_worker(bot):
    await bot.connected()
    (worker,) = await eventually(bot.workers)
    os.kill(worker, signal.SIGSTOP)
    return worker


async def test_a_hung_worker_is_killed_and_costs_no_move(stub, database, deal):
    party = await deal(computers=3)
    with Bot(stub, database, HANPAN_WORKERS="1") as bot:
        worker = await freeze_the_worker(bot)

        assert await party.until(lambda: party.match.table.move_number >= 3, 60)

        assert len(bot.workers()) == 1
        assert worker not in bot.family()
        assert "no answer" in bot.output
        assert not bot.errors(), "no default move was needed"


async def test_sigterm_does_not_wait_for_a_hung_worker(stub, database, deal):
    await deal(computers=3)
    with Bot(stub, database) as bot:
        await freeze_the_worker(bot)

        bot.process.terminate()

        await assert_clean_stop(bot)
        assert "no answer" not in bot.output
