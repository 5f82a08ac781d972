"""A scholar, a queen and a king in Joseon dress. The origin is the middle of the face."""

from art.svg import disc, line, mirrored, placed, rect, shape, tag
from art.tichu.inks import GOLD, INK, PAPER, SKIN
from art.tichu.suits import SUITS, Suit

_ROUGE, _BLUSH = SUITS["r"].main, SUITS["r"].light


def _robe(fill: str) -> str:
    neck = shape("M-7 14V30L0 38 7 30V14Z", SKIN, INK, 1.2)
    return shape("M-9 25C-24 30-40 32-46 48L-60 96H60L46 48C40 32 24 30 9 25Z", fill, INK, 1.4) + neck


def _crossed_collar() -> str:
    return shape("M-8 23-13 27-1 47 4 39Z", PAPER, INK, 1.2) + shape("M8 23 13 27-12 62-17 56Z", PAPER, INK, 1.2)


def _face() -> str:
    head = shape("M-17-14V2C-17 14-8 22 0 22S17 14 17 2V-14Z", SKIN, INK, 1.3)
    return mirrored(disc(17, 2, 3.5, SKIN, INK, 1.2)) + head + line("M0 3-1.6 8H1", INK, 0.9)


def _jack(suit: Suit) -> str:
    hat = shape("M-13-15-10-43Q0-46 10-43L13-15Z", INK) + tag("ellipse", cy=-14, rx=32, ry=7, fill=INK)
    hat += line("M-11.5-22Q0-19 11.5-22", suit.light, 3) + line("M-6-39-7-28", SUITS["k"].light, 1)
    beads = "".join(disc(x, y, 1.7, GOLD, INK, 0.6) for x, y in ((22, -4), (23, 2), (23, 8), (22, 14), (20, 20)))
    looks = mirrored(disc(7.5, 1.5, 2, INK), line("M4-3.5 12-4.5", INK, 1.3)) + line("M-5 13Q1 17 6 12", INK, 1.3)
    ribs = line("M0 0-24-19M0 0-13-28M0 0V-31M0 0 13-28M0 0 24-19", suit.main, 0.9)
    fan = shape("M0 0-29-14A32 32 0 0 1 29-14Z", PAPER, INK, 1.3) + ribs + disc(0, 1, 5, SKIN, INK, 1.2)
    return (
        _robe(suit.main)
        + _crossed_collar()
        + _face()
        + looks
        + hat
        + mirrored(beads)
        + placed(fan, x=4, y=76, turn=-14)
    )


def _queen(suit: Suit) -> str:
    braid = tag("ellipse", cy=-13, rx=28, ry=27, fill=INK) + line("M-30 20 30 15", INK, 4.6)
    braid += line("M-30 20 30 15", GOLD, 2.8) + disc(-30, 20, 3.6, suit.light, INK, 1) + disc(0, 14, 15, INK)
    hair = mirrored(shape("M0-13Q6-4 18-2V-20H0Z", INK)) + line("M-21-24Q0-42 21-24", SUITS["k"].light, 0.9)
    jewels = mirrored(disc(21, -16, 5.5, GOLD), disc(21, -16, 2.6, suit.main))
    crown = shape("M-11-22-15-38-6-32 0-44 6-32 15-38 11-22Z", GOLD, INK, 1.2) + disc(0, -28, 2.8, suit.main)
    looks = mirrored(line("M4 2Q8 5.5 12.5 1.5", INK, 1.4), disc(10.5, 9.5, 2.7, _BLUSH))
    looks += shape("M-4 14Q-2 11.5 0 13Q2 11.5 4 14Q0 18.5-4 14Z", _ROUGE)
    sleeves = mirrored(line("M31 39Q27 62 33 90", GOLD, 4), line("M37 43Q34 64 40 90", PAPER, 2.5))
    bow = shape("M-4 54C-24 42-26 62-4 57L-8 84H0L0 58 8 80 14 76 1 54Z", GOLD, INK, 1.1)
    return braid + _robe(suit.main) + sleeves + _crossed_collar() + bow + _face() + hair + jewels + crown + looks


def _king(suit: Suit) -> str:
    cap = shape("M-18-9-16-36H16L18-9Q0-14-18-9Z", INK) + shape(
        "M-18-9-17.5-16Q0-21 17.5-16L18-9Q0-14-18-9Z", GOLD, INK
    )
    board = shape("M-23-46H23L30-36H-30Z", suit.main, INK, 1.3) + rect(-30.5, -37, 61, 3, GOLD, 1)
    strings = "".join(
        disc(x, -31 + 4.6 * n, 1.9, GOLD if n % 2 == 0 else suit.light, INK, 0.5)
        for x, length in ((4, 2), (12, 2), (21, 6), (28, 6))
        for n in range(length)
    )
    beard = shape("M-13 14Q-12 30 0 44Q12 30 13 14Q8 21 0 18Q-8 21-13 14Z", INK)
    looks = mirrored(disc(7.5, 1.5, 1.8, INK), line("M3.5-2.5 13-6", INK, 2), shape("M0 9.5Q9 8 16 17Q7 14 0 13Z", INK))
    collar = shape("M-11 25Q-20 48 0 48Q20 48 11 25L17 28Q26 54 0 54Q-26 54-17 28Z", GOLD, INK)
    badge = disc(0, 69, 12, GOLD, INK, 1.1) + placed(suit.pip, y=69, scale=0.17)
    shoulders = mirrored(disc(34, 50, 7, GOLD, INK, 1), disc(34, 50, 3, suit.main))
    robe = _robe(suit.main) + collar + badge + shoulders
    return robe + _face() + beard + looks + cap + board + mirrored(strings)


COURTS = {"J": _jack, "Q": _queen, "K": _king}
