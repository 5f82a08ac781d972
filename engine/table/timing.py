"""When a table next needs attention, and what is done then: timers, notices, timeouts and closing."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.events import Seat
from engine.table import agreement, reach, seats
from engine.table.match import PACE_SECONDS, MadeBy, Match
from engine.table.table import DAY, HOUR, MINUTE, Control, Ending, Notice, Player, Status, Turn

SLOW_LOBBY_SECONDS = 7 * DAY
UNATTENDED_SECONDS = 7 * DAY
IDLE_SECONDS = 30 * DAY
UNWATCHED_SECONDS = 15 * MINUTE  # How long a match with no end goes on when everyone is on auto-play.
WARNING_SECONDS = 30
LEAST_AFTER_HOLD = MINUTE
DM_RETRY_SECONDS = HOUR
LIVE_AUTO_PASS = (2, 8)
SLOW_AUTO_PASS = (MINUTE, 30 * MINUTE)
ROUNDING = 0.001

Appointment = tuple[float, Callable[[], None]]


def deadline(match: Match, player: Player) -> float | None:
    """When this player's time runs out. Someone alone with computers keeps nobody waiting, and has no clock."""
    table = match.table
    if (
        player.turn is None
        or player.turn.held_at is not None
        or not table.rules.turn_seconds
        or len(table.people()) < 2
    ):
        return None
    return player.turn.since + table.rules.turn_seconds


def reschedule(match: Match) -> float | None:
    """Bring the table's clocks into line with its state, and say when the first of them runs out."""
    table = match.table
    waiting = match.state.waiting_on() if match.running else ()
    moved = {step.seat for step in match.steps if step.made_by is MadeBy.PLAYER}
    for seat, player in enumerate(table.players):
        if seat not in waiting or not player.decides:
            player.turn = player.unreached = None
            if player.notice in (Notice.TURN, Notice.REMINDER, Notice.WARNING):
                player.notice = None
        elif player.turn is None or player.turn.decision != match.state.decision(seat):
            player.turn = _new_turn(match, seat, moved=seat in moved)
        if player.turn is not None:
            _hold_or_release(match, player, player.turn)
            _plan_conveniences(match, seat, player.turn)

    timer = match.state.timer() if match.running else None
    if timer is None:
        table.timer_at = None
    elif table.timer_at is None:
        table.timer_at = match.clock.now() + max(timer.seconds, PACE_SECONDS)
    if not match.running:
        table.computer_at = None
    elif set(waiting) & set(match.computer_seats()):
        match.wake_computers()
    moments = [moment for moment, _ in _appointments(match)]
    return min(moments if table.computer_at is None else [*moments, table.computer_at], default=None)


def _new_turn(match: Match, seat: Seat, *, moved: bool) -> Turn:
    player, now = match.table.players[seat], match.clock.now()
    # The later steps of one's own turn need no notice, nor does a turn of which one has just been told.
    just_told = player.notified_at is not None and now - player.notified_at < 1
    told = moved or just_told or (player.turn is not None and player.turn.noticed_at is not None)
    return Turn(match.state.decision(seat), now, noticed_at=now if told else None)


def _hold_or_release(match: Match, player: Player, turn: Turn) -> None:
    now = match.clock.now()
    if reach.is_held(match, player):
        turn.held_at = now if turn.held_at is None else turn.held_at
    elif turn.held_at is not None:
        latest = now + LEAST_AFTER_HOLD - match.table.rules.turn_seconds
        turn.since, turn.held_at = max(turn.since + now - turn.held_at, min(latest, now)), None


def _plan_conveniences(match: Match, seat: Seat, turn: Turn) -> None:
    settings = match.settings_of(match.table.players[seat])
    if not settings.auto_pass:
        turn.auto_pass_at = None
    elif turn.auto_pass_at is None and match.game.idle_move(match.state.view(seat)) is not None:
        delay = match.rng.uniform(*(SLOW_AUTO_PASS if match.table.rules.slow else LIVE_AUTO_PASS))
        turn.auto_pass_at = match.clock.now() + delay
    turn.remind_at = None
    if settings.remind_hours and turn.noticed_at is not None:
        turn.remind_at = max(turn.noticed_at + settings.remind_hours * HOUR, match.clock.now())
        wall = match.clock.to_wall(turn.remind_at)
        if (morning := settings.quiet_until(wall)) is not None:
            turn.remind_at += (morning - wall).total_seconds() + 1


def _appointments(match: Match) -> Iterator[Appointment]:
    table = match.table
    if table.server_gone:
        return
    if table.status is Status.LOBBY:
        patience = SLOW_LOBBY_SECONDS if table.rules.slow else table.lobby_minutes * MINUTE
        yield table.touched_at + patience, partial(match.close, Ending.EXPIRED)
    if table.status is not Status.PLAYING:
        return
    patience = UNATTENDED_SECONDS if table.unattended else IDLE_SECONDS
    yield table.touched_at + patience, partial(match.close, Ending.DESERTED)
    if table.proposal is not None:
        yield table.proposal.expires_at, partial(agreement.conclude, match, expired=True)
    if _plays_itself_for_ever(match):
        yield table.touched_at + UNWATCHED_SECONDS, partial(_hand_seats_back, match)
    if table.timer_at is not None:
        yield table.timer_at, partial(_fire_timer, match)
    for seat, player in enumerate(table.players):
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
    if turn.auto_pass_at is not None:
        yield turn.auto_pass_at, partial(_auto_pass, match, seat)
    if turn.noticed_at is None:
        yield match.here_until(player), partial(_notify, match, player, turn, Notice.TURN)
    elif turn.held_at is not None and match.wants_dms(player) and not match.takes_dms(player):
        yield turn.noticed_at + DM_RETRY_SECONDS, partial(_notify, match, player, turn, Notice.TURN)
    if turn.remind_at is not None:
        yield turn.remind_at, partial(_remind, match, player, turn)
    if (ends := deadline(match, player)) is not None:
        warning_at = ends - WARNING_SECONDS
        if not match.table.rules.slow and (turn.noticed_at is None or turn.noticed_at < warning_at - ROUNDING):
            yield warning_at, partial(_notify, match, player, turn, Notice.WARNING)
        yield ends, partial(_time_out, match, seat)


def _notify(match: Match, player: Player, turn: Turn, notice: Notice) -> None:
    turn.noticed_at = match.clock.now()
    match.notify(player, notice)


def _remind(match: Match, player: Player, turn: Turn) -> None:
    # After an outage the planned moment can fall in quiet hours; rescheduling then moves it to their end.
    if match.settings_of(player).quiet_until(match.clock.wall()) is None:
        _notify(match, player, turn, Notice.REMINDER)


def _fire_timer(match: Match) -> None:
    if (timer := match.state.timer()) is not None:
        match.move(None, timer.move, MadeBy.TIMER)


def _auto_pass(match: Match, seat: Seat) -> None:
    player = match.table.players[seat]
    player.turn = None
    if not match.takes_dms(player):
        player.seen_at = match.clock.now()  # As after a tap, or the next mention would come tellingly early.
    if (move := match.game.idle_move(match.state.view(seat))) is not None:
        match.move(seat, move, MadeBy.ORDER)


def _time_out(match: Match, seat: Seat) -> None:
    player = match.table.players[seat]
    player.timeouts += 1
    player.turn = None
    match.announce("timed_out", seat)
    match.move(seat, match.state.default(seat), MadeBy.TIMEOUT)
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
