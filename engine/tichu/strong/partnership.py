"""What a partner may count on, whatever the search thinks."""

from engine.tichu import legality
from engine.tichu.cards import DOG, DRAGON, PHOENIX, RANK, Cards
from engine.tichu.combos import Combo
from engine.tichu.computer.odds import Odds
from engine.tichu.partition import outside_bombs
from engine.tichu.view import TichuView, opponents_of, partner_of

WINNING = 0.6  # A partner's play is winning if it is this likely to hold.
RUNNING_OUT = 0.5


def supporting(view: TichuView) -> bool:
    """Our partner's call is still open, and we have none."""
    return bool(view.calls[partner_of(view.me)]) and not view.calls[view.me] and not view.out


def gifts_allowed(view: TichuView, hand: Cards, *, for_partner: bool) -> Cards:
    """Bombs stay whole, and a caller gets our best card."""
    cards = outside_bombs(hand)
    if for_partner and supporting(view):
        return tuple(card for card in cards if card in (PHOENIX, DRAGON)) or (max(cards, key=RANK.__getitem__),)
    return cards


def moves_allowed(view: TichuView) -> list[Combo | None]:
    """The plays, and None for the pass, that do not let our partner down. Never empty."""
    plays = legality.safe_plays(view)
    moves: list[Combo | None] = [*plays, None] if view.trick and not legality.wish_binds(view) else [*plays]
    if supporting(view):
        dogs: list[Combo | None] = [combo for combo in plays if combo.cards == (DOG,)]
        moves = dogs or [move for move in moves if move is None or move.cards != view.hand] or moves
    if None in moves and view.trick[-1].seat == partner_of(view.me):
        odds = Odds(view)
        return [move for move in moves if move is None or _may_overtake(view, odds, move)]
    return moves


def _may_overtake(view: TichuView, odds: Odds, combo: Combo) -> bool:
    top = view.trick[-1].combo
    holds = odds.holds(top)
    could_go_out_on_it = any(view.counts[seat] == len(top.cards) for seat in opponents_of(view.me))
    if holds < WINNING and (could_go_out_on_it or not supporting(view) or combo.rank <= 10):
        return True
    if supporting(view):
        return False
    our_race = (view.calls[view.me] and not view.out) or not view.counts[partner_of(view.me)]
    return bool(our_race) or odds.runs_out_with(view.hand, combo) >= RUNNING_OUT
