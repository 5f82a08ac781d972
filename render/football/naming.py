"""What cards, places, downs and dice are called."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from engine.football.ball import GOAL
from engine.football.box import Drive, Reading
from engine.football.cards import OFFENCES
from engine.football.dice import modified
from engine.football.rules import QUARTERS
from engine.football.view import SEATS, Board, Phase
from render.language import Words, worded
from render.presenter import Scene


def span(ends: tuple[int, int]) -> str:
    return f"{ends[0]}-{ends[1]}"


@dataclass(frozen=True, slots=True)
class Naming:
    """The words under `football`, with the players' names ready for wherever they will stand."""

    words: Words
    names: tuple[str, ...] = ()

    @classmethod
    def of(cls, scene: Scene) -> Self:
        """For messages."""
        return cls(scene.words, tuple(map(scene.name, SEATS)))

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return worded(self.words, f"football.{key}", **values)

    def card(self, call: str) -> str:
        return self(f"card.{call}")

    def cards(self, calls: Iterable[str]) -> str:
        return ", ".join(map(self.card, calls))

    def chart(self, card: str) -> str:
        return self.card(card) if card in OFFENCES else self(f"chart.{card}")

    def yards(self, count: int) -> str:
        return self("yards", count=count)

    def spot(self, spot: int) -> str:
        if spot == GOAL // 2:
            return self("spot.midfield")
        return self("spot.own", yard=spot) if spot < GOAL // 2 else self("spot.opposing", yard=GOAL - spot)

    def down(self, down: int, to_go: int) -> str:
        """Down 0 is a two-point play, and 0 yards to go is "and goal"."""
        if not down:
            return self("phase.two_points")
        return self("down.yards" if to_go else "down.goal", down=self(f"down.{down}"), yards=to_go)

    def situation(self, board: Board) -> str:
        if board.phase is not Phase.DOWN:
            return self(f"phase.{board.phase}")
        return self.down(board.ball.down, 0 if board.ball.goal_to_go else board.ball.to_go)

    def quarter(self, quarter: int, *, short: bool = False) -> str:
        kind = "overtime" if quarter > QUARTERS else "quarter"
        return self(f"clock.{kind}_short" if short else f"clock.{kind}", number=quarter)

    def clock(self, board: Board) -> tuple[str, str]:
        if board.phase is Phase.OVER:
            return self("clock.final"), ""
        left = board.rules.quarter_plays - board.used
        return self.quarter(board.quarter), self("clock.untimed") if board.untimed else self("clock.left", count=left)

    def ending(self, drive: Drive) -> str:
        return self(f"ending.{drive.ending or 'open'}")

    def sums(self, reading: Reading) -> tuple[str, str]:
        """How the dice gave the row and the column."""
        row, total = str(reading.d10), modified(reading.d10, reading.modifier)
        if reading.defence:
            equals = "=" if total == reading.d10 + reading.modifier else "→"
            row += f" {'−' if reading.modifier < 0 else '+'} {abs(reading.modifier)} {equals} {total}"
        first, second = reading.d12s
        return self("dice.row", sum=row), self("dice.column", sum=f"{first} + {second} = {first + second}")

    def flag(self, dice: tuple[int, ...]) -> str:
        return self("dice.flag", sum=f"{dice[0]} + {dice[1]} = {dice[0] + dice[1]}")
