"""A deal's mission: how it is drawn, and how far a pile has got with it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.events import Event
from engine.gostop.cards import (
    GUKJIN,
    MONTH_CARDS,
    MONTHS,
    SETS,
    Card,
    Cards,
    Kind,
    Role,
    in_id_order,
    junk_value,
    kind,
    of_month,
)
from engine.gostop.scoring import SET_SIZE, set_cards
from engine.shuffle import shuffle

RACES = {Kind.ANIMAL: 4, Kind.RIBBON: 4, Kind.JUNK: 8}
_DRAWN_CARDS = 3


class MissionKind(StrEnum):
    """What a mission asks for."""

    MONTH = "month"
    SET = "set"
    CARDS = "cards"
    RACE = "race"


_PARTICULARS = {
    MissionKind.MONTH: tuple(map(str, MONTHS)),
    MissionKind.SET: tuple(SETS),
    MissionKind.CARDS: tuple(card for card in MONTH_CARDS if kind(card) is not Kind.JUNK and card != GUKJIN),
    MissionKind.RACE: tuple(row.value for row in RACES),
}


@dataclass(frozen=True, slots=True)
class Mission:
    """`name` is the month's number, the set, the row that is raced for, or the three cards. A race has no `cards`."""

    kind: MissionKind
    name: str
    cards: Cards = ()

    @property
    def goal(self) -> int:
        if self.kind is MissionKind.RACE:
            return RACES[Kind(self.name)]
        return SET_SIZE if self.kind is MissionKind.SET else len(self.cards)

    def counts(self, card: Card, gukjin: Role | None) -> int:
        """How much this card adds to a pile's progress."""
        if self.kind is not MissionKind.RACE:
            return int(card in self.cards)
        if kind(card, gukjin) != self.name or (card == GUKJIN and gukjin is None):
            return 0
        return junk_value(card, gukjin) or 1

    def progress(self, pile: Cards, gukjin: Role | None) -> int:
        return min(self.goal, sum(self.counts(card, gukjin) for card in pile))

    def factor(self, progress: int) -> int:
        if self.kind is MissionKind.CARDS:
            return 1 << progress
        return 1 if progress < self.goal else 3 if self.kind is MissionKind.SET else 2


def mission_of(sort: MissionKind, name: str, rain_chodan: bool = False) -> Mission:
    match sort:
        case MissionKind.MONTH:
            return Mission(sort, name, of_month(MONTH_CARDS, int(name)))
        case MissionKind.SET:
            return Mission(sort, name, set_cards(name, rain_chodan))
        case MissionKind.CARDS:
            return Mission(sort, name, tuple(name.split()))
        case MissionKind.RACE:
            return Mission(sort, name)


def draw_mission(seed: str, number: int, rain_chodan: bool) -> tuple[Mission, tuple[Event, ...]]:
    """The mission, and the two shuffles that prove it."""
    kinds = shuffle(seed, "mission", number, (sort.value for sort in MissionKind))
    sort = MissionKind(kinds.cards[0])
    particulars = shuffle(seed, f"mission {sort}", number, _PARTICULARS[sort])
    drawn = particulars.cards[: _DRAWN_CARDS if sort is MissionKind.CARDS else 1]
    return mission_of(sort, " ".join(in_id_order(drawn)), rain_chodan), (kinds, particulars)
