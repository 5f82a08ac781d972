"""Reads the notation of records and buttons. What people type is read by `typed`."""

from engine.climbing.moves import LONGEST_NOTATION, Deal, Give, Move, Pass, Play, Take
from engine.climbing.refusals import Reason
from engine.climbing.rules import ClimbingRules
from engine.refusal import UnreadableMove

_PLAIN_MOVES = {str(move): move for move in (Pass(), Deal())}


def read_move(rules: type[ClimbingRules], notation: str) -> Move:
    """The strict inverse of `str(move)`."""
    if len(notation) > LONGEST_NOTATION:
        raise UnreadableMove(Reason.TOO_LONG, limit=LONGEST_NOTATION)
    if notation in _PLAIN_MOVES:
        return _PLAIN_MOVES[notation]
    text, marked, index = notation.partition(" @")
    if marked and not (index.isascii() and index.isdigit()):
        raise UnreadableMove(Reason.UNREADABLE)
    deck, at = rules.deck, int(index) if marked else None
    verb, *words = text.split(" ")
    if all(word in deck.rank for word in words):
        match verb, words, at:
            case "play", [_, *_], _:
                return Play(deck.sort(words) if at is None else tuple(words), at)
            case "give", [_, *_], None:
                return Give(deck.sort(words))
            case "take", [card], _:
                return Take(card, at)
    own = rules.own_move(verb, " ".join(words), at)
    if own is None or str(own) != notation:
        raise UnreadableMove(Reason.UNREADABLE)
    return own
