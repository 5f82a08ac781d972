"""The hwatu deck. A card is its id: a two-digit month and B, A, R, J1, J2 or D; bonus cards are X2a, X2b and X3."""

from collections.abc import Iterable
from enum import StrEnum

Card = str
Cards = tuple[Card, ...]


class Kind(StrEnum):
    """The four rows of a pile, in order."""

    BRIGHT = "bright"
    ANIMAL = "animal"
    RIBBON = "ribbon"
    JUNK = "junk"


class Role(StrEnum):
    """What the September cup (gukjin) counts as."""

    ANIMAL = "animal"
    JUNK = "junk"


MONTHS = range(1, 13)
_FACES = {1: "B R J1 J2", 3: "B R J1 J2", 8: "B A J1 J2", 11: "B D J1 J2", 12: "B A R D"}
MONTH_CARDS: Cards = tuple(sorted(f"{n:02}{face}" for n in MONTHS for face in _FACES.get(n, "A R J1 J2").split()))
BONUS_CARDS: Cards = ("X2a", "X2b", "X3")
ALL_CARDS = MONTH_CARDS + BONUS_CARDS

GUKJIN = "09A"
RAIN_BRIGHT = "12B"
RAIN_RIBBON = "12R"
BRIGHTS: Cards = ("01B", "03B", "08B", "11B", "12B")
SETS: dict[str, Cards] = {
    "godori": ("02A", "04A", "08A"),
    "hongdan": ("01R", "02R", "03R"),
    "cheongdan": ("06R", "09R", "10R"),
    "chodan": ("04R", "05R", "07R"),
}

_MONTH = {card: int(card[:2]) for card in MONTH_CARDS} | dict.fromkeys(BONUS_CARDS, 0)
_LETTER_KINDS = {"B": Kind.BRIGHT, "A": Kind.ANIMAL, "R": Kind.RIBBON}
_KIND = {card: _LETTER_KINDS.get(card[-1], Kind.JUNK) for card in ALL_CARDS}
_JUNK = {card: 1 for card in MONTH_CARDS if "J" in card} | {"11D": 2, "12D": 2, "X2a": 2, "X2b": 2, "X3": 3}
_HAND_ORDER = {card: (_MONTH[card] or 13, list(Kind).index(_KIND[card]), card) for card in ALL_CARDS}


def deck(bonus_cards: int) -> Cards:
    return MONTH_CARDS + {0: (), 2: ("X2a", "X3"), 3: BONUS_CARDS}[bonus_cards]


def month(card: Card) -> int:
    """1 to 12, or 0 for a bonus card."""
    return _MONTH[card]


def is_bonus(card: Card) -> bool:
    return card in BONUS_CARDS


def kind(card: Card, gukjin: Role | None = None) -> Kind:
    return Kind.JUNK if card == GUKJIN and gukjin is Role.JUNK else _KIND[card]


def junk_value(card: Card, gukjin: Role | None = None) -> int:
    return 2 if card == GUKJIN and gukjin is Role.JUNK else _JUNK.get(card, 0)


def of_month(cards: Iterable[Card], number: int) -> Cards:
    return tuple(card for card in cards if _MONTH[card] == number)


def without(cards: Iterable[Card], gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)


def in_id_order(*groups: Iterable[Card]) -> Cards:
    return tuple(sorted(card for group in groups for card in group))


def sort_hand(cards: Iterable[Card]) -> Cards:
    """The order in which cards are shown: by month, best kind first, bonus cards last."""
    return tuple(sorted(cards, key=_HAND_ORDER.__getitem__))


def by_month(cards: Iterable[Card]) -> dict[int, Cards]:
    groups: dict[int, Cards] = {}
    for card in sort_hand(cards):
        groups[_MONTH[card]] = (*groups.get(_MONTH[card], ()), card)
    return groups


def by_kind(pile: Iterable[Card], gukjin: Role | None = None) -> dict[Kind, Cards]:
    """A pile's four rows, empty ones included."""
    ordered = sort_hand(pile)
    return {row: tuple(card for card in ordered if kind(card, gukjin) is row) for row in Kind}


def distinct(cards: Cards) -> Cards:
    """The cards that are worth choosing between: a month's two single junk are as one."""
    return tuple(card for card in cards if not (card.endswith("J2") and f"{card[:2]}J1" in cards))
