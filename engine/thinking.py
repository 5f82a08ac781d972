"""What a worker process runs for a computer seat, or for a hint."""

from random import Random
from typing import Any

from engine.events import Seat
from engine.game import Budget, Level
from engine.games import all_games


def think(game: str, view: Any, seat: Seat, level: Level, more: Budget) -> Any:
    """The move, or None. The randomness is the system's, and never the match's seed."""
    return all_games()[game].think(view, seat, Random(), level, more)
