"""Tichu's plays without their suits.

A pattern is a hand or a play as one integer: a hexadecimal digit for each rank counts its cards, from the Dog
(the last digit) up to the Dragon and then the Phoenix. Playing is subtraction.
"""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple, Self

from engine.tichu.cards import DOG, DRAGON_RANK, PHOENIX, RANK, RANKS, Card
from engine.tichu.combos import SHORTEST_STRAIGHT, Combo, Kind

Pattern = int
UNIT = [1 << 4 * rank for rank in range(DRAGON_RANK + 2)]
WILD = UNIT[-1]
_CARD_UNIT = {card: UNIT[rank] for card, rank in RANK.items()} | {PHOENIX: WILD}


def pattern_of(cards: Iterable[Card]) -> Pattern:
    return sum(map(_CARD_UNIT.__getitem__, cards))


class Sketch(NamedTuple):
    """A combination without its suits."""

    kind: Kind
    size: int
    rank: float
    pattern: Pattern
    phoenix: int | None = None

    @classmethod
    def of(cls, combo: Combo) -> Self:
        return cls(combo.kind, len(combo.cards), combo.rank, pattern_of(combo.cards), combo.phoenix)


def _forms(kind: Kind, rank: int, counts: dict[int, int]) -> list[Sketch]:
    """A combination as it is, and with the Phoenix for each of its ranks."""
    size, needs = sum(counts.values()), sum(UNIT[part] * count for part, count in counts.items())
    wild = [Sketch(kind, size, rank, needs - UNIT[part] + WILD, part) for part in counts if part > 1]
    return [Sketch(kind, size, rank, needs), *wild]


def _every_combination() -> Iterator[list[Sketch]]:
    for rank in RANKS:
        yield _forms(Kind.PAIR, rank, {rank: 2})
        yield _forms(Kind.TRIPLE, rank, {rank: 3})
        for low in range(max(2, rank - 6), rank):
            yield _forms(Kind.STAIRS, rank, dict.fromkeys(range(low, rank + 1), 2))
        for low in range(1, rank - SHORTEST_STRAIGHT + 2):
            yield _forms(Kind.STRAIGHT, rank, dict.fromkeys(range(low, rank + 1), 1))
    for triple, pair in permutations(RANKS, 2):
        yield _forms(Kind.FULL_HOUSE, triple, {triple: 3, pair: 2})


def every_play() -> list[Sketch]:
    """What the whole deck can lead, but for straight flushes."""
    plays = [Sketch(Kind.SINGLE, 1, rank, UNIT[rank]) for rank in range(1, DRAGON_RANK + 1)]
    plays += [Sketch(Kind.SINGLE, 1, 1.5, WILD), Sketch(Kind.DOG, 1, RANK[DOG], _CARD_UNIT[DOG])]
    kinds = [Kind.PAIR, Kind.TRIPLE, Kind.FULL_HOUSE, Kind.STAIRS, Kind.STRAIGHT]
    for forms in sorted(_every_combination(), key=lambda forms: (kinds.index(forms[0].kind), forms[0].size)):
        plays += forms
    return plays + [Sketch(Kind.BOMB, 4, rank, 4 * UNIT[rank]) for rank in RANKS]
