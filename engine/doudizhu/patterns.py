"""Dou Dizhu's plays without their suits, which never matter. This is the inner loop of every search.

A pattern is a hand or a play as one integer: a hexadecimal digit for each rank counts its cards, the threes last.
So 0x13 is 3334, and playing is subtraction. A mask is a pattern with one card of each of some ranks.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.climbing.cards import ACE, BLACK_JOKER, RED_JOKER, STANDARD, THREE
from engine.climbing.combos import Kind

Pattern = int
UNIT = {rank: 1 << 4 * (rank - THREE) for rank in range(THREE, RED_JOKER + 1)}
EVERY_RANK = sum(UNIT.values())
CHAINABLE = EVERY_RANK & (UNIT[ACE + 1] - 1)
ROCKET = UNIT[BLACK_JOKER] + UNIT[RED_JOKER]
_CARD_UNIT = {card: UNIT[rank] for card, rank in STANDARD.rank.items()}
# Added to a hand, these carry a digit to 8 just where it counts at least one, two or three cards.
_ONE, _TWO, _THREE = 7 * EVERY_RANK, 6 * EVERY_RANK, 5 * EVERY_RANK


class DoudizhuKind(StrEnum):
    """The kinds that no other game has."""

    TRIPLE_SINGLE = auto()
    TRIPLE_PAIR = auto()
    PAIR_RUN = auto()
    PLANE = auto()
    PLANE_SINGLES = auto()
    PLANE_PAIRS = auto()
    FOUR_SINGLES = auto()
    FOUR_PAIRS = auto()
    BOMB = auto()
    ROCKET = auto()


class Form(NamedTuple):
    """A kind: `width` cards of each of some consecutive ranks, and for each rank `kickers` singles or pairs."""

    kind: str
    width: int
    lengths: range
    kickers: int = 0
    kicker_width: int = 1


FORMS = (
    Form(Kind.SINGLE, 1, range(1, 2)),
    Form(Kind.PAIR, 2, range(1, 2)),
    Form(Kind.TRIPLE, 3, range(1, 2)),
    Form(DoudizhuKind.BOMB, 4, range(1, 2)),
    Form(Kind.RUN, 1, range(5, 13)),
    Form(DoudizhuKind.PAIR_RUN, 2, range(3, 11)),
    Form(DoudizhuKind.PLANE, 3, range(2, 7)),
    Form(DoudizhuKind.TRIPLE_SINGLE, 3, range(1, 2), 1),
    Form(DoudizhuKind.TRIPLE_PAIR, 3, range(1, 2), 1, 2),
    Form(DoudizhuKind.PLANE_SINGLES, 3, range(2, 6), 1),
    Form(DoudizhuKind.PLANE_PAIRS, 3, range(2, 5), 1, 2),
    Form(DoudizhuKind.FOUR_SINGLES, 4, range(1, 2), 2),
    Form(DoudizhuKind.FOUR_PAIRS, 4, range(1, 2), 2, 2),
)
ROCKET_FORM = Form(DoudizhuKind.ROCKET, 1, range(2, 3))


class Reading(NamedTuple):
    """What a pattern is. `above` masks the ranks that are higher than its own."""

    form: Form
    length: int
    rank: int
    above: Pattern


def pattern_of(cards: Iterable[str]) -> Pattern:
    return sum(map(_CARD_UNIT.__getitem__, cards))


def counts_of(pattern: Pattern) -> dict[int, int]:
    return {rank: int(digit) for rank, digit in enumerate(reversed(f"{pattern:x}"), THREE) if digit != "0"}


class Plays:
    """The plays under one choice of options."""

    def __init__(self, four_with_two: bool, kickers: str) -> None:
        self.forms = [f for f in FORMS if not f.kickers or (kickers != "none" and (four_with_two or f.width < 4))]
        self.repeats = 1 if kickers == "distinct" else 3  # How many single kickers may share a rank.
        self._longer = [[form for form in self.forms[4:] if form.width == width] for width in range(5)]
        self._readings: dict[Pattern, Reading] = {}

    def read(self, pattern: Pattern) -> Reading | None:
        """No group of cards has two readings."""
        reading = self._readings.get(pattern)
        if reading is None and (reading := self._read(pattern)):
            self._readings[pattern] = reading
        return reading

    def _read(self, pattern: Pattern) -> Reading | None:
        if pattern & ROCKET == ROCKET:
            return Reading(ROCKET_FORM, 2, RED_JOKER, 0) if pattern == ROCKET else None
        counts = counts_of(pattern)
        width = max(counts.values())
        for main in _stretches([rank for rank, count in counts.items() if count == width]):
            added = [count for rank, count in counts.items() if rank not in main]
            for form in self.forms:
                allowed = range(1, self.repeats + 1) if form.kicker_width == 1 else (2,)
                if (
                    (form.width, form.kickers * form.kicker_width * len(main)) == (width, sum(added))
                    and len(main) in form.lengths
                    and all(count in allowed for count in added)
                ):
                    return Reading(form, len(main), main[-1], EVERY_RANK & -(UNIT[main[-1]] << 4))
        return None

    def leads(self, hand: Pattern) -> list[Pattern]:
        """Every play in a hand."""
        held = (hand + _ONE) >> 3 & EVERY_RANK
        plays = [*_singles(held)]
        if held & held >> 4 & held >> 8 & held >> 12 & held >> 16:
            plays += _all_chains(held & CHAINABLE, 1)
        if pairs := (hand + _TWO) >> 3 & EVERY_RANK:
            plays += _pairs(pairs)
            if pairs & pairs >> 4 & pairs >> 8:
                plays += _all_chains(pairs & CHAINABLE, 2)
            if triples := (hand + _THREE) >> 3 & EVERY_RANK:
                plays += _triples(triples)
                plays += self._built_on(hand, triples, 3)
                if fours := hand >> 2 & EVERY_RANK:
                    plays += _fours(fours)
                    plays += self._built_on(hand, fours, 4)
        if hand >= ROCKET:
            plays.append(ROCKET)
        return plays

    def answers(self, hand: Pattern, top: Reading) -> list[Pattern]:
        """Every play in a hand that beats `top`."""
        form, length, _, above = top
        width = form.width
        if form is ROCKET_FORM:
            return []
        held = (hand + _AT_LEAST[width]) >> 3 & EVERY_RANK
        if length == 1 and not form.kickers:
            plays = [*_SETS[width](held & above)]
        else:
            plays = self._of_form(hand, held, form, length, above)
        if (fours := hand >> 2 & EVERY_RANK) and form.kind != DoudizhuKind.BOMB:
            plays += _fours(fours)
        if hand >= ROCKET:
            plays.append(ROCKET)
        return plays

    def _built_on(self, hand: Pattern, held: Pattern, width: int) -> list[Pattern]:
        plays: list[Pattern] = []
        for form in self._longer[width]:
            for length in form.lengths:
                if not _tops(held, length):
                    break
                plays += self._of_form(hand, held, form, length, EVERY_RANK)
        return plays

    def _of_form(self, hand: Pattern, held: Pattern, form: Form, length: int, above: Pattern) -> list[Pattern]:
        plays: list[Pattern] = []
        for top in _singles(_tops(held, length) & above):
            ranks = _chain(top, length)
            main = ranks * form.width
            if form.kickers:
                plays += [main + added for added in self._kickers(hand & ~(ranks * 15), form, length, ranks)]
            else:
                plays.append(main)
        return plays

    def _kickers(self, rest: Pattern, form: Form, length: int, ranks: Pattern) -> Iterable[Pattern]:
        count = form.kickers * length
        if form.kicker_width == 2:
            return map(sum, combinations(_pairs((rest + _TWO) >> 3 & EVERY_RANK), count))
        units = _singles((rest + _ONE) >> 3 & EVERY_RANK)
        if count == 1:
            return units
        lengthening = (ranks << 4 | ranks >> 4) & CHAINABLE
        by_size: list[list[Pattern]] = [[0], *([] for _ in range(count))]
        for unit in units:
            most = min(rest // unit & 15, self.repeats, 2 if unit & lengthening else 3)
            for size in range(count, 0, -1):
                for taken in range(1, min(most, size) + 1):
                    by_size[size] += [added + unit * taken for added in by_size[size - taken]]
        return [added for added in by_size[count] if added < ROCKET]


def chains_in(hand: Pattern) -> tuple[Pattern, ...]:
    """The runs and the pair runs of a hand."""
    return _all_chains((hand + _ONE) >> 3 & CHAINABLE, 1) + _all_chains((hand + _TWO) >> 3 & CHAINABLE, 2)


def _stretches(ranks: list[int]) -> list[list[int]]:
    """Rising ranks, cut wherever a chain cannot go on."""
    stretches: list[list[int]] = []
    for rank in ranks:
        if stretches and stretches[-1][-1] == rank - 1 and rank <= ACE:
            stretches[-1].append(rank)
        else:
            stretches.append([rank])
    return stretches


def _sets_of(size: int) -> Callable[[Pattern], tuple[Pattern, ...]]:
    sets = [(unit, unit * size) for unit in UNIT.values()]
    # There are only 32,768 masks, so these caches stay small.
    return cache(lambda mask: tuple([pattern for unit, pattern in sets if mask & unit]))


_SETS = _, _singles, _pairs, _triples, _fours = tuple(map(_sets_of, range(5)))
_AT_LEAST = tuple((8 - count) * EVERY_RANK for count in range(5))


def _tops(held: Pattern, length: int) -> Pattern:
    """The ranks at which a chain of this length ends."""
    for _ in range(length - 1):
        held &= held << 4 & CHAINABLE
    return held


def _chain(top: Pattern, length: int) -> Pattern:
    return EVERY_RANK & ((top << 4) - (top >> 4 * (length - 1)))


@cache
def _all_chains(held: Pattern, width: int) -> tuple[Pattern, ...]:
    lengths = FORMS[3 + width].lengths
    return tuple([_chain(top, length) * width for length in lengths for top in _singles(_tops(held, length))])


plays_under = cache(Plays)
