"""Bombs out of turn, and the standing orders that save waiting for a turn."""

from engine.queued_passes import ABOUT_TO_GO_OUT, PassPlan
from engine.tichu import legality
from engine.tichu.combos import Combo, Kind
from engine.tichu.orders import Plan, StandingOrder, may_queue_going_out
from engine.tichu.plays import beating_bombs
from engine.tichu.view import Phase, TichuView
from render.drafts import draft
from render.language import Words
from render.panels import back_button, cancel_order_button, listing, pass_order_button
from render.screen import Button, Controls, Explain, Queue, Style
from render.tichu.controls.buttons import button, play_button, top_anchor, trick_anchor
from render.tichu.drafts import Step
from render.tichu.naming import cards_text, combo_label


def playable_bombs(view: TichuView) -> list[Combo]:
    return [combo for combo in legality.offered_plays(view) if combo.kind is Kind.BOMB]


def why_no_bomb(view: TichuView) -> str:
    if not beating_bombs(view.hand, None):
        return "tichu.refusal.no_bomb"
    return "tichu.refusal.bomb_not_now" if beating_bombs(view.hand, view.top) else "tichu.refusal.needs_higher_bomb"


def bomb_buttons(view: TichuView, words: Words) -> list[Button]:
    """The Bomb button, which is there or not on public facts alone."""
    may_bomb = legality.on_turn(view) or legality.may_cut_in(view)
    if not may_bomb or len(view.hand) < legality.cards_to_bomb(view):
        return []
    if playable_bombs(view) or _queued_bomb_buttons(view, words):
        return [button("bomb", words, draft(Step.BOMBS, 0), Style.RISKY, top_anchor(view))]
    return [
        Button(
            "no_bomb",
            words("tichu.button.bomb"),
            Explain(words(why_no_bomb(view))),
            Style.RISKY,
            anchor=top_anchor(view),
        )
    ]


def bomb_list(view: TichuView, words: Words, page: int) -> Controls | None:
    later = _queued_bomb_buttons(view, words)
    entries = [play_button(view, bomb, words) for bomb in playable_bombs(view)] + later
    if not entries:
        return None
    prompt = words("tichu.prompt.bombs_or_later" if later else "tichu.prompt.bombs")
    return Controls(prompt, (*listing(entries, words, page, Step.BOMBS), (back_button(words),)))


def _queued_bomb_buttons(view: TichuView, words: Words) -> list[Button]:
    if not view.rules.has_closing_phase or view.phase is not Phase.PLAY:
        return []
    return [
        Button(
            f"queue {' '.join(bomb.cards)}",
            words("tichu.button.bomb_later", bomb=combo_label(bomb, words)),
            Queue(str(StandingOrder.given(view, Plan.BOMB, bomb.cards))),
            anchor=trick_anchor(view),
        )
        for bomb in beating_bombs(view.hand, view.top)
    ]


def order_button(view: TichuView, words: Words, plan: PassPlan) -> Button:
    return pass_order_button(plan, StandingOrder.given(view, plan), words, trick_anchor(view))


def going_out_buttons(view: TichuView, words: Words, order: StandingOrder | None) -> list[Button]:
    if order is not None or not may_queue_going_out(view):
        return []
    return [button("go_out", words, Queue(str(StandingOrder.given(view, Plan.GO_OUT))), Style.MAIN, trick_anchor(view))]


def cancel_button(view: TichuView, words: Words) -> Button:
    return cancel_order_button(words, trick_anchor(view))


def order_list(view: TichuView, words: Words) -> Controls:
    passes = [order_button(view, words, plan) for plan in PassPlan]
    rows = listing(passes + _queued_bomb_buttons(view, words), words, 0, Step.ORDERS)
    return Controls(words("tichu.prompt.orders", count=ABOUT_TO_GO_OUT), (*rows, (back_button(words),)))


def order_line(order: StandingOrder, words: Words) -> str:
    return words(f"tichu.order.{order.plan}", cards=cards_text(order.cards, words))
