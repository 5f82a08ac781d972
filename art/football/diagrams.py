"""A coach's sketch for each card. The offence is circles and attacks upwards; the defence is crosses."""

from collections.abc import Iterable
from itertools import pairwise
from math import atan2, degrees

from art.football.pieces import BALL
from art.svg import disc, line, placed, rect, shape, tag
from engine.football.cards import Call
from render.football.pictures.colours import GOLD, MIST, PAPER, SKY, SLATE

Point = tuple[float, float]
_FAINT = "#3d5068"


def _route(*points: Point, colour: str = GOLD, width: float = 4.5) -> str:
    """An arrow through the points, with its corners rounded."""
    path = f"M{points[0][0]} {points[0][1]}"
    for (x, y), (next_x, next_y) in pairwise(points[1:]):
        path += f"Q{x} {y} {(x + next_x) / 2} {(y + next_y) / 2}"
    (before_x, before_y), (x, y) = points[-2:]
    turn = degrees(atan2(y - before_y, x - before_x))
    head = placed(shape("M-4-7 8 0-4 7Z", colour, colour), x=x, y=y, turn=turn, scale=width / 4.5)
    return line(f"{path}L{x} {y}", colour, width) + head


def _flight(outline: str) -> str:
    return tag("path", d=outline, fill="none", stroke=PAPER, stroke_width=3, stroke_dasharray="1 7")


def _circles(points: Iterable[Point], fill: str = SLATE) -> str:
    return "".join(disc(x, y, 5.5, fill, PAPER if fill == SLATE else fill, 2.4) for x, y in points)


def _offence(y: int, carrier: Point, *marks: str, others: Iterable[Point] = ()) -> str:
    linemen = [(x, y) for x in range(64, 129, 16)]
    return (
        line(f"M0 {y - 11}H192", _FAINT, 2) + "".join(marks) + _circles([*linemen, *others]) + _circles([carrier], GOLD)
    )


def _crosses(y: float, *xs: float, colour: str = PAPER) -> str:
    return "".join(line(f"M{x - 5} {y - 5}l10 10m0-10-10 10", colour, 3.2) for x in xs)


def _defence(front: int, *marks: str) -> str:
    xs = [96 + 19 * (place - (front - 1) / 2) for place in range(front)]
    return line("M0 92H192", _FAINT, 2) + "".join(marks) + _crosses(80, *xs)


def _zones(y: float, radius: float, *xs: float) -> str:
    rings = (tag("ellipse", cx=x, cy=y, rx=radius, ry=14, fill="none", stroke=SKY, stroke_width=2.4) for x in xs)
    return "".join(rings) + _crosses(y, *xs)


def _rush(*points: Point) -> str:
    return _route(*points, colour=SKY, width=3.6) + disc(*points[0], 8, SLATE) + _crosses(points[0][1], points[0][0])


_POSTS = line("M140 100V66M114 12V66H166V12", GOLD, 5)
_LINES = line("M0 27H192M0 54H192M0 81H192", _FAINT, 2)

DIAGRAMS: dict[str, str] = {
    Call.DIVE: _offence(52, (104, 92), _route((104, 92), (104, 20)), others=[(88, 70)]),
    Call.TACKLE: _offence(52, (96, 92), _route((96, 92), (144, 72), (144, 18)), others=[(96, 69), (162, 52)]),
    Call.PITCH: _offence(
        52, (66, 92), _flight("M96 69 66 92"), _route((66, 92), (20, 86), (24, 16)), others=[(96, 69)]
    ),
    Call.DRAW: _offence(
        48, (112, 94), _flight("M96 64V94"), _route((112, 94), (76, 92), (88, 66), (88, 14)), others=[(96, 64)]
    ),
    Call.REVERSE: _offence(
        52,
        (170, 58),
        _route((84, 76), (142, 72), colour=MIST, width=3),
        _route((170, 58), (150, 102), (24, 96), (20, 16)),
        others=[(84, 76)],
    ),
    Call.SCREEN: _offence(
        48, (156, 82), _flight("M92 92 156 82"), _route((156, 82), (174, 64), (166, 22)), others=[(92, 92), (148, 58)]
    ),
    Call.SHORT: _offence(
        74, (24, 74), _flight("M96 96 84 40"), _route((24, 74), (24, 48), (72, 36)), others=[(96, 96), (168, 74)]
    ),
    Call.MEDIUM: _offence(
        80,
        (168, 80),
        _flight("M96 98Q90 56 106 30"),
        _route((168, 80), (168, 40), (168, 26), (120, 26)),
        others=[(96, 98), (24, 80)],
    ),
    Call.BOMB: _offence(
        82,
        (168, 82),
        _flight("M96 99Q84 22 150 10"),
        _route((24, 82), (24, 20), colour=MIST, width=3),
        _route((168, 82), (168, 14)),
        others=[(96, 99), (24, 82)],
    ),
    Call.GOAL_LINE: _defence(6, rect(0, 0, 192, 34, _FAINT), _crosses(56, 68, 96, 124), _crosses(72, 22, 170)),
    Call.FIVE_TWO: _defence(5, _crosses(55, 78, 114, colour=SKY), _crosses(68, 20, 172), _crosses(22, 60, 132)),
    Call.FOUR_THREE: _defence(4, _crosses(53, 62, 96, 130, colour=SKY), _crosses(68, 20, 172), _crosses(20, 60, 132)),
    Call.THREE_FOUR: _defence(
        3, _crosses(55, 50, 81, 111, 142, colour=SKY), _crosses(68, 18, 174), _crosses(20, 60, 132)
    ),
    Call.RUN_BLITZ: _defence(
        4, *(_rush((x, 42), (x, 97)) for x in (50, 96, 142)), _crosses(68, 18, 174), _crosses(16, 70, 122)
    ),
    Call.BLITZ: _defence(
        4,
        _rush((28, 48), (36, 94), (68, 99)),
        _rush((164, 48), (156, 94), (124, 99)),
        _rush((96, 36), (96, 96)),
        _crosses(20, 20, 64, 128, 172),
    ),
    Call.NICKEL: _defence(4, _zones(54, 19, 24, 168), _zones(20, 24, 42, 96, 150), _crosses(54, 80, 112)),
    Call.DIME: _defence(4, _zones(54, 17, 20, 58, 134, 172), _zones(19, 34, 56, 136), _crosses(54, 96)),
    Call.PREVENT: _defence(3, _zones(18, 21, 27, 73, 119, 165), _crosses(47, 27, 73, 119, 165)),
    "goal": _POSTS + _flight("M20 98Q56 16 126 30") + placed(BALL, x=140, y=34, turn=25, scale=0.75),
    "kick": _LINES + _flight("M16 98Q70-36 150 48") + placed(BALL, x=160, y=62, turn=50, scale=0.9),
    "return": _LINES
    + _crosses(60, 62)
    + _crosses(40, 138)
    + _route((60, 92), (120, 76), (80, 44), (112, 14))
    + placed(BALL, x=48, y=92, scale=0.75),
    "loose": _LINES + _flight("M14 40Q40 30 52 92 74 30 100 92 112 56 128 58") + placed(BALL, x=150, y=56, turn=-35),
    "flag": _LINES + shape("M62 76Q72 30 112 16 122 40 152 52 112 86 62 76Z", GOLD) + disc(54, 82, 11, GOLD),
}
