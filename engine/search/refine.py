"""The one search loop: it picks a move by an evaluation's opinion, corrected as far as playouts prove it wrong.

A world is one way in which the hidden cards might lie. Every move is tried in the same worlds, so luck cancels out.
"""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import TypeVar

from engine.game import Budget

Move = TypeVar("Move")
World = TypeVar("World")
# Tries these moves in some fresh worlds. For each move in turn, it gives the move's worth in each world.
Batch = Callable[[list[Move]], Sequence[Sequence[float]]]

_FIRST_BATCH = 6  # Worlds.
_NOISY_WORLDS = 3  # So that a few worlds which happen to agree are not taken for proof.


def refine_in_batches(
    opinions: Mapping[Move, float],
    batch: Batch[Move],
    more: Budget,
    *,
    error: float,
    noise: float,
    confidence: float = 2.0,
    most_worlds: int = 4000,
) -> Move:
    """The best move. The budget is asked before each batch.

    In the units of a move's worth, `error` is how far the opinion of a gap between two moves is usually out, and
    `noise` is how much that gap varies between worlds. A move that trails by `confidence` standard errors is dropped.
    """
    results: dict[Move, list[float]] = {move: [] for move in opinions}
    leader = max(opinions, key=opinions.__getitem__)

    def lead(move: Move, other: Move) -> tuple[float, float]:
        """How far one move is ahead of the other, and the standard error of that."""
        gaps = [first - second for first, second in zip(results[move], results[other], strict=False)]
        total = sum(gaps)
        scatter = sum([gap * gap for gap in gaps]) - total * total / max(1, len(gaps))
        variance = (scatter + _NOISY_WORLDS * noise**2) / (len(gaps) + _NOISY_WORLDS)
        precision = error**-2 + len(gaps) / variance
        return ((opinions[move] - opinions[other]) / error**2 + total / variance) / precision, 1 / sqrt(precision)

    def in_contention(move: Move) -> bool:
        gap, doubt = lead(move, leader)
        return gap > -confidence * doubt

    while len(results[leader]) < most_worlds:
        moves = list(filter(in_contention, results))
        if len(moves) == 1 or not more():
            break
        results = {move: [*results[move], *worths] for move, worths in zip(moves, batch(moves), strict=True)}
        leader = max(results, key=lambda move: lead(move, leader)[0])
    return leader


def refine(
    opinions: Mapping[Move, float],
    draw: Callable[[], World],
    worth: Callable[[World, Move], float],
    more: Budget,
    *,
    error: float,
    noise: float,
) -> Move:
    """For playouts that run one at a time. `worth` must leave its world unchanged, and each call is one step."""
    drawn = 0

    def batch(moves: list[Move]) -> list[list[float]]:
        nonlocal drawn
        size, found = _FIRST_BATCH + drawn // 3, [list[float]() for _ in moves]
        drawn += size
        for _ in range(size):
            world = draw()
            for move, worths in zip(moves, found, strict=True):
                if found[0] and not more():  # The loop has asked for the first step.
                    return found
                worths.append(worth(world, move))
        return found

    return refine_in_batches(opinions, batch, more, error=error, noise=noise)
