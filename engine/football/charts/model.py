"""A full set of charts, and what a cell may hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.football.cards import DEFENCES, FIELD_GOALS, OFFENCES, PASSES, RETURNS, Call, Special
from engine.football.dice import COLUMN_WAYS, MODIFIERS, ROWS

Cell = int | str
Chart = tuple[tuple[Cell, ...], ...]
FUMBLE, INTERCEPTION, GOOD, FAILED = "F", "I", "G", "X"
_ORDINARY_RETURN = 50
_ALL_WAYS = len(ROWS) * sum(COLUMN_WAYS)


class BadCharts(ValueError):
    """Charts that cannot be played with. The message says where and why."""


@dataclass(frozen=True, slots=True)
class Allowed:
    """The numbers and letters that a card's cells may hold."""

    numbers: range
    letters: tuple[str, ...] = ()

    def __contains__(self, cell: Cell) -> bool:
        return cell in (self.letters if isinstance(cell, str) else self.numbers)

    def __str__(self) -> str:
        numbers = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        return " or ".join([*numbers, *self.letters])


ALLOWED_MODIFIER = Allowed(MODIFIERS)
ALLOWED: Mapping[str, Allowed] = {
    **dict.fromkeys(OFFENCES, Allowed(range(-99, 101), (FUMBLE,))),
    **dict.fromkeys(PASSES, Allowed(range(-99, 101), (FUMBLE, INTERCEPTION))),
    **dict.fromkeys(RETURNS, Allowed(range(-20, 111), (FUMBLE,))),
    **dict.fromkeys((Special.LONG_PUNT, Special.SHORT_PUNT), Allowed(range(101))),
    **dict.fromkeys((*FIELD_GOALS, Special.EXTRA_POINT, Special.FUMBLE, Special.ONSIDE), Allowed(range(0), ("G", "X"))),
    Special.KICKOFF: Allowed(range(20, 101)),
    Special.PENALTY: Allowed(range(1, 51)),
}


@dataclass(frozen=True, slots=True, eq=False)
class Charts:
    """Every card's cells, top row first, and each offence card's modifiers in the order of DEFENCES."""

    cells: Mapping[str, Chart]
    modifiers: Mapping[str, tuple[int, ...]]

    def __post_init__(self) -> None:
        # Kickoffs use no play, so a game in which they always score would never end.
        if self.chance(Special.KICKOFF_RETURN, lambda cell: isinstance(cell, int) and cell <= _ORDINARY_RETURN) < 0.5:
            raise BadCharts(
                f"{Special.KICKOFF_RETURN}: at least half of all rolls must give {_ORDINARY_RETURN} yards or less"
            )

    def modifier(self, offence: Call, defence: Call) -> int:
        return self.modifiers[offence][DEFENCES.index(defence)]

    def expect(self, card: str, worth: Callable[[Cell], float]) -> float:
        """The exact mean of `worth` over a card's cells, with no modifier."""
        rows = self.cells[card]
        return sum(ways * worth(cell) for row in rows for ways, cell in zip(COLUMN_WAYS, row, strict=True)) / _ALL_WAYS

    def chance(self, card: str, test: Callable[[Cell], bool]) -> float:
        return self.expect(card, test)

    def good(self, card: str) -> float:
        return self.chance(card, lambda cell: cell == GOOD)

    def mean(self, card: str) -> float:
        return self.expect(card, yards_of)

    def effectiveness(self, card: str) -> float:
        return self.chance(card, lambda cell: yards_of(cell) > 0)


def yards_of(cell: Cell) -> int:
    return cell if isinstance(cell, int) else 0
