"""Hexagons as bits. A cell is a bit's position, and a set of cells is an int."""

from collections.abc import Iterator
from functools import cache, lru_cache

Cell = int
Mask = int

# No two tiles are more than REACH apart, so rows this long never let a line of sight wrap onto a tile.
REACH = 22
_ROW = 48
_MARGIN = 24
DIRECTIONS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
STEPS = tuple(q + r * _ROW for q, r in DIRECTIONS)
AXES = tuple(step for step in STEPS if step > 0)


def cell_at(q: int, r: int) -> Cell:
    """The cell at axial coordinates counted from the starter's top tile."""
    return (r + _MARGIN) * _ROW + q + _MARGIN


def cells_of(mask: Mask) -> Iterator[Cell]:
    """From the bottom right to the top left."""
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell


def first_of(mask: Mask) -> Cell:
    return (mask & -mask).bit_length() - 1


def spread(mask: Mask) -> Mask:
    """The cells and all their neighbours."""
    pairs = mask | mask << 1
    return pairs | mask >> 1 | pairs >> _ROW | pairs << _ROW - 1


@cache
def ring(cell: Cell) -> Mask:
    return spread(1 << cell) ^ 1 << cell


@lru_cache(maxsize=1 << 13)
def groups(mask: Mask) -> tuple[Mask, ...]:
    """The largest connected sets."""
    found = []
    while mask:
        group = 1 << mask.bit_length() - 1
        while (grown := spread(group) & mask) != group:
            group = grown
        found.append(group)
        mask ^= group
    return tuple(found)
