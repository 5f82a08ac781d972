"""Fits an evaluation to the differences that playouts find between the moves of one position."""

import argparse
from array import array
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from engine.search.terms import Term

_CHUNK = 4000  # Positions.


class Examples:
    """A move's rating is a sum of terms: the weight of a part, times the summed weights of some traits."""

    def __init__(self) -> None:
        self._names: tuple[dict[str, int], dict[str, int]] = {}, {}
        self._columns, self._rows = (array("i"), array("i")), array("i")
        self._worths, self._starts = array("d"), array("i", [0])

    @property
    def traits(self) -> list[str]:
        return list(self._names[1])

    def add(self, moves: Iterable[tuple[Sequence[Term], float]]) -> None:
        """One position: each move's terms, and what a playout made of it."""
        (parts, traits), (part_column, trait_column) = self._names, self._columns
        for terms, worth in moves:
            for part, names in terms:
                part_column.extend([parts.setdefault(part, len(parts))] * len(names))
                trait_column.extend([traits.setdefault(name, len(traits)) for name in names])
            self._rows.extend([len(self._worths)] * (len(part_column) - len(self._rows)))
            self._worths.append(worth)
        self._starts.append(len(self._worths))

    def weights(
        self, traits: dict[str, float], *, part_ridge: float, trait_ridge: float
    ) -> tuple[dict[str, float], dict[str, float]]:
        """The parts' and the traits' weights, each fitted to the other in turn, from a first guess at the traits."""
        for _ in range(2):
            parts = self.fit(0, traits, part_ridge)
            traits = self.fit(1, parts, trait_ridge)
        return parts, traits

    def fit(self, side: int, other: Mapping[str, float], ridge: float) -> dict[str, float]:
        """The parts' weights (side 0) or the traits' (side 1) by least squares, with the `other` side's held still."""
        width, rows, starts = len(self._names[side]), np.array(self._rows), np.array(self._starts)
        held = np.array([other.get(name, 0) for name in self._names[1 - side]])
        columns, amounts, worths = np.array(self._columns[side]), held[self._columns[1 - side]], np.array(self._worths)
        gram, moments = ridge * np.eye(width), np.zeros(width)
        for first in range(0, len(starts) - 1, _CHUNK):
            edges = starts[first : first + _CHUNK + 1]
            within, height = slice(*np.searchsorted(rows, edges[[0, -1]])), edges[-1] - edges[0]
            cells = (rows[within] - edges[0]) * width + columns[within]
            design = np.bincount(cells, amounts[within], height * width).reshape(height, width).astype(np.float32)
            sizes = np.diff(edges)
            means = np.add.reduceat(design, edges[:-1] - edges[0]) / sizes[:, None].astype(np.float32)
            design -= np.repeat(means, sizes, axis=0)
            gram += design.T @ design
            moments += worths[edges[0] : edges[-1]].astype(np.float32) @ design
        return dict(zip(self._names[side], np.linalg.solve(gram, moments).tolist(), strict=True))


def deals_asked_for(game: str, usual: int, arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog=f"./run train {game}")
    parser.add_argument("--deals", type=int, default=usual)
    return int(parser.parse_args(arguments).deals)


def write_weights(path: Path, game: str, **tables: Mapping[str, float]) -> None:
    lines = [f'"""Written by `./run train {game}`."""', "", "# fmt: off"]
    for title, table in tables.items():
        lines += [f"{title}: dict[str, float] = {{", "   "]
        for name in sorted(table):
            entry = f' "{name}": {round(table[name], 3)},'
            if len(lines[-1] + entry) > 120:
                lines.append("   ")
            lines[-1] += entry
        lines.append("}")
    path.write_text("\n".join([*lines, "# fmt: on", ""]), "utf-8")
