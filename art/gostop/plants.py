"""The twelve months' plants. Flowers and leaves are drawn round the origin, upright."""

import math
from itertools import pairwise

from art.gostop.pen import (
    BLACK,
    BLUE,
    BRICK,
    CHARCOAL,
    GREEN,
    GREY,
    ORANGE,
    PINE,
    PINK,
    RED,
    SKY,
    VIOLET,
    WHITE,
    YELLOW,
    Curve,
    Point,
    along,
    around,
    at,
    brush,
    disc,
    line,
    polar,
    polygon,
    shape,
)


def pine(x: float, top: float, width: float) -> str:
    """A tree of spiky mounds, each wider than the one above, down to the foot of the card."""
    marks = []
    for tier, y in enumerate(range(int(top), 290, 50)):
        half = width / 2 + tier * 7
        spikes = [polar(1.1 if step % 2 else 0.9, -104 + step * 208 / 30) for step in range(31)]
        mound = polygon(
            [*((across * half, 44 + up * 46) for across, up in spikes), (half * 0.6, 84), (-half * 0.6, 84)]
        )
        needles = "".join(
            f"M0,42L{across * half:.1f},{42 + up * 46:.1f}"
            for across, up in (polar(0.62, turn) for turn in range(-75, 76, 25))
        )
        marks.append(
            (
                at(x + (5 if tier % 2 else -3), y, line(mound, WHITE, 4.5)),
                at(x + (5 if tier % 2 else -3), y, shape(mound, BLACK, 1), line(needles, PINE, 2.2)),
            )
        )
    halos, mounds = zip(*marks, strict=True)
    return "".join(halos + mounds)


def bough(width: float, *joints: Point) -> str:
    """An angular branch that thins towards its last joint."""
    marks = []
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(joints)):
        start, end = (width - (width - 3) * step / (len(joints) - 1) for step in (index, index + 1))
        middle = ((x + next_x) / 2 + 2, (y + next_y) / 2 + 2)
        marks += [shape(brush(((x, y), middle, middle, (next_x, next_y)), start, end), BLACK, 1)]
        marks += [disc(x, y, start * 0.58, BLACK)]
    return "".join(marks)


def plum(x: float, y: float, scale: float = 1) -> str:
    petals = around(5, disc(0, -13, 10.5, BLACK, 4.5)) + around(5, disc(0, -13, 10.5, RED))
    stamens = around(5, line("M0,0V-12", YELLOW, 1.8)) + around(5, line("M0,-10V-16", BLACK, 1.5), 36)
    return at(x, y, petals, stamens, disc(0, 0, 6, YELLOW, 1.5), scale=scale, turn=x * 7 + y)


def bud(x: float, y: float) -> str:
    return disc(x, y, 7.5, RED, 2.5) + disc(x - 1.5, y - 2, 2, YELLOW)


def cherry(x: float, y: float, scale: float = 1, fill: str = PINK) -> str:
    petal = shape("M0,0C-15,-9 -14,-22 -5,-27L0,-22.5L5,-27C14,-22 15,-9 0,0Z", fill, 2, BLACK)
    heart = around(5, shape("M0,0L-3.4,-9L0,-16L3.4,-9Z", RED, 0)) + disc(0, 0, 3.6, YELLOW)
    return at(x, y, around(5, petal), heart, scale=scale, turn=x * 5 + y * 3)


def leaf(x: float, y: float, turn: float, fill: str = BLACK, scale: float = 1) -> str:
    blade = shape("M0,0C-15,-12 -12,-32 0,-46C12,-32 15,-12 0,0Z", fill, 2.2)
    return at(x, y, blade, line("M0,-4V-33", WHITE if fill == BLACK else BLACK, 1.5), scale=scale, turn=turn)


