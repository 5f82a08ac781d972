"""Tichu's plays without their suits, for the inner loop of a search.

A pattern is a hand or a play as one integer: a hexadecimal digit for each rank counts its cards, from the Dog
(the last digit) up to the Dragon and then the Phoenix. Playing is subtraction.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple, Self

from engine.tichu.cards import ACE, DOG, DRAGON_RANK, PHOENIX, RANK, RANKS, Card
from engine.tichu.combos import SHORTEST_STRAIGHT, Combo, Kind

Pattern = int
UNIT = [1 << 4 * rank for rank in range(DRAGON_RANK + 2)]
WILD = UNIT[-1]
_CARD_UNIT = {card: UNIT[rank] for card, rank in RANK.items()} | {PHOENIX: WILD}
_NATURAL = sum(UNIT[rank] for rank in RANKS)
_LONE = sum(UNIT[1:-1])
_GUARDS = 8 * sum(UNIT)  # A digit's 8 survives a subtraction just where the hand has enough.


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


class _Outline(NamedTuple):
    rank: int
    needs: Pattern
    natural: Sketch
    wild: dict[Pattern, Sketch]  # By the guard of the rank that the Phoenix stands for.


def _outline(kind: Kind, rank: int, counts: dict[int, int]) -> _Outline:
    size, needs = sum(counts.values()), sum(UNIT[part] * count for part, count in counts.items())
    wild = {8 * UNIT[part]: Sketch(kind, size, rank, needs - UNIT[part] + WILD, part) for part in counts if part > 1}
    return _Outline(rank, needs, Sketch(kind, size, rank, needs), wild)


def _every_outline() -> Iterator[_Outline]:
    for rank in RANKS:
        yield _outline(Kind.PAIR, rank, {rank: 2})
        yield _outline(Kind.TRIPLE, rank, {rank: 3})
        for low in range(max(2, rank - 6), rank):
            yield _outline(Kind.STAIRS, rank, dict.fromkeys(range(low, rank + 1), 2))
        for low in range(1, rank - SHORTEST_STRAIGHT + 2):
            yield _outline(Kind.STRAIGHT, rank, dict.fromkeys(range(low, rank + 1), 1))
    for triple, pair in permutations(RANKS, 2):
        yield _outline(Kind.FULL_HOUSE, triple, {triple: 3, pair: 2})


@cache
def _outlines(kind: Kind, size: int, above: float) -> tuple[_Outline, ...]:
    return tuple(o for o in _OUTLINES if (o.natural.kind, o.natural.size) == (kind, size) and o.rank > above)


_OUTLINES = tuple(_every_outline())
# A hand that lacks one form of a ladder lacks all that follow it.
_LADDERS = (
    ((Kind.PAIR, 2), (Kind.TRIPLE, 3), (Kind.FULL_HOUSE, 5)),
    tuple((Kind.STAIRS, size) for size in range(4, 15, 2)),
    tuple((Kind.STRAIGHT, size) for size in range(SHORTEST_STRAIGHT, 15)),
)
_SINGLES = [(UNIT[rank], Sketch(Kind.SINGLE, 1, rank, UNIT[rank])) for rank in range(1, DRAGON_RANK + 1)]
_FOURS = [(UNIT[rank], Sketch(Kind.BOMB, 4, rank, 4 * UNIT[rank])) for rank in RANKS]
_DOG = Sketch(Kind.DOG, 1, RANK[DOG], _CARD_UNIT[DOG])


def leads(hand: Pattern, declared_phoenix: bool) -> list[Sketch]:
    """Every play in a hand that has no straight flush."""
    plays = _singles(hand, 0, declared_phoenix)
    if hand & 1:
        plays.append(_DOG)
    for ladder in _LADDERS:
        for kind, size in ladder:
            if not (found := _filled(hand, _outlines(kind, size, 0))):
                break
            plays += found
    return plays + fours(hand, None)


def answers(hand: Pattern, top: Sketch, declared_phoenix: bool) -> list[Sketch]:
    """Every play that beats `top`, in a hand that has no straight flush."""
    kind, size, rank, _, _ = top
    plays = _singles(hand, rank, declared_phoenix) if size == 1 else _filled(hand, _outlines(kind, size, rank))
    return plays + fours(hand, top) if hand >> 2 & _NATURAL else plays


def fours(hand: Pattern, top: Sketch | None) -> list[Sketch]:
    if not (held := hand >> 2 & _NATURAL):
        return []
    floor = (top.size, top.rank) if top is not None and top.kind is Kind.BOMB else (0, 0)
    return [bomb for unit, bomb in _FOURS if held & unit and (4, bomb.rank) > floor]


def _singles(hand: Pattern, above: float, declared_phoenix: bool) -> list[Sketch]:
    held = (hand | hand >> 1 | hand >> 2) & _LONE
    plays = [single for unit, single in _SINGLES[int(above) :] if held & unit]
    if hand >= WILD:
        plays += _lone_phoenixes(above, declared_phoenix)
    return plays


@cache
def _lone_phoenixes(above: float, declared: bool) -> tuple[Sketch, ...]:
    if declared:
        return tuple(Sketch(Kind.SINGLE, 1, rank, WILD, rank) for rank in RANKS if rank > above)
    return (Sketch(Kind.SINGLE, 1, max(above, 1) + 0.5, WILD),) if above <= ACE else ()


def _filled(hand: Pattern, outlines: tuple[_Outline, ...]) -> list[Sketch]:
    guarded = hand | _GUARDS
    if hand < WILD:
        return [natural for _, needs, natural, _ in outlines if guarded - needs & _GUARDS == _GUARDS]
    plays: list[Sketch] = []
    for _, needs, natural, wild in outlines:
        lacking = ~(guarded - needs) & _GUARDS
        if not lacking:
            plays += (natural, *wild.values())
        elif lacking in wild and guarded - wild[lacking].pattern & _GUARDS == _GUARDS:
            plays.append(wild[lacking])
    return plays
