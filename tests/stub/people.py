"""Simulated people. They know from the database what a button does, and press it only once their panel shows it."""

import asyncio
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import msgspec

from engine.games import all_games
from engine.snapshots import decode_state
from engine.table.clock import Clock
from engine.table.match import Match
from engine.table.table import Status, Table
from render.language import Words
from render.presenter import presenter_of
from render.screen import Draft, Style, Submit
from render.table import wording
from render.table.seals import PLAY, controls_of, seal
from tests.stub import payloads
from tests.stub.stored import whole_table

_LOOK_AGAIN_SECONDS = 0.5  # A commit that changes no message is noticed only by looking.
_CLOCK = Clock(lambda: datetime.now(UTC), 0, 5)


@dataclass(frozen=True, slots=True)
class Tap:
    """A button of a seat's panel. `decision` is None if the button outlasts the seat's decision."""

    seat: int
    user_id: int
    act: str
    effect: Submit | Draft
    decision: str | None

    @property
    def move(self):
        return self.effect.notation if isinstance(self.effect, Submit) else None


def _reluctance(button, default):
    """People make a move where they can, and else a step towards one. They take no risks and undo nothing."""
    bright, effect = button.style in (Style.MAIN, Style.CONFIRM), button.effect
    if isinstance(effect, Submit):
        return 0 if bright or effect.notation == default else 3 + 3 * (button.style is Style.RISKY)
    if not isinstance(effect, Draft) or effect.text in ("", "pick") or button.key.startswith("unpick"):
        return 9
    return 1 if bright else 2 if button.key.startswith("pick") else 4 + 3 * (button.style is Style.RISKY)


def choices(match, seat):
    """The taps that this seat would as soon make as any."""
    default, decision = str(match.state.default(seat)), match.state.decision(seat)
    controls = controls_of(match, seat, wording.scene_of(match.table, Words("en")), 0)
    buttons = [button for button in controls.buttons() if not button.disabled]
    least = min(_reluctance(button, default) for button in buttons)
    return [
        Tap(
            seat,
            match.table.players[seat].user_id,
            f"{PLAY}:{seal(match, seat, 0, button)}",
            button.effect,
            None if button.anchor else decision,
        )
        for button in buttons
        if _reluctance(button, default) == least
    ]


class Party:
    """The people at one table."""

    def __init__(self, crowd, table_id):
        self.crowd, self.stub, self.id = crowd, crowd.stub, table_id
        self.stirred = asyncio.Event()
        self.meant = set()  # Every tap that was made.
        self._match = None

    @property
    def match(self):
        """As it is committed now."""
        known = -1 if self._match is None else self._match.table.revision
        sql = "SELECT document, version, snapshot FROM tables WHERE id = ? AND revision != ?"
        for document, version, snapshot in self.crowd.db.execute(sql, (self.id, known)).fetchall():
            document, snapshot = whole_table(self.crowd.db, self.id, document, snapshot)
            table = msgspec.json.decode(document, type=Table)
            self._match = Match(table, decode_state(all_games()[table.game], snapshot, version), _CLOCK)
        return self._match

    @property
    def over(self):
        return self.match.table.status is Status.CLOSED

    def waited_on(self):
        match = self.match
        return [seat for seat in match.state.waiting_on() if match.table.players[seat].decides] if match.running else []

    def channels(self):
        """The table's channel and its people's DMs, each with the user id of its reader; 0 for everyone."""
        people = {payloads.dm_channel_id(player.user_id): player.user_id for player in self.match.table.people()}
        return {self.match.table.channel_id: 0} | people

    def panel(self, user_id):
        return next(reversed(self.stub.world.messages(payloads.dm_channel_id(user_id))), None)

    def scene(self, icons):
        return wording.scene_of(self.match.table, Words("en"), icons)

    def board(self):
        return presenter_of(self.match.table.game).table(self.match.state.view(None), self.scene(self.stub.icons))

    def choose(self, seat, rng):
        return rng.choice(choices(self.match, seat))

    def _control(self, tap):
        controls = getattr(self.panel(tap.user_id), "controls", ())
        return next((control for control in (f"hp:{self.id}:{tap.act}", tap.act) if control in controls), None)

    def offers(self, tap):
        return self._control(tap) is not None

    def press(self, tap):
        self.meant.add(tap)
        return self.stub.press(tap.user_id, self.panel(tap.user_id), self._control(tap))

    async def until(self, condition, seconds):
        """Whether the condition came true in time. It is tried whenever one of the table's messages is written."""
        give_up = time.monotonic() + seconds
        while not condition():
            if (left := give_up - time.monotonic()) <= 0:
                return False
            self.stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, _LOOK_AGAIN_SECONDS)):
                    await self.stirred.wait()
        return True

    async def tap_once(self, rng, seconds=5, press=None):
        """Make the next tap and wait for its effect. False if there was none."""
        if not await self.until(lambda: self.over or self.waited_on(), seconds) or self.over:
            return False
        before, tap = self.match, self.choose(rng.choice(self.waited_on()), rng)

        def changed():
            return self.match is not before

        await self.until(lambda: changed() or (self.offers(tap) and self.stub.gateway.ready.is_set()), seconds)
        if changed() or not self.offers(tap):
            return changed()
        (press or self.press)(tap)
        return await self.until(changed, seconds)


class Crowd:
    """All the parties. A context manager, as it reads the database."""

    def __init__(self, stub, database):
        self.stub, self.parties, self.party_in = stub, [], {}
        self.db = sqlite3.connect(database, isolation_level=None)
        self.db.execute("PRAGMA query_only = ON")
        stub.world.watchers.append(self._stir)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stub.world.watchers.remove(self._stir)
        self.db.close()

    def seat(self, table_id):
        self.parties.append(party := Party(self, table_id))
        self.party_in |= dict.fromkeys(party.channels(), party)
        return party

    def _stir(self, message):
        if party := self.party_in.get(message.channel_id):
            party.stirred.set()
