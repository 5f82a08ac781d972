"""What happened in a move, and who may hear of it."""

from dataclasses import dataclass

Seat = int


@dataclass(frozen=True, slots=True)
class Event:
    """One fact. Each game names its own kinds and says what the other fields mean for them."""

    kind: str
    seat: Seat | None = None
    other: Seat | None = None
    cards: tuple[str, ...] = ()
    number: int | None = None
    detail: str = ""
    audience: tuple[Seat, ...] | None = None  # None is everyone; () is nobody until the match is over.

    def heard_by(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience
