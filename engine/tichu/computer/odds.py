"""Counts cards: how likely is it that no opponent can beat a play?"""

from collections import Counter
from functools import lru_cache
from math import comb, prod

from engine.tichu.cards import ACE, DRAGON, PHOENIX, RANK, RANKS, Cards, without
from engine.tichu.combos import Combo, Kind
from engine.tichu.partition import partition
from engine.tichu.sampling import unseen_cards
from engine.tichu.view import TichuView, opponents_of

BOMB_HOLDS = 0.97
_WIDTH = {Kind.SINGLE: 1, Kind.PAIR: 2, Kind.TRIPLE: 3, Kind.FULL_HOUSE: 3, Kind.STRAIGHT: 1, Kind.STAIRS: 2}


@lru_cache(maxsize=4096)
def _at_least(wanted: int, copies: int, held: int, unseen: int) -> float:
    """The chance that a hand of `held` out of `unseen` cards has at least `wanted` of some `copies`."""
    counts = range(wanted, min(copies, held) + 1)
    return sum(comb(copies, count) * comb(unseen - copies, held - count) for count in counts) / comb(unseen, held)


class Odds:
    """Estimates for one view. Ranks are taken to fall independently, and bombs are left out."""

    def __init__(self, view: TichuView) -> None:
        self._unseen = unseen_cards(view)
        self._copies = Counter(RANK[card] for card in self._unseen)
        self._hands = [view.counts[seat] for seat in opponents_of(view.me)]
        self._known: dict[tuple[Kind, int, float], float] = {}

    def holds(self, combo: Combo) -> float:
        if combo.kind in (Kind.BOMB, Kind.DOG):
            return BOMB_HOLDS if combo.kind is Kind.BOMB else 0
        key = combo.kind, len(combo.cards), combo.rank
        if key not in self._known:
            self._known[key] = prod(self._unanswered(combo, held) for held in self._hands if held >= len(combo.cards))
        return self._known[key]

    def runs_out(self, hand: Cards) -> float:
        """The chance of leading out a whole hand without losing the lead. Its weakest part goes last."""
        return prod(sorted(map(self.holds, partition(hand).combos))[1:])

    def runs_out_with(self, hand: Cards, combo: Combo) -> float:
        rest = without(hand, combo.cards)
        return self.holds(combo) * self.runs_out(rest) if rest else 1

    def _unanswered(self, combo: Combo, held: int) -> float:
        unseen, width = len(self._unseen), _WIDTH[combo.kind]
        if combo.kind is Kind.SINGLE:
            higher = sum(self._copies[rank] for rank in RANKS if rank > combo.rank)
            higher += sum(card in self._unseen for card in (PHOENIX, DRAGON)) if combo.cards != (DRAGON,) else 0
            return 1 - _at_least(1, higher, held, unseen)

        phoenix = held / unseen if PHOENIX in self._unseen else 0
        span = len(combo.cards) // width
        chance = 1.0
        for high in range(int(combo.rank) + 1, ACE + 1):
            copies = [self._copies[rank] for rank in range(high - span + 1, high + 1)]
            full = [_at_least(width, count, held, unseen) for count in copies]
            nearly = [_at_least(width - 1, count, held, unseen) for count in copies]
            one_short = sum((nearly[at] - full[at]) * prod(full[:at] + full[at + 1 :]) for at in range(span))
            chance *= 1 - prod(full) - phoenix * one_short
        return chance
