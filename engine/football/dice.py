"""From dice to a place on a chart, and the exact chance of each place."""

from bisect import bisect_left
from collections import Counter
from functools import cache
from itertools import product

D10, D12 = range(1, 11), range(1, 13)
ROWS = ((9, 10), (7, 8), (5, 6), (3, 4), (1, 2))
COLUMNS = ((2, 3), (4, 5), (6, 7), (8, 9), (10, 12), (13, 15), (16, 18), (19, 20), (21, 22), (23, 24))
MODIFIERS = range(-3, 4)
_COLUMN_ENDS = tuple(last for _, last in COLUMNS)


def modified(d10: int, modifier: int) -> int:
    return min(max(d10 + modifier, 1), 10)


def row_of(d10: int, modifier: int = 0) -> int:
    """Row 0 is the top one, 9-10."""
    return (10 - modified(d10, modifier)) // 2


def column_of(total: int) -> int:
    return bisect_left(_COLUMN_ENDS, total)


def is_penalty(offence_d10: int, defence_d10: int) -> bool:
    return offence_d10 + defence_d10 in (6, 16) and offence_d10 != defence_d10


_WAYS = Counter(column_of(first + second) for first, second in product(D12, D12))
COLUMN_WAYS = tuple(_WAYS[column] for column in range(len(COLUMNS)))


@cache
def row_ways(modifier: int) -> tuple[int, ...]:
    """How many of the 92 pairs of D10 that are no penalty lead to each row."""
    ways = Counter(row_of(own, modifier) for own, other in product(D10, D10) if not is_penalty(own, other))
    return tuple(ways[row] for row in range(len(ROWS)))
