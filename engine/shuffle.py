"""Shuffles that anyone can check afterwards, and that no Python version changes. docs/fairness.md has the method."""

import hashlib
from collections.abc import Iterable
from typing import TypeVar

from engine.events import Event

T = TypeVar("T")
SHUFFLED = "shuffled"
_DRAW_SPAN = 1 << 64


def _sha256(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


def commitment(secret: str) -> str:
    """The hash that is shown while the secret is not."""
    return _sha256(secret).hex()


def match_seed(secret: str, click_ids: Iterable[int]) -> str:
    """Mix the secret with ids that nobody knew when it was committed to."""
    return _sha256(":".join([secret, *map(str, sorted(click_ids))])).hex()


class Stream:
    """SHA-256 in counter mode: one independent stream for each seed, purpose and number."""

    def __init__(self, seed: str, purpose: str, number: int = 0) -> None:
        self._prefix = f"{seed}:{purpose}:{number}:"
        self._counter = 0

    def below(self, bound: int) -> int:
        # Draws from the uneven top of the span are thrown away, so that no remainder is favoured.
        fair_span = _DRAW_SPAN - _DRAW_SPAN % bound
        while True:
            draw = int.from_bytes(_sha256(f"{self._prefix}{self._counter}")[:8], "big")
            self._counter += 1
            if draw < fair_span:
                return draw % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            pick = self.below(last + 1)
            order[last], order[pick] = order[pick], order[last]
        return order


def shuffle(seed: str, purpose: str, number: int, cards: Iterable[str]) -> Event:
    """Shuffle cards. The order is the event's `cards`; a game emits the event so that the record can prove it."""
    order = Stream(seed, purpose, number).shuffled(sorted(cards))
    return Event(SHUFFLED, cards=tuple(order), number=number, detail=purpose, audience=())


def deal_seed(seed: str, number: int) -> str:
    """The seed of one of several deals that are played side by side."""
    return _sha256(f"{seed}:separate deal:{number}").hex()
