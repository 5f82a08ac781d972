"""The computer player: rules of thumb over its own seat's view, with no search."""

from engine.tichu import legality
from engine.tichu.computer import calling, exchanging, tricks
from engine.tichu.moves import Exchange, Gift, Grand, Move, Play, Tichu
from engine.tichu.view import Phase, TichuView, opponents_of


def choose(view: TichuView) -> Move | None:
    if view.seat not in view.waiting_on:
        return tricks.cut_in(view)
    if not view.answered[view.me]:
        return Grand(calling.wants_grand(view))
    if view.dealing:
        return Exchange(exchanging.gifts(view))
    if view.phase is Phase.GIFT:
        return Gift(_likelier_last(view))
    move = tricks.on_turn(view)
    # A call is put off until the first card, by when the most is known.
    if isinstance(move, Play) and legality.may_call_tichu(view) and calling.wants_tichu(view):
        return Tichu()
    return move


def _likelier_last(view: TichuView) -> int:
    """The opponent whose tricks are likelier to be lost to the first player out."""
    return max(opponents_of(view.me), key=lambda seat: (view.counts[seat] > 0, not view.calls[seat], view.counts[seat]))
