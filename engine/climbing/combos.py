"""A combination: one reading of some cards."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.cards import Cards, Faces, card_of
from engine.climbing.moves import Play


class Kind(StrEnum):
    """Every game's kinds, in the order in which they are offered."""

    SINGLE = auto()
    RUN2 = auto()
    PAIR = auto()
    RUN3 = auto()
    TRIPLE = auto()
    SET = auto()
    TRIPLE_SINGLE = auto()
    TRIPLE_PAIR = auto()
    RUN = auto()
    PAIR_RUN = auto()
    MULTI_RUN = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_PLUS_ONE = auto()
    STRAIGHT_FLUSH = auto()
    PLANE = auto()
    PLANE_SINGLES = auto()
    PLANE_PAIRS = auto()
    FOUR_SINGLES = auto()
    FOUR_PAIRS = auto()
    BOMB = auto()
    ROCKET = auto()
    MIXED_510K = auto()
    SUITED_510K = auto()
    FOUR_TWOS = auto()
    DRAW = auto()
    STOP = auto()


KIND_ORDER = {kind: place for place, kind in enumerate(Kind)}
BOMBS = frozenset({Kind.BOMB, Kind.ROCKET, Kind.MIXED_510K, Kind.SUITED_510K, Kind.FOUR_TWOS})  # Beat any other kind.


@dataclass(frozen=True, slots=True)
class Combo:
    """`rank` is the top rank of the main part. `power` compares it with the plays that it may be put on."""

    kind: Kind
    faces: Faces
    rank: int
    power: tuple[int, ...]
    width: int = 1  # Cards of each rank in the main part.
    suited: bool = False  # A run in one suit, where that makes it stronger.
    at: int | None = None  # Where it starts in a hand that keeps its order. None on the table.

    @property
    def cards(self) -> Cards:
        return tuple(map(card_of, self.faces))

    @property
    def size(self) -> int:
        return len(self.faces)

    @property
    def form(self) -> tuple[Kind, int, int]:
        """What a play must share with the table in most games."""
        return self.kind, len(self.faces), self.width

    @property
    def move(self) -> Play:
        return Play(self.faces, self.at)
