"""The colours and sprites that the three pictures share."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from engine.tichu.cards import DECK
from render.drawing import Canvas, Palette, Sprite, load_art
from render.drawing.pieces import GOLD, INK, PAPER, TEAM_COLOURS, WIDTH

SPRITES = Path(__file__).parent.parent / "sprites"

NIGHT, PLATE, FELT = "#0e2124", "#21403f", "#17604f"
MIST, RED, VIOLET, CORAL, MINT = "#b4cdc9", "#d9272e", "#6b3fc0", "#f4796b", "#5cc896"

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


def small(card: str) -> Sprite:
    return sprite(f"small/{card}")
