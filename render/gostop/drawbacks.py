"""What was plainly wrong with a move, for a review."""

from engine.gostop.cards import Kind, junk_value, kind, month
from engine.gostop.moves import Move, Verb
from engine.gostop.timeout import capture_of
from engine.gostop.view import View
from render.gostop.naming import card_name
from render.language import Words


def drawback(view: View, made: Move, better: Move, words: Words) -> str:
    if made.verb is not Verb.PLAY or made.bomb or made.shake:
        return ""
    card = made.cards[0]
    if (better.shake or better.bomb) and month(better.cards[0]) == month(card):
        return words("gostop.review.no_double")
    if capture_of(view.board, made):
        return ""
    if kind(card) is not Kind.JUNK or junk_value(card) > 1:
        return words("gostop.review.gives_away", card=card_name(card, words))
    return words("gostop.review.no_capture") if better.cards and capture_of(view.board, better) else ""
