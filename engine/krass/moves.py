"""The move that Krass Kariert adds."""

from dataclasses import dataclass

from engine.climbing.moves import Move


@dataclass(frozen=True, slots=True)
class Put(Move):
    """Place the card just drawn so that it ends up at index `at` of the hand."""

    at: int

    def __str__(self) -> str:
        return f"put @{self.at}"
