"""Days away, on which a player's clock at a slow table stands still."""

from engine.table.match import Match
from engine.table.table import DAY, Player

MOST_DAYS = 14  # For each player in each match, so that nobody can stall one for ever.


def follow_request(match: Match, player: Player) -> None:
    """Grant what this player last asked for, as far as their allowance at this table goes."""
    asked = match.settings_of(player).away_until
    if asked == player.away_asked or not match.table.rules.slow:
        return
    now = match.clock.now()
    player.away_used -= max(0, player.away_until - now)
    wanted = max(0, (asked or 0) - match.clock.wall().timestamp())
    granted = min(wanted, MOST_DAYS * DAY - player.away_used)
    player.away_asked, player.away_until, player.away_used = asked, now + granted, player.away_used + granted
    player.ring_owed |= granted > 0
