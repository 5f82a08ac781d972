"""Requests, stale panels and taps, over whole live matches that people play from their DMs."""

import asyncio
import sys
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cogs.kit.sending.tokens import TOKEN_LIFE
from engine.climbing.moves import Play
from engine.events import Seat
from engine.games import all_games
from engine.table.match import Match
from engine.table.table import Status
from tests.simulator.club import open_club

THINKING_SECONDS = 4
SLOW_THINKING_SECONDS = 45
LEAST_MOVES = 400
QUICK_SECONDS = 13  # For each of the two speeds.
# Answers to interactions are outside Discord's global limit.
_EXEMPT = ("/interactions/", "/webhooks/")


@dataclass(frozen=True, slots=True)
class _Method:
    """How one game is played and counted."""

    people: int = 4  # Or the nearest number that the game seats.
    options: Mapping[str, int] = field(default_factory=dict)
    taps_by_turn: bool = False  # Otherwise by decision.
    leads_again: bool = False  # Whoever plays last and takes the trick leads at once, which is a new turn.


_METHODS = {
    "gostop": _Method(people=3, options={"deals": 5}),
    "cascadia": _Method(people=3, taps_by_turn=True),
    "krass": _Method(leads_again=True),
}


def people_for(key: str) -> int:
    return min(all_games()[key].seats, key=lambda count: abs(count - _METHODS.get(key, _Method()).people))


def _turn_goes_on(match: Match, seat: Seat, method: _Method) -> bool:
    """After a move by this seat. The steps of one turn, such as a play and then Go or Stop, are one move."""
    if match.table.status is not Status.PLAYING or match.state.waiting_on() != (seat,):
        return False
    return not (method.leads_again and isinstance(match.state_of(0).default(seat), Play))


def _attachments(sent: Any) -> list[Any]:
    """A new one has its place among the request's files for an id."""
    return sent.json.get("attachments") or [] if isinstance(sent.json, dict) else []


async def _measure_game(key: str, seed: int, seconds: float | None, *, slowly: bool) -> dict[str, float]:
    """With `seconds`, play stops when they are up, and the requests that open a table are not counted.

    People who play `slowly` think from when their turn begins, so that several may think at the same time.
    """
    method = _METHODS.get(key, _Method())
    people = people_for(key)
    requests = moves = stale = pictures = uploads = 0
    moving: Seat | None = None
    with tempfile.TemporaryDirectory() as folder:
        async with open_club(Path(folder), seed) as club:
            give_up = time.perf_counter() + (seconds or float("inf"))

            async def make(table_id: int, seat: int, move: Any) -> None:
                nonlocal moves, stale, moving
                if slowly and seat != moving and (turn := (await club.match(table_id)).table.players[seat].turn):
                    await club.wait(max(0, turn.since + SLOW_THINKING_SECONDS - club.bot.clock.now()))
                stale += await club.stale_messages(table_id)
                await club.by_buttons(table_id, seat, move)
                after: Match = await club.match(table_id)
                goes_on = _turn_goes_on(after, seat, method)
                moves, moving = moves + (not goes_on), seat if goes_on else None
                if not slowly and not goes_on and after.table.timer_at is None:
                    await club.wait(THINKING_SECONDS)

            def enough(match: Match) -> bool:
                return moves >= 4 and time.perf_counter() > give_up

            while moves < LEAST_MOVES and not (moves and time.perf_counter() > give_up):
                first = len(club.env.http_requests)
                table_id = await club.lobby(f"{key} start", people, **method.options)
                # The lobby's clicks would edit the table for free, and flatter a short match.
                await club.wait(TOKEN_LIFE.total_seconds())
                await club.ann.slash(club.channel, "table begin")
                first = len(club.env.http_requests) if seconds else first
                await club.play(table_id, enough, make)
                stale += await club.stale_messages(table_id)
                requests += sum(not sent.path.startswith(_EXEMPT) for sent in club.env.http_requests[first:])
                listed = [one for sent in club.env.http_requests[first:] for one in _attachments(sent)]
                pictures, uploads = pictures + len(listed), uploads + sum(int(one["id"]) < 10 for one in listed)
            if slowly:
                return {f"{key}.requests_per_slow_move": requests / moves, f"{key}.stale_panels": stale}
            return {
                f"{key}.uploads_saved": 1 - uploads / max(pictures, 1),
                f"{key}.requests_per_move": requests / moves,
                f"{key}.stale_panels": stale,
                f"{key}.taps_per_decision": club.taps / (moves if method.taps_by_turn else club.decisions),
                f"{key}.moves": moves,
            }


def measure(games: list[str], seed: int, quick: bool) -> dict[str, float]:
    figures: dict[str, float] = {}
    for key in games:
        print(f"Playing {key}", file=sys.stderr)
        seconds = min(12, QUICK_SECONDS / len(games)) if quick else None
        usual, slow = (asyncio.run(_measure_game(key, seed, seconds, slowly=slowly)) for slowly in (False, True))
        stale = f"{key}.stale_panels"
        figures |= usual | slow | {stale: usual[stale] + slow[stale]}
    return figures
