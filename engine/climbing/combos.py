"""A combination: one reading of some cards."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.cards import Cards, Faces, card_of
from engine.climbing.moves import Play


class Kind(StrEnum):
    """The kinds that several games have. A game names its others in an enum of its own, so compare with `==`."""

    SINGLE = auto()
    PAIR = auto()
    TRIPLE = auto()
    SET = auto()
    RUN = auto()
    MULTI_RUN = auto()
    FULL_HOUSE = auto()


@dataclass(frozen=True, slots=True)
class Combo:
    """`rank` is the top rank of the main part. `power` compares it with the plays that it may be put on."""

    kind: str
    faces: Faces
    rank: int
    power: tuple[int, ...]
    width: int = 1  # Cards of each rank in the main part.
    suited: bool = False  # A run in one suit, where that makes it stronger.
    at: int | None = None  # Where it starts in a hand that keeps its order. None on the table.

    def __str__(self) -> str:
        return " ".join(self.faces)

    @property
    def cards(self) -> Cards:
        return tuple(map(card_of, self.faces))

    @property
    def size(self) -> int:
        return len(self.faces)

    @property
    def form(self) -> tuple[str, int, int]:
        """What a play must share with the table in most games."""
        return self.kind, len(self.faces), self.width

    @property
    def move(self) -> Play:
        return Play(self.faces, self.at)
