"""A player's clock. It runs from the oldest of the decisions that wait for them."""

from engine.events import Seat
from engine.table import reach
from engine.table.match import MadeBy, Match
from engine.table.table import HOUR, MINUTE, Notice, Player, Turn, Wait

LEAST_AFTER_HOLD = MINUTE
WAKING_SECONDS = 2 * HOUR
MOST_GRACE = 12 * HOUR
LIVE_AUTO_PASS = (2, 8)
SLOW_AUTO_PASS = (MINUTE, 30 * MINUTE)
_ABOUT_A_TURN = (Notice.TURN, Notice.REMINDER, Notice.WARNING, Notice.DEADLINE)


def deadline(match: Match, player: Player) -> float | None:
    """When this player's time runs out. Someone alone with computers keeps nobody waiting, and has no clock."""
    turn, seconds = player.turn, match.table.rules.turn_seconds
    if turn is None or turn.held_at is not None or not seconds or len(match.table.people()) < 2:
        return None
    return turn.since + seconds + turn.grace


def _grace(match: Match, player: Player, since: float) -> float:
    """How far a slow deadline moves, so that its player has been up for two hours when it comes."""
    if not match.table.rules.slow:
        return 0
    ends, settings = match.clock.to_wall(since + match.table.rules.turn_seconds), match.settings_of(player)
    # The night may end before the deadline, or have begun less than two hours before it.
    earlier = match.clock.to_wall(since + match.table.rules.turn_seconds - WAKING_SECONDS)
    morning = settings.night_until(ends) or settings.night_until(earlier)
    return 0 if morning is None else min(MOST_GRACE, (morning - ends).total_seconds() + WAKING_SECONDS)


def update_turn(match: Match, seat: Seat) -> None:
    """Bring a seat's turn into line with the decisions that it owes."""
    player, now = match.table.players[seat], match.clock.now()
    deals = match.waiting_deals(seat) if match.running and player.decides else []
    if not deals:
        player.turn = player.unreached = None
        if player.shown_notice in _ABOUT_A_TURN:
            player.notice = player.answered_notice = None
        return
    before = player.turn
    known = {wait.decision: wait for wait in before.waits()} if before else {}
    waits = [
        known.get(decision) or Wait(decision, now, _grace(match, player, now), deal)
        for deal in deals
        for decision in [match.decision(seat, deal)]
    ]
    oldest, *later = sorted(waits, key=lambda wait: wait.since)
    if before is None or before is not oldest:
        player.turn = Turn(oldest.decision, oldest.since, oldest.grace, oldest.deal, oldest.auto_pass_at)
        player.turn.noticed_at = now if _has_been_told(match, seat, before) else None
        player.turn.held_at = before.held_at if before else None
    assert player.turn is not None
    player.turn.later = later
    _hold_or_release(match, player, player.turn)
    _plan_conveniences(match, seat, player.turn)


def _has_been_told(match: Match, seat: Seat, before: Turn | None) -> bool:
    """The later steps of one's own turn need no notice, nor does a turn of which one has just been told."""
    player = match.table.players[seat]
    moved = any(step.seat == seat and step.made_by is MadeBy.PLAYER for step in match.steps)
    just_told = player.notified_at is not None and match.clock.now() - player.notified_at < 1
    return moved or just_told or (before is not None and before.noticed_at is not None)


def _hold_or_release(match: Match, player: Player, turn: Turn) -> None:
    now = match.clock.now()
    if reach.is_held(match, player) or match.is_away(player):
        turn.held_at = now if turn.held_at is None else turn.held_at
    elif turn.held_at is not None:
        for wait in turn.waits():
            _give_back(match, player, wait, now - max(turn.held_at, min(wait.since, now)))
        turn.held_at = None


def _give_back(match: Match, player: Player, wait: Wait, held: float) -> None:
    """A short hold earns no fresh grace, or going away for a moment each night would put a deadline off for ever."""
    now, rules = match.clock.now(), match.table.rules
    wait.since += held
    if rules.slow and held < MOST_GRACE:
        wait.grace = min(MOST_GRACE, wait.grace + _grace(match, player, wait.since + wait.grace))
    else:
        wait.since = max(wait.since, min(now, now + LEAST_AFTER_HOLD - rules.turn_seconds))
        wait.grace = _grace(match, player, wait.since)


def _plan_conveniences(match: Match, seat: Seat, turn: Turn) -> None:
    player = match.table.players[seat]
    settings = match.settings_of(player)
    for wait in turn.waits():
        if not settings.auto_pass:
            wait.auto_pass_at = None
        elif wait.auto_pass_at is None and match.game.idle_move(match.state_of(wait.deal).view(seat)) is not None:
            delay = match.rng.uniform(*(SLOW_AUTO_PASS if match.table.rules.slow else LIVE_AUTO_PASS))
            wait.auto_pass_at = match.clock.now() + delay
    turn.remind_at = None
    if settings.remind_hours and turn.noticed_at is not None:
        turn.remind_at = max(turn.noticed_at + settings.remind_hours * HOUR, match.clock.now())
        turn.remind_at = match.silent_until(player, turn.remind_at) or turn.remind_at


def follow_deals(match: Match, seat: Seat) -> None:
    """Turn a player's panel to the deal that has waited longest, unless they are busy with another."""
    player, deals = match.table.players[seat], match.deals
    if deals is None:
        return
    waiting = [wait.deal for wait in player.turn.waits()] if player.turn else []
    if player.open_deal not in (*deals.open, *deals.ended):
        player.open_deal, player.keeps_deal = next(iter(deals.open or deals.ended)), False
    if player.keeps_deal:
        return
    if waiting and player.open_deal not in waiting:
        player.open_deal = waiting[0]
    elif deals.open and player.open_deal in list(deals.ended)[:-1]:
        player.open_deal = next(iter(deals.open))  # An earlier score sheet has totals that no longer hold.
