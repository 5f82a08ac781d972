"""The one way in for a move, whoever makes it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import Any

from engine.events import Event, Seat
from engine.game import AnyGame, AnyState, Order
from engine.games import all_games
from engine.refusal import Refusal
from engine.table.clock import Clock
from engine.table.settings import PersonalSettings
from engine.table.table import Control, Ending, Notice, Player, Status, Table, Visitor

LOG_LENGTH = 48
PACE_SECONDS = 1.5  # Time to see a move before the computer or a timer makes the next.


class MadeBy(StrEnum):
    """How a move came about. The record keeps this; the table does not show it."""

    PLAYER = auto()
    COMPUTER = auto()
    ORDER = auto()
    FORCED = auto()
    TIMEOUT = auto()
    TIMER = auto()


@dataclass(frozen=True, slots=True)
class Step:
    """A move, and the state it led to."""

    number: int
    seat: Seat | None
    notation: str
    made_by: MadeBy
    events: tuple[Event, ...]
    state: AnyState


@dataclass(slots=True)
class Match:
    """A table as loaded, with its game state and its people's settings. `steps` are the moves not yet stored."""

    table: Table
    snapshot: AnyState | None
    clock: Clock
    settings: dict[int, PersonalSettings] = field(default_factory=dict)
    direct_messages: bool = True  # Whether the bot sends any.
    rng: Random = field(default_factory=lambda: Random(0))  # For delays. The store gives one that nobody can predict.
    steps: list[Step] = field(default_factory=list)
    displays: dict[Any, Any] = field(default_factory=dict)  # Composed once for all who see the same.

    @property
    def game(self) -> AnyGame:
        return all_games()[self.table.game]

    @property
    def state(self) -> AnyState:
        if self.snapshot is None:
            raise self._not_in_play()
        return self.snapshot

    @property
    def capacity(self) -> int:
        return self.game.most_players(self.table.rules.setup)

    @property
    def teams(self) -> int:
        return self.game.team_count(self.table.rules.setup)

    @property
    def running(self) -> bool:
        table = self.table
        return table.status is Status.PLAYING and not (table.paused or table.unattended or table.server_gone)

    def waits_on(self, user_id: int) -> bool:
        return self.running and self.table.seat_of(user_id) in self.state.waiting_on()

    def settings_of(self, player: Player) -> PersonalSettings:
        return self.settings.get(player.user_id or 0) or PersonalSettings()

    def wants_dms(self, player: Player) -> bool:
        settings = self.settings_of(player)
        return self.direct_messages and settings.by_dm and not settings.dms_closed

    def takes_dms(self, player: Player) -> bool:
        """Whether their latest notice goes by DM. Otherwise it is a mention in the channel."""
        return self.wants_dms(player) and player.refused_notice != player.notices

    def seat_for(self, user_id: int) -> Seat:
        seat = self.table.seat_of(user_id)
        if seat is None or self.table.players[seat].departed:
            raise Refusal("table.not_seated")
        return seat

    def require_playing(self) -> None:
        if self.table.status is not Status.PLAYING:
            raise self._not_in_play()

    def _not_in_play(self) -> Refusal:
        return Refusal("table.not_begun" if self.table.status is Status.LOBBY else "table.closed")

    def require_visible(self, user_id: int) -> None:
        if self.table.sealed and self.table.seat_of(user_id) is None:
            raise Refusal("challenge.sealed")

    def greet(self, visitor: Visitor) -> Seat:
        """Note that a seated player is here, under the name and language they have now."""
        seat = self.seat_for(visitor.user_id)
        if self.table.server_gone:
            raise Refusal("table.server_gone")
        player = self.table.players[seat]
        player.name, player.language = visitor.name or player.name, visitor.language
        player.seen_at = self.table.touched_at = self.clock.now()
        return seat

    def attend(self, visitor: Visitor) -> Seat:
        """A player acts in the game: they have seen what happened, and their seat is theirs again."""
        seat = self.greet(visitor)
        self.require_playing()
        if self.table.paused:
            raise Refusal("table.paused")
        player = self.table.players[seat]
        if player.control is Control.RESIGNED:
            raise Refusal("table.you_resigned")
        if player.control is Control.STAND_IN:
            player.control = Control.OWN
            self.announce("returned", seat)
        player.timeouts, player.notice, player.seen_line = 0, None, self.table.lines
        player.order_dropped, player.unreached = False, None
        return seat

    def announce(self, kind: str, seat: Seat | None = None, number: int | None = None) -> None:
        """Add a line about the table itself to what everyone sees."""
        self._log([Event(f"table.{kind}", seat, number=number)])

    def notify(self, player: Player, notice: Notice) -> None:
        """Have the publisher send this player a new message."""
        player.notice, player.notified_at = notice, self.clock.now()
        player.notices += 1

    def _log(self, events: list[Event]) -> None:
        self.table.log = [*self.table.log, *events][-LOG_LENGTH:]
        self.table.lines += len(events)

    def start(self, seed: str) -> None:
        table = self.table
        table.status, table.starting_players = Status.PLAYING, len(table.players)
        for player in table.people():
            self.notify(player, Notice.BEGUN)
        state, events = self.game.start(table.rules.setup, len(table.players), seed)
        self._record(Step(0, None, "", MadeBy.TIMER, events, state))
        self.settle()

    def move(self, seat: Seat | None, move: Any, made_by: MadeBy) -> None:
        """Apply a move, then every move that follows from it without asking anyone."""
        self._apply(seat, move, made_by)
        self.settle()

    def settle(self) -> None:
        while self.running and (automatic := self._automatic_move()) is not None:
            self._apply(*automatic)

    def _apply(self, seat: Seat | None, move: Any, made_by: MadeBy) -> None:
        state, events = self.state.apply(seat, move)
        if seat is None:
            self.table.timer_at = None
        else:
            player = self.table.players[seat]
            player.draft, player.order_dropped = "", False
            if made_by is not MadeBy.FORCED:
                player.decisions += 1
                player.stood_in += player.control is Control.STAND_IN
        self._record(Step(self.table.move_number + 1, seat, str(move), made_by, events, state))

    def _record(self, step: Step) -> None:
        table = self.table
        self.steps.append(step)
        self.snapshot, table.move_number = step.state, step.number
        self._log([event for event in step.events if event.audience != ()])
        if step.state.timer() is None:
            table.timer_at = None
        table.computer_at = None
        self.wake_computers()
        if self.game.sitting:
            self._note_departures()
        played_out = table.conceded is not None and not self.game.deal_will_pay(step.state.view(None))
        if step.state.over or played_out or (self.game.sitting and not table.people()):
            self.close(Ending.PLAYED)

    def _note_departures(self) -> None:
        table, view = self.table, self.state.view(None)
        departed, early = self.game.departed(view), self.game.left_early(view)
        for seat, player in enumerate(table.players):
            if seat in early and not player.departed and table.conceded is None:
                table.conceded, table.leaver = Ending.RESIGNED, seat
            player.departed = seat in departed

    def concede(self, ending: Ending, seat: Seat) -> None:
        """A player gives up. So that it saves no points, the computer first finishes a deal that will pay."""
        table, player = self.table, self.table.players[seat]
        table.conceded, table.leaver = ending, seat
        if not self.game.deal_will_pay(self.state.view(None)):
            self.close(ending)
            return
        player.control, player.order, player.draft = Control.RESIGNED, "", ""
        table.proposal, table.paused = None, False
        self.announce("conceded", seat)
        self.wake_computers()
        self.settle()

    def computer_seats(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.table.players) if not player.decides and not player.departed]

    def wake_computers(self) -> None:
        """Have every computer seat asked after a pause, on turn or not, so that the timing tells nothing."""
        if self.computer_seats() and self.table.computer_at is None:
            watched = any(player.decides for player in self.table.players)
            at_once = self.table.rules.slow if watched else self.table.conceded is not None
            self.table.computer_at = self.clock.now() + (0 if at_once else PACE_SECONDS)

    def _automatic_move(self) -> tuple[Seat | None, Any, MadeBy] | None:
        state = self.state
        for seat, player in enumerate(self.table.players):
            if not player.order:
                continue
            outcome = self.game.follow(state.view(seat), player.order)
            if not isinstance(outcome, Order):
                return seat, outcome, MadeBy.ORDER
            if outcome is not Order.WAITS:
                # Only the panel says so: a notice, or its timing, would tell the others of the order.
                player.order, player.order_dropped = "", outcome is Order.BLOCKED
        for seat in state.waiting_on():
            if (forced := state.forced(seat)) is not None:
                return seat, forced, MadeBy.FORCED
        if self.table.rules.slow and (timer := state.timer()) is not None:
            return None, timer.move, MadeBy.TIMER
        return None

    def draft_of(self, seat: Seat) -> str:
        player = self.table.players[seat]
        return player.draft if player.draft_decision in (None, self.state.decision(seat)) else ""

    def set_draft(self, seat: Seat, text: str, *, lasting: bool) -> None:
        player = self.table.players[seat]
        player.draft, player.draft_decision = text, None if lasting else self.state.decision(seat)

    def set_order(self, seat: Seat, order: str) -> None:
        player = self.table.players[seat]
        player.order, player.draft = order, ""
        self.settle()

    def close(self, ending: Ending) -> None:
        """Once someone has given up, that is how the match ended, whatever closes it."""
        table = self.table
        if table.status is Status.CLOSED:
            raise Refusal("table.closed")
        was_playing = table.status is Status.PLAYING
        table.status, table.ending = Status.CLOSED, table.conceded or ending
        table.proposal, table.paused, table.closed_at = None, False, self.clock.now()
        for player in table.people():
            player.notice = None
            if was_playing and not self.is_here(player):
                self.notify(player, Notice.CLOSED)

    def is_here(self, player: Player) -> bool:
        return self.clock.now() < self.here_until(player)

    def here_until(self, player: Player) -> float:
        """Until when a player's last click shows that they are watching."""
        return player.seen_at + (60 if self.table.rules.slow else 120)
