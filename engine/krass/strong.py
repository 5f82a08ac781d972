"""Krass Kariert's strong player: a trained evaluation, corrected by playing out deals that fit its view."""

from random import Random

from engine.climbing.cards import Cards
from engine.climbing.moves import Move, Take
from engine.climbing.plays import offered_plays
from engine.climbing.sampling import redeal
from engine.game import Budget
from engine.krass.evaluation import terms
from engine.krass.playout import Playout, Turn, with_card
from engine.krass.rules import inserted, left_after
from engine.krass.view import KrassView
from engine.krass.weights import PARTS, TRAITS
from engine.search.refine import refine
from engine.search.terms import rating

# In chances of losing the round.
_NOISE = 0.45
_ERROR = 0.03
_ENDGAME_ERROR = 0.3  # Shared among the cards in the hand.


def turns(view: KrassView) -> dict[Turn, Move]:
    hand, found = view.hand, dict[Turn, Move]()
    for combo in offered_plays(view):
        found[Turn(left_after(hand, combo), combo.kind, combo.power)] = combo.move
    for move in view.choices:
        if isinstance(move, Take) and move.at is not None:
            longer = inserted(hand, move.card, move.at)
            if longer == with_card(hand, move.card):
                found[Turn(longer, taken=move.card)] = move
    return found


def search(view: KrassView, rng: Random, more: Budget) -> Move:
    """The move of a seat that is on turn."""
    table, moves = Playout(view), turns(view)
    if finishes := [move for turn, move in moves.items() if not turn.hand]:
        return finishes[-1]

    def worth(world: tuple[tuple[Cards, ...], Cards], turn: Turn) -> float:
        playout = table.dealt(*world)
        playout.play(turn)
        return -playout.loses(view.me)

    opinions = {turn: rating(terms(table, view.hand, view.counts, turn), PARTS, TRAITS) for turn in moves}
    error = _ERROR + _ENDGAME_ERROR / len(view.hand)
    return moves[refine(opinions, lambda: redeal(view, rng), worth, more, error=error, noise=_NOISE)]
