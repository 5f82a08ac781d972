"""Standing orders for slow games: a script of the next few calls, and a game plan by down and distance."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import Self

from engine.football import computer
from engine.football.ball import LAST_DOWN
from engine.football.cards import DEFENCES, OFFENCES, Call
from engine.football.rules import QUARTERS
from engine.football.view import Board, FootballView, Phase
from engine.game import Order

SHORT_YARDAGE = 3
LONGEST_SCRIPT = 8  # Calls on each side of the ball.
SIDES = (OFFENCES, DEFENCES)
Cards = tuple[Call, ...]


class Situation(StrEnum):
    """A line of a game plan."""

    FIRST = auto()
    SECOND_SHORT = auto()
    SECOND_LONG = auto()
    THIRD_SHORT = auto()
    THIRD_LONG = auto()
    FOURTH = auto()

    @classmethod
    def of(cls, board: Board) -> "Situation":
        short = board.ball.to_go <= SHORT_YARDAGE
        second, third = (cls.SECOND_SHORT, cls.THIRD_SHORT) if short else (cls.SECOND_LONG, cls.THIRD_LONG)
        return (cls.FIRST, second, third, cls.FOURTH)[board.ball.down - 1]


class Rest(StrEnum):
    """Who makes the decisions that neither the script nor the plan covers."""

    ASK = auto()
    ROUTINE = auto()  # The computer, except for 4th downs with the ball, last-play kicks, tries and onside kicks.
    ALL = auto()


def cards_of_side(cards: Iterable[Call], side: int) -> Cards:
    return tuple(card for card in cards if card in SIDES[side])


@dataclass(frozen=True, slots=True)
class Orders:
    """A script comes before the plan. Cards of both sides of the ball are listed together.

    The script began at the seat's routine calls `start`, so a view tells how much of it has been played.
    Orders end with the quarter `until`, so that two plans cannot play an endless overtime.
    """

    until: int
    start: tuple[int, int]
    script: Cards = ()
    plan: tuple[Cards, ...] = ((),) * len(Situation)
    rest: Rest = Rest.ASK

    @classmethod
    def blank(cls, view: FootballView) -> Self:
        return cls(max(view.board.quarter, QUARTERS), view.routine_calls)

    @classmethod
    def standing(cls, view: FootballView, text: str) -> Self:
        """What is left of stored orders, with the played calls struck from the script. Blank if nothing is."""
        blank = cls.blank(view)
        try:
            head, *lists = text.split("|")
            until, on_offence, on_defence, rest = head.split()
            script, *plan = (tuple(map(Call, cards.split())) for cards in lists)
            played = (view.routine_calls[0] - int(on_offence), view.routine_calls[1] - int(on_defence))
            if view.board.quarter > int(until) or view.board.phase is Phase.OVER or len(plan) != len(Situation):
                return blank
            left = cards_of_side(script, 0)[played[0] :] + cards_of_side(script, 1)[played[1] :]
            return replace(blank, script=left, plan=tuple(plan), rest=Rest(rest))
        except ValueError:
            return blank

    def __str__(self) -> str:
        head = f"{self.until} {self.start[0]} {self.start[1]} {self.rest}"
        return "|".join([head, *map(" ".join, (self.script, *self.plan))])

    def __bool__(self) -> bool:
        return bool(self.script) or any(self.plan) or self.rest is not Rest.ASK

    @property
    def stored(self) -> str:
        return str(self) if self else ""

    def planned(self, situation: Situation) -> Cards:
        return self.plan[list(Situation).index(situation)]

    def planning(self, situation: Situation, cards: Iterable[Call]) -> Self:
        lines = dict(zip(Situation, self.plan, strict=True)) | {situation: tuple(cards)}
        return replace(self, plan=tuple(lines.values()))


def follow(view: FootballView, text: str) -> Call | Order:
    orders, board = Orders.standing(view, text), view.board
    if not orders:
        return Order.LAPSES
    if view.seat is None or not view.choices:
        return Order.WAITS
    side, routine, rng = int(not view.attacking), board.is_routine(view.seat), Random(f"{view.salt} {board.turn}")
    if routine and (script := cards_of_side(orders.script, side)):
        return script[0]
    planned = routine or (board.phase is Phase.DOWN and board.ball.down == LAST_DOWN)
    if planned and (cards := cards_of_side(orders.planned(Situation.of(board)), side)):
        return rng.choice(cards)
    minor = routine or board.phase is Phase.RETURN or not view.attacking
    if orders.rest is Rest.ALL or (orders.rest is Rest.ROUTINE and minor):
        return computer.choose(view, rng) or Order.WAITS
    return Order.WAITS
