"""What is left of a table when one of its people has their data deleted."""

from dataclasses import replace

from engine.table import agreement, lobby
from engine.table.match import Match
from engine.table.table import Control, Ending, Player, Status


def vacate(match: Match, user_id: int) -> None:
    table, seat = match.table, match.table.seat_of(user_id)
    table.expected = [other for other in table.expected if other != user_id]
    table.replaced = [other for other in table.replaced if other != user_id]
    table.fixture_teams.pop(user_id, None)
    table.remarks = [remark for remark in table.remarks if remark.user_id != user_id]
    table.handovers = [
        replace(one, user_id=None, name="") if one.user_id == user_id else one for one in table.handovers
    ]
    for player in table.players:
        if player.stands_for is not None and player.stands_for.user_id == user_id:
            player.stands_for = replace(player.stands_for, user_id=0, name="")
    if seat is not None and table.status is Status.LOBBY:
        lobby.leave(match, user_id)
    elif seat is not None:
        before = table.players[seat]
        still_plays = table.status is Status.PLAYING and not before.departed and before.control is not Control.RESIGNED
        control = Control.STAND_IN if still_plays else before.control
        table.players[seat] = Player(
            None, "", erased=True, departed=before.departed, control=control, stands_for=before.stands_for
        )
    table.pass_hosting_from(user_id)
    if table.status is Status.PLAYING and (not table.people() or match.snapshot is None):
        match.close(Ending.DESERTED)
    agreement.conclude(match)
