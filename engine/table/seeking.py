"""People who have asked to be pinged for a game, and the seats that are open to anyone. Times are Unix seconds."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from engine.game import AnyGame
from engine.options import Setup
from engine.refusal import Refusal
from engine.table import seats
from engine.table.match import Match
from engine.table.table import HOUR, MINUTE, Ending, Status, Table

WISH_SECONDS = 3 * HOUR
CONFIRM_SECONDS = 10 * MINUTE  # Also the least time between two pings for one game.
MOST_PINGS = 3


@dataclass(frozen=True, slots=True)
class Seeker:
    """One person's wish for one game. Those of one channel are gathered, and their lobby opens there."""

    guild_id: int
    user_id: int
    opener: str
    channel_id: int
    language: str
    since: int
    until: int
    table_id: int | None = None  # The lobby that they have been called to.
    called_at: int = 0
    pings: int = 0
    ping_owed: bool = False

    def is_waiting(self, now: int) -> bool:
        return self.table_id is None and now < self.until

    def is_resting(self, now: int) -> bool:
        return now < self.called_at + CONFIRM_SECONDS

    def called(self, table_id: int, now: int) -> "Seeker":
        return replace(self, table_id=table_id, called_at=now, pings=self.pings + 1, ping_owed=True)

    def withdrawn(self, now: int) -> "Seeker":
        """It is kept until its rest is over, so that asking and cancelling in turn pings nobody the more."""
        return replace(self, table_id=None, ping_owed=False, until=min(self.until, now))


def followed_up(seeker: Seeker, table: Table | None, now: int) -> Seeker | None:
    """What becomes of a wish, given the table that it was called to. None ends it.

    It goes on after a ping only for someone who was not the reason that they got no game.
    """
    if seeker.table_id is None or table is None:
        return replace(seeker, table_id=None) if now < seeker.until or seeker.is_resting(now) else None
    seated = table.seat_of(seeker.user_id) is not None
    if table.status is Status.LOBBY:
        return seeker if seated or seeker.is_resting(now) else None
    let_down = table.ending is Ending.EXPIRED if seated else seeker.is_resting(now)
    if let_down and seeker.pings < MOST_PINGS:
        return replace(seeker, table_id=None, ping_owed=False)
    return seeker.withdrawn(now)


def people_needed(game: AnyGame, setup: Setup, openers: Iterable[tuple[AnyGame, Setup]]) -> int:
    """Enough for a match with no computer. A smaller table with a command of its own, such as Matgo's, is too few."""
    smaller = [other.seats for its_game, other in openers if its_game is game and other.seats < setup.seats]
    return game.players_needed(setup, max(smaller, default=1) + 1)


def free_seats(match: Match, awaited: Collection[int] = ()) -> int:
    """How many more people a table would take. A computer in a lobby gives way."""
    table = match.table
    if table.server_gone or table.status is Status.CLOSED:
        return 0
    if table.status is Status.LOBBY:
        spoken_for = {*table.expected, *awaited, *table.member_ids()}
        return 0 if table.fixture_id is not None else max(0, match.capacity - len(spoken_for))
    room = match.capacity - sum(not player.departed for player in table.players)
    return len(seats.open_seats(match)) or (room if seats.takes_newcomers(match) and seats.has_room(match) else 0)


def require_unheld_seat(match: Match, user_id: int, seekers: Iterable[Seeker], now: int) -> None:
    """A lobby holds a seat for everyone who was pinged to it, for as long as they may confirm."""
    table = match.table
    held = {one.user_id for one in seekers if one.table_id == table.id and one.is_resting(now)}
    taken = held | table.member_ids()
    if held - table.member_ids() and user_id not in taken and len(taken) >= match.capacity:
        raise Refusal("seeking.held")


def is_open_to(match: Match, user_id: int) -> bool:
    table = match.table
    if table.status is Status.LOBBY and user_id in table.expected:
        return user_id not in table.member_ids() and not table.server_gone
    return user_id not in table.member_ids() and free_seats(match) > 0


def is_busy_at(match: Match) -> bool:
    """Whether its players are in the middle of a live match with other people."""
    table = match.table
    return match.running and 0 < table.rules.turn_seconds < HOUR and len(table.people()) > 1
