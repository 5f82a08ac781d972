"""A quick computer player. It keeps the hand in as few and as strong combinations as it can."""

from functools import lru_cache

from engine.climbing.cards import Cards
from engine.climbing.combos import Kind
from engine.climbing.moves import Move, Take
from engine.climbing.plays import offered_plays
from engine.krass.moves import Put
from engine.krass.rules import KrassKind, inserted, left_after, readings_of
from engine.krass.view import KrassView

# What a combination in the hand costs, in turns. A strong one is sure to find its turn, and saves a reserve card.
COST: dict[str, float] = {
    Kind.SINGLE: 1.2,
    KrassKind.RUN2: 0.85,
    Kind.PAIR: 0.6,
    KrassKind.RUN3: 0.35,
    Kind.TRIPLE: 0.2,
    KrassKind.DRAW: 0.2,
    KrassKind.STOP: -0.1,
}
HIGH_NUMBER = 0.02
RESERVE = 0.5


def choose(view: KrassView) -> Move:
    hand = view.hand
    costs: dict[Move, float] = {}
    for combo in reversed(offered_plays(view)):
        rest = left_after(hand, combo)
        costs[combo.move] = burden(rest) if rest else -10
    for move in view.choices:
        if isinstance(move, Put | Take) and move.at is not None:
            card = move.card if isinstance(move, Take) else str(view.drawn)
            costs[move] = burden(inserted(hand, card, move.at)) + RESERVE
    return min(costs, key=costs.__getitem__)


def burden(hand: Cards) -> float:
    """The cost of the cheapest way to cut a hand into combinations."""
    least = [0.0]
    for end in range(1, len(hand) + 1):
        least.append(min([least[start] + _cost(hand[start:end]) for start in range(max(0, end - 3), end)]))
    return least[-1]


@lru_cache(maxsize=4096)
def _cost(cards: Cards) -> float:
    return min((COST[combo.kind] - HIGH_NUMBER * combo.rank for combo in readings_of(cards)), default=float("inf"))
