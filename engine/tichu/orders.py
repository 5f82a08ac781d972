"""Standing orders: passes and bombs that a seat queues for the trick on the table, and going out."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from engine.game import Order
from engine.queued_passes import PassPlan, any_about_to_go_out
from engine.tichu.cards import MAHJONG, Cards
from engine.tichu.combos import readings
from engine.tichu.legality import offered_plays, on_turn, wish_binds
from engine.tichu.moves import Move, Pass, Play
from engine.tichu.plays import bombs
from engine.tichu.view import Phase, TichuView, opponents_of


class Plan(StrEnum):
    """What an order may ask for besides a pass."""

    BOMB = "bomb"  # At the moment the trick would close.
    GO_OUT = "out"  # At the first turn of the round on which the whole hand can be played.


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """An order, with what the table was like when it was given. Its `str` is what is stored."""

    plan: Plan | PassPlan
    round: int
    trick: int
    plays: int
    calls: int
    passed: bool
    cards: Cards = ()

    @classmethod
    def given(cls, view: TichuView, plan: Plan | PassPlan, cards: Cards = ()) -> Self:
        return cls(plan, view.round, len(view.tricks), len(view.trick), _calls(view), view.seat in view.passed, cards)

    @classmethod
    def standing(cls, view: TichuView, text: str) -> Self | None:
        """The order that this text stores, if its time is not over."""
        try:
            plan, number, trick, plays, calls, passed, *cards = text.split()
            kind = Plan(plan) if plan in tuple(Plan) else PassPlan(plan)
            order = cls(kind, int(number), int(trick), int(plays), int(calls), passed == "1", tuple(cards))
        except ValueError:
            return None
        if order.plan is Plan.GO_OUT:
            return order if order.round == view.round and may_queue_going_out(view) else None
        in_time = (order.round, order.trick) == (view.round, len(view.tricks))
        return order if in_time and view.phase in (Phase.PLAY, Phase.CLOSING) and view.hand else None

    def __str__(self) -> str:
        return " ".join(
            map(str, (self.plan, self.round, self.trick, self.plays, self.calls, int(self.passed), *self.cards))
        )


def follow(view: TichuView, text: str) -> Move | Order:
    order = StandingOrder.standing(view, text)
    if order is None:
        return Order.LAPSES
    if order.plan is Plan.BOMB:
        return _follow_bomb(view, order)
    if order.plan is Plan.GO_OUT:
        return _follow_going_out(view, order)
    if order.plan is PassPlan.ONCE and _has_had_a_turn(view, order):
        return Order.LAPSES
    if not on_turn(view):
        return Order.WAITS
    alarmed = order.plan is PassPlan.UNLESS and (_calls(view) > order.calls or opponent_about_to_go_out(view))
    return Order.BLOCKED if alarmed or not view.trick or wish_binds(view) else Pass()


def opponent_about_to_go_out(view: TichuView) -> bool:
    size = len(view.trick[-1].combo.cards) if view.trick else 0
    return any_about_to_go_out([view.counts[seat] for seat in opponents_of(view.me)], size)


def may_queue_going_out(view: TichuView) -> bool:
    """The hand is one combination, with no wish to be named."""
    in_play = view.phase in (Phase.PLAY, Phase.CLOSING, Phase.GIFT)
    return in_play and bool(view.hand) and MAHJONG not in view.hand and bool(readings(view.hand))


def _follow_going_out(view: TichuView, order: StandingOrder) -> Move | Order:
    whole = [combo for combo in offered_plays(view) if len(combo.cards) == len(view.hand)] if on_turn(view) else []
    if not whole:
        return Order.WAITS
    return Order.BLOCKED if _calls(view) > order.calls else Play.reading(max(whole, key=lambda combo: combo.rank))


def _calls(view: TichuView) -> int:
    return sum(call is not None for call in view.calls)


def _has_had_a_turn(view: TichuView, order: StandingOrder) -> bool:
    # An order is looked at after every move, so a pass is seen before the next play wipes it.
    played = any(played.seat == view.seat for played in view.trick[order.plays :])
    return played or (view.seat in view.passed and not (order.passed and len(view.trick) == order.plays))


def _follow_bomb(view: TichuView, order: StandingOrder) -> Move | Order:
    bomb = next((bomb for bomb in bombs(view.hand) if bomb.cards == order.cards), None)
    if bomb is None:
        return Order.LAPSES
    if view.top is not None and not bomb.beats(view.top):
        return Order.BLOCKED
    return Play.reading(bomb) if view.phase is Phase.CLOSING else Order.WAITS
