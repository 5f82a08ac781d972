"""Signs on the table that are not cards, each with its size in pixels."""

from art.cardstock import SMALL, framed, index
from art.climbing import people
from art.climbing.inks import (
    BROWN,
    GOLD,
    INK,
    LEAF,
    OCHRE,
    PALE_GOLD,
    PAPER,
    RED,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    TAN,
    VIOLET,
    bead,
    inked,
)
from art.climbing.suits import pip
from art.svg import disc, line, mirrored, placed, rect, shape
from engine.climbing.cards import SUITS
from render.climbing.pictures.painter import MARK

_STAR = "M0-11 3.2-4.2 10.5-3.4 5.2 1.7 6.5 9 0 5.4-6.5 9-5.2 1.7-10.5-3.4-3.2-4.2Z"


def _centred(side: int, *children: str) -> tuple[tuple[int, int], str]:
    return (side, side), placed(*children, x=side / 2, y=side / 2)


def _coin(points: int) -> tuple[tuple[int, int], str]:
    return _centred(32, bead(0, 0, 15, GOLD, 1.5), index(str(points), 0, 8.5, 24, INK))


def stand_in(rank: str) -> str:
    """A small wild card, as the rank that it stands for."""
    star = placed(disc(0, 0, 15, VIOLET), shape(_STAR, PAPER), x=18, y=42, scale=0.68)
    return framed(SMALL, GOLD, index(rank, 18, 27, 30, INK), star)


def _landlord() -> str:
    cap = inked("M-19-8C-20-34 20-34 19-8Z", RED, 2) + inked("M-19-7V-14H19V-7Z", GOLD, 2) + bead(0, -30, 4.5, GOLD, 2)
    return placed(people.face("proud", ""), people.moustache(INK), cap, y=4, scale=0.66)


def _peasant() -> str:
    hat = inked("M-30-6 0-32 30-6Q0-12-30-6Z", PALE_GOLD, 2) + line("M0-31-11-10M0-31 11-10", OCHRE, 1.6)
    return placed(people.face("open", "smile", TAN), hat, y=4, scale=0.64)


def _suit_order() -> str:
    pips = "".join(pip(suit, 29 + 58 * place, 22, 29) for place, suit in enumerate(SUITS))
    signs = "".join(line(f"M{61 + 58 * place} 16l-7 6 7 6", SLATE, 2.6) for place in range(3))
    return rect(0, 0, 232, 44, PAPER, 22) + pips + signs


_CUP = inked("M-8-12H8V-4Q8 4 2 5V9H7V13H-7V9H-2V5Q-8 4-8-4Z", GOLD, 1.1)
_BOWL = "M-16-2H16Q15 10 6 12V15H-6V12Q-15 10-16-2Z"

MARKS = {
    "points": _centred(28, mirrored(line("M8-9H12Q13-1 6 1", OCHRE, 2.2)), _CUP),
    "wins": _centred(
        28,
        inked("M-9-13H-2L0-8 2-13H9L3 0H-3Z", RED, 1),
        bead(0, 4, 9, GOLD),
        placed(shape(_STAR, BROWN), y=4.3, scale=0.55),
    ),
    "token": _centred(
        32,
        bead(0, 0, 14.5, GOLD, 1.6),
        disc(0, 0, 10, "none", OCHRE, 1.8),
        mirrored(disc(3.3, -3.3, 1.9, INK), disc(3.3, 3.3, 1.9, INK)),
    ),
    "star": _centred(32, disc(0, 0, 15, VIOLET), shape(_STAR, PAPER)),
    "received": _centred(32, bead(0, 0, 15, SKY, 1.5), line("M0-8V8M-7 1 0 8 7 1", INK, 3.4)),
    "coin_5": _coin(5),
    "coin_10": _coin(10),
    "landlord": _centred(MARK, _landlord()),
    "peasant": _centred(MARK, _peasant()),
    "first": _centred(MARK, placed(people.crown(RED), y=21, scale=0.68)),
    "second": _centred(MARK, inked("M-13 11-16-8-7 0 0-12 7 0 16-8 13 11Z", SILVER), bead(0, 4, 3, VIOLET)),
    "middle": _centred(
        MARK,
        inked("M-5-6-9-15H9L5-6C20 4 16 16 0 16S-20 4-5-6Z", LEAF),
        line("M-6-6H6", GOLD, 3),
        bead(0, 6, 4.5, GOLD),
    ),
    "second_last": _centred(MARK, inked("M-13-2C-12-17 12-17 13-2Z", PAPER), inked(_BOWL, TAN)),
    "last": _centred(MARK, placed(inked(_BOWL, STEEL), line("M3-2-1 3 4 6 1 10", INK, 1.5), y=-4)),
    "suits": ((232, 44), _suit_order()),
}
