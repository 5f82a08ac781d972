"""The 56 cards. A card is its code: rank then suit, such as `Tk`, or one of four special names."""

from collections.abc import Iterable

Card = str
Cards = tuple[Card, ...]

MAHJONG, DOG, PHOENIX, DRAGON = "MAH", "DOG", "PHX", "DRG"
SPECIALS = (DOG, MAHJONG, PHOENIX, DRAGON)
SUITS = "gkbr"  # Jade, sword, pagoda, star.
RANK_LETTERS = "23456789TJQKA"
RANKS = range(2, 15)
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
DRAGON_RANK = 15

NATURALS: Cards = tuple(letter + suit for letter in RANK_LETTERS for suit in SUITS)
DECK: Cards = (DOG, MAHJONG, *NATURALS, PHOENIX, DRAGON)  # In the order of a sorted hand.

# The Phoenix has no rank of its own, so it shares the Dog's 0.
RANK = {card: RANK_LETTERS.index(card[0]) + 2 for card in NATURALS}
RANK |= {DOG: 0, PHOENIX: 0, MAHJONG: 1, DRAGON: DRAGON_RANK}

_PLACE = {card: place for place, card in enumerate(DECK)}
_POINTS = {card: {5: 5, TEN: 10, KING: 10}.get(RANK[card], 0) for card in DECK} | {PHOENIX: -25, DRAGON: 25}


def suit_of(card: Card) -> str | None:
    return None if card in SPECIALS else card[1]


def rank_label(rank: float) -> str:
    """A rank as it is printed: 8, 10, K, or for a lone Phoenix 8.5 and K.5."""
    whole = int(rank)
    label = RANK_LETTERS[whole - 2] if JACK <= whole <= ACE else str(whole)
    return label if whole == rank else f"{label}.5"


def points(cards: Iterable[Card]) -> int:
    return sum(map(_POINTS.__getitem__, cards))


def sort_hand(cards: Iterable[Card]) -> Cards:
    """Dog, Mahjong, 2 to Ace, Phoenix, Dragon."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(cards: Iterable[Card], gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])
