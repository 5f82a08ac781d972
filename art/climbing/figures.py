"""Dalmuti's twelve ranks and its jester, from the throne down to the field."""

from art.cardstock import rays
from art.climbing.inks import (
    BLUE,
    BROWN,
    COAL,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    LEAF,
    OCHRE,
    ORANGE,
    PALE_GOLD,
    PAPER,
    PINK,
    RED,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    TAN,
    VIOLET,
    bead,
    inked,
    oval,
)
from art.climbing.people import beard, bob, body, crown, ermine, face, fringe, jester, moustache, ruff
from art.svg import disc, line, mirrored


def _apron(cloth: str) -> str:
    return inked("M-21 30-16 28-13 44H13L16 28 21 30 19 50 26 100H-26L-19 50Z", cloth, 1.2)


def _dalmuti() -> str:
    return (
        rays(0, -4, 24, 35, 47, PAPER)
        + body(CRIMSON)
        + ermine()
        + bob(BROWN)
        + face("merry", "")
        + beard(BROWN, 36)
        + crown(CRIMSON)
    )


def _archbishop() -> str:
    mitre = inked("M-17-11C-26-32-10-48 0-57C10-48 26-32 17-11Z", PAPER) + inked("M-4-14V-53L0-57 4-53V-14Z", GOLD, 1)
    mitre += inked("M-18-9Q0-14 18-9L19-17Q0-22-19-17Z", GOLD, 1.1) + mirrored(disc(11, -30, 2.4, RED))
    stole = mirrored(inked("M8 25 22 29 20 100H9Z", GOLD), line("M15 37V47M11.5 41H18.5", RED, 1.8))
    return body(PAPER) + stole + mirrored(bead(17, -4, 5, SILVER)) + face("closed", "stern") + mitre


def _marshal() -> str:
    chain = mirrored(*(bead(x, y, 3.2, GOLD, 1) for x, y in ((29, 35), (25, 41), (19, 45), (12, 48), (4, 49))))
    hat = inked("M8-24C14-46 28-46 33-40C26-38 26-26 8-24Z", PAPER) + inked("M-16-18-14-38Q0-43 14-38L16-18Z", INK)
    hat += line("M-15-22Q0-25 15-22", GOLD, 3.5) + oval(0, -15, 26, 5, INK)
    goatee = inked("M-4 18H4L0 30Z", BROWN, 1)
    return body(SLATE) + chain + ruff() + face("proud", "") + moustache(BROWN) + goatee + hat


def _baroness() -> str:
    veil = inked("M14-56C38-40 24-10 40 22Q28 26 20 20C26-10 20-30 14-56Z", PAPER, 1)
    hennin = inked("M-17-13 14-58 18-11Z", VIOLET) + line("M-6-28 16-23M4-42 15-39", GOLD, 2)
    hennin += inked("M-19-6Q0-19 19-6L19-13Q0-26-18-13Z", GOLD, 1.1)
    gown = body(VIOLET) + inked("M-9 25 0 40 9 25 22 29 0 54-22 29Z", PAPER) + bead(0, 35, 3, RED)
    return veil + gown + mirrored(bead(18, 6, 7, OCHRE)) + face("lashes", "lips") + hennin


def _abbess() -> str:
    veil = inked("M0-31C26-31 28-6 30 14L38 50H-38L-30 14C-28-6-26-31 0-31Z", INK)
    wimple = inked("M-21-10C-22-28 22-28 21-10V6Q19 27 0 28Q-19 27-21 6Z", PAPER)
    wimple = inked("M-14 20-31 34Q0 54 31 34L14 20Z", PAPER) + wimple
    return (
        body(SLATE)
        + veil
        + wimple
        + face("closed", "smile")
        + inked("M-21 4V-14Q0-28 21-14V4L16 6V-9H-16V6Z", PAPER, 1.1)
    )


def _knight() -> str:
    plume = inked("M-2-28C-8-52 22-60 32-36C24-42 24-36 26-28C18-38 8-38 4-28Z", RED)
    helm = inked("M-22 18V-8C-22-38 22-38 22-8V18Q0 32-22 18Z", STEEL)
    guard = inked("M-22 7Q0 15 22 7V19Q0 34-22 19Z", SILVER) + line("M-9 16V21M0 17V23M9 16V21", INK, 1.4)
    visor = inked("M-23-5-22-16 0-26 22-16 23-5 0-10Z", SILVER) + line(
        "M-12-13V-16M-5-15V-19M5-15V-19M12-13V-16", INK, 1.3
    )
    plates = mirrored(inked("M19 29Q40 28 43 54Q26 54 19 29Z", SILVER), line("M25 42Q34 40 41 45", INK, 1))
    return body(STEEL) + plates + plume + helm + face("proud", "") + guard + visor + mirrored(bead(22, -7, 2.6, GOLD))


