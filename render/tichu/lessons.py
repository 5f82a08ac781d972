"""Which of Tichu's rules a moment brings up."""

from collections.abc import Iterator, Sequence

from engine.events import Event
from engine.tichu import legality
from engine.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX
from engine.tichu.combos import Kind
from engine.tichu.events import Happened
from engine.tichu.view import Phase, TichuView

_BY_CARD = {MAHJONG: "mahjong", DOG: "dog", PHOENIX: "phoenix", DRAGON: "dragon"}
_BY_KIND = {Kind.STAIRS: "stairs", Kind.FULL_HOUSE: "full_house", Kind.STRAIGHT: "straight", Kind.BOMB: "bomb"}
_BY_EVENT: dict[str, str] = {
    Happened.TICHU: "call",
    Happened.WISHED: "mahjong",
    Happened.DOG: "dog",
    Happened.TOOK: "points",
    Happened.GAVE: "dragon",
    Happened.OUT: "out",
}


def lessons(view: TichuView, events: Sequence[Event]) -> Iterator[str]:
    if view.phase is Phase.OVER:
        yield from ("one_two" if view.history[-1].last is None else "scoring", "points", "out")
    elif not view.answered[view.me]:
        yield from ("goal", "grand", "hint")
    elif view.dealing:
        yield from ("exchange", "call")
    elif view.phase is Phase.GIFT:
        yield "gift"
    else:
        yield "follow" if view.trick else "lead"
        if legality.wish_binds(view):
            yield "wish"
        for combo in [*filter(None, [view.top]), *legality.offered_plays(view)]:
            yield from (_BY_CARD[card] for card in combo.cards if card in _BY_CARD)
            yield from filter(None, [_BY_KIND.get(combo.kind)])
    for event in events:
        if event.kind == Happened.PLAYED:
            yield from (_BY_CARD[card] for card in event.cards if card in _BY_CARD)
            yield from filter(None, [_BY_KIND.get(Kind(event.detail))])
        elif event.kind in _BY_EVENT:
            yield _BY_EVENT[event.kind]
