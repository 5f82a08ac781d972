"""The colours, sprites and small pieces that the three pictures share."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from engine.tichu.cards import DECK, Cards
from render.drawing import Canvas, Colour, Palette, Sprite, fit, fitting_size, load_art
from render.drawing.canvas import Align

SPRITES = Path(__file__).parent.parent / "sprites"

WIDTH, MARGIN = 800, 12
CARD_WIDTH, CARD_HEIGHT = 120, 168
SMALL_WIDTH, SMALL_HEIGHT = 36, 56
SMALLEST_TEXT = 24
BADGE = 34

NIGHT, PLATE, FELT = "#0e2124", "#21403f", "#17604f"
PAPER, MIST, INK = "#fffaf0", "#b4cdc9", "#22202b"
GOLD, RED, VIOLET, CORAL, MINT = "#f7c548", "#d9272e", "#6b3fc0", "#f4796b", "#5cc896"
TEAM_COLOURS = ("#ee8a2f", "#8fd0f0")

_INKS_BY_GROUND = {
    NIGHT: (PAPER, GOLD, CORAL, MINT, *TEAM_COLOURS),
    PLATE: (PAPER, RED, VIOLET),
    FELT: (PAPER, GOLD, NIGHT),
    INK: (PAPER, GOLD),
    PAPER: (RED, VIOLET),
}


@cache
def _reduced() -> tuple[Palette, dict[str, Sprite]]:
    paths = sorted(path for folder in ("cards", "small", "marks") for path in (SPRITES / folder).glob("*.png"))
    art = {f"{path.parent.name}/{path.stem}": load_art(path) for path in paths}
    ramps = [(ink, ground) for ground, inks in _INKS_BY_GROUND.items() for ink in inks]
    palette = Palette([MIST], ramps, art.values())
    return palette, {name: Sprite(image, palette) for name, image in art.items()}


def sprite(name: str) -> Sprite:
    return _reduced()[1][name.lower()]


def new_canvas(height: int) -> Canvas:
    return Canvas(_reduced()[0], WIDTH, height, NIGHT)


def icon_files() -> Mapping[str, Path]:
    return {f"tichu_{card.lower()}": SPRITES / "emoji" / f"{card.lower()}.png" for card in DECK}


def spread(count: int, room: int) -> range:
    """The left edges of a centred row of cards, which overlap only as much as they must."""
    step = min(CARD_WIDTH + 6, (room - CARD_WIDTH) // max(1, count - 1))
    left = (WIDTH - CARD_WIDTH - step * (count - 1)) // 2
    return range(left, left + step * count, step)


def small_width(cards: Cards) -> int:
    return len(cards) * (SMALL_WIDTH - 1) + 1


def small_cards(canvas: Canvas, cards: Cards, x: int, middle: int) -> None:
    for place, card in enumerate(cards):
        canvas.paste(sprite(f"small/{card}"), x + place * (SMALL_WIDTH - 1), middle - SMALL_HEIGHT // 2)


def team_badge(canvas: Canvas, team: int, x: int, middle: int) -> None:
    """The teams differ in letter and shape as well as in colour."""
    canvas.box(x, middle - BADGE // 2, BADGE, BADGE, TEAM_COLOURS[team], (BADGE // 2, 6)[team])
    canvas.text("AB"[team], x + BADGE // 2, middle, SMALLEST_TEXT, INK, "centre")


def squeezed(
    canvas: Canvas, text: str, x: int, y: int, size: int, colour: Colour, room: int, align: Align = "left"
) -> int:
    """Write text smaller if it needs to be, and only then cut it."""
    size = fitting_size(text, room, size, SMALLEST_TEXT)
    return canvas.text(fit(text, size, room), x, y, size, colour, align)
