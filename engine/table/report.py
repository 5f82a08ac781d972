"""A closed table as the league sees it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from engine.game import AnyGame
from engine.options import Setup
from engine.results import Side, placed
from engine.table.table import Control, Ending, Player, Table

PlayerStatus = Literal["", "left", "standin"]
_UNFINISHED = (Ending.AGREED, Ending.DESERTED, Ending.MODERATOR)


@dataclass(frozen=True, slots=True)
class ReportedPlayer:
    """`user_id` is None for a computer, and for a person whose data was deleted (`erased`)."""

    seat: int
    user_id: int | None
    name: str
    status: PlayerStatus
    erased: bool = False


@dataclass(frozen=True, slots=True)
class ReportedSide:
    """Partners, or a lone player."""

    players: tuple[ReportedPlayer, ...]
    points: int
    place: int


@dataclass(frozen=True, slots=True)
class MatchReport:
    """A `friendly` counts for nothing: a computer held a seat from the start, hints were on, or it was abandoned."""

    table_id: int
    guild_id: int
    game: str
    setup: Setup
    fixture_id: int | None
    finished_at: datetime
    sides: tuple[ReportedSide, ...]
    friendly: bool
    challenge: str = ""  # The day of the challenge that a solo match counts for.
    restored: bool = False  # It is a friendly only because it came from a backup, so an organiser may count it.


def final_sides(table: Table, game: AnyGame, result: tuple[Side, ...]) -> tuple[Side, ...]:
    """A leaver comes last, also one who leaves before anything has been scored."""
    if table.leaver is None:
        return result
    scores = [(side.seats, side.points) for side in result]
    if not scores:
        seats = [seat for seat, player in enumerate(table.players) if not player.departed]
        sides = game.team_count(table.rules.setup) or len(seats)
        scores = [(tuple(seats[side::sides]), 0) for side in range(sides)]
    if not any(table.leaver in side for side, _ in scores):
        scores.append(((table.leaver,), 0))
    return placed(scores, last=table.leaver)


def _reported(table: Table, seat: int, player: Player) -> ReportedPlayer:
    replaced = player.stands_for is not None or player.control is Control.STAND_IN
    status: PlayerStatus = ""
    if seat == table.leaver:
        status = "left"
    elif replaced or player.stood_in * 4 > player.decisions:
        status = "standin"
    owner = player.stands_for or player
    erased = owner.user_id == 0 if player.stands_for else player.erased
    return ReportedPlayer(seat, owner.user_id or None, owner.name, status, erased)


def friendly_because(table: Table, game: AnyGame) -> Literal["computers", "hints", "abandoned"] | None:
    """Why no league counts it, whatever an organiser says."""
    abandoned = table.ending in _UNFINISHED and not game.open_ended(table.rules.setup)
    return "computers" if table.has_computers else "hints" if table.has_hints else "abandoned" if abandoned else None


def is_friendly(table: Table, game: AnyGame) -> bool:
    return table.restored or friendly_because(table, game) is not None


def organiser_may_count(table: Table, game: AnyGame) -> bool:
    return table.restored and len(table.players) > 1 and friendly_because(table, game) is None


def match_report(table: Table, game: AnyGame, result: tuple[Side, ...], finished_at: datetime) -> MatchReport:
    sides = tuple(
        ReportedSide(tuple(_reported(table, seat, table.players[seat]) for seat in side.seats), side.points, side.place)
        for side in final_sides(table, game, result)
    )
    facts = table.id, table.guild_id, table.game, table.rules.setup, table.fixture_id, finished_at, sides
    return MatchReport(*facts, is_friendly(table, game), restored=organiser_may_count(table, game))
