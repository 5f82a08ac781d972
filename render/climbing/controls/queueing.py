"""The standing orders that save waiting for a turn."""

from engine.climbing.orders import ABOUT_TO_GO_OUT, Plan, StandingOrder
from engine.climbing.view import AnyView
from render.climbing.drafts import Step, draft
from render.climbing.wording import Wording
from render.panels import back_button, cancel_order_button, common_button, pass_order_button
from render.screen import Button, Controls


def _trick_anchor(view: AnyView) -> str:
    return f"d{view.deal}t{len(view.tricks)}"


def _order_button(view: AnyView, say: Wording, plan: Plan) -> Button:
    return pass_order_button(plan, StandingOrder.given(view, plan), say.words, _trick_anchor(view))


def toggle(view: AnyView, say: Wording, order: StandingOrder | None) -> Button:
    """Pass trick, or in its place the way to cancel an order."""
    if order is None:
        return _order_button(view, say, Plan.PASS_TRICK)
    return cancel_order_button(say.words, _trick_anchor(view))


def waiting(view: AnyView, say: Wording, order: StandingOrder | None) -> Controls:
    more = common_button("orders", say.words, draft(Step.ORDERS), anchor=_trick_anchor(view))
    return Controls(say("prompt.wait"), ((toggle(view, say, order), more),))


def order_list(view: AnyView, say: Wording) -> Controls:
    passes = tuple(_order_button(view, say, plan) for plan in (Plan.PASS_ONCE, Plan.PASS_UNLESS, Plan.PASS_TRICK))
    return Controls(say("prompt.orders", count=ABOUT_TO_GO_OUT), (passes, (back_button(say.words),)))
