"""The real bot, killed again and again in mid-play, while Discord misbehaves and people's clicks race."""

import asyncio
import os
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.mischief import Mischief, Moment
from tests.stub.people import Crowd, Party
from tests.stub.process import SUPPORTED, Bot
from tests.stub.seeding import seeding
from tests.stub.server import open_stub
from tests.stub.stored import stored_moves
from tests.stub.witness import Witness

KILLS, QUICK_KILLS = 200, 5
CONTROL_KILLS, QUICK_CONTROL_KILLS = 5, 1
TABLES_AT_ONCE, QUICK_TABLES_AT_ONCE = 6, 3
LAST_MOVES, QUICK_LAST_MOVES = 20, 5
MOST_MOVES_A_LIFE, QUICK_MOST_MOVES_A_LIFE = 16, 4
LONGEST_LIFE = 30
FINISHING_SECONDS = 600
SETTLING_SECONDS = 45
# Each flawed bot is killed at the moment that shows its flaw.
_FLAWS = {"answer-before-commit": Moment.SHOWN, "skip-the-search": Moment.SENT}


class Trial:
    """One database and one Discord, which outlive many bots."""

    def __init__(self, database: Path, crowd: Crowd, games: Iterator[str], mischief: Mischief) -> None:
        self.stub, self.database, self.crowd, self.games, self.rng = crowd.stub, database, crowd, games, mischief.rng
        self.witness, self.mischief = Witness(crowd), mischief
        self.counts: Counter[str] = Counter()

    def playing(self) -> list[Party]:
        return [party for party in self.crowd.parties if not party.over]

    async def fill(self, tables: int, left: int | None) -> None:
        """Every third table has a computer seat, so that there are workers to leave behind."""
        if missing := tables - len(self.playing()):
            async with seeding(self.stub, self.database, self.rng) as seeder:
                for _ in range(missing):
                    computers = int(len(self.crowd.parties) % 3 == 1)
                    self.crowd.seat(await seeder.table(next(self.games), short=True, computers=computers, left=left))

    async def _play(self, party: Party, seconds: float) -> None:
        give_up = time.monotonic() + seconds
        while not party.over and time.monotonic() < give_up:
            await party.tap_once(self.rng, 3, lambda tap: self.mischief.press(party, tap))
            await asyncio.sleep(self.rng.uniform(0, 0.1))

    async def _bury(self, bot: Bot) -> None:
        self.counts["orphans"] += len(await bot.orphans())
        self.counts["lost"] += self.witness.lost()
        self.counts["errors_logged"] += len(bot.errors())
        if bot.errors():
            print(bot.output, file=sys.stderr)

    async def live_and_die(self, *flaws: str) -> None:
        with Bot(self.stub, self.database, *flaws) as bot:
            await bot.connected()
            killed = self.mischief.doom(bot, *map(_FLAWS.get, flaws))
            playing = [asyncio.create_task(self._play(party, LONGEST_LIFE)) for party in self.playing()]
            everyone = asyncio.gather(*playing)
            everyone.add_done_callback(lambda _: self.mischief.kill())
            await killed
            everyone.cancel()
            with suppress(asyncio.CancelledError):
                await everyone
            assert await bot.exit_code() == -signal.SIGKILL, bot.output
            await self._bury(bot)
        self.mischief.pass_the_outage()

    async def finish(self, *flaws: str) -> None:
        """Play every match to its end, and give the bot time to put the messages right once Discord behaves."""
        with Bot(self.stub, self.database, *flaws) as bot:
            await bot.connected()
            self.mischief.calm = True
            await asyncio.gather(*(self._play(party, FINISHING_SECONDS) for party in self.playing()))
            stuck, give_up = self.crowd.parties, time.monotonic() + SETTLING_SECONDS
            while (stuck or self.witness.is_tidying()) and time.monotonic() < give_up:
                await asyncio.sleep(0.5)
                stuck = [party for party in stuck if not (party.over and await self.witness.is_current(party))]
            for party in stuck:
                messages = [len(self.stub.world.messages(channel)) for channel in party.channels()]
                print(f"Stuck: {party.match.table.game}, over: {party.over}, messages: {messages}", file=sys.stderr)
            bot.process.terminate()
            await self._bury(bot)
        self.counts.update(stuck=len(stuck), doubled=self.witness.doubled(), duplicates=self.witness.duplicates())


async def _run(games: list[str], seed: int, kills: int, quick: bool, *flaws: str) -> dict[str, float]:
    rng = Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "hanpan.db"
        async with open_stub() as stub:
            async with seeding(stub, database, rng):
                pass
            with Crowd(stub, database) as crowd:
                mischief = Mischief(stub, rng, QUICK_MOST_MOVES_A_LIFE if quick else MOST_MOVES_A_LIFE)
                trial = Trial(database, crowd, cycle(rng.sample(games, len(games))), mischief)
                losing = "answer-before-commit" in flaws  # Too slow to finish a match.
                for done in range(kills):
                    # Whole matches at first; later ones begin near their end, so that all can finish.
                    left = QUICK_LAST_MOVES if quick else None if done < kills / 2 else LAST_MOVES
                    await trial.fill(QUICK_TABLES_AT_ONCE if quick else TABLES_AT_ONCE, None if losing else left)
                    await trial.live_and_die(*flaws)
                    if done % 20 == 19:
                        print(f"{done + 1} kills, {len(crowd.parties)} matches, {dict(trial.counts)}", file=sys.stderr)
                if not losing:
                    await trial.finish(*flaws)
                moves = sum(move[2] == "player" for party in crowd.parties for move in stored_moves(crowd.db, party.id))
                return {
                    **trial.mischief.counts,
                    **trial.counts,
                    "matches": len(crowd.parties),
                    "moves": moves,
                    "messages_checked": trial.witness.checked,
                    "http_faults": stub.rest.counts["faults"],
                }


def _run_alone(games: list[str], seed: int, kills: int, quick: bool, *flaws: str) -> dict[str, float]:
    return asyncio.run(_run(games, seed, kills, quick, *flaws))


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """Neither control may be 0.

    `control.lost` is for a bot that shows a move before it commits, and `control.duplicates` for one that does not
    look for a message that it may have sent.
    """
    if not SUPPORTED:
        sys.exit("This benchmark watches processes through /proc, so it needs Linux.")
    # Most of the time goes on starting the bot, so two trials run side by side.
    shares = [QUICK_KILLS] if quick else [KILLS // 2] * 2
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        trials = [pool.submit(_run_alone, games, 2 * seed + at, kills, quick) for at, kills in enumerate(shares)]
        kills = QUICK_CONTROL_KILLS if quick else CONTROL_KILLS
        losing, doubling = pool.map(partial(_run_alone, games, seed, kills, True), _FLAWS)
        results = [trial.result() for trial in trials]
    figures = {name: sum(other.get(name, 0) for other in results) for result in results for name in result}
    figures |= {"control.kills": kills, "control.lost": losing["lost"], "control.duplicates": doubling["duplicates"]}
    return figures | {"machine_load": os.getloadavg()[0]}
