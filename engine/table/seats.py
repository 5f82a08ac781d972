"""People coming and going while a match is on."""

from typing import Any

from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import PACE_SECONDS, MadeBy, Match
from engine.table.table import Absence, Control, Ending, Handover, Notice, Player, Status, Visitor


def resign(match: Match, visitor: Visitor) -> None:
    seat = match.greet(visitor)
    match.require_playing()
    if match.table.conceded is not None:
        raise Refusal("table.you_resigned" if seat == match.table.leaver else "table.already_conceded")
    if (withdrawal := match.game.withdrawal(match.state.view(seat))) is not None:
        # They hold no cards, so they have no match to give up, and none to end for the others.
        match.move(seat, withdrawal, MadeBy.PLAYER, next(iter(match.open_deals())))
    else:
        match.concede(Ending.RESIGNED, seat)


def set_auto_play(match: Match, visitor: Visitor, on: bool) -> None:
    seat = match.attend(visitor)
    player = match.table.players[seat]
    if on and match.table.sealed:
        raise Refusal("challenge.own_play")
    match.catch_up(player)
    control = Control.AUTO if on else Control.OWN
    if player.control is not control:
        player.control = control
        match.announce("auto_on" if on else "auto_off", seat)
    if on and player.turn is not None and match.clock.now() - player.turn.since > PACE_SECONDS:
        match.table.computer_at = match.clock.now()  # Or they could take the seat back in the pause, with a new clock.
    match.settle()


def vanish(match: Match, seat: Seat) -> None:
    """A player is gone without a word: the seat goes the way that the table chose."""
    table, player = match.table, match.table.players[seat]
    if table.status is not Status.PLAYING or player.control in (Control.STAND_IN, Control.RESIGNED):
        return
    if table.conceded is not None:
        # Whoever walks away from a match that another has given up loses nothing by it.
        player.control = Control.AUTO
        match.announce("auto_on", seat)
        return
    if table.rules.absence is Absence.FORFEIT:
        match.concede(Ending.FORFEITED, seat)
        return
    player.control = Control.STAND_IN
    player.drop_preparations()
    match.notify(player, Notice.STAND_IN)
    match.announce("stand_in", seat)
    if table.host_id == player.user_id:
        table.host_id = next((other.user_id for other in table.players if other.decides), table.host_id)
    match.settle()


def open_seats(match: Match) -> list[Seat]:
    if match.table.status is not Status.PLAYING or match.table.rules.absence is not Absence.SUBSTITUTE:
        return []
    players = enumerate(match.table.players)
    return [seat for seat, player in players if player.control is Control.STAND_IN and not player.departed]


def substitute(match: Match, visitor: Visitor, seat: Seat) -> None:
    if visitor.user_id in match.table.member_ids():
        raise Refusal("table.already_played_here")  # They have seen another hand.
    if seat not in open_seats(match):
        raise Refusal("table.seat_not_open")
    before = match.table.players[seat]
    match.table.replaced += filter(None, [before.user_id])
    first = before.stands_for or Visitor(before.user_id or 0, before.name, before.language, 0)
    table, lines = match.table, {deal: log.lines for deal, log in match.table.deal_logs.items()}
    table.handovers.append(Handover(seat, table.move_number, table.lines, before.user_id, before.name, lines))
    match.table.players[seat] = Player(
        visitor.user_id, visitor.name, stands_for=first, leave_booked=before.leave_booked
    )
    match.greet(visitor)
    match.announce("substituted", seat)
    match.settle()


def takes_newcomers(match: Match) -> bool:
    """Only a sitting with no set length does, since leaving any other is resigning."""
    table = match.table
    open_ended = match.game.sitting and match.game.open_ended(table.rules.setup)
    return open_ended and table.fixture_id is None and table.conceded is None


def has_room(match: Match) -> bool:
    """Deals cannot be played side by side by so many that some would sit out."""
    more, separate = sum(not player.departed for player in match.table.players) + 1, match.game.separate_deals
    return more <= match.capacity and not (match.deals and separate and not separate.length(match.deals.setup, more))


def leaving_resigns(match: Match, seat: Seat, move: Any) -> bool:
    return not match.game.open_ended(match.table.rules.setup) and match.game.leaves(match.state.view(seat), move)


def enter(match: Match, visitor: Visitor) -> None:
    """Join a sitting that is under way, in one's old seat or a new one."""
    table = match.table
    match.require_playing()
    if table.fixture_id is not None:
        raise Refusal("lobby.not_in_fixture")
    seat = table.seat_of(visitor.user_id)
    if seat is not None and not table.players[seat].departed:
        raise Refusal("lobby.already_seated")
    if not takes_newcomers(match):
        raise Refusal("table.already_begun")
    if seat is None:
        if visitor.user_id in table.member_ids():
            raise Refusal("table.already_played_here")
        seat = len(table.players)
        table.players.append(Player(visitor.user_id, visitor.name))
    player = table.players[seat]
    player.departed, player.control = False, Control.OWN
    match.attend(visitor)
    match.move(seat, match.game.entry(match.state.view(None), seat), MadeBy.PLAYER, next(iter(match.open_deals())))
