"""Picks a move by an evaluation's opinion, which playouts correct as far as they prove it wrong."""

from collections.abc import Callable, Mapping
from math import sqrt
from typing import TypeVar

from engine.game import Budget

Move = TypeVar("Move")
World = TypeVar("World")

_FIRST_HEAT = 6
_NOISY_WORLDS = 3  # So that a few worlds which happen to agree are not taken for proof.
_CONFIDENCE = 2.0


def refine(
    opinions: Mapping[Move, float],
    draw: Callable[[], World],
    worth: Callable[[World, Move], float],
    more: Budget,
    *,
    error: float,
    noise: float,
    most_worlds: int = 4000,
) -> Move:
    """The best move. `worth` must leave its world unchanged, and the budget is asked before each call of it.

    In the units of `worth`, `error` is how far the opinion of a gap between two moves is usually out, and `noise` is
    how much that gap varies between worlds. Moves that fall clearly behind are dropped.
    """
    results: dict[Move, list[float]] = {move: [] for move in opinions}
    leader = max(opinions, key=opinions.__getitem__)

    def lead(move: Move, other: Move) -> tuple[float, float]:
        gaps = [first - second for first, second in zip(results[move], results[other], strict=False)]
        total = sum(gaps)
        scatter = sum([gap * gap for gap in gaps]) - total * total / max(1, len(gaps))
        variance = (scatter + _NOISY_WORLDS * noise**2) / (len(gaps) + _NOISY_WORLDS)
        precision = error**-2 + len(gaps) / variance
        return ((opinions[move] - opinions[other]) / error**2 + total / variance) / precision, 1 / sqrt(precision)

    def in_contention(move: Move) -> bool:
        gap, doubt = lead(move, leader)
        return gap > -_CONFIDENCE * doubt

    def heat(worlds: int) -> bool:
        for _ in range(worlds):
            world = draw()
            for move, worths in results.items():
                if not more():
                    return False
                worths.append(worth(world, move))
        return True

    worlds, has_time = 0, True
    while has_time and worlds < most_worlds:
        results = {move: worths for move, worths in results.items() if in_contention(move)}
        if len(results) == 1:
            break
        size = _FIRST_HEAT + worlds // 3
        has_time, worlds = heat(size), worlds + size
        leader = max(results, key=lambda move: lead(move, leader)[0])
    return leader
