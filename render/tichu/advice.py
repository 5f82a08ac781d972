"""A hint in words: the move, and the plainest true thing that speaks for it."""

from engine.tichu import legality
from engine.tichu.cards import DOG, MAHJONG, points, rank_label, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.computer.odds import Odds
from engine.tichu.moves import Exchange, Gift, Grand, Move, Play, Tichu
from engine.tichu.partition import partition
from engine.tichu.strong import calls, prospects
from engine.tichu.view import Call, TichuView, opponents_of, others_of, partner_of
from render.advice import Advice
from render.presenter import Scene
from render.tichu.naming import card_text, cards_text

LIKELY = 0.7
RICH_TRICK = 15
FEW_CARDS = 2
LOW_RANK = 10
BOLD, WARY = 0.8, 1.3  # Beyond these, `calls.caution` is worth a mention.


def advice(view: TichuView, move: Move | None, scene: Scene) -> Advice:
    """None is a review's answer to a Tichu that should not have been called."""
    if move is None:
        why = "partner_calls" if view.calls[partner_of(view.me)] else "no_tichu"
        return Advice(scene.words("tichu.advice.no_tichu"), scene.words(f"tichu.why.{why}"))
    name = _match_reason(view, move) or _reason(view, move)
    key = f"hint.why.{name}" if f"hint.why.{name}" in scene.words else f"tichu.why.{name}"
    return Advice(_name(view, move, scene), scene.words(key, points=points(view.trick_cards)))


def _name(view: TichuView, move: Move, scene: Scene) -> str:
    words = scene.words
    match move:
        case Play():
            cards = cards_text(legality.checked_play(view, move).laid_out, words)
            if move.wish:
                return words("tichu.advice.wish", cards=cards, rank=rank_label(move.wish))
            return words("tichu.advice.play", cards=cards)
        case Exchange(given):
            gifts = zip(given, others_of(view.me), strict=True)
            return ", ".join(f"{card_text(card, words)} → {scene.name(seat)}" for card, seat in gifts)
        case Gift(to):
            return words("tichu.advice.gift", name=scene.name(to))
        case Grand(called):
            return words("tichu.advice.grand" if called else "tichu.advice.no_grand")
    return words("tichu.advice.tichu" if isinstance(move, Tichu) else "panel.pass")


def _is_calling(view: TichuView, seat: int) -> bool:
    return view.calls[seat] is not None and not view.out


def _match_reason(view: TichuView, move: Move) -> str | None:
    """Where the totals, and not the cards, decide for or against a call."""
    if view.calls[partner_of(view.me)] or not calls.plays_for_match(view):
        return None
    match move:
        case Grand(True) if prospects.can_win(view, Call.GRAND) and not prospects.can_win(view, Call.TICHU):
            return "only_grand"
        case Grand(called) if called != calls.grand_pays_in_points(view):
            return "match_needs_call" if called else _against(view, Call.GRAND)
        case Tichu() if not prospects.can_win(view, None) and prospects.can_win(view, Call.TICHU):
            return "only_tichu"
        case Tichu() if calls.caution(view) < BOLD:
            return "match_needs_call"
        case Play() if legality.may_call_tichu(view) and calls.caution(view) > WARY:
            return _against(view, Call.TICHU)
    return None


def _against(view: TichuView, call: Call) -> str:
    return "call_too_risky" if prospects.swing(view, call).gain else "call_gains_nothing"


def _reason(view: TichuView, move: Move) -> str:
    partner_calls = _is_calling(view, partner_of(view.me))
    match move:
        case Play():
            return _play_reason(view, legality.checked_play(view, move))
        case Grand(called):
            return "grand" if called else "partner_calls" if partner_calls else "no_grand"
        case Tichu():
            return "tichu"
        case Exchange():
            return "best_to_caller" if partner_calls and not view.calls[view.me] else "exchange"
        case Gift():
            return "gift"
    if not legality.offered_plays(view):
        return "nothing_to_play"
    if view.trick[-1].seat == partner_of(view.me):
        return "partner_winning"
    if partner_calls:
        return "partner_calls"
    planned = {combo.cards for combo in partition(view.hand).combos}
    splits = all(
        len(partition(without(view.hand, combo.cards)).combos) >= len(planned) for combo in legality.offered_plays(view)
    )
    return "keep_shape" if splits else "keep_strength"


def _play_reason(view: TichuView, combo: Combo) -> str:
    odds, rivals = Odds(view), [seat for seat in opponents_of(view.me) if view.counts[seat]]
    owner = view.trick[-1].seat if view.trick else None
    holds, sheds = (
        odds.holds(combo) >= LIKELY,
        len(partition(without(view.hand, combo.cards)).combos) < len(partition(view.hand).combos),
    )
    reasons = {
        "goes_out": combo.cards == view.hand,
        "wish": legality.wish_binds(view) and legality.fulfils_wish(view, combo),
        "dog": combo.cards == (DOG,) and view.counts[partner_of(view.me)] > 0,
        "dog_alone": combo.cards == (DOG,),
        "runs_out": odds.runs_out_with(view.hand, combo) >= LIKELY,
        "fights_call": owner in rivals and _is_calling(view, owner),
        "blocks": owner in rivals and view.counts[owner] <= FEW_CARDS,
        "points": owner in rivals and holds and combo.rank < 15 and points(view.trick_cards) >= RICH_TRICK,
        "bomb": combo.kind is Kind.BOMB and owner is not None,
        "wins_lead": owner is not None and holds,
        "too_long": owner is None and all(view.counts[seat] < len(combo.cards) for seat in rivals),
        "mahjong": combo.cards == (MAHJONG,),
        "many_cards": len(combo.cards) >= 4,
        "low_lead": owner is None and combo.rank <= LOW_RANK,
        "keeps_lead": owner is None and holds,
        "sheds": sheds,
    }
    return next((name for name, applies in reasons.items() if applies), "pressure")
