"""Solves a two-player zero-sum game by the simplex method."""

from collections.abc import Sequence
from dataclasses import dataclass

Matrix = Sequence[Sequence[float]]
_TINY = 1e-11


@dataclass(frozen=True, slots=True)
class Solution:
    """The best mix of the player who picks a row and wants a high entry, their opponent's, and what it is worth."""

    rows: tuple[float, ...]
    columns: tuple[float, ...]
    value: float


def solve(matrix: Matrix) -> Solution:
    height, width = len(matrix), len(matrix[0])
    lowest = min(map(min, matrix))
    span = max(map(max, matrix)) - lowest or 1.0
    # With every entry between 1 and 2: maximise the sum of y, subject to Ay <= 1 and y >= 0.
    tableau = [[*(1 + (entry - lowest) / span for entry in row), 1.0] for row in matrix]
    tableau.append([-1.0] * width + [0.0])
    # Variables below `width` are y. The others are the rows' slacks.
    outside, basis = list(range(width)), list(range(width, width + height))
    # Bland's rule, the lowest variable first, cannot cycle.
    while entering := [place for place in range(width) if tableau[-1][place] < -_TINY]:
        column = min(entering, key=outside.__getitem__)
        limiting = (place for place in range(height) if tableau[place][column] > _TINY)
        row = min(limiting, key=lambda place: (round(tableau[place][-1] / tableau[place][column], 12), basis[place]))
        _pivot(tableau, row, column)
        outside[column], basis[row] = basis[row], outside[column]

    total = tableau[-1][-1]
    prices = dict(zip(outside, tableau[-1], strict=False))
    amounts = {variable: line[-1] for variable, line in zip(basis, tableau, strict=False)}
    return Solution(
        tuple(max(prices.get(width + row, 0.0), 0.0) / total for row in range(height)),
        tuple(max(amounts.get(column, 0.0), 0.0) / total for column in range(width)),
        (1 / total - 1) * span + lowest,
    )


def _pivot(tableau: list[list[float]], row: int, column: int) -> None:
    pivot, tableau[row][column] = tableau[row][column], 1.0
    scaled = tableau[row] = [entry / pivot for entry in tableau[row]]
    for place, line in enumerate(tableau):
        if place != row:
            factor, line[column] = line[column], 0.0
            tableau[place] = [entry - factor * step for entry, step in zip(line, scaled, strict=True)]
