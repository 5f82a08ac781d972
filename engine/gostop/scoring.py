"""What a pile of captured cards is worth."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from engine.gostop.cards import GUKJIN, RAIN_BRIGHT, RAIN_RIBBON, SETS, Card, Cards, Kind, Role, junk_value, kind

PARTS = ("brights", "animals", "godori", "ribbons", "hongdan", "cheongdan", "chodan", "junk")
SET_POINTS = {"godori": 5, "hongdan": 3, "cheongdan": 3, "chodan": 3}
SET_SIZE = 3
_BRIGHT_POINTS = {3: 3, 4: 4, 5: 15}


@dataclass(frozen=True, slots=True)
class Score:
    """The points of each part, the size of each row (junk by value), and how the cup was counted, if it is there."""

    brights: int
    animals: int
    godori: int
    ribbons: int
    hongdan: int
    cheongdan: int
    chodan: int
    junk: int
    bright_count: int
    animal_count: int
    ribbon_count: int
    junk_count: int
    gukjin: Role | None

    @property
    def parts(self) -> tuple[tuple[str, int], ...]:
        """The parts that score, with their points."""
        return tuple((part, points) for part in PARTS if (points := getattr(self, part)))

    @property
    def total(self) -> int:
        sets = self.godori + self.hongdan + self.cheongdan + self.chodan
        return self.brights + self.animals + self.ribbons + self.junk + sets

    def count(self, row: Kind) -> int:
        return int(getattr(self, f"{row}_count"))


def set_cards(name: str, rain_chodan: bool) -> Cards:
    """The cards of which any three make this set."""
    return (*SETS[name], RAIN_RIBBON) if name == "chodan" and rain_chodan else SETS[name]


def score_counts(
    counts: Mapping[Kind, int], sets: Collection[str], *, rain_bright: bool, gukjin: Role | None = None
) -> Score:
    """Score a pile from the size of each row, junk by value, and the names of its complete sets."""
    brights, animals, ribbons, junk = (counts.get(row, 0) for row in Kind)
    return Score(
        brights=2 if brights == 3 and rain_bright else _BRIGHT_POINTS.get(brights, 0),
        animals=max(0, animals - 4),
        ribbons=max(0, ribbons - 4),
        junk=max(0, junk - 9),
        bright_count=brights,
        animal_count=animals,
        ribbon_count=ribbons,
        junk_count=junk,
        gukjin=gukjin,
        **{name: points if name in sets else 0 for name, points in SET_POINTS.items()},
    )


@lru_cache(maxsize=1024)  # A table is drawn from dozens of looks at the same few piles.
def _score_as(pile: tuple[Card, ...], role: Role | None, rain_chodan: bool) -> Score:
    counts = dict.fromkeys(Kind, 0)
    for card in pile:
        counts[kind(card, role)] += junk_value(card, role) or 1
    sets = [name for name in SETS if sum(card in pile for card in set_cards(name, rain_chodan)) >= SET_SIZE]
    return score_counts(counts, sets, rain_bright=RAIN_BRIGHT in pile, gukjin=role)


def readings(pile: Collection[Card], gukjin: Role | None = None, rain_chodan: bool = False) -> tuple[Score, ...]:
    """Each way in which the pile may be counted. Animal comes first, so that it wins ties."""
    roles: tuple[Role | None, ...] = (None,) if GUKJIN not in pile else (gukjin,) if gukjin else tuple(Role)
    return tuple(_score_as(tuple(pile), role, rain_chodan) for role in roles)


def score_pile(pile: Collection[Card], gukjin: Role | None = None, rain_chodan: bool = False) -> Score:
    """The pile score. `gukjin` is the cup's fixed role, or None while it is open."""
    return max(readings(pile, gukjin, rain_chodan), key=lambda score: score.total)
