"""The sprites, loaded when they are first drawn, and the ways of laying cards that the three pictures share."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from engine.climbing.cards import Card
from render.climbing.pictures.theme import CORAL, MINT, MIST, RED, SPRITES, STANDARD_ART, Theme
from render.drawing import Canvas, Palette, Sprite, fitting_size, load_art
from render.drawing.pieces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GOLD,
    INK,
    PAPER,
    SMALL_HEIGHT,
    SMALL_WIDTH,
    SMALLEST_TEXT,
    TEAM_COLOURS,
    WIDTH,
    small_row,
    spread,
)

BACK = "back"
MARK = 40
WIDEST_FAN = 14  # More cards than this would hide each other's index.
INDEX_WIDTH = 50
COMPACT = (85, 119)

_WHOLE = (CARD_WIDTH, CARD_HEIGHT)
_NEARLY_APART = 104
_COUNTER, _COUNTERS_ROOM = 32, 98


@cache
def _palette(theme: Theme) -> Palette:
    inks_by_ground = {
        theme.night: (PAPER, GOLD),
        theme.plate: (PAPER, GOLD, CORAL),
        theme.felt: (PAPER, GOLD),
        INK: (PAPER, GOLD, MINT),
        RED: (PAPER,),
    }
    ramps = [(ink, ground) for ground, inks in inks_by_ground.items() for ink in inks]
    folders = (theme.deck.folder / "cards", theme.folder, SPRITES / "marks")
    art = [load_art(path) for folder in folders for path in sorted(folder.glob("*.png"))]
    return Palette([MIST, *TEAM_COLOURS], ramps, art)


@cache
def sprite(theme: Theme, folder: Path, name: str, size: tuple[int, int] | None = None) -> Sprite:
    return Sprite(load_art(folder / f"{name.lower()}.png", size), _palette(theme))


@cache
def _mark(theme: Theme, name: str) -> Sprite:
    return sprite(theme, theme.folder if (theme.folder / f"{name}.png").exists() else SPRITES / "marks", name)


class CardPainter:
    """A canvas in a game's colours, and the means to put that game's cards and marks on it."""

    def __init__(self, theme: Theme, height: int) -> None:
        self.theme = theme
        self.canvas = Canvas(_palette(theme), WIDTH, height, theme.night)

    def own(self, name: str, size: tuple[int, int] | None = None) -> Sprite:
        return sprite(self.theme, self.theme.folder, name, size)

    def small(self, card: Card) -> Sprite:
        """A wild card is shown as the rank that it stands for."""
        if card == BACK:
            return self.own(BACK, (SMALL_WIDTH, SMALL_HEIGHT))
        stands_for = card.partition("=")[2]
        if stands_for:
            return sprite(self.theme, SPRITES, f"wild/{stands_for}")
        return sprite(self.theme, self.theme.deck.folder, f"small/{card}")

    def small_cards(self, cards: Sequence[Card], x: int, middle: int) -> None:
        small_row(self.canvas, [self.small(card) for card in cards], x, middle)

    def mark(self, name: str, x: int, middle: int) -> int:
        """Put a mark's left edge at `x`, and return its width."""
        mark = _mark(self.theme, name)
        self.canvas.paste(mark, x, middle - mark.height // 2)
        return mark.width

    def counters(self, count: int, centre: int, middle: int) -> None:
        step = min(_COUNTER + 1, (_COUNTERS_ROOM - _COUNTER) // max(1, count - 1))
        for place in range(count):
            self.mark(self.theme.counter, centre - (_COUNTER + step * (count - 1)) // 2 + step * place, middle)

    def card(self, card: Card, x: int, y: int, *, compact: bool = False) -> None:
        theme, size = self.theme, COMPACT if compact else None
        whole = self.own(BACK, size) if card == BACK else sprite(theme, theme.deck.folder, f"cards/{card}", size)
        self.canvas.paste(whole, x, y)

    def places(self, count: int, room: int) -> range:
        """Standard cards lie apart or closed up to their indexes, as half-covered pips are hard to read."""
        lefts = spread(count, room)
        if self.theme.deck == STANDARD_ART and INDEX_WIDTH < lefts.step < _NEARLY_APART:
            return spread(count, CARD_WIDTH + INDEX_WIDTH * (count - 1))
        return lefts

    def fan(self, faces: Sequence[str], top: int, room: int) -> range:
        """A centred row of cards, smaller ones if they are many. Returns their left edges."""
        compact = len(faces) > WIDEST_FAN
        width, height = COMPACT if compact else _WHOLE
        lefts = spread(len(faces), room, width) if compact else self.places(len(faces), room)
        y = top + (CARD_HEIGHT - height) // 2
        for face, x in zip(faces, lefts, strict=True):
            card, _, stands_for = face.partition("=")
            self.card(card, x, y, compact=compact)
            if stands_for:
                self._wild_tab(card, stands_for, x, y, min(INDEX_WIDTH, lefts.step), height)
        return lefts

    def _wild_tab(self, card: Card, rank: str, x: int, y: int, width: int, height: int) -> None:
        """Cover a wild card's index with the rank that it stands for, and show beneath which card it is."""
        self.canvas.box(x, y, width, height, INK, 10)
        self.canvas.box(x + 1, y + 1, width - 2, height - 2, GOLD, 9)
        size = fitting_size(rank, width - 6, 2 * height // 7, SMALLEST_TEXT)
        self.canvas.text(rank, x + width // 2, y + height // 6, size, INK, "centre")
        if height == CARD_HEIGHT:
            self.mark("star", x + (width - 32) // 2, y + 74)
        self.small_cards([card], x + (width - SMALL_WIDTH) // 2, y + height - SMALL_HEIGHT // 2 - 7)
