"""The parts that every figure is made of. The origin is the middle of the face, and the body ends 100 below it."""

from art.climbing.inks import BLUSH, GOLD, INK, PAPER, RED, SKIN, bead, inked
from art.svg import disc, line, mirrored, placed, shape

_MOUTHS = {
    "smile": line("M-5 12Q0 16.5 5 12", INK, 1.3),
    "stern": line("M-4.5 13.5Q0 12 4.5 13.5", INK, 1.3),
    "lips": shape("M-4.5 13Q-2 10.5 0 12Q2 10.5 4.5 13Q0 18-4.5 13Z", RED),
    "grin": inked("M-8 10.5Q0 13 8 10.5Q6 18 0 18T-8 10.5Z", PAPER, 1.2),
    "": "",
}
_EYES = {
    "open": disc(7, 0.5, 2.1, INK) + line("M4-5Q7.5-7 11-5", INK, 1.2),
    "lashes": disc(7, 0.8, 2.1, INK) + line("M3.5-.5Q8-3 12-1M4-6Q8-8 11.5-5.5", INK, 1),
    "proud": disc(7, 1, 1.9, INK) + line("M3.5-3.5 12-6", INK, 2.1),
    "closed": line("M3.5 0Q7.5 4 11.5 0M4-5Q7.5-7 11-5", INK, 1.2),
    "merry": line("M3.5 2Q7.5-3 11.5 2", INK, 1.5),
}


def face(eyes: str = "open", mouth: str = "smile", skin: str = SKIN) -> str:
    head = inked("M-17-8C-17-24 17-24 17-8V3C17 15 8 22 0 22S-17 15-17 3Z", skin)
    looks = mirrored(_EYES[eyes], disc(11, 8, 3, BLUSH)) + line("M-2 7Q0 9 2 7", INK, 1.1) + _MOUTHS[mouth]
    return mirrored(bead(17, 3, 3.4, skin)) + head + looks


def body(cloth: str, skin: str = SKIN) -> str:
    shoulders = inked("M-9 25C-22 29-35 31-39 48L-48 100H48L39 48C35 31 22 29 9 25Z", cloth, 1.4)
    return shoulders + inked("M-7 16V25Q0 35 7 25V16Z", skin, 1.2)


def hand(x: float, y: float, skin: str = SKIN) -> str:
    return placed(
        inked("M-6-3Q-6-6-2-6H3Q7-6 7-1V3Q7 6 2 6H-2Q-6 6-6 2Z", skin, 1.2), line("M1-2H6M1 2H6", INK, 0.8), x=x, y=y
    )


def bob(hair: str) -> str:
    """Hair to the jaw, drawn behind the face."""
    return inked("M-20-14C-27 0-22 8-27 15Q-22 25-10 20H10Q22 25 27 15C22 8 27 0 20-14Z", hair)


def tresses(hair: str) -> str:
    """Hair over the shoulders, drawn behind the face."""
    lock = inked("M0-26C22-26 25-10 24 2C23 14 33 20 29 32C26 42 33 46 26 52C14 48 12 34 8 20H0Z", hair)
    return mirrored(lock, line("M21 12C26 24 20 32 24 43", INK, 0.7))


def fringe(hair: str) -> str:
    return inked("M-18 1C-22-28 22-28 18 1Q13-10 0-14Q-13-10-18 1Z", hair, 1.2)


def moustache(hair: str) -> str:
    return mirrored(inked("M0 9.5Q6 7.5 10 11Q13 13 16 10Q15 17 8 16Q3 15.5 0 12.5Z", hair, 1))


def beard(hair: str, length: float = 38) -> str:
    chin = inked(
        f"M-17 3C-21 22-10 {length - 6} 0 {length}C10 {length - 6} 21 22 17 3Q14 13 0 12Q-14 13-17 3Z", hair, 1.2
    )
    return (
        chin
        + line(f"M-3 18.5H3M-6 23Q-5 {length - 10}-3 {length - 8}M6 23Q5 {length - 10} 3 {length - 8}", INK, 0.9)
        + moustache(hair)
    )


def ermine() -> str:
    stole = inked("M8 25C22 27 34 29 39 42Q28 52 17 50L15 100H3L4 36Z", PAPER)
    spots = "".join(
        shape(f"M{x} {y - 3}l1.8 5h-3.6Z", INK) for x, y in ((20, 37), (30, 40), (10, 50), (10, 68), (9, 86))
    )
    return mirrored(stole, spots)


def ruff(cloth: str = PAPER) -> str:
    return mirrored(*(bead(x, y, 5.5, cloth) for x, y in ((19, 22), (12.5, 26), (4.5, 28))))


def crown(velvet: str) -> str:
    cap = inked("M-19-22C-24-48 24-48 19-22Z", velvet) + bead(0, -46, 3.6, GOLD)
    points = inked("M-19-12-25-36-13-26-11-27 0-42 11-27 13-26 25-36 19-12Q0-17-19-12Z", GOLD)
    jewels = mirrored(bead(25, -37, 2.6, PAPER), disc(12, -19.5, 2, velvet)) + bead(0, -23, 3.4, velvet)
    return cap + points + jewels


def fools_cap(one: str, other: str) -> str:
    middle = inked("M-9-16C-12-34-4-48 11-51C5-42 12-30 9-16Z", GOLD) + bead(13, -51, 4, one)
    horn = "M0-14C2-34 26-44 32-17C26-24 20-20 18-8Z"
    horns = inked(horn, one) + placed(inked(horn, other), flip=True) + mirrored(bead(32, -13, 4, GOLD))
    return middle + horns + inked("M-19-7Q0-14 19-7L18-14Q0-21-18-14Z", GOLD, 1.2)


def jester(one: str, other: str) -> str:
    half = inked("M0 30 9 25C22 29 35 31 39 48L48 100H0Z", other, 1.4)
    diamonds = "".join(
        shape(f"M{x} {y - 10}l7 10-7 10-7-10Z", fill) for y in (68, 88) for x, fill in ((-18, other), (18, one))
    )
    collar = inked("M-9 23-33 38-18 39-20 54-7 44 0 59 7 44 20 54 18 39 33 38 9 23Z", PAPER)
    bells = mirrored(bead(33, 39, 3, GOLD), bead(20, 55, 3, GOLD)) + bead(0, 60, 3, GOLD)
    return (
        body(one)
        + half
        + diamonds
        + collar
        + bells
        + face("merry", "grin")
        + disc(0, 6, 3, RED)
        + fools_cap(one, other)
    )
