"""Chooses the panel for a seat's view and draft."""

from dataclasses import replace

from engine.tichu import legality
from engine.tichu.orders import StandingOrder
from engine.tichu.view import Phase, TichuView
from render.drafts import leading_back, read_draft
from render.presenter import Scene
from render.screen import Controls, rows_of
from render.tichu.controls import dealing, playing, questions, queueing
from render.tichu.controls.buttons import tichu_buttons
from render.tichu.drafts import Step


def controls(view: TichuView, scene: Scene, draft: str, order: str) -> Controls:
    words = scene.words
    step, arguments = read_draft(draft)
    if (step, arguments) == (Step.TICHU, [str(view.round)]) and legality.may_call_tichu(view):
        return dealing.tichu_confirmation(view, scene)
    if not view.answered[view.me]:
        return dealing.grand_confirmation(view, scene) if step == Step.GRAND else dealing.grand_question(view, words)
    if legality.may_exchange(view):
        return dealing.exchange(view, scene, arguments if step == Step.GIVE else [])
    if view.phase is Phase.GIFT and view.turn == view.seat:
        return questions.gift_question(view, scene)
    if view.phase not in (Phase.PLAY, Phase.CLOSING) or not view.hand:
        return Controls(words(f"tichu.prompt.idle.{_idle_reason(view)}"), rows_of(tichu_buttons(view, words)))

    standing = StandingOrder.standing(view, order)
    page = int(arguments[-1]) if arguments and arguments[-1].isdecimal() and step in (Step.LIST, Step.BOMBS) else 0
    plain_panel = playing.turn if legality.on_turn(view) else playing.waiting
    drafted = _drafted_panel(view, scene, step, arguments, page)
    panel = leading_back(drafted, draft) if drafted else plain_panel(view, words, standing, page)
    return replace(panel, prompt=f"{panel.prompt}\n{queueing.order_line(standing, words)}") if standing else panel


def _idle_reason(view: TichuView) -> str:
    if view.phase is Phase.OVER:
        return "match_over" if view.match_over else "over"
    return view.phase if view.hand else "out"


def _drafted_panel(view: TichuView, scene: Scene, step: str, arguments: list[str], page: int) -> Controls | None:
    match step:
        case Step.PICK if legality.on_turn(view):
            return playing.picking(view, scene.words, arguments)
        case Step.LIST if legality.on_turn(view) and arguments:
            return playing.one_kind(view, scene.words, arguments[0], page)
        case Step.PHOENIX:
            return questions.phoenix_question(view, scene, arguments)
        case Step.KINGS:
            return questions.kings_question(view, scene, arguments)
        case Step.WISH:
            return questions.wish_question(view, scene, arguments)
        case Step.SURE:
            return questions.bomb_confirmation(view, scene, arguments)
        case Step.BOMBS:
            return queueing.bomb_list(view, scene.words, page)
        case Step.ORDERS if not legality.on_turn(view):
            return queueing.order_list(view, scene.words)
    return None
