"""The four suits. Each emblem fills about 100 units around the origin, and is known by its outline alone."""

from dataclasses import dataclass
from math import cos, pi, sin

from art.svg import disc, line, placed, rect, shape
from art.tichu.inks import GOLD, INK, PAPER


@dataclass(frozen=True, slots=True)
class Suit:
    """A suit's shades from dark to pale, its small plain `pip`, its large `emblem`, and its cards' landscape."""

    dark: str
    main: str
    light: str
    pale: str
    pip: str
    emblem: str
    land: str


def _jade() -> Suit:
    dark, main, light, pale = "#0a5a3a", "#0f8a52", "#5cc896", "#d5eedb"
    stone = shape("M0-50 40-24V24L0 50-40 24V-24Z", main)
    face = shape("M0-25 20-12V12L0 25-20 12V-12Z", light)
    facets = shape("M0-50V-25L-20-12-40-24Z", pale) + shape("M-40-24-20-12V12L-40 24ZM0-50 40-24 20-12 0-25Z", light)
    facets += shape("M40 24 0 50V25L20 12Z", dark) + line("M0-50 40-24V24L0 50-40 24V-24Z", dark, 4)
    facets += line("M0-25 20-12V12L0 25-20 12V-12Z", PAPER, 2.5) + line("M-9 2 3-10M-5 11 10-4", PAPER, 3.5)
    hills = "M0 138Q14 118 30 134Q46 148 62 140Q92 122 120 142V168H0Z"
    return Suit(dark, main, light, pale, stone + face, placed(stone, face, facets, scale=0.92), hills)


def _sword() -> Suit:
    dark, main, light, pale = INK, "#33343f", "#9aa1b2", "#e2e1e2"
    pip = shape("M0-62 15-42V18H32V31H7V44H-7V31H-32V18H-15V-42Z", main, main, 2) + disc(0, 50, 11, main)
    emblem = shape("M0-78 13-58V24H-13V-58Z", light, dark, 4) + shape("M0-73-10.5-57V22H0Z", PAPER)
    emblem += rect(-7, 30, 14, 30, dark) + line("M-4 43 4 40M-4 51 4 48", light, 2.5)
    emblem += shape("M-31 15Q-18 25 0 19Q18 25 31 15Q31 35 12 33L0 38-12 33Q-31 35-31 15Z", GOLD, dark, 3.5)
    emblem += disc(0, 64, 8, GOLD, dark, 3.5)
    peaks = "M0 144 18 124 36 146 48 136 68 152 98 128 120 146V168H0Z"
    return Suit(dark, main, light, pale, placed(pip, turn=38, scale=0.98), placed(emblem, turn=16, y=-2), peaks)


def _roof(y: float, half: float, fill: str) -> str:
    waist = half * 0.3
    slopes = f"M{-waist} {y - 19}Q{-half * 0.55} {y - 5} {-half} {y - 10}Q{-half + 3} {y + 2} {-half + 14} {y + 2}"
    return shape(
        f"{slopes}H{half - 14}Q{half - 3} {y + 2} {half} {y - 10}Q{half * 0.55} {y - 5} {waist} {y - 19}Z", fill
    )


def _pagoda() -> Suit:
    dark, main, light, pale = "#173d8f", "#1f5fd0", "#7db0f2", "#d9e7f8"
    pip = shape("M0-58 6-42H-6ZM-12-34H12V-6H19V22H26V50H-26V22H-19V-6H-12Z", main)
    for y, half in ((-28, 30), (-1, 40), (27, 50)):
        pip += shape(f"M-10 {y - 15}H10Q{half - 12} {y - 7} {half} {y - 14}Q{half - 1} {y} {half - 12} {y}H0Z", main)
        pip += shape(f"M10 {y - 15}H-10Q{12 - half} {y - 7} {-half} {y - 14}Q{1 - half} {y} {12 - half} {y}H0Z", main)
    emblem = line("M0-74V-50", dark, 4) + disc(0, -62, 5.5, GOLD, dark, 2.5)
    for y, half in ((26, 47), (-4, 39), (-34, 31)):
        wall = half * 0.52
        emblem += shape(f"M{-wall} {y}H{wall}V{y + 26}H{-wall}Z", light, dark, 3)
        emblem += shape(f"M-5 {y + 26}V{y + 11}A5 5 0 0 1 5 {y + 11}V{y + 26}Z", dark)
    for y, half in ((26, 47), (-4, 39), (-34, 31)):
        emblem += _roof(y, half, main) + line(f"M{-half + 13} {y + 1}H{half - 13}", dark, 3.5)
        emblem += disc(-half + 3, y + 3, 3, GOLD) + disc(half - 3, y + 3, 3, GOLD)
    waves = "M0 140Q12 150 24 138Q36 150 48 138Q60 150 72 138Q84 150 96 138Q108 150 120 138V168H0Z"
    return Suit(dark, main, light, pale, pip, emblem + rect(-35, 51, 70, 8, dark, 2), waves)


def _star() -> Suit:
    dark, main, light, pale = "#9c1b2a", "#d9272e", "#f4796b", "#fbdfd6"
    radii = [(53 if n % 2 == 0 else 25, n * pi / 5) for n in range(10)]
    points = [f"{radius * sin(angle):.1f} {4 - radius * cos(angle):.1f}" for radius, angle in radii]
    outline = f"M{' '.join(points)}Z"
    facets = "".join(shape(f"M0 4 {points[n]} {points[n - 1]}Z", light) for n in range(0, 10, 2))
    emblem = placed(shape(outline, main), facets, line(outline, dark, 4), scale=0.86)
    clouds = "M0 142A14 14 0 0 1 24 136A13 13 0 0 1 46 146A20 16 0 0 1 80 146A22 20 0 0 1 120 140V168H0Z"
    return Suit(dark, main, light, pale, shape(outline, main, main, 2), emblem, clouds)


SUITS = {"g": _jade(), "k": _sword(), "b": _pagoda(), "r": _star()}
