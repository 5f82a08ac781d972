"""Twelve courts: the suit gives each its colours, its hair and what it holds."""

from dataclasses import dataclass

from art.climbing import people
from art.climbing.inks import (
    BLUE,
    BROWN,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LEAF,
    OCHRE,
    ORANGE,
    PAPER,
    RED,
    SILVER,
    SKIN,
    SKY,
    SLATE,
    TAN,
    VIOLET,
    bead,
    inked,
)
from art.climbing.suits import pip
from art.svg import disc, line, mirrored, placed


@dataclass(frozen=True, slots=True)
class House:
    """A suit's family."""

    cloth: str
    trim: str
    skin: str
    hair: str
    kings_hair: str


HOUSES = {
    "S": House(BLUE, SKY, SKIN, SLATE, SILVER),
    "H": House(RED, CRIMSON, SKIN, OCHRE, BROWN),
    "D": House(ORANGE, VIOLET, TAN, INK, SLATE),
    "C": House(GREEN, LEAF, SKIN, BROWN, ORANGE),
}

_SWORD = (
    inked("M0-66 4.5-57V-10H-4.5V-57Z", SILVER)
    + line("M0-56V-12", SLATE, 0.8)
    + inked("M-2.5-8H2.5V10H-2.5Z", BROWN)
    + inked("M-12-13Q0-9 12-13V-8Q0-4-12-8Z", GOLD)
    + bead(0, 11, 3.5, GOLD)
)


def _staff(head: str) -> str:
    return inked("M-2-30H2V40H-2Z", GOLD, 1.1) + placed(head, y=-36)


def _flower(petal: str) -> str:
    petals = "".join(placed(bead(0, -5.5, 4.6, petal, 1), turn=72 * n) for n in range(5))
    stem = line("M0 12V-18", INK, 3.4) + line("M0 12V-18", LEAF, 1.6) + inked("M0-7Q4-17 13-14Q10-5 0-7Z", LEAF, 1)
    return stem + placed(petals, bead(0, 0, 3.2, GOLD, 1), y=-24)


def _king(suit: str, house: House) -> str:
    held = _SWORD if suit in "SH" else _staff(bead(0, 0, 9, GOLD) + pip(suit, 0, 0, 12))
    robe = people.body(house.cloth, house.skin) + inked("M-6 30H6V100H-6Z", GOLD) + people.ermine()
    head = people.face("proud", "", house.skin) + people.beard(house.kings_hair, 44 if suit in "SC" else 34)
    grip = placed(held, people.hand(0, 1, house.skin), x=-25, y=70, turn=-5)
    return robe + people.bob(house.kings_hair) + head + people.crown(house.cloth) + grip


def _queen(suit: str, house: House) -> str:
    collar = mirrored(
        inked("M8 30C22 34 36 22 37 2Q31 5 29 0Q22 8 10 12Z", PAPER), line("M16 27 31 9M22 28 34 16", house.cloth, 0.8)
    )
    gown = people.body(house.cloth, house.skin) + inked("M-19 29Q0 54 19 29L7 24H-7Z", house.skin, 1.2)
    gown += inked("M-20 29Q0 54 20 29L24 31Q16 46 12 48L5 100H-5L-12 48Q-16 46-24 31Z", GOLD, 1.1)
    pearls = mirrored(*(bead(x, y, 1.9, PAPER, 0.7) for x, y in ((9, 27), (6, 30.5), (2.2, 32.5))))
    tiara = inked("M-15-17-20-33-10-26-7-35 0-27 7-35 10-26 20-33 15-17Q0-22-15-17Z", GOLD, 1.2)
    tiara += mirrored(bead(20, -34, 2.2, PAPER, 0.9), bead(7, -37, 2.2, PAPER, 0.9)) + disc(0, -23, 2, house.cloth)
    head = people.face("lashes", "lips", house.skin) + people.fringe(house.hair) + tiara
    grip = placed(_flower(PAPER if suit in "HD" else RED), people.hand(0, 2, house.skin), x=-20, y=76, turn=-10)
    return collar + gown + pip(suit, 0, 55, 12) + people.tresses(house.hair) + pearls + head + grip


def _jack(suit: str, house: House) -> str:
    slashes = mirrored(line("M27 40 30 58M34 44 36 58", GOLD, 2.6))
    doublet = people.body(house.cloth, house.skin) + slashes + inked("M14 28 25 32-14 100H-28Z", house.trim)
    badge = bead(3, 58, 9, PAPER) + pip(suit, 3, 58, 12)
    plume = inked("M6-24C4-44 20-52 33-47C28-44 31-41 25-38C27-33 16-27 6-24Z", PAPER) + line(
        "M8-26Q15-41 27-45", INK, 0.8
    )
    cap = inked("M-19-12C-38-20-24-36 0-34C20-33 30-22 19-12Z", house.cloth) + inked(
        "M-19-9Q0-16 19-9V-16Q0-23-19-16Z", house.trim
    )
    head = people.face("open", "smile", house.skin) + plume + cap + bead(12, -16, 3.2, GOLD)
    spear = (
        inked("M-1.8-52H1.8V40H-1.8Z", BROWN, 1)
        + inked("M0-74Q8-60 0-50Q-8-60 0-74Z", SILVER)
        + bead(0, -49, 2.8, GOLD)
    )
    grip = placed(spear, people.hand(0, 0, house.skin), x=-27, y=72, turn=-3)
    return doublet + badge + people.bob(house.hair) + people.ruff() + head + grip


def court(rank: str, suit: str) -> str:
    return {"J": _jack, "Q": _queen, "K": _king}[rank](suit, HOUSES[suit])
