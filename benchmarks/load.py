"""The real bot with many stored tables, and steady live play at some of them. People sit in every seat."""

import asyncio
import gc
import math
import os
import shutil
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.traffic import Traffic
from engine.table.table import DAY, MINUTE
from tests.stub import payloads
from tests.stub.people import Crowd
from tests.stub.process import START_SECONDS, SUPPORTED, Bot
from tests.stub.seeding import SERVERS, common_channel_id, multiply, seeding, server_id
from tests.stub.server import eventually, open_stub
from tests.stub.world import ACKNOWLEDGE_SECONDS, Message

STORED = 10_000
MOVES_PER_SECOND = 25
MOST_MOVES_MADE = 24  # Before the run, so that the live tables are at different stages.


@dataclass(frozen=True)
class Plan:
    """With 100 live tables, each has a move every four seconds."""

    live: int = 100
    starts: int = 3
    warming: float = 8
    seconds: float = 45
    doubled_seconds: float = 20


QUICK = Plan(live=50, starts=1, warming=2, seconds=7, doubled_seconds=3)


def _percentile(seconds: list[float], share: float) -> float:
    return 1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1] if seconds else 0


async def _seconds_to_answer(stub: Any, bot: Bot) -> float:
    """From the start of the process until it has answered a click on "More" at table 1, if only to know none."""
    message = Message(stub.world.new_id(), payloads.dm_channel_id(1))
    message.fill([{"type": 1, "components": [{"type": 2, "style": 1, "label": "More", "custom_id": "hp:1:more:"}]}])
    await bot.connected()
    click = stub.press(1, message, "hp:1:more:")
    answers = await eventually(lambda: click.answers, what="the first answer")
    return float(answers[0].written_at - bot.started_at)


async def _start(stub: Any, database: Path) -> float:
    with Bot(stub, database, HANPAN_BACKUPS="0") as bot:
        return await _seconds_to_answer(stub, bot)


async def _spell(stub: Any, bot: Bot, traffic: Traffic, rate: float, seconds: float) -> dict[str, float]:
    began, used, own, counts = time.monotonic(), bot.cpu_seconds(), time.process_time(), stub.rest.counts.copy()
    waited = bot.seconds_kept_waiting()
    playing = asyncio.create_task(traffic.play(rate, seconds))
    await asyncio.sleep(seconds)
    elapsed, used, own = time.monotonic() - began, bot.cpu_seconds() - used, time.process_time() - own
    waited = bot.seconds_kept_waiting() - waited
    counts, spell = stub.rest.counts - counts, await playing
    acks = [(click.acknowledged_at or math.inf) - click.made_at for click in spell.clicks]
    return {
        "moves_per_s": spell.moves / seconds,
        "clicks_per_s": len(acks) / seconds,
        "ack_p50_ms": _percentile(acks, 0.5),
        "ack_p99_ms": min(_percentile(acks, 0.99), 1000 * ACKNOWLEDGE_SECONDS),
        "late_acks": sum(ack > ACKNOWLEDGE_SECONDS for ack in acks),
        "panel_p50_ms": _percentile(spell.next_panels, 0.5),
        "panel_p99_ms": _percentile(spell.next_panels, 0.99),
        "own_panel_p99_ms": _percentile(spell.own_panels, 0.99),
        "any_message_p99_ms": _percentile(spell.all_messages, 0.99),
        "cores": used / elapsed,
        "rss_mb": bot.peak_megabytes(),
        "global_requests_per_s": counts["global"] / elapsed,
        "rate_limited": counts[429],
        "stub_cores": own / elapsed,
        "share_kept_waiting": waited / elapsed,
        "machine_load": os.getloadavg()[0],
    }


def _named(prefix: str, figures: dict[str, float]) -> dict[str, float]:
    return {f"{prefix}.{name}": value for name, value in figures.items()}


async def _run(games: list[str], seed: int, plan: Plan, stored: int, *, doubled: bool) -> dict[str, float]:
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        empty, database = Path(folder) / "empty.db", Path(folder) / "hanpan.db"
        async with open_stub() as stub:
            stub.world.guild_of |= {common_channel_id(number): server_id(number) for number in range(SERVERS)}
            with Bot(stub, empty, HANPAN_BACKUPS="0") as bot:  # Only a first start creates it and sends the commands.
                await eventually(lambda: "were sent to Discord" in bot.output, START_SECONDS, "the first start")
            for suffix in ("", "-wal"):
                shutil.copy(f"{empty}{suffix}", f"{database}{suffix}")
            async with seeding(stub, database, rng) as seeder:
                keys = islice(cycle(games), plan.live * (1 + doubled))
                live = [await seeder.table(key, made=rng.randrange(MOST_MOVES_MADE), pace=5 * MINUTE) for key in keys]
                models = [await seeder.table(key, made=MOST_MOVES_MADE, pace=DAY) for key in games]
                for table_id in live + models:
                    await seeder.as_posted(table_id)
            multiply(database, models, stored, rng)
            with database.open("rb+") as file:
                os.fsync(file.fileno())  # Or the bot's first commits would wait for all this to reach the disk.
            starts = [(await _start(stub, empty), await _start(stub, database)) for _ in range(plan.starts - 1)]
            start_empty = await _start(stub, empty)

            with Crowd(stub, database) as crowd, Bot(stub, database) as bot:
                starts.append((start_empty, await _seconds_to_answer(stub, bot)))
                parties, traffic = [crowd.seat(table_id) for table_id in live], Traffic(stub, rng)
                gc.freeze()  # A pause of this process would be charged to the bot.
                await traffic.admit(parties[: plan.live])
                await traffic.play(MOVES_PER_SECOND, plan.warming)
                figures = await _spell(stub, bot, traffic, MOVES_PER_SECOND, plan.seconds)
                start_empty, start_stored = map(statistics.median, zip(*starts, strict=True))
                figures |= {"start_s": start_stored, "start_ratio": start_stored / start_empty}
                if doubled:
                    await traffic.admit(parties[plan.live :])
                    twice = await _spell(stub, bot, traffic, 2 * MOVES_PER_SECOND, plan.doubled_seconds)
                    figures |= _named("doubled", twice)
                assert not bot.errors(), bot.output
                return figures


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """`doubled` is twice the play, and `tenfold` ten times the stored tables, which a quick run leaves out."""
    if not SUPPORTED:
        sys.exit("This benchmark watches processes through /proc, so it needs Linux.")
    figures = asyncio.run(_run(games, seed, QUICK if quick else Plan(), STORED, doubled=True))
    if not quick:
        figures |= _named("tenfold", asyncio.run(_run(games, seed, Plan(), 10 * STORED, doubled=False)))
    return figures
