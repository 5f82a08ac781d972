"""Nobody loses time over a turn that they could not be shown."""

from engine.events import Seat
from engine.table import agreement, seats
from engine.table.match import Match
from engine.table.table import Notice, Player, Status, Trouble


def is_held(match: Match, player: Player) -> bool:
    """Whether the bot's trouble, or the channel's, keeps this player's turn from them."""
    return player.unreached is not None or (match.table.trouble is not None and not match.takes_dms(player))


def _tell_the_others(match: Match) -> None:
    for player in match.table.people():
        if match.takes_dms(player) and not match.is_here(player) and player.notice is None:
            match.notify(player, Notice.TROUBLE)


def set_channel_trouble(match: Match, trouble: Trouble | None, missing: tuple[str, ...] = ()) -> None:
    table = match.table
    before, table.trouble, table.trouble_detail = table.trouble, trouble, missing
    if trouble is not None and table.status is not Status.CLOSED:
        _tell_the_others(match)
    elif before is not None:
        for player in table.people():
            if player.turn is not None and player.unreached is None and not match.takes_dms(player):
                player.turn.noticed_at = None  # They may never have seen their mention.


def set_unreached(match: Match, seat: Seat, trouble: Trouble | None) -> None:
    player = match.table.players[seat]
    before, player.unreached = player.unreached, trouble
    if before is None and trouble not in (None, Trouble.STALLED) and match.table.trouble is None:
        _tell_the_others(match)


def dm_refused(match: Match, seat: Seat, *, closed: bool) -> None:
    """The notice goes to the channel. Unless their DMs are closed, the next one is tried by DM again."""
    player = match.table.players[seat]
    if closed:
        match.notify(player, Notice.DMS_CLOSED)
    player.refused_notice = player.notices


def out_of_reach(match: Match, seat: Seat) -> None:
    """They alone can be reached neither by DM nor in the channel. Only once, or hiding would freeze a lost game."""
    player = match.table.players[seat]
    if player.turn is not None and match.table.rules.turn_seconds and not player.had_extra_time:
        player.had_extra_time = True
        player.turn.since += match.table.rules.turn_seconds
        match.announce("extra_time", seat)


def left_the_server(match: Match, seat: Seat) -> None:
    seats.vanish(match, seat)
    agreement.conclude(match)
