"""Reading the arguments that the league's controls carry."""

from cogs.kit.routing import number_in
from engine.games import all_games
from engine.refusal import Refusal


def numbers_in(argument: str, count: int) -> list[int]:
    parts = argument.split(".")
    if len(parts) != count:
        raise Refusal("general.outdated")
    return [number_in(part) for part in parts]


def game_and_numbers(argument: str, count: int) -> tuple[str, list[int]]:
    """An argument that begins with a game's key, or with nothing for all games."""
    game, _, rest = argument.partition(".")
    if game and game not in all_games():
        raise Refusal("general.outdated")
    return game, numbers_in(rest, count)
