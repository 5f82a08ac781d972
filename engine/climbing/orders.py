"""Standing orders: passes that a seat queues for the trick on the table."""

from dataclasses import dataclass
from typing import Self

from engine.climbing.moves import Move, Pass
from engine.climbing.view import AnyView, Phase
from engine.game import Order
from engine.queued_passes import PassPlan, any_about_to_go_out


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """An order, with the moment at which it was given. Its `str` is what is stored."""

    plan: PassPlan
    deal: int
    trick: int
    moves_made: int

    @classmethod
    def given(cls, view: AnyView, plan: PassPlan) -> Self:
        return cls(plan, view.deal, len(view.tricks), view.moves_made[view.me])

    @classmethod
    def standing(cls, view: AnyView, text: str) -> Self | None:
        """The order that this text stores, if it still holds."""
        try:
            plan, deal, trick, moves_made = text.split()
            order = cls(PassPlan(plan), int(deal), int(trick), int(moves_made))
        except ValueError:
            return None
        if not may_queue(view) or (order.deal, order.trick) != (view.deal, len(view.tricks)):
            return None
        return None if order.plan is PassPlan.ONCE and order.moves_made != view.moves_made[view.me] else order

    def __str__(self) -> str:
        return f"{self.plan} {self.deal} {self.trick} {self.moves_made}"


def may_queue(view: AnyView) -> bool:
    """Whether this seat can give an order now."""
    return view.phase == Phase.PLAY and bool(view.hand) and view.rules.has_pass


def follow(view: AnyView, text: str) -> Move | Order:
    order = StandingOrder.standing(view, text)
    if order is None:
        return Order.LAPSES
    if not view.on_turn:
        return Order.WAITS
    alarmed = order.plan is PassPlan.UNLESS and opponent_about_to_go_out(view)
    return Order.BLOCKED if alarmed or not view.trick else Pass()


def opponent_about_to_go_out(view: AnyView) -> bool:
    size = 0 if view.top is None else view.top.size
    counts = [view.counts[seat] for seat in view.holders_after(view.me) if not view.allied(seat, view.me)]
    return any_about_to_go_out(counts, size)
