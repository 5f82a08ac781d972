"""The kinds of event, and what an event's fields mean for each. `seat` is whoever it is about."""

from enum import StrEnum

from engine.events import Event, Seat
from engine.gostop.board import Call, Turn
from engine.gostop.cards import Cards, is_bonus, without


class Happened(StrEnum):
    """An event's kind."""

    DEALT = "dealt"  # seat: the dealer; number: of the deal.
    MISSION = "mission"  # detail: its kind and its name. Its cards may lie anywhere, so `cards` has none.
    DEALER_BONUS = "dealer_bonus"  # cards: bonus cards that were dealt to the field.
    REDEAL = "redeal"  # number: the month of which all four lay on the field.
    IN = "in"
    OUT = "out"
    FORCED_OUT = "forced_out"
    SALE = "sale"  # cards: sold; number: from each payer.
    BONUS = "bonus"  # cards: laid down from the hand.
    DREW = "drew"  # cards: its replacement. Private.
    SHAKE = "shake"  # cards: shown.
    CHOOSING = "choosing"  # cards: played, then flipped.
    TURN = "turn"  # See `turn_events`.
    CALLS = "calls"  # See `turn_events`.
    PAID = "paid"  # detail: the Call that earned it, or SET_ASIDE; number: from each opponent.
    CUP = "cup"  # detail: the Role.
    GO = "go"  # number: of this player's Gos.
    RACE_WON = "race_won"
    STOPPED = "stopped"  # number: what the winner may now collect or push.
    ENDED = "ended"  # seat: the winner; detail: the End; number: collected; cards: fours that were shown.
    READY = "ready"
    LEAVING = "leaving"
    STAYING = "staying"
    LEFT = "left"
    JOINED = "joined"


def tell(
    kind: Happened, seat: Seat | None = None, cards: Cards = (), number: int | None = None, detail: str = ""
) -> Event:
    return Event(kind.value, seat, cards=cards, number=number, detail=str(detail))


def turn_events(turn: Turn) -> tuple[Event, ...]:
    """A finished turn as at most two events, each whole enough for a line. `turn_of` reads them back."""
    laid = (*turn.played, *turn.flipped_bonus, *filter(None, [turn.flipped]))
    events = [tell(Happened.TURN, turn.seat, laid, detail=" ".join(without(turn.taken, turn.bonus)))]
    if turn.calls or turn.stolen:
        victims = " ".join(str(seat) for seat, _ in turn.stolen)
        stolen = tuple(card for _, card in turn.stolen)
        events.append(tell(Happened.CALLS, turn.seat, stolen, detail=f"{' '.join(turn.calls)}/{victims}"))
    return tuple(events)


def turn_of(event: Event) -> Turn:
    """The part of a turn that a TURN or a CALLS event tells."""
    assert event.seat is not None
    if event.kind == Happened.TURN:
        *before, flipped = event.cards
        bonus = tuple(filter(is_bonus, before))
        taken = tuple(event.detail.split())
        return Turn(event.seat, played=without(before, bonus), flipped_bonus=bonus, flipped=flipped, taken=taken)
    calls, _, victims = event.detail.partition("/")
    stolen = tuple(zip(map(int, victims.split()), event.cards, strict=True))
    return Turn(event.seat, stolen=stolen, calls=tuple(map(Call, calls.split())))
