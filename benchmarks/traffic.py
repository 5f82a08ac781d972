"""Live play at a set rate, timed as its players would time it."""

import asyncio
import math
import sqlite3
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from render.screen import Display
from tests.stub.people import Party, Tap
from tests.stub.seeding import old_button
from tests.stub.server import eventually
from tests.stub.witness import shows

PATIENCE_SECONDS = 20
TAP_SECONDS = 0.4  # Between the taps of one turn.
ARRIVALS_PER_SECOND = 100
CATCHING_UP_SECONDS = 3
THINKING_SECONDS = 4  # Of someone who plays against computers.
LOOK_SECONDS = 0.02
_MOST_TAPS = 30


@dataclass
class Spell:
    """What came of a spell of play. Each list has the seconds from a click until a message was current."""

    moves: int = 0
    clicks: list[Any] = field(default_factory=list)
    next_panels: list[float] = field(default_factory=list)
    own_panels: list[float] = field(default_factory=list)
    all_messages: list[float] = field(default_factory=list)  # The public table and every panel.


class Onlooker:
    """Times how long each message takes to show a move, or a later one."""

    def __init__(self, stub: Any) -> None:
        self.stub = stub
        self._lags: list[float] = []
        self._behind: defaultdict[int, list[tuple[float, Display]]] = defaultdict(list)
        stub.world.watchers.append(self._see)

    def expect(self, party: Party, board: Display, since: float) -> None:
        for channel_id in party.channels():
            self._behind[channel_id].append((since, board))
            self._see(self.stub.world.messages(channel_id)[-1])

    def _see(self, message: Any) -> None:
        behind = self._behind[message.channel_id]
        shown = max((count for count, (_, board) in enumerate(behind, 1) if shows(message.body, board)), default=0)
        self._lags += [message.written_at - since for since, _ in behind[:shown] if message.written_at > since]
        del behind[:shown]

    async def collect(self) -> list[float]:
        """The lags since this was last asked. A message that does not catch up soon counts with its lag so far."""
        with suppress(TimeoutError):
            await eventually(lambda: not any(self._behind.values()), CATCHING_UP_SECONDS)
        lags = self._lags + [time.monotonic() - since for behind in self._behind.values() for since, _ in behind]
        self._lags.clear()
        self._behind.clear()
        return lags


class TimerWatch:
    """How late the bot attends to these tables, to within `LOOK_SECONDS`: their timers, notices and timeouts."""

    def __init__(self, db: sqlite3.Connection, table_ids: set[int]) -> None:
        self._db, self._table_ids = db, table_ids

    async def watch(self, seconds: float) -> dict[tuple[int, float], float]:
        """The seconds of delay, by table and due time. Each commit stores the bot's clock, which dates them."""
        ends, ahead = time.monotonic() + seconds, -math.inf
        lateness: dict[tuple[int, float], float] = {}
        coming: list[tuple[int, float]] = []
        while time.monotonic() < ends:
            ahead = max(ahead, self._db.execute("SELECT now FROM clock").fetchone()[0] - time.monotonic())
            now = time.monotonic() + ahead
            lateness |= {due: now - due[1] for due in coming if due[1] <= now}
            rows = self._db.execute("SELECT id, due_at FROM tables WHERE due_at <= ?", (now + 1,))
            coming = [row for row in rows.fetchall() if row[0] in self._table_ids]
            await asyncio.sleep(LOOK_SECONDS)
        return lateness


