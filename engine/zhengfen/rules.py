"""Zheng Fen's combinations: Zheng Shangyou's, the full house, and three specials that beat them all."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.climbing.cards import BLACK_JOKER, FIVE, KING, RED_JOKER, SUITS, TEN, TWO, TWOS, Cards, Faces, one_suit
from engine.climbing.combos import Combo, Kind
from engine.climbing.shapes import RANK, Pools, Shape
from engine.climbing.zheng import ZhengRules, is_pure

CARD_POINTS = {FIVE: 5, TEN: 10, KING: 10}


class ZhengfenKind(StrEnum):
    """The specials, from weak to strong."""

    MIXED_510K = auto()
    SUITED_510K = auto()
    FOUR_TWOS = auto()


@dataclass(frozen=True)
class ZhengfenRules(ZhengRules):
    """The options of one match."""

    key = "zhengfen"
    kinds = (*ZhengRules.kinds, Kind.FULL_HOUSE, *ZhengfenKind)
    bombs = frozenset(ZhengfenKind)

    target: int = 500
    specials: bool = True

    def points(self, cards: Iterable[str]) -> int:
        return sum(CARD_POINTS.get(RANK[card], 0) for card in cards)

    def read(self, faces: Faces) -> Combo | None:
        ranks = [RANK[face] for face in faces]
        if self.specials and faces == TWOS:
            return Combo(ZhengfenKind.FOUR_TWOS, faces, TWO, (3,), 4)
        if self.specials and ranks == [FIVE, TEN, KING] and is_pure(faces):
            suited = one_suit(faces)
            return Combo(
                ZhengfenKind.SUITED_510K if suited else ZhengfenKind.MIXED_510K,
                faces,
                KING,
                (1 + suited,),
                suited=suited,
            )
        if len(ranks) == 5 and ranks[0] == ranks[1] != ranks[3] == ranks[4] and ranks[2] in (ranks[0], ranks[4]):
            power = self.power(ranks[2], is_pure(faces))
            return Combo(Kind.FULL_HOUSE, faces, ranks[2], power, 3) if ranks[4] in self.set_ranks else None
        return super().read(faces)

    def wild_bombs(self, hand: Cards) -> list[Combo]:
        four = self.read(TWOS) if self.specials and set(TWOS) <= set(hand) else None
        return [four] if four else []

    def shapes(self, pools: Pools, top: Combo | None) -> Iterable[Shape]:
        yield from super().shapes(pools, top)
        if top is None or top.kind == Kind.FULL_HOUSE:
            yield from self._full_houses(pools)
        if self.specials and pools[FIVE] and pools[TEN] and pools[KING]:
            yield from (Shape(((FIVE, 1), (TEN, 1), (KING, 1)), suit=suit) for suit in (None, *SUITS))
        if self.specials and pools[TWO] == TWOS:
            yield Shape(((TWO, 4),))

    def _full_houses(self, pools: Pools) -> Iterator[Shape]:
        wilds = pools[TWO] + pools[BLACK_JOKER] + pools[RED_JOKER]
        for triple in self.set_ranks:
            spare = len(wilds) - max(0, 3 - len(pools[triple]))
            for pair in self.set_ranks if spare >= 0 else ():
                if pair != triple and len(pools[pair]) + spare >= 2:
                    yield Shape(((pair, 2), (triple, 3)) if pair == TWO else ((triple, 3), (pair, 2)), wilds)
