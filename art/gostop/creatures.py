"""The butterfly, the beasts, and the man in the rain, who alone is drawn in place on his card."""

from art.gostop.pen import (
    BLACK,
    BRICK,
    BROWN,
    GREEN,
    PINK,
    RED,
    SKIN,
    TAWNY,
    WHITE,
    YELLOW,
    at,
    disc,
    eye,
    line,
    shape,
    within,
)


def butterfly(spots: str) -> str:
    fore = shape("M2,-4C8,-26 28,-42 48,-38C52,-22 44,-4 30,2Z", YELLOW) + disc(33, -22, 7, spots, 1.6)
    hind = shape("M2,0C18,-4 38,2 38,16C38,24 32,26 30,38C24,32 8,34 2,8Z", YELLOW) + disc(23, 15, 5.6, RED, 1.6)
    half = hind + fore + line("M1,-16Q4,-32 13,-38", BLACK, 2.2) + line("M6,-5L22,-15", BLACK, 1.6)
    return half + at(0, 0, half, flip=True) + line("M0,-8V18", BLACK, 8) + disc(0, -14, 5.5, BLACK)


def boar() -> str:
    """Charging to the left."""
    body = "M-86,8L-62,-12C-54,-28 -44,-38 -32,-42L-30,-52L-20,-45L-14,-56L-5,-47L3,-56L10,-46L20,-53L25,-43L36,-47"
    body += "L39,-38C62,-34 78,-16 76,6C76,18 78,24 88,36L80,46C66,38 56,34 48,26C28,34 2,36 -16,32"
    body += "C-26,42 -40,50 -56,54L-62,44L-44,30C-58,32 -72,30 -82,26Z"
    far_legs = shape("M-14,26L-8,44L-22,58L-14,64L6,46L8,26ZM34,22L40,44L56,58L63,50L54,38L56,20Z", BROWN)
    hooves = shape("M-56,54L-72,56L-62,44ZM88,36L94,52L80,46ZM-22,58L-27,69L-14,64ZM56,58L69,63L63,50Z", BLACK)
    ridge = shape("M-50,-30C-20,-32 30,-34 80,-6V-70H-50Z", BROWN, 0)
    bristles = "".join(
        f"M{x},{y}l11,3"
        for x, y in (
            (-10, -20),
            (10, -18),
            (30, -16),
            (0, -6),
            (20, -4),
            (44, -4),
            (-8, 9),
            (12, 11),
            (32, 10),
            (54, 9),
        )
    )
    return "".join(
        (
            line(body, WHITE, 10),
            far_legs,
            line("M74,-8C88,-22 92,-8 84,-8C80,-12 86,-24 92,-26", BLACK, 3.4),
            shape(body, TAWNY, 0),
            within("ridge", body, ridge),
            line(body, BLACK, 3.5),
            hooves,
            line(bristles, BLACK, 2.2),
            line("M-26,-10C-18,4 -22,18 -34,26", BLACK, 2.4),
            shape("M-44,-22C-44,-36 -36,-46 -24,-48C-22,-34 -26,-22 -36,-16Z", BRICK, 2.8),
            shape("M-86,6C-94,8 -90,28 -81,27C-76,24 -79,8 -86,6Z", PINK, 2.6),
            line("M-76,25Q-62,24 -52,17", BLACK, 2.4),
            shape("M-66,24C-76,14 -74,2 -68,-6C-67,6 -64,14 -56,19Z", WHITE, 2.4),
            eye(-51, -5, 5.2),
        )
    )


