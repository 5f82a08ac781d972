"""Every play without its suits, numbered, with tables that find the legal ones in many hands at once.

A hand is one integer with an octal digit for each rank, from the Mahjong up to the Dragon. In the last digit the Dog
counts one and the Phoenix two. Playing is subtraction. A set of plays is a row of 64-bit words, a bit for each play.
"""

import numpy as np

from engine.search.network import Array
from engine.tichu.cards import ACE, DECK, DRAGON_RANK, PHOENIX, RANK, RANKS
from engine.tichu.combos import SHORTEST_STRAIGHT, Combo, Kind
from engine.tichu.strong.sketches import UNIT, WILD, Sketch, every_play

PASS = 0  # As the top play, an empty table.
DIGITS = DRAGON_RANK + 1
CARD_UNIT = np.array([2 if card == PHOENIX else 8 ** RANK[card] for card in DECK])
_CHUNKS = range(0, DIGITS, 4)  # Tables are looked up by four digits at a time.

_FLUSHES = [
    Sketch(Kind.BOMB, high - low + 1, high, sum(UNIT[low : high + 1]))
    for high in RANKS
    for low in range(2, high - SHORTEST_STRAIGHT + 2)
]
SKETCHES = [
    Sketch(Kind.DOG, 0, 0, 0),
    *every_play(),
    *(Sketch(Kind.SINGLE, 1, rank + 0.5, WILD) for rank in RANKS),
    *_FLUSHES,
]
_NUMBER = {sketch: number for number, sketch in enumerate(SKETCHES)}
_WORDS = len(SKETCHES) // 64 + 1

_needs = np.array([[sketch.pattern // unit % 16 for unit in UNIT] for sketch in SKETCHES])
WITH_PHOENIX = _needs[:, -1] > 0
NEEDS = _needs[:, :DIGITS] + np.outer(WITH_PHOENIX, [2] + [0] * DRAGON_RANK)
CARDS = NEEDS @ 8 ** np.arange(DIGITS)
KIND = np.array([list(Kind).index(sketch.kind) for sketch in SKETCHES])
SIZE = np.array([sketch.size for sketch in SKETCHES])
HEIGHT = np.array([sketch.rank for sketch in SKETCHES], dtype=float)
IS_BOMB = np.array([sketch.kind is Kind.BOMB for sketch in SKETCHES])
IS_DOG = CARDS == 1
IS_DRAGON = HEIGHT == DRAGON_RANK
IS_MAHJONG = CARDS == 8


def number_of(combo: Combo) -> int:
    if combo.cards == (PHOENIX,):
        return _NUMBER[Sketch(Kind.SINGLE, 1, int(combo.rank) + 0.5, WILD)]
    return _NUMBER[Sketch.of(combo)]


def points_in(hands: Array) -> Array:
    five, ten, king, dragon = (hands >> 3 * rank & 7 for rank in (5, 10, 13, DRAGON_RANK))
    points: Array = 5 * five + 10 * (ten + king) + 25 * (dragon - (hands >> 1 & 1))
    return points


def _as_sets(members: Array) -> Array:
    padded = np.zeros((len(members), 64 * _WORDS), dtype=bool)
    padded[:, : len(SKETCHES)] = members
    return np.packbits(padded, axis=1, bitorder="little").view(np.uint64)


def _fitting(chunk: int) -> Array:
    held, sets = np.arange(8)[:, None], _as_sets(np.ones((1, len(SKETCHES)), dtype=bool))
    for digit in range(chunk, chunk + 4):
        needs = NEEDS[:, digit]
        enough = _as_sets(needs <= held if digit else needs & held == needs)
        sets = (enough[:, None] & sets).reshape(-1, _WORDS)
    return sets


def _answers() -> Array:
    top = np.s_[:, None]
    lone_phoenix = CARDS == 2
    higher = (KIND[top] == KIND) & (SIZE[top] == SIZE) & (HEIGHT[top] < HEIGHT)
    higher &= ~lone_phoenix | (HEIGHT[top] + 0.5 == HEIGHT)
    higher |= IS_BOMB & (~IS_BOMB[top] | (SIZE[top] < SIZE))
    higher[:, PASS] = True
    higher[PASS] = (SIZE > 0) & (~lone_phoenix | (HEIGHT < 2))
    return _as_sets(higher)


def _flush_sets() -> Array:
    """For each set of ranks in one suit, all plays but the straight flushes that it lacks."""
    suited = np.arange(1 << len(RANKS))[:, None]
    runs = (NEEDS[-len(_FLUSHES) :, 2 : ACE + 1] << np.arange(len(RANKS))).sum(axis=1)
    kinds, kind_of = np.unique((suited & runs == runs) @ (1 << np.arange(len(runs))), return_inverse=True)
    members = np.ones((len(kinds), len(SKETCHES)), dtype=bool)
    members[:, -len(runs) :] = kinds[:, None] >> np.arange(len(runs)) & 1
    return _as_sets(members)[kind_of]


POINTS = points_in(CARDS)
ANSWERS = _answers()
WITH_RANK = _as_sets((NEEDS.T > 0) & (np.arange(DIGITS)[:, None] > 0))
(LONE_CARDS,) = _as_sets((SIZE == 1)[None]) & ANSWERS[PASS]
(BOMBS,) = _as_sets(IS_BOMB[None])
_FITTING = [_fitting(chunk) for chunk in _CHUNKS]
_SUITED = _flush_sets()


def fitting(hands: Array) -> Array:
    """The plays that each hand has the ranks for."""
    sets = _FITTING[0].take(hands & 4095, axis=0)
    for chunk, table in zip(_CHUNKS[1:], _FITTING[1:], strict=True):
        sets &= table.take(hands >> 3 * chunk & 4095, axis=0)
    return sets


def suits_allow(holds: Array) -> Array:
    """The plays that each hand's suits allow. `holds` says, on its last axis, which cards of the deck it has."""
    by_suit = holds[..., 2:-2].reshape(*holds.shape[:-1], len(RANKS), 4).swapaxes(-1, -2)
    allowed: Array = np.bitwise_or.reduce(_SUITED[by_suit @ (1 << np.arange(len(RANKS)))], axis=-2)
    return allowed


def members(sets: Array) -> tuple[Array, Array]:
    """The row and the number of every play in these sets, in order."""
    words = np.flatnonzero(sets != 0)
    bits = np.flatnonzero(np.unpackbits(sets.ravel()[words].view(np.uint8), bitorder="little").view(bool))
    rows, word = np.divmod(words[bits >> 6], _WORDS)
    return rows, word * 64 + (bits & 63)
