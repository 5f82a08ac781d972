"""What each offence card is worth against each defence card, computed exactly over the dice."""

from collections.abc import Callable
from functools import lru_cache
from operator import mul
from random import Random

from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.charts.model import Cell, Charts, yards_of
from engine.football.dice import COLUMN_WAYS, row_ways
from engine.football.matrix import Matrix, Solution, solve

OPEN = 0
LONGEST_NEED = 15
_LONGEST_GAIN, _TURNOVER_COST = 50, -45
_ALL_WAYS = sum(row_ways(0)) * sum(COLUMN_WAYS)


def payoffs(charts: Charts, worth: Callable[[Call, Cell], float]) -> Matrix:
    """The mean worth of a snap that draws no penalty."""
    matrix = []
    for card in OFFENCES:
        worths = {cell: worth(card, cell) for cell in set().union(*charts.cells[card])}
        rows = [sum(map(mul, COLUMN_WAYS, map(worths.__getitem__, row))) / _ALL_WAYS for row in charts.cells[card]]
        matrix.append([sum(map(mul, row_ways(modifier), rows)) for modifier in charts.modifiers[card]])
    return matrix


def yardage_payoffs(charts: Charts, need: int) -> Matrix:
    """The chance of gaining `need` yards or, for OPEN, the yards to expect."""
    if need == OPEN:
        return payoffs(charts, lambda _, cell: min(cell, _LONGEST_GAIN) if isinstance(cell, int) else _TURNOVER_COST)
    return payoffs(charts, lambda _, cell: yards_of(cell) >= need)


@lru_cache(maxsize=512)
def solved(charts: Charts, need: int) -> Solution:
    return solve(yardage_payoffs(charts, need))


def draw_card(solution: Solution, rng: Random, *, attacking: bool) -> Call:
    return (rng.choices(OFFENCES, solution.rows) if attacking else rng.choices(DEFENCES, solution.columns))[0]
