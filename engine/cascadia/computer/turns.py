"""The promising ways to lay each tile of the market with each species."""

from heapq import nlargest
from typing import NamedTuple

from engine.cascadia.computer.evaluation import Evaluation
from engine.cascadia.grid import Cell, cells_of
from engine.cascadia.landscape import Landscape
from engine.cascadia.tiles import Face

_CELLS_TRIED = 5
_HOMES_TRIED = 2
_INVITATION = 0.42  # The share of an animal's gain that an empty tile for it is worth.


class Plan(NamedTuple):
    """`gain` is what the turn adds. `merit` also credits an empty tile for the animals that it invites."""

    merit: float
    gain: float
    cell: Cell
    rotation: int
    home: Cell | None

    def carried_out(self, land: Landscape, tile: Face, species: int) -> Landscape:
        land = land.with_tile(self.cell, tile, self.rotation)
        return land if self.home is None else land.with_token(self.home, species)


class Planner:
    """The tile's and the token's gains hardly depend on each other, so each is worked out once and then combined."""

    def __init__(self, land: Landscape, evaluation: Evaluation) -> None:
        self._land, self._evaluation = land, evaluation
        self._facing = {cell: land.facing(cell) for cell in cells_of(land.open)}
        self._tokens = [evaluation.token_gains(land, species, land.open | land.homes(species)) for species in range(5)]
        self._homes = [
            nlargest(_HOMES_TRIED, [(gains[cell], cell) for cell in cells_of(land.homes(species))])
            for species, gains in enumerate(self._tokens)
        ]
        self._tiles: dict[str, list[tuple[Cell, float, int]]] = {}

    def _layings(self, tile: Face) -> list[tuple[Cell, float, int]]:
        if tile.terrain not in self._tiles:
            self._tiles[tile.terrain] = [
                (cell, *self._evaluation.tile_gain(self._land, facing, tile)) for cell, facing in self._facing.items()
            ]
        return self._tiles[tile.terrain]

    def plans(self, tile: Face, species: int) -> list[Plan]:
        """Best first."""
        layings, invitation = self._layings(tile), _INVITATION * self._evaluation.hope
        reward = self._evaluation.nature * tile.keystone
        invited = [self._tokens[slot] for slot in tile.slots]
        empty = [
            (gain + invitation * (reward + max([gains[cell] for gains in invited])), gain, cell, rotation)
            for cell, gain, rotation in layings
        ]
        found = []
        for merit, gain, cell, rotation in nlargest(_CELLS_TRIED, empty):
            found.append(Plan(merit, gain, cell, rotation, None))
            for extra, home in self._homes[species]:
                used_up = 0.7 * invitation * max(0, extra)
                found.append(Plan(merit + extra - used_up, gain + extra, cell, rotation, home))
        if species in tile.slots:
            gains = self._tokens[species]
            settled = [(gain + gains[cell] + reward, cell, rotation) for cell, gain, rotation in layings]
            found += [Plan(gain, gain, cell, turn, cell) for gain, cell, turn in nlargest(_CELLS_TRIED, settled)]
        return sorted(found, key=lambda plan: -plan.merit)

    def best_gain(self, tile: Face, species: int) -> float:
        layings, homes = self._layings(tile), self._homes[species]
        best = max([gain for _, gain, _ in layings]) + (max(0, homes[0][0]) if homes else 0)
        if species in tile.slots:
            gains, reward = self._tokens[species], self._evaluation.nature * tile.keystone
            best = max(best, reward + max([gain + gains[cell] for cell, gain, _ in layings]))
        return best

    def readiness(self) -> float:
        """What the empty tiles offer to the animals of later turns."""
        return sum(max(0, gain) / rank for homes in self._homes for rank, (gain, _) in enumerate(homes, 1))
