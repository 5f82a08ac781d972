"""One player's tiles and tokens, and the numbers by which its cells are known."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import atan2, pi
from typing import NamedTuple, Self

from engine.cascadia.grid import DIRECTIONS, Cell, cell_at
from engine.cascadia.landscape import Landscape
from engine.cascadia.tiles import SPECIES, STARTER_CELLS, STARTERS, face
from engine.refusal import IllegalMove

Spot = tuple[int, int]


class Laid(NamedTuple):
    """A tile on a board, and its token if it has one."""

    q: int
    r: int
    tile: str
    rotation: int = 0
    token: str = ""


@dataclass(frozen=True, slots=True)
class Board:
    """`tiles` are in the order laid.

    A cell gets the next number when a tile is first laid beside it and keeps it for good, also under a tile.
    """

    tiles: tuple[Laid, ...]
    nature: int = 0

    @classmethod
    def starting(cls, starter: int) -> Self:
        return cls(tuple(Laid(*spot, *tile) for spot, tile in zip(STARTER_CELLS, STARTERS[starter], strict=True)))

    @property
    def spots(self) -> tuple[Spot, ...]:
        """The coordinates of cell 1, cell 2 and so on."""
        return _numbered(tuple(laid[:2] for laid in self.tiles))

    def spot(self, number: int) -> Spot:
        spots = self.spots
        if not 1 <= number <= len(spots):
            raise IllegalMove("cascadia.no.such_cell", cell=number)
        return spots[number - 1]

    def number(self, spot: Spot) -> int:
        return self.spots.index(spot) + 1

    def cell(self, spot: Spot) -> Cell:
        """Where a spot is in `landscape`."""
        return cell_at(spot[0] - self.tiles[0].q, spot[1] - self.tiles[0].r)

    def numbers(self) -> dict[Cell, int]:
        return {self.cell(spot): number for number, spot in enumerate(self.spots, 1)}

    def open_cells(self) -> tuple[int, ...]:
        taken = {laid[:2] for laid in self.tiles}
        return tuple(number for number, spot in enumerate(self.spots, 1) if spot not in taken)

    def homes(self, token: str) -> tuple[int, ...]:
        """The cells whose tiles could take this token now."""
        species = SPECIES.index(token)
        free = {laid[:2] for laid in self.tiles if not laid.token and species in face(laid.tile).slots}
        return tuple(number for number, spot in enumerate(self.spots, 1) if spot in free)

    def at(self, number: int) -> Laid | None:
        spot = self.spot(number)
        return next((laid for laid in self.tiles if laid[:2] == spot), None)

    def with_tile(self, number: int, tile: str, rotation: int) -> Self:
        if self.at(number) is not None:
            raise IllegalMove("cascadia.no.cell_taken", cell=number)
        if rotation not in face(tile).rotations:
            raise IllegalMove("cascadia.no.keystone_turned" if face(tile).keystone else "cascadia.no.such_turn")
        return replace(self, tiles=(*self.tiles, Laid(*self.spot(number), tile, rotation)))

    def with_token(self, number: int, token: str) -> Self:
        """A token on a keystone earns a nature token."""
        home = self.at(number)
        if home is None:
            raise IllegalMove("cascadia.no.tile_there", cell=number)
        if home.token:
            raise IllegalMove("cascadia.no.room", cell=number)
        if SPECIES.index(token) not in face(home.tile).slots:
            raise IllegalMove("cascadia.no.slot", cell=number)
        tiles = tuple(laid._replace(token=token) if laid is home else laid for laid in self.tiles)
        return type(self)(tiles, self.nature + face(home.tile).keystone)

    @property
    def landscape(self) -> Landscape:
        bare = _terrain(tuple(laid[:4] for laid in self.tiles))
        animals = [0] * len(SPECIES)
        for laid in self.tiles:
            if laid.token:
                animals[SPECIES.index(laid.token)] |= 1 << self.cell(laid[:2])
        return Landscape(
            bare.edges, bare.tiles, bare.keystones, bare.slots, tuple(animals), bare.corridors, bare.largest
        )


@lru_cache(maxsize=1024)
def _terrain(tiles: tuple[tuple[int, int, str, int], ...]) -> Landscape:
    if not tiles:
        return Landscape({})
    q, r, tile, rotation = tiles[-1]
    return _terrain(tiles[:-1]).with_tile(cell_at(q - tiles[0][0], r - tiles[0][1]), face(tile), rotation)


def _around(spot: Spot) -> list[Spot]:
    """Clockwise from the north-east."""
    return [(spot[0] + DIRECTIONS[turn][0], spot[1] + DIRECTIONS[turn][1]) for turn in (1, 0, 5, 4, 3, 2)]


@lru_cache(maxsize=1024)
def _numbered(laid: tuple[Spot, ...]) -> tuple[Spot, ...]:
    if len(laid) > len(STARTER_CELLS):
        known = _numbered(laid[:-1])
        return (*known, *(spot for spot in _around(laid[-1]) if spot not in known))

    def bearing(spot: Spot) -> float:
        q, r = spot[0] - laid[0][0], spot[1] - laid[0][1]
        return atan2(q + r / 2, 2 / 3 - r) % (2 * pi)

    return (*laid, *sorted({near for spot in laid for near in _around(spot)} - set(laid), key=bearing))
