"""When to bet on going out first."""

from engine.tichu.cards import ACE, DOG, DRAGON, KING, PHOENIX, RANK, Cards
from engine.tichu.partition import partition
from engine.tichu.plays import bombs
from engine.tichu.view import TichuView, opponents_of, partner_of

GRAND_POWER = 3.55
TICHU_LOG_ODDS = 0.3


def power(hand: Cards) -> float:
    """A hand's trick winners, in Aces."""
    by_rank = sum({ACE: 1, KING: 0.3}.get(RANK[card], 0) for card in hand)
    return by_rank + 1.6 * ((DRAGON in hand) + (PHOENIX in hand)) + 2 * bool(bombs(hand))


def wants_grand(view: TichuView) -> bool:
    if view.calls[partner_of(view.me)]:
        return False
    return power(view.hand) - 0.3 * (DOG in view.hand) >= GRAND_POWER + any(view.calls)


def wants_tichu(view: TichuView) -> bool:
    if view.calls[partner_of(view.me)]:
        return False
    plan, head_start = partition(view.hand), len(view.hand) - min(view.counts)
    rivals = sum(view.calls[seat] is not None for seat in opponents_of(view.me))
    # The log odds of going out first, fitted to self-play.
    of_the_hand = 0.55 + 0.29 * power(view.hand) - 0.71 * plan.burden - 0.14 * len(plan.combos)
    return of_the_hand - 0.03 * head_start - rivals > TICHU_LOG_ODDS
