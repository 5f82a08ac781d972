"""What a set of cards can be read as, and which reading beats which."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX, RANK, RANKS, Card, Cards, sort_hand, suit_of, without

SHORTEST_BOMB = 4
SHORTEST_STRAIGHT = 5


class Kind(StrEnum):
    """The types of combination."""

    DOG = "dog"
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    STAIRS = "stairs"
    FULL_HOUSE = "full_house"
    STRAIGHT = "straight"
    BOMB = "bomb"


@dataclass(frozen=True, slots=True)
class Combo:
    """One reading of some cards. `cards` are in hand order; `phoenix` is the rank that the Phoenix stands for."""

    kind: Kind
    cards: Cards
    rank: float  # Whole, but for a lone Phoenix.
    phoenix: int | None = None

    def __str__(self) -> str:
        return " ".join(self.laid_out)

    @property
    def laid_out(self) -> Cards:
        """The cards from low to high with the Phoenix in the place it stands for, and a full house's triple first."""

        def place(card: Card) -> tuple[bool, int]:
            rank = self.phoenix if card == PHOENIX and self.phoenix else RANK[card]
            return self.kind is Kind.FULL_HOUSE and rank != self.rank, rank

        return tuple(sorted(self.cards, key=place))

    def beats(self, top: "Combo") -> bool:
        if self.kind is Kind.BOMB:
            return top.kind is not Kind.BOMB or (len(self.cards), self.rank) > (len(top.cards), top.rank)
        return self.kind is top.kind and len(self.cards) == len(top.cards) and self.rank > top.rank


def lone_phoenix(top: Combo | None) -> Combo:
    """Half a rank above the single it covers. Nothing lifts it over the Dragon."""
    covered = top.rank if top is not None and top.kind is Kind.SINGLE else 1
    return Combo(Kind.SINGLE, (PHOENIX,), min(covered, RANKS[-1]) + 0.5)


def readings(cards: Iterable[Card], top: Combo | None = None) -> tuple[Combo, ...]:
    """Every reading of these different cards, highest first. `top` matters only to a lone Phoenix."""
    ordered = sort_hand(cards)
    return (lone_phoenix(top),) if ordered == (PHOENIX,) else _readings(ordered)


def is_flush(cards: Cards) -> bool:
    suits = set(map(suit_of, cards))
    return len(suits) == 1 and None not in suits


@lru_cache(maxsize=4096)
def _readings(cards: Cards) -> tuple[Combo, ...]:
    if len(cards) == 1:
        return (Combo(Kind.DOG if cards == (DOG,) else Kind.SINGLE, cards, RANK[cards[0]]),)
    if not cards or DOG in cards or DRAGON in cards:
        return ()
    ranks = [RANK[card] for card in without(cards, (PHOENIX,))]
    found = []
    for stand_in in reversed(RANKS) if PHOENIX in cards else (None,):
        match _pattern(Counter(ranks if stand_in is None else [*ranks, stand_in])):
            case Kind.STRAIGHT, rank:
                found.append(Combo(Kind.BOMB if is_flush(cards) else Kind.STRAIGHT, cards, rank, stand_in))
            case kind, rank if MAHJONG not in cards and (kind is not Kind.BOMB or stand_in is None):
                found.append(Combo(kind, cards, rank, stand_in))
    return tuple(found)


def _pattern(counts: Counter[int]) -> tuple[Kind, int] | None:
    high, sizes = max(counts), sorted(counts.values())
    if len(counts) == 1:
        kind = {2: Kind.PAIR, 3: Kind.TRIPLE, 4: Kind.BOMB}.get(sizes[0])
        return None if kind is None else (kind, high)
    if sizes == [2, 3]:
        return Kind.FULL_HOUSE, counts.most_common(1)[0][0]
    if high - min(counts) + 1 != len(counts) or sizes[0] != sizes[-1]:
        return None
    if sizes[0] == 2:
        return Kind.STAIRS, high
    return (Kind.STRAIGHT, high) if sizes[0] == 1 and len(counts) >= SHORTEST_STRAIGHT else None
