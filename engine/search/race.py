"""Picks a move by trying every candidate in the same made-up worlds, and dropping those that fall behind."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypeVar

from engine.game import Budget

Move = TypeVar("Move")
World = TypeVar("World")

WORLDS_A_HEAT = 8


def race(
    moves: Sequence[Move],
    draw: Callable[[], World],
    worth: Callable[[World, Move], float],
    more: Budget,
    *,
    doubt: float = 1.0,
    confidence: float = 2.5,
    most_worlds: int = 2000,
) -> Move:
    """The best of `moves`, whose first is the favourite. `worth` must leave its world unchanged.

    Another move wins only if it leads the favourite by `doubt` standard errors. After each heat, a move that trails
    the leader by `confidence` standard errors is dropped. The budget is asked once for each world.
    """
    results: dict[int, list[float]] = {index: [] for index in range(len(moves))}
    worlds = 0
    while len(results) > 1 and worlds < most_worlds and more():
        world = draw()
        for index, worths in results.items():
            worths.append(worth(world, moves[index]))
        worlds += 1
        if worlds % WORLDS_A_HEAT == 0 and worlds > WORLDS_A_HEAT:
            best = results[_leader(results)]
            results = {index: worths for index, worths in results.items() if not _leads(best, worths, confidence)}
    leader = _leader(results)
    return moves[leader if 0 not in results or _leads(results[leader], results[0], doubt) else 0]


def _leader(results: dict[int, list[float]]) -> int:
    return max(results, key=lambda index: sum(results[index]))


def _leads(ahead: list[float], behind: list[float], errors: float) -> bool:
    worlds = len(ahead)
    if worlds < 2:
        return False
    gaps = [first - second for first, second in zip(ahead, behind, strict=True)]
    mean = sum(gaps) / worlds
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / (worlds - 1)
    return mean > errors * sqrt(variance / worlds)
