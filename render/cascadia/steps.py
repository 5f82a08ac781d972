"""A turn being put together, which is stored as the seat's draft, and what each choice would score."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Self

from engine.cascadia.board import Board
from engine.cascadia.legal import homes
from engine.cascadia.moves import Take
from engine.cascadia.scoring import corridor_bonus
from engine.cascadia.tiles import face
from engine.cascadia.view import CascadiaView
from engine.refusal import IllegalMove

BACK_IN_BAG = 0


class Step(Enum):
    """What is asked next."""

    PAIR = auto()
    CELL = auto()
    ROTATION = auto()
    HOME = auto()
    CONFIRM = auto()


class Turn(NamedTuple):
    """The answers so far, in the order asked. A step with one answer is never asked, and its answer is never stored."""

    tile: int | None = None
    token: int | None = None
    cell: int | None = None
    rotation: int | None = None
    home: int | None = None

    def __str__(self) -> str:
        return " ".join("-" if answer is None else str(answer) for answer in self).rstrip(" -")

    @classmethod
    def read(cls, view: CascadiaView, draft: str) -> Self:
        """The turn in a draft, or an empty one if the draft does not fit the view."""
        try:
            turn = cls(*(None if word == "-" else int(word) for word in draft.split()))
            turn.check(view)
        except (ValueError, TypeError, IllegalMove):
            return cls()
        return turn

    def check(self, view: CascadiaView) -> None:
        if self != Turn():
            view.board_after(self.move(view))

    def move(self, view: CascadiaView) -> Take:
        """The turn as it stands, with anything still open at its plainest."""
        cell = view.board.open_cells()[0] if self.cell is None else self.cell
        return Take(self.tile or 0, self.token or 0, cell, self.rotation or 0, self.home or None)

    def pieces(self, view: CascadiaView) -> tuple[str, str]:
        assert self.tile and self.token
        return view.tiles[self.tile - 1], view.tokens[self.token - 1]

    def homes(self, view: CascadiaView) -> tuple[int, ...]:
        assert self.tile and self.token and self.cell
        return homes(view, self.tile, self.token, self.cell)

    def step(self, view: CascadiaView) -> Step:
        if self.tile is None:
            return Step.PAIR
        if self.cell is None:
            return Step.CELL
        if self.rotation is None and not face(self.pieces(view)[0]).keystone:
            return Step.ROTATION
        return Step.HOME if self.home is None and self.homes(view) else Step.CONFIRM

    def back(self) -> "Turn":
        last = max(index for index, answer in enumerate(self) if answer is not None)
        return Turn(*self[:last]) if last > 1 else Turn()

    def board(self, view: CascadiaView) -> Board:
        return view.board_after(self.move(view))

    def change(self, view: CascadiaView) -> int:
        return view.score_with(self.board(view)).total - view.sheet[view.turn % view.players].total


def tile_changes(view: CascadiaView, tile: str) -> dict[int, tuple[int, ...]]:
    """For each open cell, what the tile would add in corridors and their bonuses at each rotation."""
    return _tile_changes(view.boards, view.turn % view.players, face(tile).terrain, view.rules.bonuses)


@lru_cache(maxsize=256)
def _tile_changes(boards: tuple[Board, ...], seat: int, terrain: str, bonuses: bool) -> dict[int, tuple[int, ...]]:
    board, shown = boards[seat], face(terrain)
    land, rivals = board.landscape, [other.landscape.largest for other in boards[:seat] + boards[seat + 1 :]]

    def points(largest: tuple[int, ...]) -> int:
        return sum(
            largest[habitat] + bonuses * corridor_bonus(largest[habitat], [sizes[habitat] for sizes in rivals])
            for habitat in shown.habitats
        )

    before, changes = points(land.largest), {}
    for number in board.open_cells():
        cell = board.cell(board.spot(number))
        joins = any(habitat in shown.habitats for _, habitat, _ in land.facing(cell))
        changes[number] = tuple(
            points(land.with_tile(cell, shown, rotation).largest) - before if joins else 0
            for rotation in shown.rotations
        )
    return changes
