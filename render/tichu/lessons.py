"""Which of Tichu's rules a moment brings up."""

from collections.abc import Iterable, Iterator

from engine.tichu import legality
from engine.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX, points
from engine.tichu.combos import Combo, Kind
from engine.tichu.plays import distinct_plays
from engine.tichu.view import Phase, TichuView
from render.course import Course

COURSE = Course(
    scoring=("points", "dragon", "phoenix", "out", "scoring", "one_two", "call", "grand", "bomb"),
    playing=("goal", "exchange", "lead", "follow", "mahjong", "wish", "dog", "straight", "stairs", "full_house"),
    urgent=("goal", "grand", "exchange", "lead", "follow", "wish", "gift"),
)
NEARLY_OUT = 4  # Cards. From here on, how a round ends bears on the next play.
_BY_CARD = {MAHJONG: "mahjong", DOG: "dog", PHOENIX: "phoenix", DRAGON: "dragon"}
_BY_KIND = {Kind.STAIRS: "stairs", Kind.FULL_HOUSE: "full_house", Kind.STRAIGHT: "straight", Kind.BOMB: "bomb"}


def _of_plays(combos: Iterable[Combo]) -> Iterator[str]:
    for combo in combos:
        yield from filter(None, [_BY_KIND.get(combo.kind), *map(_BY_CARD.get, combo.cards)])


def lessons(view: TichuView) -> Iterator[str]:
    if not view.answered[view.me]:
        yield from ("goal", "grand")
        return
    if view.dealing:
        yield "exchange"
    elif view.phase is Phase.GIFT:
        yield "gift"
    elif legality.on_turn(view):
        yield "follow" if view.trick else "lead"
    if view.wish:
        yield from ("wish", "mahjong")
    # Before the exchange, so that they do not give a card of it away.
    if any(combo.kind is Kind.BOMB for combo in distinct_plays(view.hand, None, declared_phoenix=False)):
        yield "bomb"
    if any(view.calls) or legality.may_call_tichu(view):
        yield "call"
    yield from _of_plays(filter(None, [view.top]))
    if any(points((card,)) for played in view.plays for card in played.combo.cards):
        yield "points"
    if min(view.counts) <= NEARLY_OUT:
        yield from ("out", "one_two", "scoring")
    yield from (_BY_CARD[card] for card in reversed(view.hand) if card in _BY_CARD)
    yield "hint"
    yield from _of_plays([*legality.offered_plays(view), *(played.combo for played in reversed(view.plays))])
