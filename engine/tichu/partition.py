"""Splits a hand into the combinations that shed it most easily.

A combination's burden is about the number of leads it takes to be rid of it: 1 for a low card, less for one that can
be slipped in on another's trick, and below zero for one that wins a lead.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.tichu.cards import ACE, DOG, DRAGON, PHOENIX, RANK, RANKS, Cards, without
from engine.tichu.combos import SHORTEST_STRAIGHT, Combo, Kind, readings
from engine.tichu.plays import bombs

Counts = tuple[int, ...]  # Cards held, by rank.
Group = tuple[int, ...]  # The ranks of one combination.

_SINGLE = (0, 0.3, 1.05, 1.0, 0.95, 0.9, 0.85, 0.8, 0.72, 0.64, 0.55, 0.45, 0.3, 0.05, -0.6)
_PAIR = (0, 0, 1.05, 1.0, 0.95, 0.9, 0.85, 0.78, 0.7, 0.6, 0.48, 0.32, 0.1, -0.25, -0.8)
_TRIPLE = (0, 0, 0.9, 0.85, 0.8, 0.75, 0.68, 0.6, 0.52, 0.44, 0.34, 0.22, 0.08, -0.1, -0.5)
_SPECIAL = {DOG: 1.1, PHOENIX: -0.8, DRAGON: -1.0}
_BOMB = -1.2
_MAHJONG_LEAD = 0.5  # A straight from the Mahjong is led for nothing.


class Partition(NamedTuple):
    """Combinations that use each card of a hand once, and their total burden."""

    burden: float
    combos: tuple[Combo, ...]


@lru_cache(maxsize=2048)
def partition(hand: Cards) -> Partition:
    if held := bombs(hand):
        splits = [(partition(without(hand, bomb.cards)), bomb) for bomb in held]
        rest, bomb = min(splits, key=lambda split: split[0].burden)
        return Partition(rest.burden + _BOMB, (*rest.combos, bomb))

    counts = [0] * (ACE + 1)
    for card in without(hand, tuple(_SPECIAL)):
        counts[RANK[card]] += 1
    burden, groups = _split(tuple(counts))
    alone = [card for card in hand if card in _SPECIAL]
    stand_in = None
    if PHOENIX in hand:
        for rank in RANKS:
            if counts[rank] == 3:
                continue
            tried, with_phoenix = _split((*counts[:rank], counts[rank] + 1, *counts[rank + 1 :]))
            if tried - _SPECIAL[PHOENIX] < burden:
                burden, groups, stand_in = tried - _SPECIAL[PHOENIX], with_phoenix, rank
    combos = list(_dealt_out(hand, groups, stand_in))
    combos += [readings([card])[0] for card in alone if card != PHOENIX or stand_in is None]
    return Partition(burden + sum(_SPECIAL[card] for card in alone), tuple(combos))


def outside_bombs(hand: Cards) -> Cards:
    """The cards that can be given away with every bomb left whole, or the whole hand if there are none."""
    in_bombs = tuple(card for combo in partition(hand).combos if combo.kind is Kind.BOMB for card in combo.cards)
    return without(hand, in_bombs) or hand


def _dealt_out(hand: Cards, groups: tuple[Group, ...], stand_in: int | None) -> Iterator[Combo]:
    pools = {rank: [card for card in reversed(hand) if RANK[card] == rank] for rank in range(1, ACE + 1)}
    if stand_in is not None:
        pools[stand_in].append(PHOENIX)
    for group in sorted(groups, key=len, reverse=True):
        yield readings([pools[rank].pop() for rank in group])[0]


@lru_cache(maxsize=8192)
def _split(counts: Counts) -> tuple[float, tuple[Group, ...]]:
    low = next((rank for rank, count in enumerate(counts) if count), None)
    if low is None:
        return 0.0, ()
    choices = []
    for burden, group in _groups_from(low, counts):
        left = list(counts)
        for rank in group:
            left[rank] -= 1
        rest, groups = _split(tuple(left))
        choices.append((burden + rest, (group, *groups)))
    return min(choices)


def _groups_from(low: int, counts: Counts) -> Iterator[tuple[float, Group]]:
    """Each combination that has a card of the hand's lowest rank, with its burden."""
    for size, burdens in enumerate((_SINGLE, _PAIR, _TRIPLE)[: counts[low]], start=1):
        yield burdens[low], (low,) * size
    if counts[low] >= 2:
        for other in range(low + 1, ACE + 1):
            if counts[low] >= 3 and counts[other] >= 2:
                yield _TRIPLE[low], (low, low, low, other, other)
            if counts[other] >= 3:
                yield _TRIPLE[other], (low, low, other, other, other)
    for kind, width, shortest in ((Kind.STRAIGHT, 1, SHORTEST_STRAIGHT), (Kind.STAIRS, 2, 4)):
        run: Group = ()
        for high in range(low, ACE + 1):
            if counts[high] < width:
                break
            run += (high,) * width
            if len(run) >= shortest:
                yield _run_burden(kind, run), run


def _run_burden(kind: Kind, run: Group) -> float:
    # A run is seldom beaten and seldom fits another's trick, and the longer it is the more so.
    spare_length = len(run) - (SHORTEST_STRAIGHT if kind is Kind.STRAIGHT else 4)
    burden = 0.15 + 0.06 * (ACE - run[-1]) * 0.65**spare_length
    return burden - _MAHJONG_LEAD * (run[0] == 1)
