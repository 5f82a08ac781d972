"""The decks' few colours. Keeping them few leaves the pictures' palette room for smooth edges."""

from PIL import ImageColor

from art.svg import disc, shape, tag
from render.climbing.pictures.theme import RED
from render.drawing.pieces import GOLD, INK, PAPER

__all__ = ["GOLD", "INK", "PAPER", "RED"]

PALE_GOLD, OCHRE, ORANGE = "#fdeab0", "#d99a2b", "#dd6410"
SKIN, TAN, BLUSH, BROWN = "#f9d9b8", "#d9a273", "#f4a593", "#8a4a26"
COAL = "#383647"  # A black card's ground, which must stand out from a dark table.
STEEL, SLATE, SILVER = "#9aa3b5", "#4d5366", "#dfe2ea"
GREEN, LEAF, BLUE, SKY = "#14754f", "#7cbf6b", "#27479b", "#9fd0ee"
VIOLET, CRIMSON, PINK = "#6b3fb0", "#951b30", "#e86f9a"


def mix(colour: str, other: str, share: float) -> str:
    """The colour moved this share of the way to another."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in pairs)


def inked(outline: str, fill: str, width: float = 1.3) -> str:
    return shape(outline, fill, INK, width)


def bead(x: float, y: float, radius: float, fill: str, width: float = 1.1) -> str:
    return disc(x, y, radius, fill, INK, width)


def oval(x: float, y: float, across: float, down: float, fill: str, width: float = 1.3) -> str:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, stroke=INK, stroke_width=width)
