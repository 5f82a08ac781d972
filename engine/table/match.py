"""The one way in for a move, whoever makes it."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import Random
from typing import Any

from engine.deals import Deals
from engine.events import Event, Seat
from engine.game import AnyGame, AnyState, Order
from engine.games import all_games
from engine.refusal import Refusal
from engine.table.clock import Clock
from engine.table.settings import PersonalSettings
from engine.table.table import DAY, MINUTE, Control, Ending, Moment, Notice, OwnMove, Player, Status, Table, Visitor
from engine.table.verdict import Verdict

LOG_LENGTH = 48
VISIT_SECONDS = 30 * MINUTE  # Moves that are closer together belong to one visit.
MOST_MOMENTS = 40
ROUNDING = 0.001
_NEXT_DEAL = "deal"  # The notation of the timer's move that begins one.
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
    deal: int = 0


def _is_between_deals(game: AnyGame, state: AnyState) -> bool:
    """Never true of a game without deals."""
    if game.sitting:
        return not game.deal_will_pay(state.view(None))
    return (timer := state.timer()) is not None and str(timer.move) == _NEXT_DEAL


@dataclass(slots=True)
class Match:
    """A table as loaded, with its game state and its people's settings. `steps` are the moves not yet stored."""

    table: Table
    snapshot: AnyState | Deals[Any] | None
    clock: Clock
    settings: dict[int, PersonalSettings] = field(default_factory=dict)
    direct_messages: bool = True  # Whether the bot sends any.
    rng: Random = field(default_factory=lambda: Random(0))  # For delays. The store gives one that nobody can predict.
    steps: list[Step] = field(default_factory=list)
    displays: dict[Any, Any] = field(default_factory=dict)  # For render/table/memo.py.
    verdicts: tuple[Verdict, ...] = ()  # What the leagues say of a lobby or a finished match.

    @property
    def game(self) -> AnyGame:
        return all_games()[self.table.game]

    @property
    def state(self) -> AnyState | Deals[Any]:
        """The whole match. Moves are made in `state_of` a deal."""
        if self.snapshot is None:
            raise self._not_in_play()
        return self.snapshot

    @property
    def deals(self) -> Deals[Any] | None:
        return self.snapshot if isinstance(self.snapshot, Deals) else None

    def state_of(self, deal: int) -> AnyState:
        """Deal 0 is the whole match, at a table that plays one deal at a time."""
        state = self.state
        if not isinstance(state, Deals):
            return state
        found: AnyState | None = state.open.get(deal) or state.ended.get(deal)
        if found is None:
            raise Refusal("table.stale")
        return found

    def open_deals(self) -> dict[int, AnyState]:
        state = self.state
        return state.open if isinstance(state, Deals) else {0: state}

    def waiting_deals(self, seat: Seat) -> list[int]:
        return [deal for deal, state in self.open_deals().items() if seat in state.waiting_on()]

    def score_view(self) -> Any:
        """The spectator's view that has the latest scores."""
        return ((self.deals and self.deals.sheet) or self.state).view(None)

    def marks(self, seat: Seat) -> tuple[str, ...]:
        return () if self.deals else self.game.marks(self.state_of(0), seat)

    def decision(self, seat: Seat, deal: int) -> str:
        decision = self.state_of(deal).decision(seat)
        return f"{deal}/{decision}" if deal else decision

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
        return self.table.in_dm or (self.direct_messages and settings.by_dm and not settings.dms_closed)

    def takes_dms(self, player: Player) -> bool:
        """Whether their latest notice goes by DM. Otherwise it is a mention in the channel."""
        return self.wants_dms(player) and player.refused_notice != player.notices

    def is_away(self, player: Player) -> bool:
        return self.table.rules.slow and player.away_until > self.clock.now() + ROUNDING

    def silent_until(self, player: Player, moment: float) -> float | None:
        """If nothing may ring for this player at that moment, when something may again."""
        slow, settings, wall = self.table.rules.slow, self.settings_of(player), self.clock.to_wall(moment)
        if slow and player.away_until > moment + ROUNDING:
            return self.silent_until(player, player.away_until) or player.away_until
        morning = settings.night_until(wall) if slow else settings.quiet_until(wall)
        return None if morning is None else moment + (morning - wall).total_seconds() + 1

    def is_silent(self, player: Player) -> bool:
        """Whether their latest notice makes no sound."""
        return self.silent_until(player, self.clock.now()) is not None or (player.ring_owed and self.table.rules.slow)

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
        """A player acts in the game: they need no calling, and their seat is theirs again."""
        seat = self.greet(visitor)
        self.require_playing()
        if self.table.paused:
            raise Refusal("table.paused")
        player = self.table.players[seat]
        if player.control is Control.RESIGNED:
            raise Refusal("table.you_resigned")
        player.answered_notice, player.notice = player.shown_notice, None
        player.timeouts, player.unreached = 0, None
        if player.control is Control.STAND_IN:
            player.control = Control.OWN
            self.announce("returned", seat)
            self.catch_up(player)
        return seat

    def catch_up(self, player: Player) -> None:
        """They have seen what happened. A step towards a move does not do this, as it would shift their buttons."""
        player.answered_notice, player.seen_line = None, self.table.lines
        player.preparation(player.open_deal).order_dropped = False

    def turn_to(self, seat: Seat, deal: int) -> None:
        """A player opens another deal on their panel."""
        player = self.table.players[seat]
        self.state_of(deal)
        player.open_deal, player.keeps_deal, player.last_move = deal, True, None

    def announce(self, kind: str, seat: Seat | None = None, number: int | None = None) -> None:
        """Add a line about the table itself to what everyone sees."""
        self._log(0, [Event(f"table.{kind}", seat, number=number)])

    def notify(self, player: Player, notice: Notice) -> None:
        """Have the publisher send this player a new message. At night it is silent, and rings in the morning."""
        if self.table.in_dm:
            return  # Nobody waits for them.
        now = self.clock.now()
        player.notice, player.answered_notice, player.notified_at = notice, None, now
        player.notices += 1
        player.ring_owed = self.table.rules.slow and self.silent_until(player, now) is not None
        player.keeps_deal, player.last_move = False, None

    def _log(self, deal: int, events: list[Event]) -> None:
        kept = self.table.log_of(deal)
        kept.log = [*kept.log, *events][-LOG_LENGTH:]
        kept.lines += len(events)

    def start(self, seed: str, at_once: int = 1) -> None:
        table = self.table
        table.status, table.starting_players, table.at_once = Status.PLAYING, len(table.players), at_once
        for player in table.people():
            self.notify(player, Notice.BEGUN)
        if at_once > 1:
            self._begin_deal(Deals(table.game, table.rules.setup, len(table.players), seed, at_once), 0)
        else:
            self.snapshot, events = self.game.start(table.rules.setup, len(table.players), seed)
            self._record(Step(0, None, "", MadeBy.TIMER, events, self.snapshot))
        self.settle()

    def _begin_deal(self, deals: Deals[Any], move_number: int) -> None:
        step = deals.begin()
        self.snapshot = step.deals
        self._record(Step(move_number, None, "", MadeBy.TIMER, step.events, step.state, step.deals.begun))

    def move(self, seat: Seat | None, move: Any, made_by: MadeBy, deal: int = 0) -> None:
        """Apply a move, then every move that follows from it without asking anyone."""
        first_line = self.table.log_of(deal).lines
        if seat is not None and made_by is MadeBy.PLAYER:
            self.catch_up(self.table.players[seat])
        self._apply(seat, move, made_by, deal)
        if seat is not None:
            self._charge_clock(seat, move, made_by)
        self.settle()
        if seat is not None and made_by is MadeBy.PLAYER:
            self._note_own_move(self.table.players[seat], deal, first_line)

    def _charge_clock(self, seat: Seat, move: Any, made_by: MadeBy) -> None:
        player, separate = self.table.players[seat], self.game.separate_deals
        if (turn := player.turn) is None:
            return
        if separate is not None and separate.is_seating(move):
            # The same decisions are still owed. Otherwise leaving and staying by turns would stop the clock for ever.
            for wait in turn.waits():
                wait.decision = self.decision(seat, wait.deal)
            return
        player.seconds_used += self.clock.now() - turn.since
        if self.deals is not None and not self.table.rules.slow and made_by is MadeBy.PLAYER:
            player.turn = None  # The table has turned live, and a live turn is too short for several deals.

    def _note_own_move(self, player: Player, deal: int, first_line: int) -> None:
        now = self.clock.now()
        if not self.is_visiting(player):
            player.heard_at = player.moved_at
        player.moved_at, player.preparation(deal).timed_out = now, False
        if deal:
            player.preparation(deal).seen_line = first_line
            player.open_deal, player.keeps_deal = deal, False
            player.last_move = OwnMove(deal, first_line, self.table.log_of(deal).lines)

    def settle(self) -> None:
        while self.running:
            if self.deals is not None and self.deals.due() and self.table.conceded is None:
                self._begin_deal(self.deals, self.table.move_number + 1)
            elif (automatic := self._automatic_move()) is not None:
                self._apply(*automatic)
            else:
                return

    def _apply(self, seat: Seat | None, move: Any, made_by: MadeBy, deal: int) -> None:
        if (deals := self.deals) is None:
            state, events = self.state_of(deal).apply(seat, move)
            self.snapshot = state
        else:
            step = deals.apply(deal, seat, move)
            self.snapshot, state, events = step.deals, step.state, step.events
        if seat is None:
            self.table.timer_at = None
        else:
            player = self.table.players[seat]
            preparation = player.preparation(deal)
            preparation.draft, preparation.order_dropped = "", False
            if made_by is not MadeBy.FORCED:
                player.decisions += 1
                player.stood_in += player.control is Control.STAND_IN
        self._record(Step(self.table.move_number + 1, seat, str(move), made_by, events, state, deal))

    def _record(self, step: Step) -> None:
        table = self.table
        self.steps.append(step)
        table.move_number = step.number
        self._log(step.deal, [event for event in step.events if event.audience != ()])
        if table.tells_news:
            big = [event for event in step.events if event.audience is None and self.game.is_big_moment(event)]
            table.moments = [*table.moments, *(Moment(step.deal, event, step.number) for event in big)][-MOST_MOMENTS:]
        if self.deals is not None:
            self._note_deal(self.deals, step)
        elif step.state.timer() is None:
            table.timer_at = None
        table.computer_at = None
        self.wake_computers()
        if self.game.sitting:
            self._note_departures()
        played_out = table.conceded is not None and not self.has_deal_to_finish
        if self.state.over or played_out or (self.game.sitting and not table.people()):
            self.close(Ending.PLAYED)

    def _note_deal(self, deals: Deals[Any], step: Step) -> None:
        table, kept = self.table, {*deals.open, *deals.ended}
        table.deal_logs[step.deal].move_number, table.deal_logs[step.deal].computers_asked = step.number, False
        if step.deal in deals.ended:
            points = " ".join(f"{seat}:{gain}" for seat, gain in deals.points[step.deal].items())
            self._log(0, [Event("table.deal_ended", number=step.deal, detail=points)])
            table.deal_logs = {deal: log for deal, log in table.deal_logs.items() if deal in kept}
            for player in table.players:
                player.preparation(step.deal).order = ""
                player.in_deals = {deal: one for deal, one in player.in_deals.items() if deal in kept}

    @property
    def has_deal_to_finish(self) -> bool:
        """Whether a deal is open that must be played out, even if the match is given up."""
        if self.table.conceded is Ending.TIME and self.deals is None:
            return self.table.stalled or not _is_between_deals(self.game, self.state_of(0))
        return bool(self.deals.open) if self.deals else self.game.deal_will_pay(self.state.view(None))

    def _note_departures(self) -> None:
        table, view = self.table, self.state.view(None)
        departed, early = self.game.departed(view), self.game.left_early(view)
        for seat, player in enumerate(table.players):
            if seat in early and not player.departed and table.conceded is None:
                table.conceded, table.leaver = Ending.RESIGNED, seat
            player.departed = seat in departed

    def concede(self, ending: Ending, seat: Seat | None) -> None:
        """End the match once its open deals are played out. So that giving up saves no points, they count."""
        table = self.table
        table.conceded, table.leaver = ending, seat
        if not self.has_deal_to_finish:
            self.close(ending)
            return
        table.proposal, table.paused = None, False
        if seat is not None:
            table.players[seat].control = Control.RESIGNED
            table.players[seat].drop_preparations()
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

    def deal_for_computers(self) -> int:
        """The deal in which the computer seats have been due to be asked for longest."""
        return min(self._unasked_deals() or self.open_deals(), key=lambda deal: self.last_move_in(deal) or 0)

    def _unasked_deals(self) -> list[int]:
        seats, logs = set(self.computer_seats()), self.table.deal_logs
        return [
            deal
            for deal, state in self.open_deals().items()
            if deal and (not logs[deal].computers_asked or seats & set(state.waiting_on()))
        ]

    def last_move_in(self, deal: int) -> int | None:
        """None if the deal is no longer open."""
        if deal not in self.open_deals():
            return None
        return self.table.deal_logs[deal].move_number if deal else self.table.move_number

    def note_computers_asked(self, deal: int) -> None:
        self.table.computer_at = None
        if deal:
            self.table.deal_logs[deal].computers_asked = True
            if self._unasked_deals():
                self.wake_computers()

    def _automatic_move(self) -> tuple[Seat | None, Any, MadeBy, int] | None:
        if (booking := self._absentees_booking()) is not None:
            return *booking, MadeBy.FORCED, next(iter(self.open_deals()))
        for deal, state in self.open_deals().items():
            if (automatic := self._automatic_move_in(deal, state)) is not None:
                return *automatic, deal
        return None

    def _absentees_booking(self) -> tuple[Seat, Any] | None:
        """Someone who has vanished leaves after the open deals, or the others could win from their seat without end."""
        table = self.table
        if not self.game.sitting or not self.game.open_ended(table.rules.setup) or table.has_computers:
            return None
        for seat, player in enumerate(table.players):
            leaving = player.control is Control.STAND_IN and table.conceded is None
            if leaving != player.leave_booked and not player.departed:
                move = self.game.booking(self.state.view(seat), leaving=leaving)
                player.leave_booked = leaving and move is not None
                if move is not None:
                    return seat, move
        return None

    def _automatic_move_in(self, deal: int, state: AnyState) -> tuple[Seat | None, Any, MadeBy] | None:
        for seat, player in enumerate(self.table.players):
            if not (preparation := player.preparation(deal)).order:
                continue
            outcome = self.game.follow(state.view(seat), preparation.order)
            if not isinstance(outcome, Order):
                return seat, outcome, MadeBy.ORDER
            if outcome is not Order.WAITS:
                # Only the panel says so: a notice, or its timing, would tell the others of the order.
                preparation.order, preparation.order_dropped = "", outcome is Order.BLOCKED
        for seat in state.waiting_on():
            forced = state.forced(seat)
            if forced is None and self.table.conceded is not None:
                forced = self.game.closing_move(state.view(seat))
            if forced is None and self.table.rules.skip:
                forced = self.game.idle_move(state.view(seat))
            if forced is not None:
                return seat, forced, MadeBy.FORCED
        if (deal or self.table.rules.slow) and (timer := state.timer()) is not None:
            return None, timer.move, MadeBy.TIMER
        return None

    def draft_of(self, seat: Seat, deal: int = 0) -> str:
        preparation = self.table.players[seat].preparation(deal)
        return preparation.draft if preparation.draft_decision in (None, self.decision(seat, deal)) else ""

    def set_draft(self, seat: Seat, text: str, deal: int = 0, *, lasting: bool) -> None:
        player = self.table.players[seat]
        preparation = player.preparation(deal)
        preparation.draft, preparation.draft_decision = text, None if lasting else self.decision(seat, deal)
        player.open_deal, player.keeps_deal = deal, True

    def set_order(self, seat: Seat, order: str, deal: int = 0) -> None:
        player, first_line = self.table.players[seat], self.table.log_of(deal).lines
        self.catch_up(player)
        player.preparation(deal).order, player.preparation(deal).draft = order, ""
        self.settle()
        if any(step.seat == seat for step in self.steps):
            self._note_own_move(player, deal, first_line)
        player.keeps_deal &= not order

    def close(self, ending: Ending) -> None:
        """Once someone has given up, that is how the match ended, whatever closes it."""
        table = self.table
        if table.status is Status.CLOSED:
            raise Refusal("table.closed")
        was_playing = table.status is Status.PLAYING
        table.status, table.ending = Status.CLOSED, table.conceded or ending
        table.proposal, table.paused, table.closed_at = None, False, self.clock.now()
        if was_playing and table.tells_news:
            self.tell_news()
        for player in table.people():
            player.notice = player.answered_notice = None
            if was_playing and not self.is_here(player):
                self.notify(player, Notice.CLOSED)

    def tell_news(self) -> None:
        """Have the publisher tell the channel of the big moments since it last did."""
        table = self.table
        table.news, table.moments, table.news_count = table.moments, [], table.news_count + 1
        table.news_at = self.clock.now() + DAY

    def is_visiting(self, player: Player) -> bool:
        return self.clock.now() - player.moved_at <= VISIT_SECONDS

    def is_here(self, player: Player) -> bool:
        return self.clock.now() < self.here_until(player)

    def here_until(self, player: Player) -> float:
        """Until when a player's last click shows that they are watching."""
        return player.seen_at + (60 if self.table.rules.slow else 120)
