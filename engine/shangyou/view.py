"""What a view of Zheng Shangyou adds: tribute that lies face up."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.cards import Cards
from engine.climbing.view import ClimbingView
from engine.shangyou.rules import ShangyouRules


class ShangyouTask(StrEnum):
    """What the tribute asks of a seat besides giving."""

    TAKE = auto()  # One card of the pool.


@dataclass(frozen=True)
class ShangyouView(ClimbingView[ShangyouRules]):
    """Tribute is laid out in a pool, from which the other side chooses."""

    pool: Cards = ()

    def own_facts(self) -> dict[str, object]:
        return {"Tribute": self.pool}

    @property
    def face_up(self) -> Cards:
        return self.pool

    @property
    def expected_verb(self) -> str:
        return "take" if self.duty and self.duty.task == ShangyouTask.TAKE else super().expected_verb
