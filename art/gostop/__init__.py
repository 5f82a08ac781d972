"""The hwatu deck: 48 month cards, three bonus cards and the back, and an emoji for each face."""

from collections.abc import Iterator

from art.gostop import frame
from art.gostop.months import faces
from art.svg import Artwork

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


def artworks() -> Iterator[Artwork]:
    for card, picture in faces().items():
        yield _card(card, frame.month_card(card, picture))
        yield _icon(card, frame.month_icon(card, picture, _ICON_TOPS.get(card, 40)))
    for card in frame.BONUSES:
        yield _card(card, frame.bonus_card(card))
        yield _icon(card, frame.bonus_icon(card))
    yield _card("back", frame.back())
