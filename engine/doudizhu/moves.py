"""The move that Dou Dizhu adds. Making no bid is a pass."""

from dataclasses import dataclass

from engine.climbing.moves import Move


@dataclass(frozen=True, slots=True)
class Bid(Move):
    """Offer to be the landlord."""

    stake: int

    def __str__(self) -> str:
        return f"bid {self.stake}"
