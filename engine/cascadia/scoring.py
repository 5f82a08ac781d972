"""The score sheet: wildlife, corridors, their bonuses and nature tokens."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.cascadia.board import Board
from engine.cascadia.wildlife import card_set
from engine.results import Side, places

SOLO_CORRIDOR = 7
RATINGS = (60, 70, 80, 90, 100, 110)


@dataclass(frozen=True, slots=True)
class Score:
    """One player's points, by species and by habitat."""

    wildlife: tuple[int, ...]
    corridors: tuple[int, ...]
    bonuses: tuple[int, ...]
    nature: int

    @property
    def habitats(self) -> tuple[int, ...]:
        return tuple(size + bonus for size, bonus in zip(self.corridors, self.bonuses, strict=True))

    @property
    def total(self) -> int:
        return sum(self.wildlife) + sum(self.corridors) + sum(self.bonuses) + self.nature


def corridor_bonus(size: int, rivals: Sequence[int]) -> int:
    ahead, level = sum(other > size for other in rivals), rivals.count(size)
    if not rivals:
        return 2 if size >= SOLO_CORRIDOR else 0
    if len(rivals) == 1:
        return 0 if ahead else 2 - level
    if not ahead:
        return max(1, 3 - level)
    return 1 if ahead == 1 and not level else 0


@lru_cache(maxsize=512)
def score_sheet(boards: tuple[Board, ...], cards: str, bonuses: bool = True) -> tuple[Score, ...]:
    lands = [board.landscape for board in boards]
    return tuple(
        Score(
            tuple(card.score(land.animals) for card in card_set(cards)),
            land.largest,
            tuple(
                corridor_bonus(size, [other.largest[habitat] for other in lands if other is not land]) * bonuses
                for habitat, size in enumerate(land.largest)
            ),
            board.nature,
        )
        for board, land in zip(boards, lands, strict=True)
    )


def standings(sheet: Sequence[Score]) -> tuple[Side, ...]:
    found = places([(score.total, score.nature) for score in sheet])
    return tuple(Side((seat,), score.total, found[seat]) for seat, score in enumerate(sheet))


def solo_rating(total: int) -> int:
    """From 0, for none, to 6."""
    return bisect_right(RATINGS, total)
