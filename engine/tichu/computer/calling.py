"""When to bet on going out first."""

from engine.tichu.cards import ACE, DOG, DRAGON, KING, PHOENIX, RANK, Cards, without
from engine.tichu.moves import Play
from engine.tichu.partition import partition
from engine.tichu.plays import bombs
from engine.tichu.view import TichuView, opponents_of, partner_of

GRAND_POWER = 5.0
TICHU_BURDEN = 0.0


def power(hand: Cards) -> float:
    """A hand's trick winners, in Aces."""
    by_rank = sum({ACE: 1, KING: 0.3}.get(RANK[card], 0) for card in hand)
    return by_rank + 1.6 * ((DRAGON in hand) + (PHOENIX in hand)) + 2 * bool(bombs(hand))


def wants_grand(view: TichuView) -> bool:
    if view.calls[partner_of(view.me)]:
        return False
    return power(view.hand) - 0.3 * (DOG in view.hand) >= GRAND_POWER + any(view.calls)


def wants_tichu(view: TichuView, first_play: Play) -> bool:
    partner = partner_of(view.me)
    if view.calls[partner]:
        return False
    rest = without(view.hand, first_play.cards)
    head_start = len(view.hand) - min(view.counts[seat] for seat in (*opponents_of(view.me), partner))
    rivalry = sum(view.calls[seat] is not None for seat in opponents_of(view.me))
    return partition(view.hand).burden + 0.1 * head_start + rivalry < TICHU_BURDEN or not rest
