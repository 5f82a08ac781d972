"""The deck's few colours. Keeping them few leaves the pictures' palette room for smooth edges."""

from render.drawing.pieces import GOLD, INK, PAPER

__all__ = ["GOLD", "INK", "PAPER"]

PALE_GOLD, ORANGE = "#fdeab0", "#ee8a2f"
SKIN, BROWN = "#f9d9b8", "#8a4a26"
CRIMSON, VIOLET, SKY = "#9c1b2a", "#40246b", "#8fd0f0"
