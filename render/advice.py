"""What a hint can say in any game: which buttons make the move, and a general reason."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from engine.events import Seat
from engine.game import WENT_OUT, AnyGame
from render.screen import Controls, Draft, Menu, Submit


@dataclass(frozen=True, slots=True)
class Advice:
    """A move as a player would name it, and one line of why."""

    move: str
    reason: str


def taps_to(controls_of: Callable[[str], Controls], notation: str) -> list[str]:
    """The labels of the fewest buttons that make this move, from a fresh panel. Empty if none do.

    `controls_of` gives the controls that the panel shows for a draft.
    """
    wanted, tie_break, seen = set(notation.replace("=", " ").split()), count(), {""}
    frontier: list[tuple[int, int, str, list[str]]] = [(0, 0, "", [])]
    while frontier:
        taps, _, draft, labels = heapq.heappop(frontier)
        controls = controls_of(draft)
        in_menus = {entry.key for row in controls.rows if isinstance(row, Menu) for entry in row.entries}
        for button in controls.buttons():
            verb, _, card = button.key.partition(" ")
            route = [*labels, button.fallback or button.label]
            if button.disabled or (verb == "pick" and card not in wanted):
                continue
            if button.effect == Submit(notation):
                return route
            if isinstance(button.effect, Draft) and button.effect.text not in seen:
                seen.add(button.effect.text)
                heapq.heappush(
                    frontier, (taps + 1 + (button.key in in_menus), next(tie_break), button.effect.text, route)
                )
    return []


def general_reason(game: AnyGame, view: Any, seat: Seat, move: Any) -> str:
    """The catalogue's key for what can be said of a move without knowing the game."""
    state = game.sample(view, Random(0))
    if game.idle_move(view) == move:
        return "hint.why.nothing_to_play"
    if len(state.legal_moves(seat)) == 1:
        return "hint.why.only_move"
    if any(event.kind == WENT_OUT and event.seat == seat for event in state.apply(seat, move)[1]):
        return "hint.why.goes_out"
    return "hint.why.best"
