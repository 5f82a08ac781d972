"""A result as the league keeps it, whichever game and wherever it was played."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.results import places

PlayerId = int
Entrant = tuple[PlayerId, ...]  # A row of the standings: one player, or fixed partners in order of id.


class Attendance(StrEnum):
    """How a player took part."""

    PLAYED = ""
    NOSHOW = "noshow"
    LEFT = "left"
    STANDIN = "standin"


@dataclass(frozen=True, slots=True)
class Participant:
    """A player in one result. `tallies` are the game's own counts, such as calls made."""

    player: PlayerId
    status: Attendance = Attendance.PLAYED
    tallies: tuple[tuple[str, int], ...] = ()
    by_computer: bool = False  # It made over a quarter of their decisions. The result counts, but sets no record.


@dataclass(frozen=True, slots=True)
class Party:
    """One side of a result. `points` is what each of its players gets, or None where only places are known."""

    members: tuple[Participant, ...]
    points: int | None
    place: int = 0  # 0 until `with_places` has worked it out.
    plays_for: Entrant = ()  # The fixed pair that is credited, if a substitute sat in.

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple([member.player for member in self.members])

    @property
    def entrant(self) -> Entrant:
        return tuple(sorted(self.plays_for or self.players))

    def has(self, *statuses: Attendance) -> bool:
        return bool([member for member in self.members if member.status in statuses])


@dataclass(frozen=True, slots=True)
class Result:
    """Results count in order of `played_at`, then of `number`, which is the order of entry in their league."""

    game: str
    played_at: int
    sides: tuple[Party, ...]
    number: int = 0
    season_id: int | None = None  # Set for a fixture. Any other result belongs to a season by its time.
    bye: bool = False  # One side, which wins with net 0 and is not rated.
    challenge: str = ""  # A solo result's common deal. Only a player's first attempt at it counts.

    @property
    def order(self) -> tuple[int, int]:
        return self.played_at, self.number

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(member.player for side in self.sides for member in side.members)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple([len(side.members) for side in self.sides])

    @property
    def no_show(self) -> bool:
        return Attendance.NOSHOW in [member.status for side in self.sides for member in side.members]

    def merged(self, into: Mapping[PlayerId, PlayerId]) -> Self:
        """The same result with merged players replaced by those they were merged into."""
        if not into or not any(player in into for side in self.sides for player in side.players + side.plays_for):
            return self
        sides = tuple(
            replace(
                side,
                members=tuple(replace(one, player=into.get(one.player, one.player)) for one in side.members),
                plays_for=tuple(into.get(player, player) for player in side.plays_for),
            )
            for side in self.sides
        )
        return replace(self, sides=sides)


def party(players: Iterable[PlayerId], points: int | None, place: int = 0) -> Party:
    """A side whose players all simply played."""
    return Party(tuple(map(Participant, players)), points, place)


def with_places(sides: Iterable[Party]) -> tuple[Party, ...]:
    """Place sides as 1, 2, 2, 4: by their places if all have one, else by points. No-shows and leavers come last."""
    sides = tuple(sides)
    given = all(side.place for side in sides)
    merits = [
        (not side.has(Attendance.NOSHOW, Attendance.LEFT), -side.place if given else side.points or 0) for side in sides
    ]
    return tuple(replace(side, place=place) for side, place in zip(sides, places(merits), strict=True))
