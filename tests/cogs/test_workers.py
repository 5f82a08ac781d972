"""Real worker processes that crash or hang, and tables whose computer seats get no answer."""

import asyncio
import os
import pickle
import time
from contextlib import closing

import pytest

from cogs.kit.worker_process import SURE_SECONDS, Deadline
from cogs.kit.workers import WorkerLost, Workers
from cogs.table import timers
from engine.refusal import Refusal
from tests.cogs.tichu_tables import moves
from tests.cogs.worker_jobs import answer_badly, chatter, hang, hang_once, refuse, share_of
from tests.engine.tichu.positions import position, with_trick


@pytest.fixture
def workers():
    one = Workers(1)
    yield one
    one.close()


async def test_a_hung_worker_is_replaced_and_its_job_and_the_next_are_done(workers, tmp_path):
    first = await workers.run(os.getpid)

    redone, queued = await asyncio.gather(workers.run(hang_once, tmp_path / "mark", limit=3), workers.run(os.getpid))

    assert (tmp_path / "mark").read_text() == str(first)
    assert first != redone == queued


async def test_a_job_that_always_hangs_is_given_up_and_the_worker_is_not(workers):
    with pytest.raises(WorkerLost, match="no answer"):
        await workers.run(hang, limit=0.1)
    assert await workers.run(abs, -1) == 1


async def test_a_cancelled_job_does_not_answer_for_the_next(workers):
    job = asyncio.create_task(workers.run(abs, -1))
    await asyncio.sleep(0)
    job.cancel()
    assert await workers.run(abs, -2) == 2


async def test_a_refusal_arrives_whole_and_costs_no_worker(workers):
    first = await workers.run(os.getpid)
    with pytest.raises(Refusal) as refused:
        await workers.run(refuse)
    assert refused.value.details == {"number": 7}
    assert await workers.run(os.getpid) == first


async def test_an_answer_that_cannot_be_pickled_is_an_error_that_names_the_cause(workers, tmp_path):
    first = await workers.run(os.getpid)
    for how, cause in {"value": "_thread.lock", "error": "this and that", "unreadable error": "this and that"}.items():
        with pytest.raises(pickle.PicklingError, match=cause):
            await workers.run(answer_badly, how, tmp_path / how)
        assert (tmp_path / how).read_text() == "ran"
    assert await workers.run(os.getpid) == first


async def test_a_thought_shares_its_time_with_the_jobs_behind_it(workers):
    crowd = [workers.run(share_of, Deadline.after(3600), behind) for behind in (3, 2, 1, 0)]
    assert await asyncio.gather(*crowd) == pytest.approx([1 / 4, 1 / 3, 1 / 2, 1], abs=0.02)


async def test_of_two_thoughts_only_the_older_makes_way_for_one_job():
    with closing(Workers(2)) as two:
        crowd = [two.run(share_of, Deadline.after(3600), behind) for behind in (1, 0, 0)]
        assert await asyncio.gather(*crowd) == pytest.approx([1 / 2, 1, 1], abs=0.02)


def test_outside_a_worker_a_thought_has_only_its_sure_time():
    assert Deadline.after(3600).moment() <= time.perf_counter() + SURE_SECONDS


async def test_a_job_that_prints_or_reads_does_not_disturb_the_answers(workers):
    assert await workers.run(chatter) == ""
    assert await workers.run(len, b"x" * 3_000_000) == 3_000_000


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no nice")
async def test_a_worker_yields_to_the_bot(workers):
    assert await workers.run(os.nice, 0) == min(os.nice(0) + 5, 19)


def stall(club, monkeypatch, seconds):
    """Every job takes this long, on the simulator's clock."""
    run = club.bot.workers.run

    async def late(*arguments, **options):
        with pytest.raises(TimeoutError):
            await club.bot.wait_for("never", timeout=seconds)
        return await run(*arguments, **options)

    monkeypatch.setattr(club.bot.workers, "run", late)


async def closing_trick(club, people):
    """A trick that waits for bombs, at a table where computers fill the other seats."""
    table_id = await club.start(people=people)
    state = with_trick(position("3g 4g 6k 8k", "5g 7g 9k Jb", "2g 2k Tb Qb", "3b 4r 6r Jr", turn=1), [(0, "Ak", None)])
    for seat in (1, 2, 3):
        state, _ = state.apply(seat, state.default(seat))
    assert state.timer().seconds == 3
    await club.rig(table_id, state)
    return table_id


@pytest.mark.parametrize("people", [4, 1])
async def test_no_timer_waits_for_thinking_at_its_own_table_or_any_other(club, monkeypatch, people):
    monkeypatch.setattr(timers, "TABLES_AT_ONCE", 1)
    stall(club, monkeypatch, 30)
    await club.start(people=1)
    await club.wait(2)
    table_id = await closing_trick(club, people)

    await club.wait(3.1)

    assert await moves(club, table_id) == [(None, "close", "timer")]


async def test_a_late_answer_is_played_when_it_comes(club, monkeypatch):
    stall(club, monkeypatch, 5)
    table_id = await club.start(people=1)
    await club.wait(15)
    assert await moves(club, table_id) == []
    await club.wait(2)
    assert [made_by for *_, made_by in await moves(club, table_id)] == ["computer"] * 3
