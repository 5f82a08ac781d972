"""The real bot with many stored tables, and steady live play at some of them."""

import asyncio
import gc
import math
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.traffic import TimerWatch, Traffic
from benchmarks.versions import checkout, run_load
from cogs.kit.config import ROOT
from engine.game import Level
from engine.games import all_games
from engine.table.match import MadeBy
from engine.table.table import DAY, MINUTE
from tests.stub import payloads
from tests.stub.people import Crowd, Party
from tests.stub.process import START_SECONDS, SUPPORTED, Bot
from tests.stub.seeding import SERVERS, common_channel_id, multiply, seats_for, seeding, server_id
from tests.stub.server import eventually, open_stub
from tests.stub.stored import stored_moves
from tests.stub.world import ACKNOWLEDGE_SECONDS, Message

STORED, QUICK_STORED = 10_000, 1000
WITH_MOVES = 10_000  # Of the stored tables. Ten times as many would take gigabytes.
MOVES_PER_SECOND = 25
MOST_MOVES_MADE = 24  # Before the run, so that the live tables are at different stages.
FIRST_DUE_SECONDS = 5
COMPARISONS = 3
_first_files: dict[str, bytes] = {}


@dataclass(frozen=True)
class Plan:
    """With 100 live tables, each has a move every four seconds. People sit in every seat of those.

    One timeout a second is about eight times what 10,000 tables would have if every turn of a day ran out.
    """

    live: int = 100
    starts: int = 3
    warming: float = 8
    seconds: float = 45
    doubled_seconds: float = 20
    rate: float = MOVES_PER_SECOND
    falling_due: int = 100  # Stored tables whose turn runs out, one a second from the start.
    against_computers: int = 0  # More tables, each of one person and strong computers.

    def mixed(self) -> "Plan":
        return replace(self, live=self.live // 2, rate=self.rate / 2, starts=0, against_computers=30)


# A spell lasts about two seconds longer than this says, until its last turn ends. The greeting is all the warming.
QUICK = Plan(live=50, starts=1, warming=0, seconds=4, doubled_seconds=1, falling_due=20)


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


async def _spell(
    stub: Any, bot: Bot, traffic: Traffic, timers: TimerWatch, other_clicks: list[Any], rate: float, seconds: float
) -> dict[str, float]:
    began, used, own, counts = time.monotonic(), bot.cpu_seconds(), time.process_time(), stub.rest.counts.copy()
    waited = bot.seconds_kept_waiting()
    playing = asyncio.create_task(traffic.play(rate, seconds))
    lateness = await timers.watch(seconds)
    elapsed, used, own = time.monotonic() - began, bot.cpu_seconds() - used, time.process_time() - own
    waited = bot.seconds_kept_waiting() - waited
    counts, spell = stub.rest.counts - counts, await playing
    clicks = [*spell.clicks, *(click for click in other_clicks if began <= click.made_at <= began + seconds)]
    acks = [(click.acknowledged_at or math.inf) - click.made_at for click in clicks]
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
        "timers": len(lateness),
        "timer_late_ms": 1000 * max(lateness.values(), default=0),
        "cores": used / elapsed,
        "cpu_ms_per_move": 1000 * used / elapsed * seconds / max(spell.moves, 1),
        "rss_mb": bot.peak_megabytes(),
        "global_requests_per_s": counts["global"] / elapsed,
        "rate_limited": counts[429],
        "stub_cores": own / elapsed,
        "share_kept_waiting": waited / elapsed,
        "machine_load": os.getloadavg()[0],
    }


def _named(prefix: str, figures: dict[str, float]) -> dict[str, float]:
    return {f"{prefix}.{name}": value for name, value in figures.items()}


def _made_by(crowd: Crowd, table_ids: list[int], maker: MadeBy) -> int:
    return sum(move[2] == maker for table_id in table_ids for move in stored_moves(crowd.db, table_id))


def _timed_out(crowd: Crowd, table_ids: list[int]) -> int:
    """At how many of these tables someone's time has run out."""
    return sum(any(player.timeouts for player in Party(crowd, one).match.table.players) for one in table_ids)


def _read_files(database: Path) -> dict[str, bytes]:
    return {suffix: Path(f"{database}{suffix}").read_bytes() for suffix in ("", "-wal")}


def _write_files(database: Path, files: dict[str, bytes]) -> None:
    for suffix, content in files.items():
        Path(f"{database}{suffix}").write_bytes(content)


async def _create(stub: Any, database: Path) -> None:
    """Only a first start creates the file and sends the commands. What it leaves is copied for all later ones."""
    if _first_files:
        _write_files(database, _first_files)
        return
    with Bot(stub, database, HANPAN_BACKUPS="0") as bot:
        await eventually(lambda: "were sent to Discord" in bot.output, START_SECONDS, "the first start")
    _first_files.update(_read_files(database))


