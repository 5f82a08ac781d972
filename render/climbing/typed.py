"""Turns a typed command into a move, a question or a standing order."""

from engine.climbing import orders, plays, typed
from engine.climbing.moves import Move, Play, Take
from engine.climbing.notation import read_move
from engine.climbing.orders import StandingOrder
from engine.climbing.refusals import NO_PASS, Reason
from engine.climbing.view import AnyView, Phase
from engine.queued_passes import PassPlan
from engine.refusal import IllegalMove, Refusal
from render.climbing.drafts import Step
from render.drafts import draft
from render.screen import Effect, Queue, Submit


def interpret(view: AnyView, text: str) -> Effect:
    match text[: typed.LONGEST_TEXT].lower().split():
        case "pass", "cancel":
            return Queue()
        case "pass", plan if plan in tuple(PassPlan):
            return _queue(view, PassPlan(plan))
    if _is_exact_play(view, text):
        return Submit(text)
    first, *others = typed.read_moves(view, text)
    if all(_effect_of(view, move) == _effect_of(view, first) for move in others):
        return Submit(str(first))
    return draft(Step.PLACE, first.card) if isinstance(first, Take) else draft(Step.WHICH, *text.split(), 0)


def _queue(view: AnyView, plan: PassPlan) -> Queue:
    if not view.rules.has_pass:
        raise view.rules.refusal(NO_PASS)
    if not orders.may_queue(view):
        playing = view.phase in (Phase.PLAY, Phase.OVER)
        raise plays.why_not_asked(view, view.me) if playing else IllegalMove(Reason.NOT_NOW)
    if view.on_turn and not view.trick:
        raise IllegalMove(Reason.MUST_LEAD)
    return Queue(str(StandingOrder.given(view, plan)))


def _is_exact_play(view: AnyView, text: str) -> bool:
    """The notation itself leaves no question open."""
    try:
        move = read_move(type(view.rules), text)
        return isinstance(move, Play) and str(move) == text and bool(plays.checked_play(view, move))
    except Refusal:
        return False


def _effect_of(view: AnyView, move: Move) -> object:
    """The same for plays that differ only in which wild card stands where. Nobody is asked about that."""
    if not isinstance(move, Play):
        return move
    combo = plays.checked_play(view, move)
    return combo.form, combo.power, sorted(combo.cards), move.at
