"""Telling whether two spellings are one name."""

import unicodedata

from engine.game import AnyGame
from engine.games import all_games


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name_key(name)))


def find_game(name: str) -> AnyGame | None:
    """The game with this key or alias, whatever the case, spaces and hyphens."""
    wanted = _squeezed(name)
    games = all_games().values()
    return next((game for game in games if wanted in map(_squeezed, (game.key, *game.league.aliases))), None)
