"""The move that The Great Dalmuti adds. Calling no revolution is a pass."""

from dataclasses import dataclass

from engine.climbing.moves import Move


@dataclass(frozen=True, slots=True)
class Revolt(Move):
    """Show both jesters."""

    def __str__(self) -> str:
        return "revolt"
