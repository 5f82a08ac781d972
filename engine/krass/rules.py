"""Krass Kariert's combinations: one to three neighbours in a hand that is never sorted."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache
from itertools import product

from engine.climbing.cards import Card, Cards, Deck, Faces
from engine.climbing.combos import Combo, Kind
from engine.climbing.moves import Move
from engine.climbing.rules import ClimbingRules
from engine.krass.moves import Put


class KrassKind(StrEnum):
    """The two short runs, and the two cards that are played for their effect."""

    RUN2 = auto()
    RUN3 = auto()
    DRAW = auto()
    STOP = auto()


X, STOP, DRAW = "X", "STOP", "DRAW"
NUMBERS = {number: str(number) for number in range(1, 13)}
PACK = tuple(NUMBERS.values()) * 4 + (X, STOP, DRAW) * 2
DECK = Deck(
    {card: number for number, card in NUMBERS.items()} | {X: 13, STOP: 14, DRAW: 15},
    NUMBERS,
    (X,),
    {"T": ("10",)}
    | dict.fromkeys(("JOKER", "엑스", "조커"), (X,))
    | dict.fromkeys(("S", "스톱", "스탑"), (STOP,))
    | dict.fromkeys(("D", "뽑기", "카드 뽑기", "드로우"), (DRAW,)),
)
_SETS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE)
_WEAK_TO_STRONG = (Kind.SINGLE, KrassKind.RUN2, Kind.PAIR, KrassKind.RUN3, Kind.TRIPLE)
# A play is stored with its power, so these numbers must stay as they are.
_POWERS = {kind: power for power, kind in enumerate(_WEAK_TO_STRONG)} | {KrassKind.STOP: 27}
_X_FACES = tuple(f"{X}={card}" for card in NUMBERS.values())


@dataclass(frozen=True)
class KrassRules(ClimbingRules):
    """The options of one match."""

    key = "krass"
    deck = DECK
    kinds = (*_WEAK_TO_STRONG, KrassKind.DRAW, KrassKind.STOP)
    wilds = (X,)
    keeps_order = True
    has_pass = False
    own_verbs = (("put", "PUT", "넣기"),)

    tokens: int = 3
    ending: str = "last_standing"

    @property
    def pack(self) -> Cards:
        return PACK

    @classmethod
    def own_move(cls, verb: str, argument: str, at: int | None) -> Move | None:
        place = int(argument) if argument.isdecimal() else None if argument else at
        return Put(place) if verb == "put" and place is not None else None

    def comparable(self, combo: Combo, top: Combo) -> bool:
        """Any stronger kind beats any weaker."""
        return True

    def beats(self, combo: Combo, top: Combo) -> bool:
        """DRAW beats nothing, but may be played on anything."""
        return combo.kind == KrassKind.DRAW or combo.power > top.power

    def laid_out(self, combo: Combo) -> Faces:
        return DECK.sort(combo.faces)

    def read(self, faces: Faces) -> Combo | None:
        return _read(faces)

    def combos(self, hand: Cards, top: Combo | None, *, every: bool) -> Iterable[Combo]:
        spans = [(at, hand[at:end]) for at in range(len(hand)) for end in range(at + 1, min(at + 3, len(hand)) + 1)]
        return [replace(combo, at=at) for at, cards in spans for combo in readings_of(cards)]

    def readings(self, hand: Cards, cards: Cards) -> Iterable[Combo]:
        return [combo for combo in self.combos(hand, None, every=True) if sorted(combo.cards) == sorted(cards)]


def _read(faces: Faces) -> Combo | None:
    numbers = sorted(DECK.rank[face] for face in faces)
    high, size = numbers[-1], len(faces)
    kind: StrEnum
    if faces == (DRAW,):
        return Combo(KrassKind.DRAW, faces, high, ())
    if faces == (STOP,):
        kind = KrassKind.STOP
    elif high not in NUMBERS or size > 3:
        return None
    elif numbers[0] == high:
        kind = _SETS[size - 1]
    elif numbers == list(range(high - size + 1, high + 1)):
        kind = KrassKind.RUN2 if size == 2 else KrassKind.RUN3
    else:
        return None
    return Combo(kind, faces, high, (_POWERS[kind], high), size if kind in _SETS else 1)


@cache
def readings_of(cards: Cards) -> tuple[Combo, ...]:
    return tuple(filter(None, map(_read, product(*[_X_FACES if card == X else (card,) for card in cards]))))


def inserted(hand: Cards, card: Card, at: int) -> Cards:
    return (*hand[:at], card, *hand[at:])


def left_after(hand: Cards, combo: Combo) -> Cards:
    """The hand once one of its own combinations is played, with the gap closed."""
    at = combo.at or 0
    return hand[:at] + hand[at + combo.size :]
