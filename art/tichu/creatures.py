"""The four special cards. Each keeps its head in the left strip that shows when cards overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, radians, sin

from art.svg import disc, line, placed, shape, tag
from art.tichu.inks import BROWN, CRIMSON, GOLD, INK, ORANGE, PALE_GOLD, PAPER, SKIN, SKY, VIOLET
from art.tichu.suits import SUITS

Point = tuple[float, float]
_JADE, _RED = SUITS["g"], SUITS["r"]


@dataclass(frozen=True, slots=True)
class Creature:
    """`scene` fills a card, and `head` about 100 units square, for the small sizes."""

    ground: str
    scene: str
    head: str


def _along(controls: Sequence[Point], steps: int) -> list[tuple[float, float, float]]:
    """Places and headings in degrees along a chain of cubic curves."""
    places = []
    for start in range(0, len(controls) - 1, 3):
        for t in (step / steps for step in range(steps)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            places.append([sum(w * controls[start + n][axis] for n, w in enumerate(weights)) for axis in (0, 1)])
    ahead = [*places[1:], list(controls[-1])]
    return [(x, y, degrees(atan2(b - y, a - x))) for (x, y), (a, b) in zip(places, ahead, strict=True)]


def _ribbon(controls: Sequence[Point], first: float, last: float, left: float = -1, right: float = 1) -> str:
    """The outline of a band that tapers from one half-width to another, or of a lengthwise part of it."""
    spine = _along(controls, 24)

    def edge(side: float) -> list[str]:
        reaches = [side * (first + (last - first) * (n / len(spine)) ** 2) for n in range(len(spine))]
        return [
            f"{x - reach * sin(radians(heading)):.1f} {y + reach * cos(radians(heading)):.1f}"
            for (x, y, heading), reach in zip(spine, reaches, strict=True)
        ]

    return f"M{' '.join(edge(left) + edge(right)[::-1])}Z"


def _cloud(x: float, y: float, scale: float, fill: str) -> str:
    puffs = "M-20 6A6 6 0 0 1-15-4A9 9 0 0 1 2-7A7 7 0 0 1 13-1Q18 4 26 3Q20 7 12 6Z"
    return placed(shape(puffs, fill), x=x, y=y, scale=scale)


def _sparkle(x: float, y: float, scale: float) -> str:
    return placed(shape("M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5Z", PALE_GOLD), x=x, y=y, scale=scale)


def _dragon() -> Creature:
    mane = "M54 26Q72 18 90 24Q82 27 80 33Q92 34 98 46Q90 43 84 47Q94 54 93 68Q87 61 80 62Q84 74 76 86Q74 77 67 74"
    head = shape(mane + "Q64 86 52 90Q55 82 50 76Z", ORANGE, INK, 1.8)
    antler = shape("M50 30Q52 18 60 12L58 2Q64 4 66 9Q74 5 84 4Q74 11 68 17Q61 23 60 32Z", PALE_GOLD, INK, 1.8)
    head += placed(antler, x=-12, y=1) + antler
    head += shape("M24 76Q22 88 13 93Q27 93 32 86Q34 90 33 95Q44 88 45 74Z", GOLD, INK, 1.8)
    head += shape("M14 54H54L42 72 21 71Z", INK) + shape(
        "M46 60Q34 68 24 63Q16 60 9 66Q18 64 24 68Q36 72 46 64Z", _RED.light
    )
    head += shape("M14 54 18 64 22 55ZM26 55 29 61 32 55ZM35 55 38 60 41 55ZM21 71 24 64 28 71Z", PAPER)
    skull = "M5 44C3 35 13 31 18 38C25 41 30 38 34 32C40 22 56 22 66 32C76 42 74 60 64 68C56 76 40 80 24 78"
    head += shape(
        skull + "C18 77 16 72 19 69C30 71 43 67 49 56C38 54 24 58 13 56C8 55 5 50 5 44Z", _JADE.light, INK, 1.8
    )
    head += shape("M58 46Q68 42 78 34Q78 48 66 54Q72 56 76 55Q70 66 56 64Q62 56 58 46Z", GOLD, INK, 1.5)
    head += shape("M35 43Q40 33 54 35Q52 47 35 43Z", PAPER, INK, 1.6) + disc(43.5, 39.6, 3.3, INK)
    head += shape("M31 40Q34 28 46 28Q54 28 61 23Q60 33 51 34Q40 33 31 40Z", GOLD, INK, 1.5)
    head += disc(11.5, 42.5, 2.2, INK) + line("M22 44Q25 46 25 49M28 42Q31 45 31 48", _JADE.dark, 1.3)
    head += line("M19 39C24 26 8 26 11 16Q13 11 19 13M16 52C2 58 0 72 7 80", PALE_GOLD, 2)

    coil = [(50, 44), (92, 18), (118, 66), (78, 84), (56, 94), (20, 90), (22, 120), (24, 150), (66, 152), (82, 136)]
    coil += [(92, 126), (100, 122), (104, 110)]
    spine = _along(coil, 8)
    fins, scales = "", ""
    for n, (x, y, heading) in enumerate(spine):
        size = 1 - 0.7 * (n / len(spine)) ** 2
        fins += placed(shape("M-6-9Q-2-17 6-18Q3-14 5-9Z", ORANGE, INK, 1), x=x, y=y, turn=heading, scale=size)
        marks = line("M-2-8Q3-6-2-3M2-4Q7-2 2 1", _JADE.dark, 0.9) + line("M0 4V10", ORANGE, 1)
        scales += placed(marks, x=x, y=y, turn=heading, scale=size)
    leg = "M-5 0Q-6 10-1 15L-8 19-9 25-3 21 1 20 2 28 6 20 13 22 10 16 6 13Q3 8 6 0Z"
    claw = shape(leg, _JADE.light, INK, 1.2)
    body = placed(shape("M0 4Q-12-4-7-16Q-5-10-2-10Q-4-18 3-24Q3-16 7-13L10-17Q13-4 0 4Z", GOLD, INK), x=103, y=114)
    body += fins + placed(claw, x=72, y=88, turn=8) + placed(claw, x=34, y=137, turn=48, scale=0.85)
    body += shape(_ribbon(coil, 11, 3), _JADE.light) + shape(_ribbon(coil, 11, 3, 0.3), PALE_GOLD)
    body += scales + line(_ribbon(coil, 11, 3), INK, 1.2)
    pearl = disc(62, 121, 7, GOLD, INK, 1.1) + disc(60, 119, 2.4, PAPER)
    sky = disc(66, 84, 50, _RED.main) + _cloud(94, 155, 1, _RED.light) + _cloud(98, 16, 0.7, _RED.light)
    return Creature(CRIMSON, sky + body + pearl + placed(head, x=4, y=7, scale=0.72), head)


def _flame(length: float, colour: str) -> str:
    """A feather that points right, and flicks up at its tip."""
    outline = f"M0-3C{length * 0.4}-5 {length * 0.7} 0 {length}-7C{length * 0.8} 8 {length * 0.4} 8 0 3Z"
    return shape(outline, colour, CRIMSON, 0.9)


def _wing() -> str:
    arm = _along([(0, 0), (12, -2), (16, -18), (26, -30)], 7)
    layers = ((1, _RED.main), (0.7, ORANGE), (0.42, GOLD))
    feathers = [
        placed(_flame(reach * (24 + 3.4 * n), colour), x=x, y=y, turn=62 - 16 * n)
        for reach, colour in layers
        for n, (x, y, _) in enumerate(arm)
    ]
    return "".join(feathers) + shape("M-2-5C10-6 12-22 31-34C22-20 20 2 0 6Z", PALE_GOLD)


def _phoenix() -> Creature:
    crest = "".join(
        placed(_flame(length, colour), x=40, y=40, turn=turn, scale=1.5)
        for length, colour, turn in ((32, _RED.main, 12), (37, ORANGE, -14), (33, _RED.main, -38), (23, GOLD, -66))
    )
    face = shape("M22 50C26 36 44 30 56 40C68 50 64 64 64 76Q64 90 74 104H42C46 86 44 70 26 62Z", GOLD)
    face += shape("M25 47Q11 49 4 64Q16 58 28 62Q31 54 25 47Z", PAPER, INK, 1.2) + line("M12 58Q20 54 28 55", INK, 1.1)
    face += shape("M32 50Q42 40 64 46Q50 58 32 50Z", _RED.main) + shape("M35 50Q42 43 51 48Q43 55 35 50Z", PAPER)
    face += disc(42, 49, 3.2, INK) + line("M46 70q4 6 8 0q4 6 7 0M48 81q4 6 8 0q4 6 7 0", ORANGE, 2)
    head = crest + face

    tail = ""
    streamers: tuple[tuple[list[Point], str], ...] = (
        ([(60, 98), (70, 128), (104, 98), (106, 124)], _RED.main),
        ([(58, 98), (70, 136), (44, 150), (27, 144)], _RED.main),
        ([(60, 98), (68, 130), (90, 122), (94, 145)], ORANGE),
        ([(58, 98), (72, 124), (76, 142), (62, 151)], ORANGE),
    )
    eye = shape("M-5 0C-2-10 9-9 19-3C10 9-2 11-5 0Z", GOLD, CRIMSON, 0.9) + disc(4, 0, 4.2, _JADE.main)
    for curve, colour in streamers:
        spine = _along(curve, 12)
        for x, y, heading in spine[2:-1]:
            tail += placed(shape("M-4 0 6-6.5 3 0 6 6.5Z", colour), x=x, y=y, turn=heading)
        x, y, heading = spine[-1]
        tail += line(_ribbon(curve, 0.1, 0.1), GOLD, 1.2) + placed(
            eye, disc(4, 0, 2, SKY), x=x, y=y, turn=heading, scale=0.85
        )
    tail += "".join(placed(_flame(24, GOLD), x=58, y=96, turn=turn) for turn in (44, 104, 74))
    wings = placed(_wing(), x=54, y=76, turn=-8, scale=1.04) + placed(
        _wing(), x=42, y=86, turn=-42, scale=0.74, flip=True
    )
    body = shape("M27 54C24 68 30 78 37 88C43 98 54 104 66 108C66 92 62 78 53 69Q43 61 39.5 53Z", GOLD)
    body += line("M36 73q3 4 5-1q4 3 5-2M41 83q3 4 5-1q4 3 5-2q4 3 5-2M48 92q3 4 5-1q4 3 5-2", ORANGE, 1.2)
    sky = _sparkle(106, 84, 1) + _sparkle(14, 126, 0.9) + _sparkle(70, 11, 0.6) + _sparkle(40, 128, 0.55)
    return Creature(VIOLET, sky + tail + wings + body + placed(head, x=3, y=4, scale=0.56), head)


def _dog() -> Creature:
    half = shape("M8-30Q20-48 35-49Q43-32 36-12Z", ORANGE, INK, 2.2) + shape("M18-29Q24-39 31-41Q35-32 32-21Z", SKIN)
    skull = "M0-32C24-32 38-18 43 8C46 28 24 42 0 42S-46 28-43 8C-38-18-24-32 0-32Z"
    cheeks = "M0-4C8-4 8 8 20 8Q34 6 43 12C43 30 22 42 0 42S-43 30-43 12Q-34 6-20 8C-8 8-8-4 0-4Z"
    eye = disc(17, -2, 4.8, INK) + disc(15.6, -3.6, 1.5, PAPER) + tag("ellipse", cx=15, cy=-14, rx=5, ry=3, fill=PAPER)
    face = half + placed(half, flip=True) + shape(skull, ORANGE) + shape(cheeks, PAPER) + line(skull, INK, 2.2)
    face += eye + placed(eye, flip=True) + shape("M-7 25V31A7 7 0 0 0 7 31V25L0 22Z", _RED.light, INK, 1.8)
    face += shape("M-7 9Q0 6 7 9Q7 16 0 17Q-7 16-7 9Z", INK) + line("M-15 21Q-7 30 0 21Q7 30 15 21M0 16V21", INK, 2.2)
    head = placed(face, x=50, y=53)

    land = disc(92, 32, 15, PAPER) + _cloud(84, 44, 0.9, SUITS["b"].pale)
    land += shape("M0 128Q40 112 120 126V168H0Z", _JADE.light) + line(
        "M92 158l-2-6M96 158l2-7M14 160l-1-5M18 160l2-6", _JADE.main, 1.4
    )
    tail = shape("M80 122C106 128 118 98 102 86C88 77 74 92 83 102Q90 107 93 100Q96 112 78 108Z", ORANGE, INK, 1.3)
    tail += shape("M102 86C88 77 74 92 83 102Q90 107 93 100Q87 96 91 92Q96 89 102 86Z", PAPER, INK, 1.1)
    body = shape("M14 62C8 80 12 98 18 110L19 142H74C96 138 92 108 74 96C60 86 52 76 47 60Z", ORANGE, INK, 1.3)
    body += shape("M16 70C12 86 18 102 31 114C42 102 46 86 42 70Z", PAPER)
    body += line("M76 112C58 110 54 128 62 138", INK, 1.2) + shape(
        "M76 137H60Q51 138 52 146H76Q82 142 76 137Z", PAPER, INK, 1.2
    )
    leg = shape("M0 108 2 132H13L16 108", ORANGE, INK, 1.2) + shape(
        "M2 132V140Q-4 143-2 149H12L13 132", PAPER, INK, 1.2
    )
    body += placed(leg, x=16) + placed(leg, x=33)
    collar = shape("M12 62Q30 74 48 60L50 68Q30 82 11 70Z", _RED.main, INK, 1.1) + disc(29, 80, 5, GOLD, INK, 1.1)
    return Creature(SKY, land + tail + body + collar + placed(face, x=29, y=46, scale=0.56, turn=-4), head)


def _sparrow() -> Creature:
    outline = "M12 34C12 16 26 8 40 12C50 15 54 24 62 32C74 42 84 54 86 68C72 86 40 88 24 72C14 62 11 48 12 34Z"
    bird = shape("M74 58 108 70 104 77 106 82 72 76Z", BROWN, INK, 1.5) + line("M82 67 103 76", INK, 1)
    bird += line("M42 80 40 94M35 95H45M56 80 55 94M50 95H60", INK, 2) + shape(outline, SKIN)
    bird += shape("M13 30Q30 24 48 34Q46 50 30 50Q18 50 12 42Z", PAPER)
    bird += shape("M12 31C14 15 27 8 40 12C50 15 54 24 62 32L48 42Q46 28 32 29Q22 26 12 31Z", BROWN)
    bird += (
        shape("M12 36Q20 36 20 44Q23 52 19 58Q12 50 12 36Z", INK)
        + shape("M31 43Q37 42 39 36Q43 45 31 43Z", BROWN)
        + line(outline, INK, 1.5)
    )
    bird += shape("M46 42C56 30 74 40 92 70C70 74 40 66 46 42Z", ORANGE, INK, 1.5)
    bird += shape("M54 62Q66 60 72 46Q84 56 92 70Q70 73 54 62Z", BROWN, INK, 1.2) + line(
        "M53 57Q63 54 67 43", PAPER, 2.4
    )
    bird += line("M66 63 82 68M72 56 84 64", SKIN, 1.1) + line("M52 44 55 48M58 41 61 45", BROWN, 1.8)
    bird += shape("M14 29 1 35 14 40Q17 34 14 29Z", GOLD, INK, 1.4)
    bird += disc(24, 30, 4.4, PAPER) + disc(24, 30, 3.4, INK) + disc(23, 29, 1.1, PAPER)

    leaf = shape("M0 0Q14-8 36 0Q14 6 0 0Z", _JADE.main)
    bamboo = line("M104 0Q100 70 106 168", _JADE.light, 7) + line("M98 24H107M98 62H107M100 100H108", _JADE.dark, 1.6)
    bamboo += "".join(placed(leaf, x=101, y=y, turn=turn) for y, turn in ((24, 190), (24, 150), (24, 115), (62, 140)))
    bamboo += line("M0 150 120 138", _JADE.main, 6) + line("M22 144 23 151.5M86 138 87 145", _JADE.dark, 1.6)
    bamboo += placed(leaf, x=23, y=149, turn=22, scale=0.8) + placed(leaf, x=86, y=143, turn=140, scale=0.8)
    return Creature(PALE_GOLD, disc(70, 70, 36, GOLD) + bamboo + placed(bird, x=5, y=52, scale=0.98), bird)


CREATURES = {"DRG": _dragon(), "PHX": _phoenix(), "DOG": _dog(), "MAH": _sparrow()}
