"""What a view of The Great Dalmuti adds: the revolution, and seats in the order of their classes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.view import ClimbingView
from engine.dalmuti.rules import DalmutiRules
from engine.events import Seat


class DalmutiPhase(StrEnum):
    """The phase before the tax."""

    REVOLUTION = auto()  # Everyone is asked, so that the question gives nobody's jesters away.


@dataclass(frozen=True)
class DalmutiView(ClimbingView[DalmutiRules]):
    """There is a `standing` even in the first round, for which it is drawn by lot."""

    revolt: Seat | None = None  # Who showed the jesters. After a greater revolution they are `standing[0]`.
    greater_revolt: bool = False

    def own_facts(self) -> dict[str, object]:
        return {"Classes": self.standing, "Greater revolution" if self.greater_revolt else "Revolution": self.revolt}

    @property
    def seating(self) -> tuple[Seat, ...]:
        return self.standing
