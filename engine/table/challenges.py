"""A challenge is one day's deal of a solo game: one secret for a whole server, and one try each."""

from dataclasses import dataclass

from engine.table.table import Table


@dataclass(frozen=True, slots=True)
class Challenge:
    """`day` is an ISO date, and `closes_at` is in Unix seconds."""

    id: int
    day: str
    edition: int
    secret: str
    closes_at: int
    closed: bool

    @property
    def name(self) -> str:
        """Tells a server's deals apart, as a league counts one result for each."""
        return self.day if self.edition == 1 else f"{self.day} ({self.edition})"


@dataclass(frozen=True, slots=True)
class ChallengeEntry:
    """A finished try. Equal points share a place."""

    place: int
    user_id: int | None
    name: str
    points: int
    table_id: int


def deal_from(challenge: Challenge, table: Table) -> None:
    table.challenge_id, table.secret, table.sealed_until = challenge.id, challenge.secret, challenge.closes_at
