"""The canvas that every Go-Stop picture is drawn on, with the marks that they share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from engine.gostop.cards import Card, Cards
from render.drawing import Canvas, Colour, Palette, pill_width
from render.gostop.pictures.colours import BLANKET, CREAM, GOLD, PANEL, WELL
from render.gostop.pictures.deck import card_height, deck_in_use

WIDTH = 840
MARGIN = 10
TEXT = 26  # The smallest size: 10 px on a phone that shows the picture 330 px wide.
BADGE_GAP = 6
_RIM = 5


@dataclass(frozen=True, slots=True)
class Badge:
    """A word or two on a pill."""

    text: str
    ground: Colour = WELL
    ink: Colour = CREAM

    @property
    def width(self) -> int:
        return pill_width(self.text, TEXT)


def badges_width(badges: Sequence[Badge]) -> int:
    return sum(badge.width + BADGE_GAP for badge in badges)


def fan_width(count: int, width: int, step: float) -> int:
    return width + round(step * max(0, count - 1))


def widest_step(fans: Sequence[tuple[int, int]], width: int, room: int, most: int) -> int:
    """How far apart cards may lie for these fans, each a card count and a least width, to share the room."""

    def needed(step: int) -> int:
        return sum(max(least, fan_width(count, width, step)) for count, least in fans)

    return next((step for step in range(most, 1, -1) if needed(step) <= room), 1)


@lru_cache(maxsize=128)
def _well(palette: Palette, width: int, height: int) -> Image.Image:
    patch = Canvas(palette, width, height, PANEL)
    patch.box(0, 0, width, height, WELL, 6)
    return patch.image


class Blanket(Canvas):
    """An olive army blanket to lay cards on."""

    def __init__(self, height: int) -> None:
        self._deck = deck_in_use()
        super().__init__(self._deck.palette, WIDTH, height, BLANKET)

    def card(self, card: Card, x: int, y: int, width: int) -> None:
        self.paste(self._deck.sprite(card, width), x, y)

    def fan(self, cards: Cards, x: int, y: int, width: int, step: int) -> None:
        """Cards that overlap from left to right, so that each one's month number shows."""
        for index, card in enumerate(cards):
            self.card(card, x + index * step, y, width)

    def well(self, x: int, y: int, width: int, height: int) -> None:
        """A hollow in a panel, for a pile. There are many and their sizes recur, so each is one cached paste."""
        self.image.paste(_well(self.palette, width, height), (x, y))

    def glow(self, x: int, y: int, span: int, card_width: int) -> None:
        """A gold rim for the cards that will be laid here."""
        self.box(x - _RIM, y - _RIM, span + 2 * _RIM, card_height(card_width) + 2 * _RIM, GOLD, _RIM + card_width // 12)

    def badge(self, badge: Badge, middle: int, y: int) -> None:
        self.pill(badge.text, middle, y, TEXT, badge.ink, badge.ground, "centre")

    def badges(self, badges: Sequence[Badge], x: int, y: int) -> None:
        for badge in badges:
            x += self.pill(badge.text, x, y, TEXT, badge.ink, badge.ground) + BADGE_GAP
