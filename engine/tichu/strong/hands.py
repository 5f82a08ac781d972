"""Describes many hands at once: which ranks they hold how often, and how easily they are shed.

A hand's planes are four masks of 16 bits in one integer: the ranks that it holds at least once, twice, three and four
times. The Dog is the first bit of the first mask, and the Phoenix of the second.
"""

import numpy as np

from engine.search.network import Array
from engine.tichu.cards import ACE
from engine.tichu.combos import SHORTEST_STRAIGHT

FEATURES = 56
EVERY_PLANE = 0x0001_0001_0001_0001
_BURDEN = 48  # Its place among the features.

_SETS = np.arange(1 << ACE, dtype=np.int32)  # Every set of ranks, with the Mahjong as the first bit.
_HELD = (_SETS[:, None] >> np.arange(ACE) & 1).astype(np.float32)
_LOWNESS = np.linspace(1, 0, ACE, dtype=np.float32)
_PHOENIX_BURDEN = 0.8


def _chunk_planes(chunk: int) -> Array:
    held = np.arange(4096)[:, None] >> 3 * np.arange(4) & 7
    layers = held[:, :, None] > np.arange(4)
    if chunk == 0:
        layers[:, 0] = held[:, :1] >> np.arange(4) & 1
    planes: Array = (layers.astype(int) << 16 * np.arange(4) + np.arange(chunk, chunk + 4)[:, None]).sum(axis=(1, 2))
    return planes


def _runs(sets: Array, shortest: int) -> Array:
    """The ranks that are part of a run of at least this length."""
    starts = np.bitwise_and.reduce([sets >> step for step in range(shortest)])
    runs: Array = np.bitwise_or.reduce([starts << step for step in range(shortest)])
    return runs


def _run_count(sets: Array) -> Array:
    count: Array = np.bitwise_count(sets & ~(sets << 1)).astype(np.float32)
    return count


def _straights() -> Array:
    """Ways to take straights out of each set: none, all, all but an end or both, and the most that a Phoenix gives."""
    full = _runs(_SETS, SHORTEST_STRAIGHT)
    trimmed = [_runs(full & keep, SHORTEST_STRAIGHT) for keep in (full << 1, full >> 1, full << 1 & full >> 1)]
    wild = np.array([_runs(_SETS | 1 << rank, SHORTEST_STRAIGHT) for rank in range(1, ACE)])
    longest = wild[np.bitwise_count(wild).argmax(axis=0), _SETS]
    return np.array([0 * full, full, *trimmed, longest], dtype=np.int32)


_PLANES = [_chunk_planes(chunk) for chunk in range(0, 16, 4)]
_STRAIGHTS = _straights()
_STRAIGHTS_BURDEN = 0.3 * _run_count(_STRAIGHTS)
_SINGLES_BURDEN = _HELD @ (1.05 - 1.5 * (1 - _LOWNESS) ** 4)
_stairs = _runs(_SETS, 2)
_pairs = _HELD @ (1.05 - 1.8 * (1 - _LOWNESS) ** 3.5)
_PAIRS_BURDEN = np.minimum(_pairs, _pairs[_SETS & ~_stairs] + 0.4 * _run_count(_stairs))
_TRIPLES_BURDEN = _HELD @ (0.9 - 1.3 * (1 - _LOWNESS) ** 2.5)


def planes_of(hands: Array) -> Array:
    planes: Array = _PLANES[0][hands & 4095] | _PLANES[1][hands >> 12 & 4095]
    planes |= _PLANES[2][hands >> 24 & 4095] | _PLANES[3][hands >> 36]
    return planes


def bits_of(planes: Array) -> Array:
    """The first three masks, a column for each bit."""
    return np.unpackbits(planes.astype("<i8").view(np.uint8), bitorder="little").reshape(-1, 64)[:, :48]


def burden_in(features: Array) -> Array:
    return features[:, _BURDEN]


def describe(planes: Array, into: Array) -> None:
    """Fill in each hand's features. Its burden is about the number of leads that it takes to be rid of it."""
    ones, twos, threes, fours = ((planes >> shift & 0x3FFF).astype(np.int32) for shift in (1, 17, 33, 49))
    ones, twos, threes = ones ^ fours, twos ^ fours, threes ^ fours
    taken = _STRAIGHTS.take(ones, axis=1)
    left_twice = twos & ~taken | threes & taken
    triples = threes & ~taken
    singles, pairs = (ones & ~taken | twos & taken) ^ left_twice, left_twice ^ triples
    houses = np.minimum(np.bitwise_count(triples), np.bitwise_count(pairs & 0x7FF))
    burdens = _SINGLES_BURDEN.take(singles) + _PAIRS_BURDEN.take(pairs) + _TRIPLES_BURDEN.take(triples)
    burdens += _STRAIGHTS_BURDEN.take(ones, axis=1) - np.float32(0.7) * houses
    burdens[-1] += np.where(planes >> 16 & 1, _PHOENIX_BURDEN, 99)
    best = burdens.argmin(axis=0) * len(planes) + np.arange(len(planes))
    singles, pairs, triples, taken = (sets.take(best) for sets in (singles, pairs, triples, taken))
    specials = (planes & 1) - (planes >> 15 & 1) - _PHOENIX_BURDEN * (planes >> 16 & 1) - np.bitwise_count(fours)
    parts = (
        np.bitwise_count(singles) + np.bitwise_count(pairs | triples) - houses.take(best) + (taken > 0) + (planes & 1)
    )
    into[:, :_BURDEN] = bits_of(planes)
    into[:, _BURDEN:FEATURES] = np.array(
        [
            (burdens.take(best) + specials) / 2,
            parts / 4,
            parts <= 1,
            parts <= 2,
            np.bitwise_count(singles & 0x3FF) / 2,
            np.bitwise_count(pairs & 0x3FF) / 2,
            np.bitwise_count(taken) / 5,
            fours > 0,
        ],
        dtype=np.float32,
    ).T
