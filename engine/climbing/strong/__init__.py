"""The strong player of the pass loop: a trained evaluation, corrected by playing out deals that fit its view."""

from random import Random

from engine.climbing.moves import Move, Pass
from engine.climbing.plays import offered_plays
from engine.climbing.sampling import unseen_cards
from engine.climbing.strong.evaluation import Evaluation, shortlist
from engine.climbing.strong.hands import Group, Hand
from engine.climbing.strong.model import Model
from engine.game import Budget
from engine.search.refine import refine
from engine.search.terms import rating

_CANDIDATES = 8
_NOISE = 0.7
_ERROR = 0.07
_ENDGAME_ERROR = 0.9  # Shared among the cards in the hand: the fewer they are, the more the playouts are believed.


def search(model: Model, rng: Random, more: Budget) -> Move:
    """The move of a seat that is on turn."""
    view, sorter, table = model.view, model.sorter, model.table
    offers = {sorter.group(combo): combo.move for combo in offered_plays(view)}
    if finishes := [move for group, move in offers.items() if group.size == len(view.hand)]:
        return finishes[-1]
    if not offers:
        return Pass()
    hand = sorter.hand(view.hand)
    evaluation = Evaluation(table, hand, view.counts, map(sorter.height, unseen_cards(view)))
    moves = [*shortlist(table, hand, offers, _CANDIDATES), *([None] if view.trick else [])]
    opinions = {move: rating(evaluation.terms(move), model.parts, model.traits) for move in moves}

    def draw() -> list[Hand]:
        return [hand if seat == view.me else sorter.hand(cards) for seat, cards in enumerate(model.deal(rng))]

    def worth(hands: list[Hand], move: Group | None) -> float:
        playout = table.dealt(hands)
        playout.play(move)
        return model.worth(playout.finish(), view.me)

    best = refine(opinions, draw, worth, more, error=_ERROR + _ENDGAME_ERROR / len(view.hand), noise=_NOISE)
    return offers[best] if best else Pass()
