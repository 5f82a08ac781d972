"""What is neither plant nor creature: ribbons, clouds, the curtain, the bridge, the cup and the storm."""

from art.gostop.pen import (
    BLACK,
    BLUE,
    BRICK,
    CHARCOAL,
    GREY,
    RED,
    SKY,
    VIOLET,
    WHITE,
    YELLOW,
    at,
    box,
    disc,
    letters,
    line,
    polygon,
    shape,
    within,
)


def ribbon(fill: str = RED, lettering: str = "", turn: float = 13) -> str:
    strip = "M-22,-96L32,-90C14,-34 44,28 23,96L-32,90C-11,28 -41,-34 -22,-96Z"
    ink = WHITE if fill == BLUE else BLACK
    words = [letters(char, index * 6 - 2, index * 58 - 12, 47, ink, 0.4, ink) for index, char in enumerate(lettering)]
    return at(102, 140, line(strip, WHITE, 10), shape(strip, fill, 3.4), *words, turn=turn)


def cloud(flip: bool = False) -> str:
    """The red cloud that heads an animal's card."""
    bank = (
        "M-5,-5H205V20C200,34 184,36 174,30C170,46 146,50 134,38C128,56 98,58 88,42C80,60 50,62 42,48C32,64 6,64 -5,54Z"
    )
    curls = "M42,48C36,34 52,26 58,36M88,42C84,28 100,22 105,32M134,38C131,26 145,21 149,29"
    marks = shape(bank, RED, 2.8) + line(curls, BLACK, 2.4)
    return at(200, 0, marks, flip=True) if flip else marks


def stream(top: float) -> str:
    water = shape("M-5,14C40,-10 80,24 120,8C150,-4 180,0 205,10V120H-5Z", BLUE)
    ripples = "".join(line(f"M-5,{y}c45,-24 85,10 125,-6c30,-12 60,-8 85,2", SKY, 3.2) for y in (30, 46, 62, 78))
    return at(0, top, water, ripples)


def curtain() -> str:
    cloth = "M-5,150Q100,196 205,150V270Q176,296 140,282Q100,304 60,282Q24,296 -5,270Z"
    inks = (RED, WHITE, VIOLET, WHITE, RED, BLACK, RED, WHITE, VIOLET, WHITE, RED)
    widths = (26, 8, 24, 8, 24, 20, 24, 8, 24, 8, 26)
    stripes = []
    for index, fill in enumerate(inks):
        left = sum(widths[:index])
        bow = (left - 100) * 0.16
        stripes.append(shape(f"M{left},140q{bow},80 0,170H230V140Z", fill, 2))
    hem = shape("M-5,148Q100,194 205,148V174Q100,222 -5,174Z", BLACK, 2)
    studs = "".join(disc(x, 184 - (x - 100) ** 2 / 470, 5.6, YELLOW) for x in range(22, 200, 26))
    cord = line("M-5,214Q48,262 100,204Q152,262 205,214", BLACK, 9) + line(
        "M-5,214Q48,262 100,204Q152,262 205,214", YELLOW, 4.6
    )
    tassel = shape("M100,206L90,252H110Z", YELLOW, 2.6) + disc(100, 208, 9, YELLOW, 2.6)
    return within("cloth", cloth, *stripes) + line(cloth) + hem + studs + cord + tassel


def bridge() -> str:
    def span(x: float, y: float, reach: float, drop: float) -> str:
        deck = shape(polygon(((x, y), (x + reach, y + drop), (x + reach, y + drop + 30), (x, y + 30))), YELLOW)
        side = polygon(((x, y + 30), (x + reach, y + drop + 30), (x + reach, y + drop + 40), (x, y + 40)))
        planks = "".join(f"M{x + reach * step / 7:.1f},{y + drop * step / 7:.1f}v30" for step in range(1, 7))
        posts = "".join(box(x + reach * part - 5, y + drop * part + 34, 10, 30, RED, 0, 2.6) for part in (0.2, 0.8))
        return posts + deck + shape(side, RED, 2.6) + line(planks, BRICK, 2.2)

    return span(70, 186, 140, -30) + span(-8, 176, 140, 42) + span(60, 246, 150, -26)


def longevity(ink: str) -> str:
    """壽, about 44 high, round the origin."""
    strokes = "M-14,-18H14M0,-23V-12M-10,-12H10M-17,-6H17L14,-2M-10,-1H10M0,-6V4M-18,4H18"
    return line(strokes + "M-16,10H-6V18H-16ZM-1,10H19M12,6V22L7,21M2,14L5,17", ink, 2.7)


def cup() -> str:
    foot = shape("M-24,46L-28,68Q0,78 28,68L24,46Z", YELLOW)
    bowl = shape("M-72,0C-66,76 66,76 72,0Z", BLACK)
    mouth = "M-72,0A72,38 0 1 1 72,0A72,38 0 1 1 -72,0Z"
    inside = shape("M-64,0A64,31 0 1 1 64,0A64,31 0 1 1 -64,0Z", RED, 2)
    return (
        line(mouth, WHITE, 10) + foot + bowl + shape(mouth, YELLOW) + inside + at(0, 0, longevity(YELLOW), scale=1.15)
    )


def storm() -> str:
    """A studded gate in the rain, struck by lightning."""
    rain = "".join(f"M{x},0l-60,300" for x in range(20, 270, 15))
    bolt = shape("M132,44L66,138L98,136L62,224L142,116L108,118L152,44Z", YELLOW, 3.4)
    swirl = line("M0,0C5,-4 8,4 1,7C-9,9 -12,-6 -1,-10C8,-12 15,-5 14,4", BLACK, 3.6)
    studs = "".join(disc(x, y, 3.6, BLACK) for x in (33, 167) for y in range(76, 240, 26))
    billows = "".join(
        disc(x, y, 25, BLACK, 2.6, GREY) for x, y in ((24, 26), (176, 26), (62, 32), (138, 32), (100, 26))
    )
    return "".join(
        (
            box(0, 0, 200, 300, BLACK),
            line(rain, CHARCOAL, 2.4),
            box(23, 30, 154, 236, GREY, 0, 3),
            studs,
            box(43, 40, 114, 206, RED, 0, 4),
            at(66, 84, swirl),
            at(134, 178, swirl, turn=180),
            bolt,
            billows,
            shape(
                "M43,248V222C52,206 68,208 72,222C82,208 102,212 104,226C116,208 134,212 136,224"
                "C142,212 152,212 157,216V248Z",
                BLACK,
                0,
            ),
        )
    )
