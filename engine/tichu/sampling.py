"""Makes up a match that fits a view."""

from dataclasses import replace
from itertools import chain
from random import Random

from engine.tichu.cards import DECK, MAHJONG, Cards, sort_hand, without
from engine.tichu.state import TichuMatch
from engine.tichu.view import FULL_HAND, SEATS, Phase, TichuView, others_of


def unseen_cards(view: TichuView) -> Cards:
    """The cards that are neither played nor in this seat's hand."""
    seen = {*view.hand, *view.trick_cards, *chain(*view.won)}
    return tuple([card for card in DECK if card not in seen])


def known_cards(view: TichuView) -> list[set[str]]:
    """For each other seat, the cards that it is known to hold."""
    known: list[set[str]] = [set() for _ in SEATS]
    if view.dealing:
        return known
    if view.given:
        for seat, card in zip(others_of(view.me), view.given, strict=True):
            known[seat].add(card)
    plays = view.plays
    first_leader = plays[0].seat if plays else view.turn
    if first_leader is not None and all(view.exchanged):
        known[first_leader].add(MAHJONG)
    if view.phase is Phase.OVER and (last := view.history[-1].last) is not None:
        known[last].update(view.history[-1].last_hand)
    unseen = set(unseen_cards(view))
    return [cards & unseen for cards in known]


def sample(view: TichuView, rng: Random) -> TichuMatch:
    known = known_cards(view)
    pool = list(without(unseen_cards(view), tuple(chain(*known))))
    rng.shuffle(pool)

    def draw(count: int) -> Cards:
        return tuple(pool.pop() for _ in range(count))

    hands = tuple(
        view.hand if seat == view.seat else sort_hand([*known[seat], *draw(view.counts[seat] - len(known[seat]))])
        for seat in SEATS
    )
    undealt = tuple(sort_hand(draw(FULL_HAND - len(hand))) if view.dealing else () for hand in hands)
    table = replace(view, seat=None, hand=(), given=(), received=())
    return TichuMatch(table, f"{rng.getrandbits(128):032x}", hands, undealt, _gifts(view, hands, rng))


def _gifts(view: TichuView, hands: tuple[Cards, ...], rng: Random) -> tuple[Cards, ...]:
    """What each seat chose to give: before the exchange cards of its own, and after it cards that the taker has had."""
    if view.dealing:
        made_up = [tuple(rng.sample(hands[seat], 3)) if view.exchanged[seat] else () for seat in SEATS]
        return tuple(view.given if seat == view.seat else made_up[seat] for seat in SEATS)
    if not all(view.exchanged):
        return ((),) * 4
    plays = view.plays
    passing: dict[tuple[int, int], str] = {}
    for taker in SEATS:
        had = hands[taker] + tuple(card for played in plays if played.seat == taker for card in played.combo.cards)
        cards = view.received if taker == view.seat else rng.sample(without(had, view.given), 3)
        passing |= {(giver, taker): card for giver, card in zip(others_of(taker), cards, strict=True)}
    return tuple(
        view.given if giver == view.seat else tuple(passing[giver, taker] for taker in others_of(giver))
        for giver in SEATS
    )
