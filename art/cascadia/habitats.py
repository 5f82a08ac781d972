"""Five grounds that differ in texture as well as colour, and the hexagons cut from them.

A ground is a square of 200 about the origin. Its motifs stay upright and gather in a ring, as a token hides the middle.
"""

from collections.abc import Callable
from math import cos, radians, sin

from art.svg import line, placed, rect, shape, tag
from engine.cascadia.tiles import HABITATS
from render.cascadia.colours import HABITAT_COLOURS, NIGHT

RADIUS = 100


def _at(degrees: float, distance: float) -> tuple[float, float]:
    return round(distance * cos(radians(degrees)), 2), round(-distance * sin(radians(degrees)), 2)


def _scattered(motif: str, scale: float = 1) -> str:
    spots = [*(_at(30 * n, 76 if n % 2 else 68) for n in range(12)), *(_at(60 * n, 34) for n in range(6)), (0, 0)]
    return "".join(placed(motif, x=x, y=y, scale=scale) for x, y in sorted(spots, key=lambda spot: spot[1]))


def _mountain() -> str:
    rock = shape("M0-17L20 14H-20Z", "#6a7085") + shape("M0-17L20 14H3L-1 0Z", "#565b70")
    return _scattered(rock + shape("M0-17L8.5-4L3-6L-1 0L-4-6L-8.5-4Z", "#f4f6fb"))


def _forest() -> str:
    outline = "M0-20L9-6H5L13 5H8L15 15H-15L-8 5H-13L-5-6H-9Z"
    return _scattered(shape(outline, "#17502f") + shape("M0-20V15H-15L-8 5H-13L-5-6H-9Z", "#49995c"))


def _prairie() -> str:
    return _scattered(line("M0 9V-10M-5 9Q-6 0-12-5M5 9Q6 0 12-5", "#c8951c", 3.6))


def _wetland() -> str:
    pool = tag("ellipse", cx=0, cy=8, rx=16, ry=7, fill="#55b5a5")
    return _scattered(pool + line("M-4 8V-12M5 8V-6", "#4a7a35", 2.6) + line("M-4-14V-5M5-8V0", "#6b4423", 5.5))


def _river() -> str:
    return "".join(
        line(f"M{-120 + 11 * (row % 2)} {22 * row - 88}" + "q11-11 22 0t22 0" * 6, "#9fd6f7", 4) for row in range(9)
    )


GROUNDS: tuple[Callable[[], str], ...] = (_mountain, _forest, _prairie, _wetland, _river)


def _outline(first: int, corners: int) -> str:
    """From the corner at which edge `first` begins, anticlockwise."""
    return "M" + "L".join("{} {}".format(*_at(60 * (first + n) - 30, RADIUS)) for n in range(corners)) + "Z"


def _cut(habitat: str, outline: str, texture: float) -> str:
    index = HABITATS.index(habitat)
    ground = rect(-100, -100, 200, 200, HABITAT_COLOURS[index]) + tag("g", GROUNDS[index](), opacity=texture)
    clip = tag("clipPath", shape(outline, "#000"), id=habitat)
    return clip + tag("g", ground, clip_path=f"url(#{habitat})")


def tile(terrain: str, rotation: int, texture: float = 1) -> str:
    """The second habitat fills the hexagon, and the first covers the half with edges `rotation` to `rotation + 2`."""
    whole = _cut(terrain[-1], _outline(0, 6), texture)
    if len(terrain) == 1:
        return whole
    border = "M{} {}L{} {}".format(*_at(60 * rotation - 30, RADIUS - 2), *_at(60 * rotation + 150, RADIUS - 2))
    return (
        whole
        + _cut(terrain[0], _outline(rotation, 4), texture)
        + tag("path", d=border, stroke=NIGHT, stroke_width=2, opacity=0.45)
    )
