"""One line for each thing that happened."""

from engine.events import Event
from engine.shuffle import SHUFFLED
from engine.tichu.cards import rank_label
from engine.tichu.combos import Kind
from engine.tichu.events import Happened
from engine.tichu.view import others_of
from render import numerals
from render.presenter import Scene
from render.tichu.naming import card_text, cards_text, combo_name
from render.tichu.texts import call_outcome, score_line

# The hand shows the private ones, and the table shows who has answered.
_UNSPOKEN = (SHUFFLED, Happened.DREW, Happened.CHOSE, Happened.RECEIVED, Happened.NO_GRAND)
# Of a round's end, the next round's table keeps one line: the score.
PICTURED = frozenset(Happened) - {
    *(Happened.WISH_LAPSED, Happened.GAVE, Happened.GAVE_TO_LAST),
    *(Happened.ONE_TWO, Happened.FORFEIT, Happened.SCORED),
}


def event_line(event: Event, scene: Scene) -> str | None:
    if event.kind in _UNSPOKEN:
        return None
    words, number, key = scene.words, event.number or 0, event.kind
    values: dict[str, object] = {"number": numerals.number(number)}
    values |= {
        role: scene.name(seat) for role, seat in (("name", event.seat), ("other", event.other)) if seat is not None
    }
    match event.kind:
        case Happened.PLAYED:
            key = "bombed" if event.detail == Kind.BOMB else "played_one" if len(event.cards) == 1 else key
            values["cards"] = cards_text(event.cards, words)
            values["combo"] = combo_name(Kind(event.detail), number / 2, event.cards, words)
        case Happened.WISHED | Happened.WISH_FULFILLED | Happened.WISH_LAPSED:
            key = key if number else "wished_nothing"
            values["rank"] = rank_label(number)
        case Happened.OUT:
            values["place"] = words(f"tichu.place.{number}")
        case Happened.CALL_SETTLED if event.seat is not None:
            return call_outcome(event.seat, event.detail, number, scene)
        case Happened.SCORED:
            first, second = map(int, event.detail.split())
            return words("tichu.sheet.round", number=number, score=score_line((first, second), words))
    return words(f"tichu.event.{key}", **values)


def replay_line(event: Event, scene: Scene) -> str | None:
    if event.kind not in (Happened.NO_GRAND, Happened.CHOSE) or event.seat is None:
        return None
    given = zip(event.cards, others_of(event.seat), strict=False)
    gifts = ", ".join(f"{card_text(card, scene.words)} → {scene.name(seat)}" for card, seat in given)
    return scene.words(f"tichu.replay.{event.kind}", name=scene.name(event.seat), gifts=gifts)
