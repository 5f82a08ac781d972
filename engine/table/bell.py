"""A round's minutes are up: the table finishes the deal in hand, and is scored as it stands.

A game without deals is one deal, and is played to its end.
"""

from statistics import fmean

from engine.table.match import Match
from engine.table.table import MINUTE, Bell, Control, Ending, Status

_STALLING_SECONDS = 5 * MINUTE  # Beyond twice the others' time.


def _leaders_stalled(match: Match) -> bool:
    sides, players = match.state.result(), match.table.players
    used = {side: sum(players[seat].seconds_used for seat in side.seats) for side in sides}
    behind = [seconds for side, seconds in used.items() if side.place > 1]
    ahead = [seconds for side, seconds in used.items() if side.place == 1]
    return bool(behind) and max(ahead) > 2 * fmean(behind) + _STALLING_SECONDS


def ring(match: Match, bell: Bell) -> None:
    """Leaders who have used up the time gain nothing by it, since their match is played to its usual end."""
    table = match.table
    if table.status is not Status.PLAYING:
        return
    table.bell = bell
    if bell is Bell.HANDED_OVER:
        for player in table.people():
            if player.control is Control.OWN:
                player.control = Control.AUTO
                player.drop_preparations()
        match.announce("handed_over")
        table.computer_at = None
    if table.conceded is None:
        table.stalled = _leaders_stalled(match)
        match.announce("bell")
        match.concede(Ending.TIME, None)
    else:
        match.wake_computers()
