"""Counts, scores and selections for whole arrays of card sets, each set being one integer as in `bits`."""

import numpy as np

from engine.gostop.cards import ALL_CARDS
from engine.gostop.strong.bits import (
    ANIMALS,
    BIRDS,
    BLUE,
    BRIGHTS,
    CUP,
    DOUBLES,
    MONTHS,
    RAIN,
    RED,
    RIBBONS,
    SINGLES,
    TRIPLE,
    Mask,
    mask_of,
)
from engine.gostop.timeout import rank
from engine.search.network import Array

MONTH_CARDS = sum(MONTHS)
FIRSTS = MONTH_CARDS // 15  # The lowest bit of every month.
_FIRST_JUNK = mask_of(card for card in ALL_CARDS if card.endswith("J1"))
_RANKS = np.array([0, *map(rank, ALL_CARDS)] + [0] * 13, dtype=np.int8)
_BRIGHT_POINTS = np.array([0, 0, 0, 3, 4, 15], dtype=np.int8)


def count(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards.view(np.uint64)).view(np.int8)
    return counts


def lowest(cards: Array) -> Array:
    card: Array = cards & -cards
    return card


def months(cards: Array) -> Array:
    """All four cards of each month that is among these."""
    cards = cards | cards >> 1
    whole: Array = ((cards | cards >> 2) & FIRSTS) * 15
    return whole


def months_with(least: int, cards: Array) -> Array:
    """All four cards of each month that has at least so many among these."""
    pairs = cards - (cards >> 1 & 5 * FIRSTS)
    counts = (pairs & 3 * FIRSTS) + (pairs >> 2 & 3 * FIRSTS)
    whole: Array = (counts + (8 - least) * FIRSTS >> 3 & FIRSTS) * 15
    return whole


def distinct(cards: Array) -> Array:
    """A month's two single junk are as one."""
    kept: Array = cards & ~((cards & _FIRST_JUNK) << 1)
    return kept


def spread(cards: Array) -> tuple[Array, Array]:
    """Every set bit, in order: the place of its mask in the flattened array, and the bit alone."""
    places = np.flatnonzero(np.unpackbits(cards.astype("<i8", order="C").view(np.uint8), bitorder="little").view(bool))
    return places >> 6, np.int64(1) << (places & 63)


def ranks(card: Array) -> Array:
    """The face value of one card, or 0 for none."""
    values: Array = _RANKS.take(count(2 * card - 1))
    return values


def better(pair: Array) -> Array:
    """Of at most two cards, the one with the higher face value."""
    low = lowest(pair)
    return np.where(ranks(pair ^ low) > ranks(low), pair ^ low, low)


def junk_count(piles: Array, cup_is_junk: bool = False) -> Array:
    doubles = DOUBLES | TRIPLE | CUP * cup_is_junk
    total: Array = count(piles & (SINGLES | TRIPLE)) + 2 * count(piles & doubles)
    return total


def animal_count(piles: Array, cup_is_junk: bool) -> Array:
    return count(piles & (ANIMALS ^ CUP * cup_is_junk))


def points(piles: Array, cup_roles: tuple[bool, ...], grass: Mask) -> Array:
    """The pile score, with the cup in the best of these roles."""
    brights = count(piles & BRIGHTS)
    sets = (piles & RED == RED).view(np.int8) + (piles & BLUE == BLUE) + (count(piles & grass) > 2)
    total: Array = _BRIGHT_POINTS.take(brights) - ((brights == 3) & (piles & RAIN != 0)) + 3 * sets
    total += np.maximum(count(piles & RIBBONS), 4) - 4 + 5 * (piles & BIRDS == BIRDS).view(np.int8)
    by_role = [np.maximum(junk_count(piles, role), 9) + np.maximum(animal_count(piles, role), 4) for role in cup_roles]
    total += np.maximum(by_role[0], by_role[-1]) - 9 - 4
    return total
