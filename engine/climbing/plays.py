"""The plays open to a seat. Its own view decides them, so no offer or refusal can depend on another hand."""

from collections.abc import Iterable
from functools import lru_cache

from engine.climbing.cards import Cards, card_of, without
from engine.climbing.combos import Combo
from engine.climbing.moves import Play
from engine.climbing.refusals import NEEDS_OPENING, NOT_ADJACENT, Reason
from engine.climbing.rules import ClimbingRules
from engine.climbing.view import AnyView, Phase
from engine.events import Seat
from engine.refusal import IllegalMove


def legal_plays(view: AnyView) -> list[Combo]:
    """Every reading of every part of the hand that may be played now. There can be thousands."""
    if not view.on_turn:
        return []
    return allowed(view, view.rules.combos(view.hand, view.top, every=True))


def offered_plays(view: AnyView) -> tuple[Combo, ...]:
    """The legal plays worth telling apart, by kind, size and rank, weakest first. Picking cards reaches the rest."""
    if not view.on_turn:
        return ()
    if view.required is not None:
        return _distinct(view.ranking, legal_plays(view))
    return distinct_plays(view.ranking, view.hand, view.top)


@lru_cache(maxsize=256)
def distinct_plays(rules: ClimbingRules, hand: Cards, top: Combo | None) -> tuple[Combo, ...]:
    combos = rules.combos(hand, top, every=False)
    return _distinct(rules, [c for c in combos if top is None or rules.beats(c, top)])


def readings(view: AnyView, cards: Iterable[str], at: int | None = None) -> list[Combo]:
    """Every reading of cards picked from the hand, legal now or not, strongest first.

    In a hand that keeps its order they may lie in several places, and `at` picks the one that starts there.
    """
    rules, picked = view.ranking, view.rules.deck.sort(cards)
    found = [combo for combo in rules.readings(view.hand, picked) if at is None or combo.at == at]
    return sorted(found, key=lambda c: (rules.kinds.index(c.kind), rules.strength(c)), reverse=True)


def playable_readings(view: AnyView, cards: Iterable[str], at: int | None = None) -> list[Combo]:
    """The readings of picked cards that may be played now, strongest first, or the refusal that says why none may."""
    picked = tuple(cards)
    check_on_turn(view)
    check_held(view, picked)
    return playable(view, readings(view, picked, at), picked)


def playable(view: AnyView, combos: list[Combo], cards: Cards) -> list[Combo]:
    """Those of some readings of `cards` that may be played now, or the refusal that says why none may."""
    if not combos:
        scattered = view.rules.keeps_order and any(view.rules.readings(cards, cards))
        raise view.rules.refusal(NOT_ADJACENT) if scattered else IllegalMove(Reason.NO_COMBINATION)
    if found := allowed(view, combos):
        return found
    if (top := view.top) is None:
        raise view.rules.refusal(NEEDS_OPENING, card=str(view.required))
    raise view.rules.why_not(next((combo for combo in combos if view.rules.comparable(combo, top)), combos[0]), top)


def checked_play(view: AnyView, play: Play) -> Combo:
    """The combination of a play that this seat may make."""
    rules, cards = view.rules, tuple(map(card_of, play.faces))
    check_on_turn(view)
    check_held(view, cards)
    if rules.keeps_order and (play.at is None or play.at < 0 or view.hand[play.at : play.at + len(cards)] != cards):
        raise rules.refusal(NOT_ADJACENT)
    spelled = play.faces and all(face in rules.deck.rank for face in play.faces)
    combo = rules.read(rules.arrange(play.faces)) if spelled and (rules.keeps_order or play.at is None) else None
    if combo is None:
        raise IllegalMove(Reason.NO_COMBINATION)
    return playable(view, [combo], cards)[0]


def why_not_asked(view: AnyView, seat: Seat) -> IllegalMove:
    if view.phase == Phase.OVER:
        return IllegalMove(Reason.ROUND_OVER)
    return IllegalMove(Reason.NOT_YOUR_TURN if view.counts[seat] else Reason.ALREADY_OUT)


def check_waited_on(view: AnyView) -> None:
    if view.seat not in view.waiting_on:
        raise why_not_asked(view, view.me)


def check_on_turn(view: AnyView) -> None:
    check_waited_on(view)
    if view.phase != Phase.PLAY:
        raise IllegalMove(Reason.NOT_NOW)


def check_held(view: AnyView, cards: Cards) -> None:
    if without(cards, view.hand):
        raise IllegalMove(Reason.NOT_HELD)


def allowed(view: AnyView, combos: Iterable[Combo]) -> list[Combo]:
    top, required, ranking = view.top, view.required, view.ranking
    if top is not None:
        return [combo for combo in combos if ranking.beats(combo, top)]
    return [combo for combo in combos if required is None or required in combo.faces]


def _distinct(rules: ClimbingRules, combos: Iterable[Combo]) -> tuple[Combo, ...]:
    """Keep the strongest reading of the same cards, and the first of plays that differ only in idle suits."""
    ordered = sorted(combos, key=lambda c: (rules.kinds.index(c.kind), len(c.faces), c.width, rules.strength(c)))
    strongest = {(combo.form, combo.at, *sorted(combo.cards)): combo for combo in ordered}
    kept = set(map(id, strongest.values()))
    first: dict[object, Combo] = {}
    for combo in ordered:
        if id(combo) in kept:
            first.setdefault((combo.power, combo.at, *map(rules.deck.rank.__getitem__, combo.faces)), combo)
    return tuple(first.values())
