"""The moves and their notation. Market slots count from 1, and cells go by their numbers on the mover's board."""

import re
from typing import NamedTuple

from engine.refusal import UnreadableMove

TURN_LETTERS = "ABCDEF"
_LONGEST = 60
_TAKE = re.compile(r"take ([1-4])(?:\+([1-4]))? at ([1-9][0-9]?) turn ([a-f]) animal ([1-9][0-9]?|none)")
_REPLACE = re.compile(r"replace (three|[1-4](?: [1-4]){0,3})")


class Take(NamedTuple):
    """A whole turn. Different slots for `tile` and `token` cost a nature token; with no `home` the token goes back."""

    tile: int
    token: int
    cell: int
    rotation: int
    home: int | None

    def __str__(self) -> str:
        pair = self.tile if self.tile == self.token else f"{self.tile}+{self.token}"
        return f"take {pair} at {self.cell} turn {TURN_LETTERS[self.rotation]} animal {self.home or 'none'}"


class Replace(NamedTuple):
    """Pay a nature token to replace the tokens in these slots, or with none replace three alike for free."""

    slots: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"replace {' '.join(map(str, self.slots)) or 'three'}"


Move = Take | Replace


def read_move(notation: str) -> Move:
    text = " ".join(notation.lower().split()) if len(notation) <= _LONGEST else ""
    if found := _TAKE.fullmatch(text):
        tile, token, cell, turn, home = found.groups()
        rotation = TURN_LETTERS.index(turn.upper())
        return Take(int(tile), int(token or tile), int(cell), rotation, None if home == "none" else int(home))
    if found := _REPLACE.fullmatch(text):
        return Replace(() if found[1] == "three" else tuple(sorted(set(map(int, found[1].split())))))
    raise UnreadableMove("cascadia.no.unreadable")
