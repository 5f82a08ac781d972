"""How long a table's moves wait while the largest file is imported, as new results and then as corrections."""

import asyncio
from collections.abc import Awaitable
from datetime import UTC, date, datetime, timedelta
from itertools import count
from random import Random
from time import perf_counter

from cogs.kit.workers import Workers
from data.database import Database
from data.filing import file_match
from data.league.csv import uploads
from data.league.csv.importing import import_upload, prepare_import
from data.league.store import default_league
from data.tables.store import TableStore
from engine.game import AnyGame
from engine.games import all_games
from engine.league.csv.decoding import MOST_MEGABYTES
from engine.league.csv.lines import ImportHints
from engine.league.csv.plan import Choices
from engine.league.league import Actor, League
from engine.table import lobby
from engine.table.clock import Clock
from engine.table.match import MadeBy
from engine.table.table import Table, TableOptions, Visitor

PLAYERS, SECONDS_APART = 200, 0.02
_ORGANISER = Actor(1, "organiser", 1_800_000_000, organiser=True)


class Mover:
    """Plays at a table of the league's own server, and times each move from when it was due until it is stored."""

    def __init__(self, db: Database, league: League, game: AnyGame) -> None:
        self._store, self._league, self._game = (
            TableStore(db, Clock(lambda: datetime.now(UTC), 0, 5), file_match),
            league,
            game,
        )
        self._table_id = 0

    async def _deal(self) -> None:
        game, setup = self._game, self._game.default_setup()
        host, *guests = (Visitor(100 + seat, f"Seat {seat}", "en", seat) for seat in range(setup.seats))
        table = Table(game.key, game.key, self._league.guild_id, 1, "en", TableOptions(setup))
        self._table_id = (await self._store.create(table, host)).table.id
        async with self._store.changing(self._table_id) as match:
            for guest in guests[1:]:
                lobby.join(match, guest)
            lobby.add_computer(match, host)  # A friendly: a result filed during the preview would refuse the import.
            lobby.begin(match, host)

    async def _move(self) -> None:
        async with self._store.changing(self._table_id) as match:
            if timer := match.state_of(0).timer():
                match.move(None, timer.move, MadeBy.PLAYER)
            else:
                seat = match.state.waiting_on()[0]
                match.move(seat, match.state_of(0).default(seat), MadeBy.PLAYER)
        if not match.running:
            self._table_id = 0

    async def longest_wait(self, work: Awaitable[object]) -> float:
        task, longest = asyncio.ensure_future(work), 0.0
        while not task.done():
            due = perf_counter() + SECONDS_APART
            await asyncio.sleep(SECONDS_APART)
            await (self._move() if self._table_id else self._deal())
            longest = max(longest, perf_counter() - due)
        await task
        return longest


def largest_file(seed: int, points: int, size: int) -> bytes:
    """Short rows of two players, which is the most results that fit."""
    game = min((game for game in all_games().values() if game.seats[0] == 2 and game.league.zero_sum), key=_key_length)
    rng, content = Random(seed), bytearray(b"result_id,played_at,game,player,points\n")
    for number in count(1):
        one, other = rng.sample(range(PLAYERS), 2)
        day = date(2020, 1, 1) + timedelta(rng.randrange(2000))
        rows = f"{number},{day},{game.key},p{one},{points}\n{number},,,p{other},{-points}\n".encode()
        if len(content) + len(rows) > size:
            break
        content += rows
    return bytes(content)


def _key_length(game: AnyGame) -> int:
    return len(game.key)


async def _import(db: Database, workers: Workers, league: League, content: bytes) -> None:
    """What `/csv import` and its Import button do."""
    upload = await uploads.keep(db, league.id, 1, content, None, _ORGANISER.at)
    choices = Choices(correct_conflicts=True)
    prepared = await workers.run(prepare_import, db.path, league, content, ImportHints(), _ORGANISER.at, choices)
    assert prepared.added + prepared.corrected == content.count(b"\n") // 2
    await import_upload(db, league, _ORGANISER, prepared, upload.id)


async def import_waits(db: Database, workers: Workers, game: AnyGame, seed: int, quick: bool) -> dict[str, float]:
    async with db.writing() as tx:
        league = await default_league(tx, 1)
    mover, size = Mover(db, league, game), MOST_MEGABYTES * 2**20 // (4 if quick else 1)
    files = {"new": largest_file(seed, 7, size), "corrections": largest_file(seed, 9, size)}
    figures = {"idle_wait_ms": 1000 * await mover.longest_wait(asyncio.sleep(1))}
    for kind, content in files.items():
        began = perf_counter()
        figures[f"import_{kind}_wait_ms"] = 1000 * await mover.longest_wait(_import(db, workers, league, content))
        figures[f"import_{kind}_s"] = perf_counter() - began
    longest = max(figures[f"import_{kind}_wait_ms"] for kind in files)
    return {"import_wait_ms": longest, **figures, "imported_results": files["new"].count(b"\n") // 2}
