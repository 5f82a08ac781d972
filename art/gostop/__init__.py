"""The hwatu deck: 48 month cards, three bonus cards and the back, and an emoji for each face."""

from collections.abc import Iterator

from art.gostop import frame
from art.gostop.months import faces
from art.gostop.pen import at, box
from art.svg import Artwork
from render.gostop.pictures.colours import BLANKET

# An emoji shows a square of the picture. Most start 40 down; these have their subject higher or lower.
_ICON_TOPS = {
    "01B": 30,
    "03B": 70,
    "02A": 62,
    "04A": 110,
    "05A": 66,
    "06A": 44,
    "07A": 110,
    "08A": 16,
    "08J1": 70,
    "08J2": 70,
    "09A": 96,
    "10A": 56,
    "11B": 44,
    "11D": 86,
    "11J1": 60,
    "11J2": 60,
    "12A": 108,
    "04J1": 10,
    "04J2": 10,
}


def _card(name: str, body: str) -> Artwork:
    return Artwork(f"gostop/sprites/cards/{name.lower()}.png", body, (200, 300), (160, 240))


def _icon(name: str, body: str) -> Artwork:
    return Artwork(f"gostop/sprites/icons/{name.lower()}.png", body, (200, 200), (128, 128))


def _sheet(deck: dict[str, str]) -> Artwork:
    """The whole deck for the docs, a month to a column."""
    cards = [at(16 + index // 4 * 212, 16 + index % 4 * 312, body) for index, body in enumerate(deck.values())]
    body = box(0, 0, 2776, 1268, BLANKET) + "".join(cards)
    return Artwork("../docs/images/hwatu.png", body, (2776, 1268), (1388, 634))


def artworks() -> Iterator[Artwork]:
    deck = {}
    for card, picture in faces().items():
        deck[card] = frame.month_card(card, picture)
        yield _icon(card, frame.month_icon(card, picture, _ICON_TOPS.get(card, 40)))
    for card in frame.BONUSES:
        deck[card] = frame.bonus_card(card)
        yield _icon(card, frame.bonus_icon(card))
    deck["back"] = frame.back()
    yield from (_card(name, body) for name, body in deck.items())
    yield _sheet(deck)
