"""The plainest true thing that speaks for a pass or a play."""

from engine.climbing import plays
from engine.climbing.combos import Combo
from engine.climbing.grouping import natural_combinations
from engine.climbing.moves import Move, Pass, Play
from engine.climbing.view import AnyView
from engine.queued_passes import ABOUT_TO_GO_OUT

MANY_CARDS = 4


def reason(view: AnyView, move: Move) -> str | None:
    """Its name under `hint.why`, or None where only a general one can be given."""
    if isinstance(move, Play):
        return _play_reason(view, plays.checked_play(view, move))
    if not isinstance(move, Pass) or (best := view.best) is None or not (offered := plays.offered_plays(view)):
        return None
    if view.allied(best.seat, view.me):
        return "partner_winning"
    planned = _planned(view)
    return "keep_strength" if any(_ranks(view, combo) in planned for combo in offered) else "keep_shape"


def _ranks(view: AnyView, combo: Combo) -> list[int]:
    return sorted(view.rules.deck.rank[card] for card in combo.cards)


def _planned(view: AnyView) -> list[list[int]]:
    return [_ranks(view, combo) for combo in natural_combinations(view)]


def _play_reason(view: AnyView, combo: Combo) -> str | None:
    rivals = [seat for seat, count in enumerate(view.counts) if count and not view.allied(seat, view.me)]
    owner, planned = view.best.seat if view.best else None, _planned(view)
    lets_pass = view.rules.has_pass
    reasons = {
        "goes_out": combo.size == len(view.hand),
        "blocks": lets_pass and owner is not None and owner in rivals and view.counts[owner] <= ABOUT_TO_GO_OUT,
        "many_cards": combo.size >= MANY_CARDS,
        "low_lead": lets_pass and owner is None and _ranks(view, combo) == planned[0] and len(planned) > 2,
        "sheds": _ranks(view, combo) in planned,
    }
    return next((name for name, applies in reasons.items() if applies), None)
