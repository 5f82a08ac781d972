"""One line for each thing that happened."""

from engine.climbing.events import Happened
from engine.events import Event, Seat
from engine.shuffle import SHUFFLED
from render.climbing.wording import AnyWording

_UNSPOKEN = (SHUFFLED, Happened.DEALT)  # The panel shows the cards dealt.


def gainers(scored: Event) -> list[Seat]:
    return [seat for seat, points in enumerate(scored.detail.split()) if int(points) > 0]


def event_line(event: Event, say: AnyWording) -> str | None:
    if event.kind in _UNSPOKEN or event.kind in say.unspoken:
        return None
    number, key = event.number or 0, say.event_key(event)
    values: dict[str, object] = {"number": number, "count": number, "cards": say.cards(event.cards)}
    seats = {"name": event.seat, "other": event.other}
    values |= {role: say.name(seat) for role, seat in seats.items() if seat is not None}
    match event.kind:
        case Happened.PLAYED:
            key = "bombed" if event.detail in say.rules.bombs else key
            values["play"] = say.play(event.detail, number, event.cards)
        case Happened.LEADS if event.cards:
            key = "leads_with"
        case Happened.OUT:
            values["place"] = say(f"place.{number}")
        case Happened.WON_TRICK if event.other != event.seat:
            key = "won_trick_out"
        case Happened.SCORED if event.seat is not None:
            values["points"] = int(event.detail.split()[event.seat])
            values["gainers"] = say.words.listing([say.name(seat) for seat in gainers(event)])
    return say(f"event.{key}", **values)
