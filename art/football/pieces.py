"""The dice, the ball and the arrows, each with its size in pixels."""

from math import cos, radians, sin

from art.svg import line, placed, shape
from render.football.pictures.colours import BLUE, LEATHER, NIGHT, PAPER, PURPLE, RED, TEAMS

BALL = shape("M-21 0C-12-17 12-17 21 0 12 17-12 17-21 0Z", LEATHER, PAPER, 2.4) + line(
    "M-8 0H8M-5-3.5V3.5M0-3.5V3.5M5-3.5V3.5", PAPER, 1.8
)


def _polygon(corners: int, radius: float) -> str:
    angles = [radians(360 * corner / corners) for corner in range(corners)]
    return "M" + " ".join(f"{38 + radius * sin(angle):.1f} {38 - radius * cos(angle):.1f}" for angle in angles) + "Z"


def _d10(face: str, side: str) -> str:
    return shape("M38 2 73 30V48L38 74 3 48V30Z", side, side, 2) + shape("M38 3 66 49 38 64 10 49Z", face, face, 2)


def _arrow(colour: str, *, flip: bool) -> str:
    return placed(shape("M-8-13 10 0-8 13-3 0Z", colour, NIGHT, 2), x=12, y=16, flip=flip)


PIECES = {
    "ball": ((48, 32), placed(BALL, x=24, y=16)),
    "d10-offence": ((76, 76), _d10(RED, "#8f1d22")),
    "d10-defence": ((76, 76), _d10(BLUE, "#1b428f")),
    "d12": ((76, 76), shape(_polygon(10, 36), "#52298f", "#52298f", 2) + shape(_polygon(5, 31), PURPLE, PURPLE, 2)),
    **{f"arrow-{seat}": ((24, 32), _arrow(colour, flip=bool(seat))) for seat, colour in enumerate(TEAMS)},
}
