"""Finds typed cards in a hand, where a name such as "5" may mean any of several cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

Cards = tuple[str, ...]


def find_named(named: Sequence[Cards], hand: Cards) -> Iterator[Cards]:
    """Each way to give every name a card of its own, in the order named. A name is the cards that it may mean.

    Cards named in full are set aside first. The other names then prefer the cards that come first in the hand.
    """
    free = list(hand)
    for card in (name[0] for name in named if len(name) == 1):
        if card not in free:
            return
        free.remove(card)
    wanted = Counter(name for name in named if len(name) > 1)
    picks = [combinations([card for card in free if card in name], count) for name, count in wanted.items()]
    for groups in product(*picks):
        picked = dict(zip(wanted, map(iter, groups), strict=True))
        yield tuple(name[0] if len(name) == 1 else next(picked[name]) for name in named)
