"""Tichu's deck."""

from collections.abc import Iterator

from art.cardstock import SMALL, SQUARE, WHOLE
from art.svg import Artwork
from art.tichu.cards import back, small, square, whole
from art.tichu.marks import MARKS
from engine.tichu.cards import DECK


def artworks() -> Iterator[Artwork]:
    for card in DECK:
        name = card.lower()
        yield Artwork(f"tichu/sprites/cards/{name}.png", whole(card), WHOLE, WHOLE)
        yield Artwork(f"tichu/sprites/small/{name}.png", small(card), SMALL, SMALL)
        yield Artwork(f"tichu/sprites/emoji/{name}.png", square(card), SQUARE, SQUARE)
    yield Artwork("tichu/sprites/cards/back.png", back(), WHOLE, WHOLE)
    yield Artwork("tichu/sprites/small/back.png", back(), WHOLE, (30, 42))
    for name, (side, body) in MARKS.items():
        yield Artwork(f"tichu/sprites/marks/{name}.png", body, (side, side), (side, side))
