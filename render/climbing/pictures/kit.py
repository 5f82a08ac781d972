"""The sprites, loaded when they are first drawn, and the ways of laying cards that the three pictures share."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from engine.climbing.cards import Card, card_of
from render.climbing.pictures.themes import CORAL, MINT, MIST, RED, THEMES, Theme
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

SPRITES = Path(__file__).parent.parent / "sprites"
BACK = "back"
MARK = 40
WIDEST_FAN = 14  # More cards than this would hide each other's index.
INDEX_WIDTH = 48

_WHOLE, _COMPACT = (CARD_WIDTH, CARD_HEIGHT), (85, 119)
_TOKEN_STEP = 17


def icon_name(game_key: str, card: Card) -> str:
    """The emoji of a card, or of a wild card as it is played."""
    return f"{THEMES[game_key].deck}_{card_of(card).lower()}"


def icon_files(game_key: str) -> Mapping[str, Path]:
    folder = SPRITES / THEMES[game_key].deck / "emoji"
    return {icon_name(game_key, path.stem): path for path in sorted(folder.glob("*.png"))}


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
    folders = (f"{theme.deck}/cards", f"themes/{theme.name}", "marks")
    art = [load_art(path) for folder in folders for path in sorted((SPRITES / folder).glob("*.png"))]
    return Palette([MIST, *TEAM_COLOURS], ramps, art)


@cache
def sprite(theme: Theme, name: str, size: tuple[int, int] | None = None) -> Sprite:
    return Sprite(load_art(SPRITES / f"{name.lower()}.png", size), _palette(theme))


class Brush:
    """A canvas in a game's colours, and the means to put that game's cards and marks on it."""

    def __init__(self, theme: Theme, height: int) -> None:
        self.theme = theme
        self.canvas = Canvas(_palette(theme), WIDTH, height, theme.night)

    def own(self, name: str, size: tuple[int, int] | None = None) -> Sprite:
        return sprite(self.theme, f"themes/{self.theme.name}/{name}", size)

    def small(self, card: Card) -> Sprite:
        if card == BACK:
            return self.own(BACK, (SMALL_WIDTH, SMALL_HEIGHT))
        return sprite(self.theme, f"{self.theme.deck}/small/{card}")

    def small_cards(self, cards: Sequence[Card], x: int, middle: int) -> None:
        small_row(self.canvas, [self.small(card) for card in cards], x, middle)

    def mark(self, name: str, x: int, middle: int) -> int:
        """Put a mark's left edge at `x`, and return its width."""
        mark = sprite(self.theme, f"marks/{name}")
        self.canvas.paste(mark, x, middle - mark.height // 2)
        return mark.width

    def tokens(self, count: int, right: int, middle: int) -> None:
        for place in range(count, 0, -1):
            self.mark("token", right - 32 - _TOKEN_STEP * (place - 1), middle)

    def card(self, card: Card, x: int, y: int, *, compact: bool = False) -> None:
        size = _COMPACT if compact else None
        whole = self.own(BACK, size) if card == BACK else sprite(self.theme, f"{self.theme.deck}/cards/{card}", size)
        self.canvas.paste(whole, x, y)

    def fan(self, faces: Sequence[str], top: int, room: int) -> range:
        """A centred row of cards, smaller ones if they are many. Returns their left edges."""
        compact = len(faces) > WIDEST_FAN
        width, height = _COMPACT if compact else _WHOLE
        lefts, y = spread(len(faces), room, width), top + (CARD_HEIGHT - height) // 2
        for face, x in zip(faces, lefts, strict=True):
            card, _, stands_for = face.partition("=")
            self.card(card, x, y, compact=compact)
            if stands_for:
                self._wild_tab(card, stands_for, x, y, min(INDEX_WIDTH + 2, lefts.step), height)
        return lefts

    def _wild_tab(self, card: Card, rank: str, x: int, y: int, width: int, height: int) -> None:
        """Cover a wild card's index with the rank that it stands for, and show beneath which card it is."""
        self.canvas.box(x, y, width, height, INK, 10)
        self.canvas.box(x + 1, y + 1, width - 2, height - 2, GOLD, 9)
        size = fitting_size(rank, width - 6, 48, SMALLEST_TEXT)
        self.canvas.text(rank, x + width // 2, y + height // 6, size, INK, "centre")
        if height == CARD_HEIGHT:
            self.mark("star", x + (width - 32) // 2, y + 74)
        self.small_cards([card], x + (width - SMALL_WIDTH) // 2, y + height - SMALL_HEIGHT // 2 - 7)