def _seamstress() -> str:
    bun = line("M-17-40 15-26", INK, 2) + bead(-17, -40, 2.6, GOLD) + bead(0, -29, 11, BROWN, 1.3)
    tape = mirrored(inked("M8 24 15 26 19 62H12Z", GOLD, 1), line("M13 33H16M13 40H16M14 47H17M15 54H18", INK, 0.8))
    glasses = mirrored(disc(7.5, 1, 5.6, "none", INK, 1)) + line("M-2 0H2", INK, 1)
    return body(BLUE) + tape + bun + face("open", "lips") + fringe(BROWN) + glasses


def _mason() -> str:
    cap = (
        inked("M-19-10C-22-36 22-36 19-10Z", RED)
        + inked("M-20-8Q0-13 20-8V-16Q0-21-20-16Z", CRIMSON)
        + bead(0, -31, 2.6, RED)
    )
    return body(PAPER, TAN) + _apron(BROWN) + face("open", "", TAN) + beard(SLATE, 29) + cap


def _cook() -> str:
    puffs = "".join(bead(x, y, 11, PAPER, 1.3) for x, y in ((-15, -35), (15, -35), (0, -41)))
    toque = puffs + inked("M-16-31-17-10Q0-15 17-10L16-31", PAPER) + line("M-7-29V-20M7-29V-20", STEEL, 1.1)
    scarf = inked("M-11 23Q0 31 11 23L13 29 3 34 10 44 0 38-9 44-3 34-13 29Z", RED, 1.1)
    return body(PAPER) + scarf + face("merry", "grin") + moustache(INK) + toque


def _shepherdess() -> str:
    crook = "M-31 100V-22C-31-38-14-38-15-26"
    plait = "".join(bead(x, y, 4.6, OCHRE) for x, y in ((22, 38), (22, 31), (21, 24), (20, 17), (19, 10)))
    bonnet = oval(0, -7, 26, 24, PALE_GOLD) + line("M-21-4C-22-32 22-32 21-4", PINK, 3)
    dress = body(PAPER) + _apron(PINK)
    return (
        line(crook, INK, 5.4)
        + line(crook, BROWN, 3)
        + dress
        + bonnet
        + mirrored(plait)
        + face("lashes")
        + fringe(OCHRE)
    )


def _stonecutter() -> str:
    band = inked("M-18-7Q0-12 18-7V-15Q0-20-18-15Z", PAPER) + inked("M18-11 30-19 28-9 31 0Z", PAPER, 1.1)
    hair = inked("M-18-12-20-24-12-23-9-31-2-25 5-32 9-24 18-27 18-12Z", INK)
    stubble = mirrored(*(disc(x, y, 0.7, INK) for x, y in ((3, 18.5), (7, 17), (10, 14))))
    return body(TAN, TAN) + _apron(SLATE) + face("proud", "stern", TAN) + stubble + hair + band


def _peasant() -> str:
    hat = inked("M-32-8Q-22-18-15-19C-14-38 14-38 15-19Q22-18 32-8Q0-16-32-8Z", GOLD) + line(
        "M-14-20Q0-24 14-20", BROWN, 3
    )
    patch = inked("M18 37 30 40 28 51 16 48Z", OCHRE, 1) + line("M22 36V40M27 44H31M15 43H19", INK, 0.9)
    straw = line("M3 14 22 9", INK, 2.4) + line("M3 14 22 9", LEAF, 1.1)
    return body(BROWN) + patch + line("M0 31V44M-4 35H4M-4 40H4", PALE_GOLD, 1.1) + bob(OCHRE) + face() + straw + hat


# Each figure, and the colour behind it.
FIGURES = {
    "1": (_dalmuti(), GOLD),
    "2": (_archbishop(), VIOLET),
    "3": (_marshal(), RED),
    "4": (_baroness(), PINK),
    "5": (_abbess(), SKY),
    "6": (_knight(), BLUE),
    "7": (_seamstress(), "#f2a68a"),
    "8": (_mason(), "#2a9d97"),
    "9": (_cook(), ORANGE),
    "10": (_shepherdess(), LEAF),
    "11": (_stonecutter(), STEEL),
    "12": (_peasant(), GREEN),
    "J": (jester(VIOLET, GREEN), COAL),
}
