"""Requests, stale panels and taps, over whole live matches that people play from their DMs."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from cogs.table.outlet import TOKEN_LIFE
from data.tables.match import Match
from data.tables.table import Status
from engine.games import all_games
from tests.simulator.club import open_club

THINKING_SECONDS = 4
LEAST_MOVES = 400
QUICK_SECONDS = 26
# Answers to interactions are outside Discord's global limit.
_EXEMPT = ("/interactions/", "/webhooks/")
_PEOPLE = {"gostop": 3, "cascadia": 3, "doudizhu": 3, "football": 2}
_TAPS_BY_TURN = ("cascadia",)
# Here whoever plays last and takes the trick leads at once, which is a new turn.
_LEADS_AGAIN = ("krass",)
_OPTIONS = {"gostop": {"deals": 5}}


async def _measure_game(key: str, seed: int, seconds: float | None) -> dict[str, float]:
    """With `seconds`, play stops when they are up, and the requests that open a table are not counted."""
    requests = moves = stale = 0
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder), seed) as club:
            give_up = time.perf_counter() + (seconds or float("inf"))

            async def make(table_id: int, seat: int, move: Any) -> None:
                nonlocal moves, stale
                stale += await club.stale_messages(table_id)
                await club.by_buttons(table_id, seat, move)
                after: Match = await club.match(table_id)
                # The steps of one turn, such as a play and then Go or Stop, are one move.
                goes_on = after.table.status is Status.PLAYING and after.state.waiting_on() == (seat,)
                if goes_on and key in _LEADS_AGAIN:
                    goes_on = not str(after.state.default(seat)).startswith("play")
                moves += not goes_on
                if not goes_on and after.table.timer_at is None:
                    await club.wait(THINKING_SECONDS)

            def enough(match: Match) -> bool:
                return moves >= 4 and time.perf_counter() > give_up

            while moves < LEAST_MOVES and not (moves and time.perf_counter() > give_up):
                first = len(club.env.http_requests)
                people = _PEOPLE.get(key, max(4, all_games()[key].seats[0]))
                table_id = await club.lobby(f"{key} start", people, **_OPTIONS.get(key, {}))
                # The lobby's clicks would edit the table for free, and flatter a short match.
                await club.wait(TOKEN_LIFE.total_seconds())
                await club.ann.slash(club.channel, "table begin")
                first = len(club.env.http_requests) if seconds else first
                await club.play(table_id, enough, make)
                stale += await club.stale_messages(table_id)
                requests += sum(not sent.path.startswith(_EXEMPT) for sent in club.env.http_requests[first:])
            return {
                f"{key}.requests_per_move": requests / moves,
                f"{key}.stale_panels": stale,
                f"{key}.taps_per_decision": club.taps / (moves if key in _TAPS_BY_TURN else club.decisions),
                f"{key}.moves": moves,
            }


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    figures: dict[str, float] = {}
    for key in games:
        print(f"Playing {key}", file=sys.stderr)
        seconds = min(12, QUICK_SECONDS / len(games)) if quick else None
        figures |= asyncio.run(_measure_game(key, seed, seconds))
    return figures
