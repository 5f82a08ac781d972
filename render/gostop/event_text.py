"""One line for each thing that happened."""

from collections.abc import Sequence

from engine.events import Event
from engine.gostop.board import SALE, Turn
from engine.gostop.events import Happened, turn_of
from engine.gostop.missions import MissionKind, mission_of
from engine.gostop.settlement import End
from engine.gostop.view import View
from render.gostop.mission_text import mission_line
from render.gostop.naming import card_names
from render.gostop.settlement_text import ending_line, payment_line
from render.presenter import Scene

_COMINGS_AND_GOINGS = (Happened.LEAVING, Happened.STAYING, Happened.LEFT, Happened.JOINED)
_PICTURED = (Happened.DEALT, Happened.MISSION, Happened.READY, Happened.IN, Happened.OUT, Happened.CHOOSING)


def unpictured(view: View, events: Sequence[Event]) -> list[Event]:
    """The picture tells the last turn, and a finished deal's tells how it ended."""
    if view.between_deals:
        return [event for event in events if event.kind in _COMINGS_AND_GOINGS]
    dealt = max((at for at, event in enumerate(events) if event.kind == Happened.DEALT), default=0)
    last = max((at for at, event in enumerate(events) if event.kind == Happened.TURN), default=len(events))
    return [
        event
        for at, event in enumerate(events[dealt:], dealt)
        if event.kind not in _PICTURED and not (at >= last and event.kind in (Happened.TURN, Happened.CALLS))
    ]


def _turn_line(turn: Turn, scene: Scene) -> str:
    words = scene.words
    flipped = card_names([*turn.flipped_bonus, *filter(None, [turn.flipped])], words)
    played = card_names(turn.played, words)
    key = "gostop.event.played" if turn.played else "gostop.event.flipped"
    line = words(key, name=scene.name(turn.seat), played=played, flipped=flipped)
    return f"{line} → {words('gostop.event.took', cards=card_names(turn.taken, words))}" if turn.taken else line


def _calls_line(turn: Turn, scene: Scene) -> str | None:
    words = scene.words
    # The other calls are told by the turn's line or by events of their own.
    parts = [f"**{words(key)}**" for call in turn.calls if (key := f"gostop.call.{call}") in words]
    thefts = [
        words(
            "gostop.event.theft",
            name=scene.name(victim),
            cards=card_names([card for seat, card in turn.stolen if seat == victim], words),
        )
        for victim in dict.fromkeys(seat for seat, _ in turn.stolen)
    ]
    if thefts:
        parts.append(words("gostop.event.stole", thefts="; ".join(thefts)))
    # It names its player, since a panel may have no room for the turn's own line.
    return f"{scene.name(turn.seat)}: {' '.join(parts)}" if parts else None


def event_line(event: Event, scene: Scene) -> str | None:
    words, seat, number = scene.words, event.seat, event.number or 0
    name = "" if seat is None else scene.name(seat)
    match event.kind:
        case Happened.TURN:
            return _turn_line(turn_of(event), scene)
        case Happened.CALLS:
            return _calls_line(turn_of(event), scene)
        case Happened.ENDED:
            return ending_line(End(event.detail), seat, number, event.cards, scene)
        case Happened.PAID if seat is not None:
            return payment_line(event.detail, seat, number, scene)
        case Happened.SALE if seat is not None:
            return f"{payment_line(SALE, seat, number, scene)} ({card_names(event.cards, words)})"
        case Happened.MISSION:
            sort, _, particulars = event.detail.partition(" ")
            return mission_line(mission_of(MissionKind(sort), particulars), words)
        case Happened.CUP:
            return words(f"gostop.event.cup.{event.detail}", name=name)
        case Happened.GO:
            call = f"gostop.go_call.{number}"
            return words(
                "gostop.event.go", name=name, call=words(call if call in words else "gostop.go_call.n", n=number)
            )
        case kind if (key := f"gostop.event.{kind}") in words:
            return words(key, name=name, number=number, cards=card_names(event.cards, words))
        case _:
            return None
