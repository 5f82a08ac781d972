"""The plain line of a league's notification."""

from render.language import Words
from render.league.wording import game_name


def push_line(reason: str, game: str, words: Words, **values: object) -> str:
    return words(f"league.push.{reason}", game=game_name(game, words), **values)
