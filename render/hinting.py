"""What a worker process runs for a hint."""

from typing import Any

from engine.events import Seat
from engine.game import Budget, Level
from engine.thinking import think
from render.advice import Advice
from render.presenter import Scene, presenter_of


def hint(game: str, view: Any, seat: Seat, scene: Scene, more: Budget) -> tuple[str, Advice]:
    """The strong player's move for a seat that is waited on, as notation and in words."""
    move = think(game, view, seat, Level.STRONG, more)
    return str(move), presenter_of(game).advice(view, seat, move, scene)
