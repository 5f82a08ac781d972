"""Which screen a table shows to everyone, and which to one person."""

from collections.abc import Mapping

from engine.table.match import Match
from engine.table.table import Player
from render.language import Words
from render.screen import Screen
from render.table import wording
from render.table.lobby_screen import lobby_screen
from render.table.match_screen import table_screen
from render.table.panel import panel_screen


def words_of(match: Match, player: Player) -> Words:
    return Words(match.settings_of(player).language or player.language)


def public_screen(icons: Mapping[str, str], match: Match) -> Screen:
    words = Words(match.table.language)
    return lobby_screen(match, words) if match.snapshot is None else table_screen(match, words, icons)


def private_screen(icons: Mapping[str, str], match: Match, user_id: int) -> Screen:
    seat = match.table.seat_of(user_id)
    if match.snapshot is None:
        return public_screen(icons, match)
    if seat is None:
        words = Words(match.table.language)
        return (f"### {wording.title(match.table, words)}\n{words('table.you_left')}",)
    return panel_screen(match, seat, words_of(match, match.table.players[seat]), icons)
