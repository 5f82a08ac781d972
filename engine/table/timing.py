"""When a table next needs attention, and what is done then: timers, notices, timeouts and closing."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.events import Seat
from engine.table import agreement, away, seats, turns
from engine.table.match import PACE_SECONDS, ROUNDING, MadeBy, Match
from engine.table.table import DAY, HOUR, MINUTE, Control, Ending, Notice, Player, Status, Turn, Wait

SLOW_LOBBY_SECONDS = 7 * DAY
UNATTENDED_SECONDS = 7 * DAY
IDLE_SECONDS = 30 * DAY
UNWATCHED_SECONDS = 15 * MINUTE  # How long a match with no end goes on when everyone is on auto-play.
WARNING_SECONDS = 30
SLOW_WARNING_SECONDS = 3 * HOUR
FIRST_NEWS_SECONDS = HOUR
DM_RETRY_SECONDS = HOUR

Appointment = tuple[float, Callable[[], None]]


def reschedule(match: Match) -> float | None:
    """Bring the table's clocks into line with its state, and say when the first of them runs out."""
    table = match.table
    for seat, player in enumerate(table.players):
        if table.status is Status.PLAYING and player.present:
            away.follow_request(match, player)
        turns.update_turn(match, seat)
        turns.follow_deals(match, seat)

    timer = match.state_of(0).timer() if match.running and match.deals is None else None
    if timer is None:
        table.timer_at = None
    elif table.timer_at is None:
        table.timer_at = match.clock.now() + max(timer.seconds, PACE_SECONDS)
    if not match.running:
        table.computer_at = None
    elif set(match.state.waiting_on()) & set(match.computer_seats()):
        match.wake_computers()
    if table.moments and table.news_at is None:
        table.news_at = match.clock.now() + FIRST_NEWS_SECONDS
    moments = [moment for moment, _ in _appointments(match)]
    return min(moments if table.computer_at is None else [*moments, table.computer_at], default=None)


def _appointments(match: Match) -> Iterator[Appointment]:
    table = match.table
    if table.server_gone:
        return
    if table.status is Status.LOBBY:
        patience = SLOW_LOBBY_SECONDS if table.rules.slow else table.lobby_minutes * MINUTE
        yield table.touched_at + patience, partial(match.close, Ending.EXPIRED)
    for player in table.people():
        if player.ring_owed and (table.status is Status.PLAYING or player.notice is Notice.REMATCH):
            yield match.silent_until(player, match.clock.now()) or match.clock.now(), partial(_ring, match, player)
    if table.status is not Status.PLAYING:
        return
    if table.moments and table.news_at is not None:
        yield table.news_at, match.tell_news
    patience = UNATTENDED_SECONDS if table.unattended else IDLE_SECONDS
    awaited = max(table.touched_at, *(player.away_until for player in table.players))
    yield awaited + patience, partial(match.close, Ending.DESERTED)
    if table.proposal is not None:
        yield table.proposal.expires_at, partial(agreement.conclude, match, expired=True)
    if _plays_itself_for_ever(match):
        yield table.touched_at + UNWATCHED_SECONDS, partial(_hand_seats_back, match)
    if table.timer_at is not None:
        yield table.timer_at, partial(_fire_timer, match)
    for seat, player in enumerate(table.players):
        if match.is_away(player):
            yield player.away_until, lambda: None  # Rescheduling then starts their clock.
        if player.turn is not None:
            yield from _turn_appointments(match, seat, player.turn)


def _plays_itself_for_ever(match: Match) -> bool:
    nobody_decides = match.running and not any(player.decides for player in match.table.players)
    return nobody_decides and match.game.open_ended(match.table.rules.setup)


def _hand_seats_back(match: Match) -> None:
    for seat, player in enumerate(match.table.players):
        if player.present and player.control is Control.AUTO:
            player.control = Control.OWN
            match.announce("auto_off", seat)


