"""Makes up hidden cards that fit a view."""

from collections import Counter
from itertools import chain
from random import Random

from engine.climbing.cards import Card, Cards, without
from engine.climbing.view import AnyView


def unseen_cards(view: AnyView) -> list[Card]:
    """The cards in other hands or face down."""
    unseen = Counter(view.rules.pack)
    unseen.subtract(chain(view.hand, view.known_stock, view.played_cards, view.face_up))
    return list(unseen.elements())


def known_cards(view: AnyView) -> list[Cards]:
    """For each seat, the cards that this view knows it to hold."""
    received: list[Cards] = [()] * view.players
    for transfer in view.transfers:
        if transfer.giver is not None:
            received[transfer.giver] = without(received[transfer.giver], transfer.cards)
        if transfer.taker is not None:
            received[transfer.taker] += transfer.cards
    for played in view.plays:
        if received[played.seat]:
            received[played.seat] = without(received[played.seat], played.combo.cards)
    return [view.hand if seat == view.seat else view.shown[seat] + cards for seat, cards in enumerate(received)]


def redeal(view: AnyView, rng: Random) -> tuple[tuple[Cards, ...], Cards]:
    """Hands and a stock. Nobody gets a card above the highest they gave away, or one known to be undealt."""
    rules, known = view.rules, known_cards(view)
    others = [seat for seat in range(view.players) if seat != view.seat]
    pool = list(without(unseen_cards(view), chain(*(known[seat] for seat in others))))
    rng.shuffle(pool)
    height = rules.card_height
    undealt = view.undealt
    ceilings = {moved.giver: min(map(height, moved.cards)) for moved in view.transfers if moved.highest}
    hands = list(known)
    for seat in sorted(others, key=lambda seat: (seat not in ceilings, ceilings.get(seat, 0))):
        possible = [card for card in pool if card not in undealt] if undealt else pool
        if seat in ceilings:
            possible = [card for card in possible if height(card) <= ceilings[seat]]
        drawn = possible[: view.counts[seat] - len(known[seat])]
        pool, hand = list(without(pool, drawn)), [*known[seat], *drawn]
        # What a picky seat left behind is no longer in a fair order, and known cards may lie anywhere in a hand.
        if seat in ceilings:
            rng.shuffle(pool)
        if rules.keeps_order:
            rng.shuffle(hand)
        hands[seat] = rules.arrange(hand)
    return tuple(hands), (*view.known_stock, *pool)
