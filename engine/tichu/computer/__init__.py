"""The computer player: plays its weakest combination."""

from engine.tichu.legality import default_move, on_turn, safe_plays
from engine.tichu.moves import Move, Play
from engine.tichu.view import TichuView


def choose(view: TichuView) -> Move | None:
    if view.seat not in view.waiting_on:
        return None
    if on_turn(view) and (plays := safe_plays(view)):
        return Play.reading(plays[0])
    return default_move(view)