def stag() -> str:
    """Facing left, and looking back over its shoulder."""
    body = "M-46,-58C-46,-36 -58,-20 -54,2C-52,14 -46,20 -44,28L-42,56L-45,84H-37L-33,56L-28,28C-10,34 14,32 28,24"
    body += "C32,36 40,44 48,52L46,84H54L59,48C52,38 58,26 62,12C68,-12 50,-24 30,-22C12,-20 -6,-20 -16,-26"
    body += "C-22,-34 -22,-46 -20,-58Z"
    far_legs = shape("M-28,20L-22,54L-20,82H-13L-13,52L-12,22ZM22,18L30,52L24,82H31L40,50L42,22Z", BROWN, 2.6)
    head = "M-48,-64C-48,-80 -30,-84 -18,-76C-10,-70 0,-66 8,-62C12,-56 6,-50 0,-50"
    head += "C-12,-48 -22,-44 -34,-48C-44,-52 -48,-58 -48,-64Z"
    antlers = "M-36,-80C-46,-92 -52,-106 -46,-124M-44,-92L-60,-98M-49,-106L-62,-116M-48,-108L-36,-116"
    antlers += "M-26,-80C-18,-92 -12,-104 -16,-124M-21,-88L-4,-92M-15,-104L-2,-114"
    spots = ((-8, -9), (8, -10), (24, -11), (40, -10), (0, 3), (16, 2), (32, 2), (48, 3), (-18, 1))
    chest = shape("M-28,24C-6,16 14,18 30,18V40H-28Z", WHITE, 0)
    return "".join(
        (
            line(body + head, WHITE, 9),
            line(antlers, WHITE, 10),
            far_legs,
            shape("M56,-14L74,-24C76,-12 70,-4 62,0Z", WHITE, 2.6),
            shape(body, TAWNY, 0),
            within("belly", body, chest),
            line(body, BLACK, 3.2),
            line(antlers, BLACK, 4.6),
            line("M-44,85h6M-19,83h5M25,83h5M47,85h6", BLACK, 6),
            *(disc(x, y, 3.6, WHITE) for x, y in spots),
            shape("M-44,-68C-52,-80 -64,-82 -72,-78C-68,-66 -56,-60 -45,-62Z", TAWNY, 2.6),
            shape(head, TAWNY),
            disc(6, -59, 4, BLACK),
            eye(-24, -66, 4.6),
            line("M2,-53L-10,-54", BLACK, 1.6),
        )
    )


def rain_man() -> str:
    robe = "M112,132C94,140 86,160 80,196C84,206 94,208 102,204C100,226 94,244 92,256C116,266 152,266 176,254"
    robe += "C166,228 170,196 164,170C160,146 148,134 134,130Z"
    canopy = "M-66,12C-56,-22 -26,-36 0,-36C26,-36 56,-22 66,12Q50,4 36,12Q18,3 0,12Q-18,3 -36,12Q-50,4 -66,12Z"
    ribs = line("M0,-36V12M0,-36Q-28,-20 -36,12M0,-36Q28,-20 36,12", BLACK, 2.2) + line("M0,-36V-44", BLACK, 6)
    rim = within("canopy", canopy, line("M-60,-6Q0,-26 60,-6", GREEN, 10))
    umbrella = at(116, 72, line(canopy, WHITE, 9), shape(canopy, YELLOW, 0), rim, line(canopy), ribs, turn=10)
    return "".join(
        (
            line("M108,266h16M112,266v8M122,266v8M140,266h16M143,266v8M153,266v8", BLACK, 5),
            line(robe, WHITE, 8),
            shape(robe, RED),
            shape("M112,132L120,156L136,131Z", WHITE, 2.4),
            shape("M146,150C160,176 160,204 148,222C132,224 116,212 112,180C124,180 134,170 146,150Z", RED, 2.6),
            line("M110,222L106,254M134,230V258", BLACK, 2.2),
            *(
                disc(x, y, 4.4, YELLOW)
                for x, y in ((140, 188), (132, 204), (147, 207), (95, 180), (120, 242), (152, 243))
            ),
            line("M92,186L112,82", BLACK, 3.6),
            disc(124, 118, 16, SKIN, 2.6),
            shape("M108,112C108,98 120,96 126,98L136,86C148,92 146,108 140,122C136,112 120,108 108,112Z", BLACK, 2),
            disc(115, 118, 2.2, BLACK),
            disc(126, 119, 2.2, BLACK),
            line("M116,126q4,3 9,0.5", BLACK, 2.2),
            disc(95, 170, 7, SKIN, 2.4),
            umbrella,
        )
    )


def frog() -> str:
    """Leaping up."""
    limbs = "M-7,-8L-19,-12L-20,-25M7,-8L19,-14L18,-27M-5,12L-20,14L-13,28L-22,33M5,12L20,14L13,28L22,33"
    body = shape("M0,-24C14,-22 15,0 8,14Q0,20 -8,14C-15,0 -14,-22 0,-24Z", YELLOW, 2.6)
    spots = disc(0, -4, 2.4, GREEN) + disc(-3, 5, 2.2, GREEN) + disc(4, 7, 2, GREEN)
    return line(limbs, BLACK, 9) + line(limbs, YELLOW, 4.6) + body + spots + eye(-7, -19, 4) + eye(7, -19, 4)
