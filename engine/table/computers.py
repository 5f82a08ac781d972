"""Making the moves that the computer seats have chosen."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from engine.events import Seat
from engine.refusal import Refusal
from engine.table.match import MadeBy, Match


def make_choices(match: Match, seen: Match, deal: int, choices: Sequence[tuple[Seat, Any]]) -> bool:
    """They were chosen for the table as it was `seen`. False if the default had to replace a move that was refused."""
    if not match.running:
        return True
    if match.last_move_in(deal) == seen.last_move_in(deal):
        match.note_computers_asked(deal)
    sound = True
    for seat, move in choices:
        is_open = match.running and deal in match.open_deals() and seat in match.computer_seats()
        if not is_open or match.decision(seat, deal) != seen.decision(seat, deal):
            continue
        with suppress(Refusal):
            match.move(seat, move, MadeBy.COMPUTER, deal)
            continue
        if deal in match.waiting_deals(seat) and not match.steps:
            match.move(seat, match.state_of(deal).default(seat), MadeBy.COMPUTER, deal)
            sound = False
    return sound
