"""What was plainly wrong with a move, for a review."""

from engine.tichu import legality
from engine.tichu.cards import ACE, DRAGON, PHOENIX, RANK, without
from engine.tichu.combos import Kind
from engine.tichu.moves import Exchange, Move, Play
from engine.tichu.partition import partition
from engine.tichu.plays import bombs
from engine.tichu.view import TichuView, partner_of
from render.language import Words


def _faults(view: TichuView, move: Move | None) -> dict[str, int]:
    """The higher, the worse."""
    left = without(view.hand, move.cards) if isinstance(move, Play | Exchange) else view.hand
    playing, to_opponents = isinstance(move, Play), move.cards[::2] if isinstance(move, Exchange) else ()
    bombing = isinstance(move, Play) and legality.checked_play(view, move).kind is Kind.BOMB
    return {
        "breaks_bomb": not (bombing or bombs(left)),
        "arms_opponent": sum(card in (DRAGON, PHOENIX) or RANK[card] == ACE for card in to_opponents),
        "overtakes": playing and bool(view.trick) and view.trick[-1].seat == partner_of(view.me),
        "breaks_shape": len(partition(left).combos),
    }


def drawback(view: TichuView, made: Move, better: Move | None, words: Words) -> str:
    if not isinstance(made, Play | Exchange):
        return ""
    own, other = _faults(view, made), _faults(view, better)
    return next((words(f"tichu.review.{name}") for name in own if own[name] > other[name]), "")