class Traffic:
    """Moves are offered at random moments, each to the table that has rested longest. None waits for another."""

    def __init__(self, stub: Any, rng: Random) -> None:
        self.stub, self.rng, self._onlooker = stub, rng, Onlooker(stub)
        self._resting: deque[Party] = deque()
        self._next_taps: dict[Party, Tap | None] = {}

    async def admit(self, parties: list[Party]) -> None:
        await self.greet(parties)
        self._resting.extend(parties)

    async def greet(self, parties: list[Party]) -> None:
        """Everyone presses their old panel, so that the bot holds a token for each, as it does after a lap of play."""
        for party in parties:
            for player in party.match.table.people():
                panel, old = party.panel(player.user_id), old_button(party.id)
                # On a slow run a notice may have redrawn the panel. The player's screen is then a moment behind.
                panel.controls.setdefault(old, {"custom_id": old, "component_type": 2})
                self.stub.press(player.user_id, panel, old)
                await asyncio.sleep(1 / ARRIVALS_PER_SECOND)
        for party in parties:
            await self._arrived(party)

    async def play_computers(self, party: Party, clicks: list[Any]) -> None:
        """One person's side of a match against computers, until it is over or this is cancelled."""

        def press(tap: Tap) -> None:
            clicks.append(party.press(tap))

        await asyncio.sleep(self.rng.uniform(0, THINKING_SECONDS))
        while not party.over:
            before = party.match.table.move_number
            await party.tap_once(self.rng, PATIENCE_SECONDS, press)
            if party.match.table.move_number == before:
                await asyncio.sleep(TAP_SECONDS)
            elif await party.until(lambda: party.over or party.waited_on(), PATIENCE_SECONDS):
                await asyncio.sleep(THINKING_SECONDS)

    async def _arrived(self, party: Party) -> None:
        people = [player.user_id for player in party.match.table.people()]
        await party.until(lambda: all(party.panel(user_id).texts for user_id in people), PATIENCE_SECONDS)

    async def play(self, rate: float, seconds: float) -> Spell:
        spell, began = Spell(), time.monotonic()
        async with asyncio.TaskGroup() as turns:
            for moment in sorted(self.rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
                await asyncio.sleep(began + moment - time.monotonic())
                if party := self._rested_party():
                    turns.create_task(self._turn(party, spell))
        spell.all_messages = await self._onlooker.collect()
        return spell

    def _rested_party(self) -> Party | None:
        party = next((party for party in self._resting if party.waited_on()), None)
        if party is not None:
            self._resting.remove(party)
        return party

    async def _turn(self, party: Party, spell: Spell) -> None:
        """The taps of one player, until their move is made and the table waits for somebody else."""
        tap = self._next_taps.pop(party, None) or party.choose(party.waited_on()[0], self.rng)
        seat, before = tap.seat, party.match.table.move_number
        for _ in range(_MOST_TAPS):
            following = await self._tap(party, tap, spell)
            if following is None or following.seat != seat:
                break
            tap = following
            if party.match.table.move_number > before + 1 and tap.move is not None:
                break  # The others' moves were forced, so this is a new turn.
            await asyncio.sleep(TAP_SECONDS)
        self._next_taps[party] = following
        spell.moves += party.match.table.move_number > before
        if not party.over:
            self._resting.append(party)

    async def _tap(self, party: Party, tap: Tap, spell: Spell) -> Tap | None:
        """Press, and wait until whoever is next can act. Returns what they will press."""
        if not await party.until(lambda: party.offers(tap), PATIENCE_SECONDS):
            spell.next_panels.append(PATIENCE_SECONDS)
            return None
        before, click = party.match, party.press(tap)
        spell.clicks.append(click)
        if not await party.until(lambda: party.match is not before, PATIENCE_SECONDS):
            spell.next_panels.append(PATIENCE_SECONDS)
            return None
        if not (waiting := party.waited_on()):
            return None
        following: Tap = party.choose(tap.seat if tap.seat in waiting else waiting[0], self.rng)
        board = party.board()
        if tap.move is not None:
            self._onlooker.expect(party, board, click.made_at)

        def ready() -> bool:
            return bool(party.offers(following) and shows(party.panel(following.user_id).body, board))

        shown = await party.until(ready, PATIENCE_SECONDS)
        waited = party.panel(following.user_id).written_at - click.made_at if shown else PATIENCE_SECONDS
        if waited > 0:  # Else the move changed nothing on that panel.
            (spell.own_panels if following.seat == tap.seat else spell.next_panels).append(waited)
        return following
