"""What a finished match shows of itself."""

from dataclasses import dataclass

from engine.events import Event
from engine.game import AnyState
from engine.refusal import Refusal
from engine.table.match import Match
from engine.table.table import Status


@dataclass(frozen=True, slots=True)
class Frame:
    """The table after one move, and the numbers of the frames that dealt cards."""

    number: int
    seats: int
    state: AnyState
    events: tuple[Event, ...]
    deals: tuple[int, ...]
    move_number: int
    deal: int


def require_finished(match: Match) -> None:
    if match.table.status is not Status.CLOSED or match.snapshot is None:
        raise Refusal("table.not_finished")
    if match.table.sealed:
        raise Refusal("challenge.sealed")
