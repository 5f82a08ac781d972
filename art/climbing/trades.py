"""What each rank of Dalmuti is known by. Each emblem fills about 44 units round the origin."""

from art.climbing import people
from art.climbing.inks import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    LEAF,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SILVER,
    SLATE,
    STEEL,
    TAN,
    VIOLET,
    bead,
    inked,
)
from art.svg import disc, line, mirrored, placed, shape


def _rod(outline: str, colour: str, width: float) -> str:
    return line(outline, INK, width + 2.6) + line(outline, colour, width)


def _orb() -> str:
    globe = bead(0, 7, 14, GOLD, 1.4) + line("M-13.5 7Q0 12 13.5 7M0-7V9", RED, 3)
    return globe + inked("M0-23 3-17 9-14 3-11 0-6-3-11-9-14-3-17Z", GOLD) + bead(0, 9.5, 3, PAPER)


def _book() -> str:
    covers = inked("M-15-19H16V20H-15Z", PAPER) + inked("M-17-21H13V16H-17Q-19-2-17-21Z", RED)
    return covers + line("M-2-14V9M-9-6H5", GOLD, 3.6)


def _key() -> str:
    key = _rod("M0-6V22M0 20H9M0 12H7", GOLD, 4) + disc(0, -14, 8, "none", INK, 7) + disc(0, -14, 8, "none", GOLD, 4.4)
    return placed(key, turn=30)


def _fan() -> str:
    leaf = inked("M0 16-22-4A29 29 0 0 1 22-4Z", PAPER) + shape(
        "M-21-4A28 28 0 0 1 21-4L15.5 1A21 21 0 0 0-15.5 1Z", PINK
    )
    return leaf + line("M0 16-13-11M0 16V-14M0 16 13-11", INK, 0.9) + bead(0, 16, 3, GOLD)


def _candle() -> str:
    flame = inked("M0-24Q10-12 0-7Q-10-12 0-24Z", GOLD, 1.1) + disc(0, -12, 2.2, ORANGE)
    return (
        flame
        + inked("M-6-5H6V15H-6Z", PAPER)
        + line("M2-4V3", STEEL, 1.5)
        + inked("M-16 14H16Q12 22 0 22T-16 14Z", GOLD)
    )


def _shield() -> str:
    outline = "M-18-17Q0-23 18-17V0Q17 15 0 23Q-17 15-18 0Z"
    return shape(outline, RED) + shape("M-17 4 0-10 17 4 13 12 0 1-13 12Z", GOLD) + line(outline, INK, 1.6)


def _spool() -> str:
    thread = inked("M-14-13H8V13H-14Z", RED) + line("M-13-7 7-4M-13-1 7 2M-13 5 7 8", PINK, 1.2)
    ends = inked("M-18-19H12V-13H-18ZM-18 13H12V19H-18Z", TAN)
    return thread + ends + inked("M19-21Q23-21 21-12L15 21 16.5-13Q16-21 19-21Z", SILVER, 1.1)


def _bricks() -> str:
    places = ((-21, 8), (0, 8), (-10.5, -3))
    trowel = inked("M-19-7 3-19 7-7Z", SILVER) + _rod("M5-13H10L18-19", BROWN, 3)
    return "".join(inked(f"M{x} {y}h21v11h-21Z", ORANGE) for x, y in places) + trowel


def _pot() -> str:
    steam = line("M-8-10Q-12-14-8-17T-8-23M1-10Q-3-14 1-17T1-23M10-10Q6-14 10-17T10-23", STEEL, 2.2)
    pot = (
        inked("M-16-2C-25 26 25 26 16-2Z", SLATE)
        + inked("M-20-6H20V0H-20Z", STEEL)
        + line("M-11 5Q-11 11-6 13", STEEL, 2)
    )
    return steam + mirrored(_rod("M10 16 12 21", SLATE, 2)) + pot


def _sheep() -> str:
    tufts = ((-6, -7), (4, -9), (13, -4), (14, 5), (5, 8), (-5, 7))
    fleece = "".join(bead(x, y, 8, PAPER) for x, y in tufts) + disc(4, 0, 11, PAPER)
    head = inked("M-19-8Q-12-13-7-7Q-6 6-14 7Q-21 5-19-8Z", SLATE) + inked("M-8-7Q0-8 0-2Q-6 0-8-7Z", SLATE, 1)
    return line("M-4 12V21M11 12V21", INK, 3.4) + fleece + head + disc(-15, -2, 1.5, PAPER) + bead(-13, -11, 4.5, PAPER)


def _pick() -> str:
    return placed(_rod("M0-16V24", BROWN, 4), inked("M-24-6Q0-32 24-6Q0-18-24-6Z", SILVER), turn=28, x=-2, y=1)


def _sheaf() -> str:
    grains = "".join(mirrored(inked(f"M0 {y}Q0 {y - 6} 5 {y - 8}Q6 {y - 1} 0 {y}Z", GOLD, 0.9)) for y in (-18, -12, -6))
    ear = _rod("M0-18V14", GOLD, 1.2) + inked("M0-31Q4-25 0-20Q-4-25 0-31Z", GOLD, 0.9) + grains
    return "".join(placed(ear, y=8, turn=turn) for turn in (-30, 30, 0)) + _rod("M-4 9H4", LEAF, 3)


EMBLEMS = {
    "1": _orb(),
    "2": _book(),
    "3": _key(),
    "4": _fan(),
    "5": _candle(),
    "6": _shield(),
    "7": _spool(),
    "8": _bricks(),
    "9": _pot(),
    "10": _sheep(),
    "11": _pick(),
    "12": _sheaf(),
    "J": placed(people.fools_cap(VIOLET, GREEN), y=19, scale=0.64),
}
