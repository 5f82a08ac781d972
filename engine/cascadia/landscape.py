"""A board in the form that scores fast. Adding a tile or a token updates it without going over the board again."""

from dataclasses import dataclass
from typing import Self

from engine.cascadia.grid import STEPS, Cell, Mask, spread
from engine.cascadia.tiles import Face
from engine.cascadia.wildlife import Animals, with_token

_NONE = (0,) * 5


@dataclass(slots=True)
class Landscape:
    """Never changed once made. `slots` says where each species may live, and `corridors` lists each habitat's."""

    edges: dict[Cell, tuple[int, ...]]
    tiles: Mask = 0
    keystones: Mask = 0
    slots: tuple[Mask, ...] = _NONE
    animals: Animals = _NONE
    corridors: tuple[tuple[Mask, ...], ...] = ((),) * 5
    largest: tuple[int, ...] = _NONE

    @property
    def open(self) -> Mask:
        """Where the next tile may go."""
        return spread(self.tiles) ^ self.tiles

    def homes(self, species: int) -> Mask:
        """The tiles on which a token of this species may go."""
        return self.slots[species] & ~sum(self.animals)

    def facing(self, cell: Cell) -> list[tuple[int, int, Mask]]:
        """For each tile next to a cell: its direction, the habitat it shows to the cell, and that corridor."""
        found = []
        for direction, step in enumerate(STEPS):
            if edges := self.edges.get(cell + step):
                habitat, bit = edges[direction - 3], 1 << cell + step
                found.append((direction, habitat, next(c for c in self.corridors[habitat] if c & bit)))
        return found

    def with_tile(self, cell: Cell, tile: Face, rotation: int) -> Self:
        bit, edges, facing = 1 << cell, tile.edges[rotation], self.facing(cell)
        corridors, largest = list(self.corridors), list(self.largest)
        for habitat in tile.habitats:
            joined = bit
            for direction, shown, corridor in facing:
                if shown == habitat == edges[direction]:
                    joined |= corridor
            corridors[habitat] = (*[other for other in corridors[habitat] if not other & joined], joined)
            largest[habitat] = max(largest[habitat], joined.bit_count())
        return type(self)(
            self.edges | {cell: edges},
            self.tiles | bit,
            self.keystones | bit if tile.keystone else self.keystones,
            tuple(homes | bit if species in tile.slots else homes for species, homes in enumerate(self.slots)),
            self.animals,
            tuple(corridors),
            tuple(largest),
        )

    def with_token(self, cell: Cell, species: int) -> Self:
        animals = with_token(self.animals, species, cell)
        return type(self)(self.edges, self.tiles, self.keystones, self.slots, animals, self.corridors, self.largest)
