"""Hwatu cards as bits: four to a month in id order, then the bonus cards. Any set of cards is one integer."""

from collections.abc import Callable, Iterable

from engine.gostop.cards import (
    ALL_CARDS,
    BONUS_CARDS,
    GUKJIN,
    RAIN_BRIGHT,
    RAIN_RIBBON,
    SETS,
    Card,
    Kind,
    junk_value,
    kind,
    month,
)
from engine.gostop.timeout import rank

Mask = int
BIT = {card: 1 << place for place, card in enumerate(ALL_CARDS)}
CARD = {bit: card for card, bit in BIT.items()}


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(map(BIT.__getitem__, cards))


def bits_of(mask: Mask) -> list[Mask]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def _where(holds: Callable[[Card], bool]) -> Mask:
    return mask_of(filter(holds, ALL_CARDS))


BONUS, CUP, RAIN = mask_of(BONUS_CARDS), BIT[GUKJIN], BIT[RAIN_BRIGHT]
BRIGHTS = _where(lambda card: kind(card) is Kind.BRIGHT)
ANIMALS = _where(lambda card: kind(card) is Kind.ANIMAL)
RIBBONS = _where(lambda card: kind(card) is Kind.RIBBON)
SINGLES = _where(lambda card: junk_value(card) == 1)
DOUBLES = _where(lambda card: junk_value(card) == 2)
TRIPLE = _where(lambda card: junk_value(card) == 3)
BIRDS, RED, BLUE, GRASS = (mask_of(SETS[name]) for name in ("godori", "hongdan", "cheongdan", "chodan"))
RAINY_GRASS = GRASS | BIT[RAIN_RIBBON]
MONTHS = tuple(15 << 4 * number for number in range(12))
MONTH_OF = {bit: MONTHS[month(card) - 1] for card, bit in BIT.items() if month(card)}
RANK = {bit: rank(card) for card, bit in BIT.items()}


def face_value(cards: Mask) -> int:
    return sum(map(RANK.__getitem__, bits_of(cards)))
