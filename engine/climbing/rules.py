"""What each game must say about its cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from engine.climbing.cards import Card, Cards, Deck, Faces
from engine.climbing.combos import Combo
from engine.climbing.moves import Move
from engine.climbing.refusals import Reason
from engine.refusal import IllegalMove

Verbs = tuple[tuple[str, ...], ...]  # Each is a verb of the notation, then what people may type for it, in upper case.


@dataclass(frozen=True)
class ClimbingRules(ABC):
    """A subclass has the game's options as its fields, and knows its combinations."""

    key: ClassVar[str]
    deck: ClassVar[Deck]
    kinds: ClassVar[tuple[str, ...]]  # In the order in which they are offered.
    bombs: ClassVar[frozenset[str]] = frozenset()  # The kinds that beat any other kind.
    wilds: ClassVar[Cards] = ()
    keeps_order: ClassVar[bool] = False  # A hand is never sorted, and only neighbours are played together.
    has_pass: ClassVar[bool] = True
    own_verbs: ClassVar[Verbs] = ()

    @property
    @abstractmethod
    def pack(self) -> Cards:
        """Every card that is played with."""

    @property
    def teams(self) -> int:
        return 0

    @abstractmethod
    def read(self, faces: Faces) -> Combo | None:
        """The combination that these faces are, if any."""

    @abstractmethod
    def combos(self, hand: Cards, top: Combo | None, *, every: bool) -> Iterable[Combo]:
        """A hand's combinations, at least those that beat `top`.

        Unless `every` is asked for, those that differ only by idle suits or needless wild cards may be left out.
        """

    @classmethod
    def own_move(cls, verb: str, argument: str, at: int | None) -> Move | None:
        """The move that one of `own_verbs` makes with the text after it and the place after `@`, if any."""
        return None

    def wild_bombs(self, hand: Cards) -> list[Combo]:
        """The bombs that the hand's wild cards make by themselves."""
        return []

    def readings(self, hand: Cards, cards: Cards) -> Iterable[Combo]:
        """Every combination of exactly these cards of the hand."""
        return (combo for combo in self.combos(cards, None, every=True) if combo.size == len(cards))

    def height(self, rank: int) -> int:
        """The strength of a rank."""
        return rank

    def card_height(self, card: Card) -> int:
        return self.height(self.deck.rank[card])

    def strength(self, combo: Combo) -> tuple[int, ...]:
        return combo.power

    def comparable(self, combo: Combo, top: Combo) -> bool:
        return combo.form == top.form

    def beats(self, combo: Combo, top: Combo) -> bool:
        if combo.kind in self.bombs:
            return top.kind not in self.bombs or combo.power > top.power
        return self.comparable(combo, top) and self.strength(combo) > self.strength(top)

    def why_not(self, combo: Combo, top: Combo) -> IllegalMove:
        """The refusal of a combination that does not beat the table."""
        if top.kind in self.bombs or self.comparable(combo, top):
            return IllegalMove(Reason.TOO_LOW)
        if combo.size != top.size:
            return IllegalMove(Reason.WRONG_SIZE, count=top.size)
        return IllegalMove(Reason.WRONG_KIND)

    def refusal(self, name: str, **details: str | int) -> IllegalMove:
        """A refusal that each game words for itself, under `<key>.refusal.<name>`."""
        return IllegalMove(f"{self.key}.refusal.{name}", **details)

    def points(self, cards: Iterable[str]) -> int | None:
        """What cards are worth, where they score."""
        return None

    def arrange(self, cards: Iterable[str]) -> Cards:
        return tuple(cards) if self.keeps_order else self.deck.sort(cards)

    def laid_out(self, combo: Combo) -> Faces:
        """The faces as they are put on the table: the main part first, then what is added to it."""
        if combo.width < 3:
            return combo.faces
        pools = self.deck.by_rank(combo.faces)
        main, rank = set(), combo.rank
        while len(pools.get(rank, ())) == combo.width:
            main.add(rank)
            rank -= 1
        return tuple(sorted(combo.faces, key=lambda face: self.deck.rank[face] not in main))