def _turn_appointments(match: Match, seat: Seat, turn: Turn) -> Iterator[Appointment]:
    """Only the delayed pass may depend on the hand. Every notice comes as it would for any other."""
    player = match.table.players[seat]
    for wait in turn.waits():
        if wait.auto_pass_at is not None:
            yield wait.auto_pass_at, partial(_auto_pass, match, seat, wait)
    if turn.noticed_at is None:
        yield match.here_until(player), partial(_notify, match, player, turn, Notice.TURN)
    elif turn.held_at is not None and match.wants_dms(player) and not match.takes_dms(player):
        yield turn.noticed_at + DM_RETRY_SECONDS, partial(_notify, match, player, turn, Notice.TURN)
    if turn.remind_at is not None:
        yield turn.remind_at, partial(_remind, match, player, turn)
    if (ends := turns.deadline(match, player)) is not None:
        slow = match.table.rules.slow
        warning_at = ends - (SLOW_WARNING_SECONDS if slow else WARNING_SECONDS)
        if turn.noticed_at is None or turn.noticed_at < warning_at - ROUNDING:
            yield warning_at, partial(_notify, match, player, turn, Notice.DEADLINE if slow else Notice.WARNING)
        yield ends, partial(_time_out, match, seat)


def _notify(match: Match, player: Player, turn: Turn, notice: Notice) -> None:
    turn.noticed_at = match.clock.now()
    match.notify(player, notice)


def _remind(match: Match, player: Player, turn: Turn) -> None:
    # After an outage the planned moment can fall in quiet hours; rescheduling then moves it to their end.
    if match.silent_until(player, match.clock.now()) is None:
        _notify(match, player, turn, Notice.REMINDER)


def _ring(match: Match, player: Player) -> None:
    """The night is over, or they are back. Only what still waits for them rings."""
    player.ring_owed = False
    if player.turn is not None:
        _notify(match, player, player.turn, player.notice or Notice.TURN)
    elif player.notice not in (None, Notice.BEGUN) and (player.notice is not Notice.PROPOSAL or match.table.proposal):
        match.notify(player, player.notice or Notice.TURN)


def _fire_timer(match: Match) -> None:
    if (timer := match.state_of(0).timer()) is not None:
        match.move(None, timer.move, MadeBy.TIMER)


def _auto_pass(match: Match, seat: Seat, wait: Wait) -> None:
    player, wait.auto_pass_at = match.table.players[seat], None
    if not match.takes_dms(player):
        player.seen_at = match.clock.now()  # As after a tap, or the next mention would come tellingly early.
    if (move := match.game.idle_move(match.state_of(wait.deal).view(seat))) is not None:
        match.move(seat, move, MadeBy.ORDER, wait.deal)
    if not match.waiting_deals(seat) or not wait.deal:
        player.turn = None


def _time_out(match: Match, seat: Seat) -> None:
    """The safe move is made in every deal that waits, as one timeout."""
    player = match.table.players[seat]
    player.timeouts += 1
    player.turn = None
    match.announce("timed_out", seat)
    for deal in match.waiting_deals(seat):
        if match.running and deal in match.waiting_deals(seat):
            player.preparation(deal).timed_out = True
            match.move(seat, match.state_of(deal).default(seat), MadeBy.TIMEOUT, deal)
    if match.table.rules.slow and match.table.status is Status.PLAYING:
        match.notify(player, Notice.TIMED_OUT)
    if player.timeouts >= match.table.timeouts_allowed or match.table.conceded is not None:
        seats.vanish(match, seat)
        agreement.conclude(match)


def is_due(match: Match, moment: float | None) -> bool:
    return moment is not None and moment <= match.clock.now() + ROUNDING


def keep_appointments(match: Match) -> None:
    """Do what is due, earliest first."""
    while True:
        reschedule(match)
        due = [appointment for appointment in _appointments(match) if is_due(match, appointment[0])]
        if not due:
            return
        min(due, key=lambda appointment: appointment[0])[1]()
