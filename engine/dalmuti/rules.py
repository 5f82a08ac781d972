"""The Great Dalmuti's cards: as many of each number as the number says, the lower the stronger, and two jesters."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.climbing.cards import Cards, Deck, Faces
from engine.climbing.combos import Combo, Kind
from engine.climbing.moves import Move
from engine.climbing.rules import ClimbingRules
from engine.dalmuti.moves import Revolt

JESTER, JESTER_RANK = "J", 13
JESTERS = (JESTER, JESTER)
RANK = {str(number): number for number in range(1, JESTER_RANK)} | {JESTER: JESTER_RANK}
PACK = tuple(card for card, rank in RANK.items() for _ in range(2 if card == JESTER else rank))

_JESTER_NAMES = ("JESTER", "JOKER", "13", "어릿광대", "광대", "조커")
_TITLES = "달무티 대주교 시종장 남작부인 수녀원장 기사 재봉사 석공 요리사 양치기 광부 농노"
_NAMES = dict.fromkeys(_JESTER_NAMES, (JESTER,)) | {"T": ("10",)}
_NAMES |= {title: (str(number),) for number, title in enumerate(_TITLES.split(), 1)}


@dataclass(frozen=True)
class DalmutiRules(ClimbingRules):
    """The options of one match."""

    key = "dalmuti"
    deck = Deck(RANK, {}, (), _NAMES)
    kinds = (Kind.SINGLE, Kind.SET)
    wilds = (JESTER,)
    own_verbs = (("revolt", "REVOLT", "REVOLUTION", "혁명", "대혁명"),)

    rounds: int = 5
    first_round_tax: bool = True

    @property
    def pack(self) -> Cards:
        return PACK

    @classmethod
    def own_move(cls, verb: str, argument: str, at: int | None) -> Move | None:
        return Revolt() if (verb, argument) == ("revolt", "") else None

    def height(self, rank: int) -> int:
        return JESTER_RANK + 1 - rank

    def read(self, faces: Faces) -> Combo | None:
        """Any number of one rank. Jesters take the rank of the cards they join, and alone are the weakest."""
        if len({*faces} - {JESTER}) > 1:
            return None
        rank = RANK[faces[0]]
        return Combo(Kind.SINGLE if len(faces) == 1 else Kind.SET, faces, rank, (self.height(rank),), len(faces))

    def combos(self, hand: Cards, top: Combo | None, *, every: bool) -> Iterable[Combo]:
        pools = self.deck.by_rank(hand)
        for rank, pool in pools.items():
            jesters = () if rank == JESTER_RANK else pools.get(JESTER_RANK, ())
            for size in range(1, len(pool + jesters) + 1) if top is None else (top.size,):
                needed = range(max(0, size - len(pool)), min(size - 1, len(jesters)) + 1)
                for wild in needed if every else needed[:1]:
                    if combo := self.read(pool[: size - wild] + jesters[:wild]):
                        yield combo
