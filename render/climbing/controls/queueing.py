"""The standing orders that save waiting for a turn."""

from engine.climbing.orders import StandingOrder
from engine.climbing.view import AnyView
from engine.queued_passes import ABOUT_TO_GO_OUT, PassPlan
from render.climbing.drafts import Step
from render.climbing.wording import AnyWording
from render.drafts import draft
from render.panels import back_button, cancel_order_button, common_button, pass_order_button
from render.screen import Button, Controls


def _trick_anchor(view: AnyView) -> str:
    return f"d{view.deal}t{len(view.tricks)}"


def _order_button(view: AnyView, say: AnyWording, plan: PassPlan) -> Button:
    return pass_order_button(plan, StandingOrder.given(view, plan), say.words, _trick_anchor(view))


def toggle(view: AnyView, say: AnyWording, order: StandingOrder | None) -> Button:
    """Pass trick, or in its place the way to cancel an order."""
    if order is None:
        return _order_button(view, say, PassPlan.TRICK)
    return cancel_order_button(say.words, _trick_anchor(view))


def waiting(view: AnyView, say: AnyWording, order: StandingOrder | None) -> Controls:
    more = common_button("orders", say.words, draft(Step.ORDERS), anchor=_trick_anchor(view))
    return Controls(say("prompt.wait"), ((toggle(view, say, order), more),))


def order_list(view: AnyView, say: AnyWording) -> Controls:
    passes = tuple(_order_button(view, say, plan) for plan in PassPlan)
    return Controls(say("prompt.orders", count=ABOUT_TO_GO_OUT), (passes, (back_button(say.words),)))
