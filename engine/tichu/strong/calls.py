"""When the strong player calls: for the match once anything has been scored, and until then for points."""

from math import exp

from engine.tichu.computer.calling import power
from engine.tichu.strong import prospects
from engine.tichu.view import Call, TichuView, partner_of

GRAND_POWER = 3.15  # At which a Grand Tichu breaks even in points.
# The log odds of going out first with that power, what each further Ace adds, and what the other cards may change.
EVEN_ODDS, ODDS_AN_ACE, LUCK = 0.43, 0.6, (-1.5, 0, 1.5)
LEFT_TO_PARTNER = 0.3  # However badly a Tichu is needed, a hand that is far worse than even leaves it to the partner.


def plays_for_match(view: TichuView) -> bool:
    return any(view.totals)


def grand_pays_in_points(view: TichuView) -> bool:
    return power(view.hand) >= GRAND_POWER + any(view.calls)


def wants_grand(view: TichuView) -> bool:
    if view.calls[partner_of(view.me)]:
        return False
    if not plays_for_match(view):
        return grand_pays_in_points(view)
    grand, tichu = prospects.swing(view, Call.GRAND), prospects.swing(view, Call.TICHU)
    if not any(grand):
        return prospects.lead(view) < 0 and grand_pays_in_points(view)
    odds = EVEN_ODDS + ODDS_AN_ACE * (power(view.hand) - GRAND_POWER - any(view.calls))
    chances = [1 / (1 + exp(-odds - luck)) for luck in LUCK]
    # Whoever declines can still call Tichu, once they know how the other cards fell.
    return sum(map(grand.worth, chances)) > sum(max(0, tichu.worth(chance)) for chance in chances)


def caution(view: TichuView) -> float:
    """The chance of going out first that a Tichu needs, as a multiple of what it needs to pay in points."""
    if not plays_for_match(view):
        return 1
    gain, loss = prospects.swing(view, Call.TICHU)
    if not gain:
        return float("inf") if loss or prospects.lead(view) > 0 else 1
    return max(2 * loss / (gain + loss), LEFT_TO_PARTNER * prospects.may_yet_call(view, partner_of(view.me)))
