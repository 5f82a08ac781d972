"""The wins of a group that has played a game more than once."""

from engine.table.match import Match
from engine.table.report import final_sides
from engine.table.table import Ending, Player, Table

_UNDECIDED = (Ending.AGREED, Ending.DESERTED, Ending.MODERATOR)


def _identity(player: Player) -> int | str:
    return player.user_id or player.name


def is_same_group(one: Table, other: Table) -> bool:
    return set(map(_identity, one.players)) == set(map(_identity, other.players))


def add_match(match: Match, earlier: Table | None) -> None:
    """Count a match that has just closed, after the group's last. A match in which all are level has no winner."""
    table = match.table
    wins = {_identity(player): player.series_wins for player in earlier.players} if earlier else {}
    sides = final_sides(table, match.game, match.state.result())
    counts = bool(sides) and (table.ending not in _UNDECIDED or match.game.open_ended(table.rules.setup))
    decided = counts and any(side.place > 1 for side in sides)
    winners = {seat for side in sides if decided and side.place == 1 for seat in side.seats}
    table.series_matches = (earlier.series_matches if earlier else 0) + counts
    for seat, player in enumerate(table.players):
        player.series_wins = wins.get(_identity(player), 0) + (seat in winners)
