"""Which of a match's moves a person chose themselves."""

from collections.abc import Iterable, Iterator

from engine.events import Seat
from engine.game import AnyState
from engine.refusal import Refusal
from engine.review import Choice, reviewer_of
from engine.table.match import MadeBy, Match, Step
from engine.table.table import Table


def time_at_table(table: Table, user_id: int) -> tuple[Seat, range]:
    """Their seat, and the numbers of the moves for which it was theirs and no substitute's."""
    left = next((handover for handover in table.handovers if handover.user_id == user_id), None)
    seat = table.seat_of(user_id) if left is None else left.seat
    if seat is None:
        raise Refusal("review.not_yours")
    before = table.handovers if left is None else table.handovers[: table.handovers.index(left)]
    came = max((handover.move_number for handover in before if handover.seat == seat), default=0)
    return seat, range(came + 1, (table.move_number if left is None else left.move_number) + 1)


def own_choices(match: Match, steps: Iterable[Step], user_id: int) -> Iterator[Choice]:
    """Those that can be judged. A hint taken, a queued move and a timeout are not choices made in that position."""
    (seat, numbers), reviewer = time_at_table(match.table, user_id), reviewer_of(match.table.game)
    hinted, states = set(match.table.hinted_moves), dict[int, AnyState]()
    for step in steps:
        if (step.seat, step.made_by) == (seat, MadeBy.PLAYER) and step.number in numbers and step.number not in hinted:
            before, made = states[step.deal], match.game.read_move(step.notation)
            if reviewer.can_judge(view := before.view(seat), made):
                yield Choice(step.number, view, before.view(None), made)
        states[step.deal] = step.state
