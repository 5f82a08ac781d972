"""How much the database file grows for each move of finished matches, with people in every seat."""

import asyncio
import math
import sys
import tempfile
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any

from data.messages import Post
from data.tables import packing_backlog
from data.tables.posts import PUBLIC, Role, keep_post
from data.tables.store import TableStore
from engine.events import Seat
from engine.game import AnyGame
from engine.games import all_games
from engine.table import lobby
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.table import DAY, LIVE, Table, TableOptions, Visitor
from tests.stub.seeding import channel_id, seats_for, seeding, server_id, user_id

ROUNDS, QUICK_ROUNDS = 6, 1
# In a round, as many more groups play its match again as make up these moves, at the same time, so that their rows are
# mixed as they are in use. Having the same cards saves the computer's thinking and no room: each match is packed alone.
MOVES_IN_A_ROUND = 500
MOVES_AT_ONCE = 20
Choice = tuple[Seat | None, Any, MadeBy, int]


async def begin_match(store: TableStore, game: AnyGame, pace: int, group: int, rng: Random) -> int:
    rules = lobby.with_pace(game, TableOptions(replace(game.default_setup(), seats=seats_for(game))), pace)
    if game.open_ended(rules.setup):
        rules = replace(rules, setup=lobby.with_pace(game, rules, DAY).setup)
    table = Table(game.key, game.key, server_id(0), channel_id(group), "en", rules, secret=rng.randbytes(32).hex())
    ids = [user_id(group, place) for place in range(seats_for(game))]
    host, *guests = (Visitor(one, f"Player {one % 1000}", "en", rng.getrandbits(60)) for one in ids)
    await store.create(table, host)
    async with store.changing(table.id) as match:
        for guest in guests:
            lobby.join(match, guest)
        lobby.begin(match, host)
    async with store.db.writing() as tx:
        for address in (PUBLIC, *((Role.PANEL, one) for one in ids)):
            await keep_post(tx, Post(rng.getrandbits(60), rng.getrandbits(60), 1), table.id, address)
    return table.id


def _choice(match: Match, rng: Random) -> Choice:
    """What the normal computer would do."""
    deal, state = next(iter(match.open_deals().items()))
    if (timer := state.timer()) is not None and not state.waiting_on():
        return None, timer.move, MadeBy.TIMER, deal
    seat = state.waiting_on()[0]
    return seat, match.game.choose(state.view(seat), rng), MadeBy.PLAYER, deal


async def play_match(store: TableStore, table_id: int, choices: list[Choice], rng: Random) -> int:
    """A whole match, by the `choices` that are known for its deals, which gain the rest. Returns how many moves."""
    made = 0
    while True:
        async with store.changing(table_id) as match:
            while match.running and len(match.steps) < MOVES_AT_ONCE:
                if made == len(choices):
                    choices.append(_choice(match, rng))
                match.move(*choices[made])
                made += 1
        if not match.running:
            return match.table.move_number


async def _growth(game: AnyGame, pace: int, rounds: int, seed: int) -> tuple[int, list[int]]:
    """The bytes of these matches and the moves of each, once the bot's upkeep has been through them."""
    with tempfile.TemporaryDirectory() as folder:
        path, lengths, rng = Path(folder) / "hanpan.db", list[int](), Random(seed)
        async with seeding(None, path, rng):
            pass
        empty = path.stat().st_size
        async with seeding(None, path, rng) as seeder:
            store = seeder.store
            store.clock = Clock(lambda: datetime.now(UTC), 100 * DAY, 5)  # Its readings have as many digits as in use.
            for deals in [rng.random() for _ in range(rounds)]:
                choices: list[Choice] = []
                length = await play_match(store, await begin_match(store, game, pace, 0, Random(deals)), choices, rng)
                groups = range(1, math.ceil(MOVES_IN_A_ROUND / length))
                tables = [await begin_match(store, game, pace, group, Random(deals)) for group in groups]
                lengths += [length, *await asyncio.gather(*(play_match(store, one, choices, rng) for one in tables))]
                await packing_backlog.work_off(store.db)
        return path.stat().st_size - empty, lengths


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    """`slow_` is a slow table's default match, which is shorter and may play its deals side by side.

    A sitting with no set end is played for as many deals as a slow one has.
    """
    figures: dict[str, float] = {}
    rounds = QUICK_ROUNDS if quick else ROUNDS
    for key in games:
        print(f"Playing {key}", file=sys.stderr)
        for prefix, pace in (("", LIVE), ("slow_", DAY)):
            size, lengths = asyncio.run(_growth(all_games()[key], pace, rounds, seed))
            moves, matches = sum(lengths), len(lengths)
            figures[f"{key}.{prefix}bytes_per_move"] = size / moves
            figures[f"{key}.{prefix}moves_per_match"] = moves / matches
            figures[f"{key}.{prefix}kb_per_match"] = size / matches / 1000
    return figures
