"""What a worker process runs for a computer seat."""

from random import Random
from typing import Any

from engine.games import all_games


def think(game: str, view: Any) -> Any:
    """The move, or None. The randomness is the system's, and never the match's seed."""
    return all_games()[game].choose(view, Random())
