"""One line for each thing that happened."""

from engine.climbing.combos import BOMBS, Kind
from engine.climbing.events import Happened
from engine.events import Event
from engine.shuffle import SHUFFLED
from render.climbing.wording import Wording

# The panel shows the private ones, and the table shows who has answered or has cards left to place.
_UNSPOKEN = (SHUFFLED, Happened.DEALT, Happened.DREW, Happened.PLACED, Happened.NO_REVOLT)


def event_line(event: Event, say: Wording) -> str | None:
    if event.kind in _UNSPOKEN:
        return None
    number, key = event.number or 0, event.kind
    values: dict[str, object] = {"number": number, "count": number, "cards": say.cards(event.cards)}
    seats = {"name": event.seat, "other": event.other}
    values |= {role: say.name(seat) for role, seat in seats.items() if seat is not None}
    match event.kind:
        case Happened.PLAYED:
            key = "bombed" if event.detail in BOMBS else key
            values["play"] = say.play(Kind(event.detail), number, event.cards)
        case Happened.LEADS if event.cards:
            key = "leads_with"
        case Happened.OUT:
            values["place"] = say(f"place.{number}")
        case Happened.WON_TRICK if event.other != event.seat:
            key = "won_trick_out"
        case Happened.REVERSED if not number:
            key = "restored"
        case Happened.SCORED if event.seat is not None:
            values["points"] = int(event.detail.split()[event.seat])
    return say(f"event.{key}", **values)
