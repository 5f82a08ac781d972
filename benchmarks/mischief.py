"""All that goes wrong in the faults benchmark: kills, failed requests, racing clicks and deleted messages."""

import asyncio
import math
import time
from collections import Counter
from enum import Enum, auto
from random import Random
from typing import Any

from tests.stub.people import Party, Tap
from tests.stub.process import Bot
from tests.stub.rest import Fault

FAULTY_SHARE = 0.05
RACING_SHARE = 0.4
DELETING_SHARE = 0.02
RECALLING_SHARE = 0.03
DROPPING_SHARE = 0.005
LONG_OUTAGE_SHARE = 0.5


class Moment(Enum):
    """When a kill comes."""

    CLICKED = auto()
    STORING = auto()
    SHOWN = auto()  # As the first message that shows the move arrives.
    SENT = auto()  # As a new message arrives, before the bot hears its id. A long outage follows.


_MOMENTS = (Moment.CLICKED, Moment.SENT, Moment.STORING, Moment.CLICKED, Moment.SHOWN)
_DELAYS = {Moment.CLICKED: (0.0, 0.003), Moment.STORING: (0.003, 0.05)}


class Mischief:
    """Once `calm` is set, only the racing goes on."""

    def __init__(self, stub: Any, rng: Random, most_moves: int) -> None:
        self.stub, self.rng, self.most_moves, self.calm = stub, rng, most_moves, False
        self.counts = Counter(dict.fromkeys(("kills", "kills_within_5ms", "kills_with_workers", "racing_clicks"), 0))
        self._victim: Bot | None = None
        self._killed: asyncio.Future[None]
        self._moves_left, self._pressed_at, self._has_workers = 0, 0.0, False
        self._moment, self._sent_after = Moment.CLICKED, math.inf
        self._awaited: tuple[int, tuple[str, ...]] | None = None
        stub.rest.fault = self._fault
        stub.world.watchers.append(self._see)

    def _fault(self, method: str, path: str) -> Fault | None:
        return self.rng.choice(list(Fault)) if not self.calm and self.rng.random() < FAULTY_SHARE else None

    def doom(self, bot: Bot, first_move_at: Moment | None = None) -> asyncio.Future[None]:
        """Pick the move at which this bot dies. The future is done when it has."""
        self._victim, self._killed = bot, asyncio.get_running_loop().create_future()
        self._moment = first_move_at or _MOMENTS[self.counts["kills"] % len(_MOMENTS)]
        self._moves_left = 1 if first_move_at else self.rng.randint(1, self.most_moves)
        self._awaited, self._has_workers = None, False
        return self._killed

    def kill(self) -> None:
        if (bot := self._victim) is not None:
            bot.process.kill()
            soon = time.monotonic() - self._pressed_at <= 0.005
            self.counts.update(kills=1, kills_within_5ms=soon, kills_with_workers=self._has_workers)
            self._victim, self._awaited, self._sent_after = None, None, math.inf
            self._killed.set_result(None)

    def pass_the_outage(self) -> None:
        """Some outages are longer than a nonce lasts."""
        if self._moment is Moment.SENT or self.rng.random() < LONG_OUTAGE_SHARE:
            self.stub.world.expire_nonces()
            self.counts["long_outages"] += 1

    def _kill_at(self, moment: float) -> None:
        """Spins, as the loop's timers are too coarse for this."""
        if time.monotonic() >= moment:
            self.kill()
        else:
            asyncio.get_running_loop().call_soon(self._kill_at, moment)

    def _see(self, message: Any) -> None:
        if self._awaited and message.channel_id == self._awaited[0] and message.body not in ((), self._awaited[1]):
            self.kill()
        elif message.id > self._sent_after and not message.by_token:
            self.counts["kills_at_a_send"] += 1
            self.kill()

    def press(self, party: Party, tap: Tap) -> None:
        self._moves_left -= tap.move is not None
        victim = self._victim if tap.move is not None and self._moves_left == 0 else None
        self._has_workers |= victim is not None and bool(victim.workers())
        party.press(tap)
        if self.rng.random() < RACING_SHARE:
            self._race(party, tap)
        self._pressed_at = time.monotonic()
        if victim is not None and self._moment in _DELAYS:
            delay = self.rng.uniform(*_DELAYS[self._moment])
            asyncio.get_running_loop().call_soon(self._kill_at, self._pressed_at + delay)
        elif victim is not None and self._moment is Moment.SENT:
            self._sent_after = self.stub.world.new_id()
            self._delete_table(party)  # So that there is something to send.
        elif victim is not None:
            panel = party.panel(tap.user_id)
            self._awaited = panel.channel_id, panel.body
        elif not self.calm:
            self._meddle(party, tap)

    def _race(self, party: Party, tap: Tap) -> None:
        """The same button again, another of the same panel, and one of everybody else who is waited on."""
        for rival in [tap, *(party.choose(seat, self.rng) for seat in party.waited_on())]:
            if party.offers(rival):
                party.press(rival)
                self.counts["racing_clicks"] += 1

    def _delete_table(self, party: Party) -> None:
        """Only the newest message, so that a duplicate is not swept out of the count."""
        for message in self.stub.world.messages(party.match.table.channel_id)[-1:]:
            self.stub.rest.delete(message)
            self.counts["deleted_messages"] += 1

    def _meddle(self, party: Party, tap: Tap) -> None:
        if self.rng.random() < RECALLING_SHARE:
            self.stub.command(tap.user_id, party.match.table.channel_id, "table", "show")
            self.counts["recalled_tables"] += 1
        if self.rng.random() < DELETING_SHARE:
            self._delete_table(party)
        if self.rng.random() < DROPPING_SHARE:
            self.stub.gateway.drop()
            self.counts["gateway_drops"] += 1