def frond(curve: Curve, pairs: int, size: float = 1, inks: tuple[str, ...] = (BLACK,)) -> str:
    """Bush clover: small leaves in pairs along a stem, in the inks by turns."""
    marks = [shape(brush(curve, 3.6, 2), BLACK, 0)]
    for step in range(1, pairs + 1):
        x, y, heading = along(curve, step / pairs)
        blade = shape("M0,0C-8,-7 -7.5,-20 0,-26C7.5,-20 8,-7 0,0Z", inks[step % len(inks)], 1.3)
        turns = (-52, 52) if step < pairs else (-48, 0, 48)
        marks += [at(x, y, blade, turn=heading + turn, scale=size * (1.08 - 0.3 * step / pairs)) for turn in turns]
    return "".join(marks)


def sword_leaf(root: float, tip_x: float, tip_y: float, fill: str = GREEN) -> str:
    curve = ((root, 305.0), (root, 230.0), (root + (tip_x - root) * 0.25, tip_y + 45), (tip_x, tip_y))
    blade = brush(curve, 11, 0, 11)
    return line(blade, WHITE, 5) + shape(blade, fill, 2.5) + shape(brush(curve, 2.5, 0), BLACK, 0)


def iris(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    standard = shape("M0,2C-14,-10 -11,-30 0,-42C11,-30 14,-10 0,2Z", VIOLET, 2.6) + line("M0,-6V-26", SKY, 2)
    fall = shape("M0,0C-8,6 -21,18 -17,32C-14,42 -5,42 0,49C5,42 14,42 17,32C21,18 8,6 0,0Z", BLUE, 2.6)
    fall += shape("M0,4L-4.5,17L0,31L4.5,17Z", YELLOW, 0)
    petals = [at(0, 0, standard, turn=side, scale=0.82) for side in (-36, 36)] + [standard]
    petals += [at(0, 0, fall, turn=side) for side in (-66, 66)] + [at(0, 0, fall, scale=0.95)]
    return at(x, y, *petals, scale=scale, turn=turn)


def iris_bud(x: float, y: float, turn: float) -> str:
    sheath = shape("M0,8C-10,-2 -10,-12 -9,-18L0,-6L9,-18C10,-12 10,-2 0,8Z", GREEN, 2.2)
    return at(x, y, shape("M0,4C-14,-12 -8,-32 0,-44C8,-32 14,-12 0,4Z", BLUE, 2.6), sheath, turn=turn)


def peony(x: float, y: float, scale: float = 1) -> str:
    ruffle = (
        "M0,6C-16,0 -30,-14 -26,-29C-29,-40 -17,-47 -10,-43C-7,-53 7,-53 10,-43C17,-47 29,-40 26,-29C30,-14 16,0 0,6Z"
    )
    petal = shape(ruffle, RED, 2.8) + line("M-19,-33Q-16,-39 -9,-36Q0,-47 9,-36Q16,-39 19,-33", PINK, 2.2)
    outer = around(7, at(0, -10, petal), 10)
    inner = around(5, at(0, -3, petal, scale=0.72), 40)
    heart = around(9, disc(0, -9, 4, YELLOW, 1.4)) + disc(0, 0, 7.5, YELLOW) + around(3, disc(0, -3.4, 1.5, BRICK))
    return at(x, y, outer, inner, at(0, -2, heart), scale=scale, turn=x + y)


def broad_leaf(x: float, y: float, turn: float, scale: float = 1) -> str:
    """The three-fingered leaf of the peony and the chrysanthemum."""
    blade = "M0,0C-16,-4 -30,-22 -31,-44C-22,-43 -15,-39 -12,-33C-14,-48 -8,-60 0,-69"
    blade += "C8,-60 14,-48 12,-33C15,-39 22,-43 31,-44C30,-22 16,-4 0,0Z"
    veins = line("M0,-4V-54M0,-10Q-14,-20 -22,-35M0,-10Q14,-20 22,-35", GREEN, 2.8)
    return at(x, y, line(blade, WHITE, 4), shape(blade, BLACK, 1), veins, turn=turn, scale=scale)


def foliage(*leaves: tuple[float, float, float]) -> str:
    return "".join(broad_leaf(x, y, turn, 1.05) for x, y, turn in leaves)


def hill(peak: float, top: float = 150) -> str:
    """The bare hill, with a faint grain of pampas grass."""
    grass = "".join(
        line(f"M{x},{y}q2,-13 11,-20M{x + 8},{y + 1}q3,-10 11,-14", CHARCOAL, 1.8)
        for row in range(3)
        for column in range(-3, 4)
        for x in (peak - 10 + column * 44 + row % 2 * 22,)
        for y in (top + 42 + row * 36 + (x - peak) ** 2 / 260,)
    )
    return disc(peak, top + 165, 165, BLACK) + grass


def chrysanthemum(x: float, y: float, scale: float = 1, fill: str = YELLOW, heart: str = RED) -> str:
    petal = shape("M0,0L-6.8,-33C-8,-46 8,-46 6.8,-33Z", fill, 2)
    inner = around(12, at(0, 0, shape("M0,0L-9,-33C-10,-48 10,-48 9,-33Z", fill, 2.6, BRICK), scale=0.6), 8)
    return at(x, y, around(17, petal), inner, disc(0, 0, 10.5, heart, 2), scale=scale, turn=x)


def maple(x: float, y: float, turn: float, fill: str = RED, scale: float = 1) -> str:
    lobes = ((-128, 23), (-88, 33), (-45, 38), (0, 42), (45, 38), (88, 33), (128, 23))
    edge: list[Point] = [(0, 7)]
    for angle, reach in lobes:
        edge += [polar(17, angle - 22), polar(reach * 0.66, angle - 16), polar(reach, angle)]
        edge += [polar(reach * 0.66, angle + 16), polar(17, angle + 22)]
    veins = "".join("M0,0L{:.1f},{:.1f}".format(*polar(reach * 0.6, angle)) for angle, reach in lobes[1:-1])
    ink = {BLACK: ORANGE, RED: BLACK, GREEN: BLACK}.get(fill, BRICK)
    marks = line("M0,0Q1,14 5,23", BLACK, 2.6), shape(polygon(edge), fill, 2), line(veins, ink, 1.1)
    return at(x, y, *marks, turn=turn, scale=scale)


def paulownia_leaf(x: float, y: float, turn: float, scale: float = 1) -> str:
    blade = "M0,-40C-18,-60 -54,-52 -58,-22C-60,-10 -64,-2 -68,6C-58,14 -48,14 -42,14C-40,38 -16,46 0,62"
    blade += "C16,46 40,38 42,14C48,14 58,14 68,6C64,-2 60,-10 58,-22C54,-52 18,-60 0,-40Z"
    veins = "M0,-36V44M0,-30Q-28,-28 -50,0M0,-30Q28,-28 50,0M0,-8Q-18,0 -26,22M0,-8Q18,0 26,22"
    return at(x, y, line(blade, WHITE, 5), shape(blade, BLACK, 1), line(veins, GREY, 2), turn=turn, scale=scale)


def paulownia_spike(x: float, y: float, height: float, turn: float = 0) -> str:
    """Buds up a stalk that stands on x, y."""
    bell = shape("M0,0C-9,-6 -10,-20 0,-22C10,-20 9,-6 0,0Z", VIOLET, 2.2) + disc(0, -14.5, 3.2, SKY)
    marks = [line(f"M0,30V{-height}", BLACK, 4), at(0, -height, bell)]
    for step in range(math.floor(height / 22)):
        marks += [at(0, 12 - height + step * 22, bell, turn=side, scale=0.95 + step * 0.07) for side in (-62, 62)]
    return at(x, y, *marks, turn=turn)


def willow(x: float, length: float, sway: float) -> str:
    """A strand that hangs from the top edge."""
    curve = ((x, -10.0), (x + sway * 0.8, length * 0.3), (x + sway * 1.1, length * 0.6), (x + sway, length))
    marks = [shape(brush(curve, 8, 1.5), BLACK, 0)]
    count = int(length / 16)
    for step in range(count + 1):
        leaf_x, leaf_y, heading = along(curve, step / count)
        blade = shape("M0,0C-7,-10 -5,-28 0,-44C5,-28 7,-10 0,0Z", BLACK if step % 3 else GREEN, 1.4)
        marks.append(at(leaf_x, leaf_y, blade, turn=heading + (16 if step % 2 else -16)))
    return "".join(marks)
