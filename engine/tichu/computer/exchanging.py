"""Which three cards to give away."""

from itertools import combinations

from engine.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX, RANK, Card, Cards, without
from engine.tichu.computer.calling import power
from engine.tichu.partition import outside_bombs, partition
from engine.tichu.view import TichuView, opponents_of, partner_of

CANDIDATES = 6
STRONG_POWER = 3.0
GIFT_COST = 0.06  # For each rank of a card that an opponent gets.


def gifts(view: TichuView) -> Cards:
    """Opponents get the low cards that we miss least. Our partner gets our best, unless we are the strong one."""
    hand, partner_called = view.hand, bool(view.calls[partner_of(view.me)])
    we_go_first = bool(view.calls[view.me]) or (power(hand) >= STRONG_POWER and not partner_called)
    for_partner = _spare_card(hand) if we_go_first else _best_card(hand, for_a_caller=partner_called)
    rest = without(hand, (for_partner,))

    # The Dog is how we hand a calling partner the lead, and a millstone to a calling opponent.
    kept = (MAHJONG, DOG) if partner_called else (MAHJONG,)
    low, high = min(combinations(without(rest, kept)[:CANDIDATES], 2), key=lambda pair: _loss(rest, pair))
    _, previous = opponents_of(view.me)
    return (high, for_partner, low) if view.calls[previous] else (low, for_partner, high)


def _loss(hand: Cards, given: Cards) -> float:
    return partition(without(hand, given)).burden + GIFT_COST * sum(RANK[card] for card in given)


def _spare_card(hand: Cards) -> Card:
    if DOG in hand:
        return DOG
    # A partner is better off with a higher card, so of equal burdens the highest goes.
    cards = without(hand, (MAHJONG, PHOENIX, DRAGON))[:8]
    return min(cards, key=lambda card: partition(without(hand, (card,))).burden - GIFT_COST * RANK[card])


def _best_card(hand: Cards, *, for_a_caller: bool) -> Card:
    cards = outside_bombs(hand)
    return PHOENIX if PHOENIX in cards and for_a_caller else cards[-1]
