"""The deck's inks, and SVG marks that have its black outline. A card is 200 by 300."""

import math
from collections.abc import Sequence

from art import svg

Point = tuple[float, float]
Curve = tuple[Point, Point, Point, Point]  # A cubic Bézier.
Month = dict[str, list[str]]  # The marks of each card, by the end of its id.

BLACK = "#17130f"
WHITE = "#fffdf6"
RED = "#e0261a"
BRICK = "#b5211a"
YELLOW = "#fbc416"
ORANGE = "#f07f1a"
TAWNY = "#d9902a"
GREEN = "#1d7f48"
PINE = "#1f6a40"
LIME = "#a9c22c"
BLUE = "#2347b8"
SKY = "#7db4ea"
VIOLET = "#6b48c4"
PINK = "#f9a9b8"
GREY = "#8d8c8a"
CHARCOAL = "#4d4943"
BROWN = "#9a5a1c"
SKIN = "#fde3c2"


def shape(path: str, fill: str, outline: float = 3, ink: str = BLACK) -> str:
    return svg.shape(path, fill, ink, outline)


def line(path: str, ink: str = BLACK, width: float = 3) -> str:
    return shape(path, "none", width, ink)


def disc(x: float, y: float, radius: float, fill: str, outline: float = 0, ink: str = BLACK) -> str:
    return svg.disc(x, y, radius, fill, ink, outline)


def eye(x: float, y: float, radius: float = 4.5, ring: str = WHITE) -> str:
    return disc(x, y, radius, ring, 1.5) + disc(x, y, radius * 0.52, BLACK)


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, outline: float = 0) -> str:
    return svg.tag(
        "rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, stroke=BLACK, stroke_width=outline
    )


def letters(text: str, x: float, y: float, size: float, fill: str, outline: float = 0, ink: str = BLACK) -> str:
    return svg.label(text, x, y, size, fill, stroke=ink, stroke_width=outline, paint_order="stroke")


def at(x: float, y: float, *marks: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    return svg.placed(*marks, x=x, y=y, scale=scale, turn=turn, flip=flip)


def mirrored(*marks: str) -> str:
    return at(200, 0, *marks, flip=True)


def around(count: int, mark: str, start: float = 0) -> str:
    return "".join(at(0, 0, mark, turn=start + 360 * step / count) for step in range(count))


def within(name: str, path: str, *marks: str) -> str:
    """The marks, cut to the path. `name` is unique in the picture."""
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{"".join(marks)}</g>'


def polygon(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """A point clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def along(curve: Curve, part: float) -> tuple[float, float, float]:
    """The point this far along the curve, and its heading in degrees clockwise from straight up."""

    def point(t: float) -> Point:
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        pairs = list(zip(weights, curve, strict=True))
        return sum(weight * x for weight, (x, _) in pairs), sum(weight * y for weight, (_, y) in pairs)

    (x, y), (next_x, next_y) = point(part), point(part + 0.001)
    return x, y, math.degrees(math.atan2(next_x - x, y - next_y))


def brush(curve: Curve, start: float, end: float, belly: float = 0) -> str:
    """The outline of a stroke whose width runs from `start` to `end`, swelling by `belly` on the way."""
    left, right = [], []
    for step in range(25):
        part = step / 24
        x, y, heading = along(curve, part)
        across, down = polar((start + (end - start) * part + belly * math.sin(math.pi * part)) / 2, heading + 90)
        left.append((x - across, y - down))
        right.append((x + across, y + down))
    return polygon(left + right[::-1])
