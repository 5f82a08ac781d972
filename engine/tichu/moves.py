"""The moves, and their notation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engine.events import Seat
from engine.refusal import UnreadableMove
from engine.tichu.cards import ACE, MAHJONG, PHOENIX, RANK, Card, Cards, sort_hand
from engine.tichu.combos import Combo, readings

LONGEST_NOTATION = 200


@dataclass(frozen=True, slots=True)
class Play:
    """A combination or bomb. Made by `of` or `reading`, so that one play has one spelling."""

    cards: Cards
    phoenix: int | None = None
    wish: int | None = None

    @classmethod
    def of(cls, cards: Iterable[Card], phoenix: int | None = None, wish: int | None = None) -> Self:
        """With no rank named, the Phoenix takes the highest: in a combination that is spelled out, alone it is not."""
        ordered = sort_hand(cards)
        if ordered == (PHOENIX,):
            return cls(ordered, None if phoenix == ACE else phoenix, wish)
        if phoenix is None and PHOENIX in ordered and (found := readings(ordered)):
            phoenix = found[0].phoenix
        return cls(ordered, phoenix, wish)

    @classmethod
    def reading(cls, combo: Combo, wish: int | None = None) -> Self:
        unspoken = len(combo.cards) == 1 and combo.phoenix == ACE
        return cls(combo.cards, None if unspoken else combo.phoenix, wish)

    def __str__(self) -> str:
        stands_for = "" if self.phoenix is None else f" as {self.phoenix}"
        wish = f" wish {self.wish or 'none'}" if MAHJONG in self.cards or self.wish else ""
        return f"play {' '.join(self.cards)}{stands_for}{wish}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Leave the top play unbeaten, for now."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Grand:
    """The answer to the Grand Tichu question."""

    called: bool

    def __str__(self) -> str:
        return "grand yes" if self.called else "grand no"


@dataclass(frozen=True, slots=True)
class Tichu:
    """Call Tichu."""

    def __str__(self) -> str:
        return "tichu"


@dataclass(frozen=True, slots=True)
class Exchange:
    """A card each for the next player, the partner and the previous player."""

    cards: Cards

    def __str__(self) -> str:
        return f"exchange {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Gift:
    """Give away the trick that the Dragon won."""

    to: Seat

    def __str__(self) -> str:
        return f"gift {self.to}"


@dataclass(frozen=True, slots=True)
class Close:
    """The time for bombs has run out. No seat makes this move."""

    def __str__(self) -> str:
        return "close"


@dataclass(frozen=True, slots=True)
class Deal:
    """Begin the next round. No seat makes this move."""

    def __str__(self) -> str:
        return "deal"


Move = Play | Pass | Grand | Tichu | Exchange | Gift | Close | Deal

_PLAIN_MOVES: tuple[Move, ...] = (Pass(), Tichu(), Grand(True), Grand(False), Close(), Deal(), *map(Gift, range(4)))
_BY_NOTATION = {str(move): move for move in _PLAIN_MOVES}


def read_move(notation: str) -> Move:
    """The strict inverse of `str(move)`. What people type is read by the presenter."""
    if notation in _BY_NOTATION:
        return _BY_NOTATION[notation]
    if len(notation) > LONGEST_NOTATION:
        raise UnreadableMove("tichu.refusal.too_long", limit=LONGEST_NOTATION)
    match notation.split():
        case ["exchange", *cards] if len(cards) == 3:
            return Exchange(_cards(cards))
        case ["play", *words]:
            wish = _take_clause(words, "wish")
            phoenix = _take_clause(words, "as")
            return Play.of(_cards(words), phoenix, wish)
    raise UnreadableMove("tichu.refusal.unreadable")


def _take_clause(words: list[str], keyword: str) -> int | None:
    if words[-2:-1] != [keyword]:
        return None
    value = words[-1]
    del words[-2:]
    if (keyword, value) == ("wish", "none"):
        return None
    if not (value.isascii() and value.isdigit()):
        raise UnreadableMove("tichu.refusal.bad_rank")
    return int(value)


def _cards(words: list[str]) -> Cards:
    if not words or any(word not in RANK for word in words):
        raise UnreadableMove("tichu.refusal.unreadable")
    return tuple(words)
