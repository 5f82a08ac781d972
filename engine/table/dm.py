"""A table in the bot's DM has no lobby, so its options are changed while it plays."""

from dataclasses import replace

from engine.refusal import Refusal
from engine.table.match import Match
from engine.table.table import Ending, Status, Table, TableOptions


def is_untouched(match: Match) -> bool:
    """Whether dealing again would spare its player nothing: they have not moved, and nobody has scored."""
    if match.table.status is not Status.PLAYING or match.table.conceded is not None:
        return False
    moved = any(player.decisions for player in match.table.people())
    return not moved and not any(side.points for side in match.state.result())


def was_dealt_again(table: Table) -> bool:
    """Its message has passed to another table."""
    return table.in_dm and table.ending is Ending.CANCELLED


def coming_rules(table: Table) -> TableOptions:
    return replace(table.next_rules or table.rules, guided=False)


def as_lobby(match: Match, user_id: int) -> Match:
    """The lobby that the next match would have, for the options form to work on. It is never stored."""
    table = match.table
    if was_dealt_again(table):
        raise Refusal("table.stale")
    if (seat := table.seat_of(user_id)) is None:
        raise Refusal("table.not_seated")
    lobby = replace(table, status=Status.LOBBY, rules=coming_rules(table), host_id=user_id)
    lobby.players = [replace(table.players[seat], departed=False)]
    return replace(match, table=lobby, snapshot=None)


def choose_rules(match: Match, rules: TableOptions) -> None:
    """They hold from the next match on. An untouched one gives way to it at once."""
    if rules != coming_rules(match.table) and is_untouched(match):
        match.close(Ending.CANCELLED)
    match.table.next_rules = rules