async def _run(games: list[str], seed: int, plan: Plan, stored: int, *, doubled: bool) -> dict[str, float]:
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        empty, database = Path(folder) / "empty.db", Path(folder) / "hanpan.db"
        async with open_stub() as stub:
            stub.world.guild_of |= {common_channel_id(number): server_id(number) for number in range(SERVERS)}
            await _create(stub, empty)
            await _create(stub, database)
            async with seeding(stub, database, rng) as seeder:
                keys = islice(cycle(games), plan.live * (1 + doubled))
                live = [await seeder.table(key, made=rng.randrange(MOST_MOVES_MADE), pace=5 * MINUTE) for key in keys]
                models = [await seeder.table(key, made=MOST_MOVES_MADE, pace=DAY) for key in games]
                due = [await seeder.table(key, made=2, pace=DAY) for key in islice(cycle(games), plan.falling_due)]
                solo = [
                    await seeder.table(key, computers=seats_for(all_games()[key]) - 1, level=Level.STRONG)
                    for key in islice(cycle(games), plan.against_computers)
                ]
                for table_id in live + models + due + solo:
                    await seeder.as_posted(table_id)
                for seconds, table_id in enumerate(due, FIRST_DUE_SECONDS):
                    await seeder.falls_due(table_id, seconds)
            multiply(database, models, stored, rng, with_moves=WITH_MOVES)
            with database.open("rb+") as file:
                os.fsync(file.fileno())  # Or the bot's first commits would wait for all this to reach the disk.
            starts = [(await _start(stub, empty), await _start(stub, database)) for _ in range(plan.starts - 1)]
            start_empty = await _start(stub, empty) if plan.starts else math.nan

            with Crowd(stub, database) as crowd, Bot(stub, database) as bot:
                starts.append((start_empty, await _seconds_to_answer(stub, bot)))
                parties, traffic = [crowd.seat(table_id) for table_id in live], Traffic(stub, rng)
                gc.freeze()  # A pause of this process would be charged to the bot.
                await traffic.admit(parties[: plan.live])
                await traffic.greet(alone := [crowd.seat(table_id) for table_id in solo])
                clicks: list[Any] = []
                players = [asyncio.create_task(traffic.play_computers(party, clicks)) for party in alone]
                await traffic.play(plan.rate, plan.warming)
                timers, timeouts = TimerWatch(crowd.db, {*live, *due}), _timed_out(crowd, due)
                figures = await _spell(stub, bot, traffic, timers, clicks, plan.rate, plan.seconds)
                figures["fell_due"] = _timed_out(crowd, due) - timeouts
                if players:
                    figures["computer_moves"] = _made_by(crowd, solo, MadeBy.COMPUTER)
                for player in players:
                    player.result() if player.done() else player.cancel()
                start_empty, start_stored = map(statistics.median, zip(*starts, strict=True))
                figures |= {"start_s": start_stored, "start_ratio": start_stored / start_empty}
                if doubled:
                    await traffic.admit(parties[plan.live :])
                    twice = await _spell(stub, bot, traffic, timers, [], 2 * plan.rate, plan.doubled_seconds)
                    figures |= _named("doubled", twice)
                assert not bot.errors(), bot.output
                return figures


def _require_linux() -> None:
    if not SUPPORTED:
        sys.exit("This benchmark watches processes through /proc, so it needs Linux.")


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """`doubled` is twice the play, and `tenfold` ten times the stored tables, which a quick run leaves out.

    `mixed` is half the play, with tables against strong computers. Its panels and timers are those of the others.
    """
    _require_linux()
    plan, stored = (QUICK, QUICK_STORED) if quick else (Plan(), STORED)
    figures = asyncio.run(_run(games, seed, plan, stored, doubled=True))
    mixed = asyncio.run(_run(games, seed, plan.mixed(), stored, doubled=False))
    figures |= {f"mixed_{name}": value for name, value in mixed.items() if not name.startswith(("start", "cpu"))}
    if not quick:
        figures |= _named("tenfold", asyncio.run(_run(games, seed, plan, 10 * STORED, doubled=False)))
    return figures


def compare(version: str, games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """Processor time a move, here and in another version. Both run at once, since a machine's speed drifts by a fifth.

    No stored table falls due, since in an older version's benchmark none does. Few are stored, so that both begin to
    play at about the same time.
    """
    _require_linux()
    plan = asdict(replace(replace(QUICK, warming=1, seconds=10) if quick else Plan(), starts=1, falling_due=0))
    with checkout(version) as other, ThreadPoolExecutor(2) as pool:
        pairs = [
            list(pool.map(lambda root: run_load(root, games, seed, plan, QUICK_STORED), (other, ROOT)))
            for _ in range(1 if quick else COMPARISONS)
        ]
    figures: dict[str, float] = {}
    for name, its_runs in zip(("other", "own"), zip(*pairs, strict=True), strict=True):
        keys = "cores", "moves_per_s", "panel_p99_ms", "rss_mb", "machine_load"
        means = {key: statistics.mean(run[key] for run in its_runs) for key in keys}
        figures |= _named(name, means | {"cpu_ms_per_move": 1000 * means["cores"] / means["moves_per_s"]})
    return figures | {"cpu_ratio": figures["own.cpu_ms_per_move"] / figures["other.cpu_ms_per_move"]}
