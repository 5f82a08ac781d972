"""What goes round a picture to make it a card: the red edge, the month number and the kind mark."""

from art.gostop.pen import (
    BLACK,
    BLUE,
    BRICK,
    GREEN,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    around,
    at,
    box,
    disc,
    letters,
    line,
    polar,
    polygon,
    shape,
    within,
)

FACE = "M17,8H183Q192,8 192,17V283Q192,292 183,292H17Q8,292 8,283V17Q8,8 17,8Z"
EDGE = "#c81e16"
GODORI = ("02A", "04A", "08A")
BLUE_RIBBONS = ("06R", "09R", "10R")
BONUSES = {"X2a": ("2", "쌍피", "#e9a50e"), "X2b": ("2", "쌍피", GREEN), "X3": ("3", "쓰리피", VIOLET)}


def bright_seal() -> str:
    """光 in its red disc."""
    strokes = "M0,-20V-2M-14,-15L-9,-7M14,-16L9,-7M-19,-1H19M-6,-1C-6,9 -10,15 -18,19M6,-1V14Q6,18 11,18H16Q19,18 19,12"
    return disc(0, 0, 33, WHITE, 2) + disc(0, 0, 29, RED) + line(strokes, WHITE, 5.2)


def kind_mark(card: str) -> str:
    """A star, a bird, a paw, a strip or a value, in a disc 50 across. Single junk has none."""
    kind = card[2]
    if kind == "B":
        star = polygon([polar(8.5 if step % 2 else 20, step * 36) for step in range(10)])
        return disc(0, 0, 24, YELLOW, 3) + shape(star, BLACK, 0)
    if card in GODORI:
        bird = "M-20,-6L-13,-9C-10,-16 -1,-15 1,-6L19,-10C16,6 8,13 -2,13C-11,12 -14,4 -14,-3Z"
        return disc(0, 0, 24, GREEN, 3, WHITE) + shape(bird, WHITE, 0)
    if kind == "A":
        toes = "".join(disc(x, y, 4.6, WHITE) for x, y in ((-13, -2), (-5.5, -11), (5.5, -11), (13, -2)))
        return (
            disc(0, 0, 24, GREEN, 3, WHITE)
            + toes
            + shape("M0,-3C6,-3 14,10 9,14Q0,11 -9,14C-14,10 -6,-3 0,-3Z", WHITE, 0)
        )
    if kind == "R":
        strip = shape("M-7,-17H7V17L0,11L-7,17Z", BLUE if card in BLUE_RIBBONS else RED, 0)
        return disc(0, 0, 24, WHITE, 3) + at(0, 0, strip, turn=18)
    return _double() if kind == "D" else ""


def _double() -> str:
    return disc(0, 0, 24, VIOLET, 3, WHITE) + line("M-16,-2l9,9m0,-9l-9,9", WHITE, 3.4) + letters("2", 7, 13, 36, WHITE)


def month_tab(month: int) -> str:
    """The number, on a tab that stands on the origin."""
    width = {10: 64, 11: 54, 12: 62}.get(month, 42)
    tab = shape(f"M-4,4V-50H{width - 14}Q{width},-50 {width},-36V4Z", WHITE, 2.6)
    return tab + letters(str(month), width / 2 - 1, -6, 52, BLACK)


def _card(*marks: str) -> str:
    return box(0, 0, 200, 300, EDGE, 16) + within("face", FACE, box(0, 0, 200, 300, WHITE), *marks)


def month_card(card: str, picture: str) -> str:
    seal = at(44, 44, bright_seal()) if card[2] == "B" else ""
    also_junk = at(121, 267, _double(), scale=0.92) if card == "09A" else ""
    return _card(
        picture, seal, at(8, 292, month_tab(int(card[:2]))), also_junk, at(167, 267, kind_mark(card), scale=0.92)
    )


def _rays(ground: str) -> str:
    return box(0, 0, 200, 300, ground) + at(
        100, 118, around(12, '<path d="M0,0L-30,-230H30Z" fill="#fff" opacity=".2"/>')
    )


def _medal(value: str) -> str:
    rosette = around(12, disc(0, -62, 17, BLACK, 5)) + around(12, disc(0, -62, 17, RED))
    return rosette + disc(0, 0, 60, WHITE, 3) + letters(value, 0, 39, 110, BLACK)


def bonus_card(card: str) -> str:
    value, name, ground = BONUSES[card]
    return _card(_rays(ground), at(100, 112, _medal(value)), letters(name, 100, 262, 58, WHITE, 9))


def back() -> str:
    grain = "".join(disc(x + y // 12 % 2 * 6, y, 2.2, "#971a15") for x in range(4, 200, 12) for y in range(6, 300, 12))
    return _card(box(0, 0, 200, 300, BRICK), grain, line(FACE, "#7d1511", 5))


def month_icon(card: str, picture: str, top: float) -> str:
    """A square for an emoji: the part of the picture from `top` down, with marks large enough for 22 px."""
    square = "M22,10H178Q190,10 190,22V178Q190,190 178,190H22Q10,190 10,178V22Q10,10 22,10Z"
    mark = at(152, 152, bright_seal(), scale=1.15) if card[2] == "B" else at(156, 156, kind_mark(card), scale=1.4)
    tab = at(10, 190, month_tab(int(card[:2])), scale=1.6)
    marks = box(0, 0, 200, 200, WHITE), at(0, -top, picture), tab, "" if card[2] == "R" else mark
    return box(0, 0, 200, 200, EDGE, 22) + within("face", square, *marks)


def bonus_icon(card: str) -> str:
    value, _, ground = BONUSES[card]
    return box(0, 0, 200, 200, ground, 22) + letters(f"+{value}", 98, 150, 140, WHITE, 16)
