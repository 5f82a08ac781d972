"""The legal moves of a turn. There can be over ten thousand, so each is made only when it is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import overload

from engine.cascadia.moves import Move, Replace, Take
from engine.cascadia.rules import SLOTS
from engine.cascadia.tiles import SPECIES, face
from engine.cascadia.view import CascadiaView
from engine.refusal import IllegalMove

PAID_REPLACEMENTS = tuple(Replace(slots) for count in SLOTS for slots in combinations(SLOTS, count))


def replacements(view: CascadiaView) -> list[Replace]:
    return [*([Replace()] if view.free_three else []), *(PAID_REPLACEMENTS if view.board.nature else ())]


def homes(view: CascadiaView, tile: int, token: int, cell: int) -> tuple[int, ...]:
    """Where the token may go once the tile is on `cell`: the new tile first."""
    animal = view.tokens[token - 1]
    fits = SPECIES.index(animal) in face(view.tiles[tile - 1]).slots
    return (*([cell] if fits else []), *view.board.homes(animal))


@dataclass(frozen=True)
class LegalMoves(Sequence[Move]):
    """Those of the player on turn."""

    view: CascadiaView

    @cached_property
    def _replacements(self) -> list[Replace]:
        return replacements(self.view)

    @cached_property
    def _placements(self) -> list[tuple[int, int, int, range, tuple[int | None, ...]]]:
        view, cells = self.view, self.view.board.open_cells()
        found = []
        for tile, token in view.pairs():
            rotations, spots = face(view.tiles[tile - 1]).rotations, homes(view, tile, token, 0)
            found += [(tile, token, cell, rotations, (*[s or cell for s in spots], None)) for cell in cells]
        return found

    def __len__(self) -> int:
        return len(self._replacements) + sum(len(turns) * len(spots) for *_, turns, spots in self._placements)

    def __iter__(self) -> Iterator[Move]:
        yield from self._replacements
        for tile, token, cell, rotations, spots in self._placements:
            yield from [Take(tile, token, cell, rotation, home) for rotation in rotations for home in spots]

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Take):
            return move in self._replacements
        try:
            self.view.board_after(move)
        except IllegalMove:
            return False
        return True

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        left = range(len(self))[index]
        if left < len(self._replacements):
            return self._replacements[left]
        left -= len(self._replacements)
        for tile, token, cell, rotations, spots in self._placements:
            rotation, home = divmod(left, len(spots))
            if rotation in rotations:
                return Take(tile, token, cell, rotation, spots[home])
            left -= len(rotations) * len(spots)
        raise IndexError(index)
