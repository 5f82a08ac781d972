"""The birds. The crane and the phoenix are drawn in place on their cards, the others round the origin."""

from art.gostop.pen import (
    BLACK,
    BLUE,
    BRICK,
    GREEN,
    LIME,
    ORANGE,
    RED,
    TAWNY,
    WHITE,
    YELLOW,
    at,
    brush,
    disc,
    eye,
    line,
    shape,
    within,
)


def _feather(x: float, y: float, turn: float, length: float, fill: str, width: float = 9) -> str:
    blade = f"M0,0C{-width},{-length * 0.3} {-width},{-length * 0.75} 0,{-length}"
    blade += f"C{width},{-length * 0.75} {width},{-length * 0.3} 0,0Z"
    return at(x, y, shape(blade, fill, 2, WHITE if fill == BLACK else BLACK), turn=turn)


def _wing(x: float, y: float, turn: float, length: float, fill: str, tips: str, flip: bool = False) -> str:
    """A spread wing that points up from its root, with its leading edge on the left."""
    pinions = "".join(
        _feather(-6 + step * 1.2, -42 + step * 9, 16 + step * 15, 60 - step * 6.5, tips, 9) for step in range(5)[::-1]
    )
    # The outline is open at the root, so that the wing grows out of the body.
    arm = shape("M-17,6C-24,-20 -22,-46 2,-70C0,-52 8,-46 8,-36C16,-30 14,-20 18,-14C22,-6 18,4 14,8", fill)
    return at(x, y, pinions, arm, turn=turn, scale=length / 100, flip=flip)


def crane() -> str:
    legs = "M96,226L92,258L96,290M112,226L116,256L110,290"
    tail = "".join(_feather(132, 196, turn, 58, BLACK, 12) for turn in (100, 118, 136, 154))
    body = "M92,92C84,108 62,128 58,160C54,200 80,232 114,232C136,232 154,218 160,200C150,168 124,152 92,152"
    body += "C84,152 84,144 90,134C98,122 112,112 114,96C116,76 90,72 88,84Z"
    throat = shape("M60,96H130V118L88,138L72,150L50,140Z", BLACK, 0)
    wing = "M82,176C100,160 140,168 162,204Q150,208 142,203Q140,215 126,210Q120,219 107,211C92,208 80,194 82,176Z"
    head = shape("M90,82C94,70 114,70 118,82L120,92C116,102 98,104 90,94Z", WHITE)
    return "".join(
        (
            line(legs, TAWNY, 5),
            tail,
            line(body, WHITE, 9),
            shape(body, WHITE, 0),
            within("throat", body, throat),
            line(body, BLACK, 3.2),
            shape(wing, WHITE, 2.6),
            line("M102,184Q112,196 126,200M120,180Q130,190 142,195", BLACK, 2),
            shape("M114,79L156,76L118,92Z", YELLOW, 2.4),
            head,
            shape("M90,80C92,62 114,64 116,78Q104,75 90,84Z", RED, 2.4),
            disc(107, 86, 3, BLACK),
        )
    )


def warbler() -> str:
    body = "M-52,-30C-50,-52 -20,-58 -6,-38C14,-30 36,-14 46,12C30,34 -4,42 -28,26C-48,12 -52,-10 -52,-30Z"
    breast = shape("M-60,-26C-36,-26 -30,-14 -22,0C-10,18 20,20 50,14V50H-60Z", YELLOW, 0)
    wing = "M-14,-18C6,-28 36,-8 54,22C24,26 -18,14 -14,-18Z"
    return "".join(
        (
            line("M-14,30L-18,52M-26,54L-18,52L-10,56M6,32L4,50M-4,53L4,50L12,54", BRICK, 4),
            shape("M32,0L84,24L80,34L72,32L74,42L28,24Z", GREEN),
            line("M44,16L72,32", BLACK, 2),
            shape("M-49,-42L-72,-40L-54,-33L-69,-26L-50,-26Z", RED, 2.4),
            shape(body, LIME, 0),
            within("breast", body, breast),
            line(body, BLACK, 3.4),
            shape(wing, GREEN),
            line("M2,-6Q20,10 44,18M12,-12Q26,0 38,8M-6,0Q6,14 24,18", BLACK, 2),
            eye(-35, -36, 6.5, WHITE),
        )
    )


def cuckoo() -> str:
    """Flying to the left."""
    body = "M-56,-2C-54,-20 -34,-22 -22,-14C0,-16 24,-10 42,-4L42,8C20,20 -14,24 -34,14C-46,14 -54,8 -56,-2Z"
    tail = "".join(_feather(30, 2, turn, 58, fill) for turn, fill in ((76, BLACK), (104, BLACK), (90, TAWNY)))
    return "".join(
        (
            _wing(-4, 10, 172, 74, YELLOW, TAWNY, flip=True),
            tail,
            shape("M-52,-9L-76,-4L-58,0L-72,8L-52,7Z", RED, 2.4),
            shape(body, YELLOW),
            line("M-26,6q3,5 1,9M-16,7q3,5 1,10M-6,8q3,4 1,9M4,7q3,4 1,8", BLACK, 2),
            _wing(0, -8, 8, 88, YELLOW, TAWNY),
            eye(-41, -5, 5.6, RED),
        )
    )


def goose(fill: str, wings: str) -> str:
    """Flying to the left, neck outstretched."""
    body = "M-64,-10C-62,-21 -50,-21 -44,-13C-36,-6 -24,-6 -12,-10C8,-14 26,-6 48,-4L40,4L46,10C24,14 14,22 -6,18"
    body += "C-22,16 -28,4 -46,-1C-54,-1 -62,-3 -64,-10Z"
    return "".join(
        (
            _wing(-10, -4, -18, 52, fill, wings),
            shape("M-62,-15L-78,-8L-60,-3Z", ORANGE, 2.4),
            shape(body, fill),
            _wing(4, 0, 24, 66, fill, wings),
            eye(-54, -11, 3.8),
        )
    )


def swallow() -> str:
    """Flying to the left."""
    body = "M-56,0C-54,-18 -34,-22 -22,-14C0,-16 24,-8 42,-3L42,7C20,20 -14,26 -34,16C-46,16 -54,10 -56,0Z"
    colours = shape("M-60,-30H60V2C20,4 -20,-2 -30,2L-60,-2Z", BLACK, 0) + shape("M-60,-2L-30,2L-26,30H-60Z", RED, 0)
    fork = shape("M30,-6C56,-10 80,-18 102,-30C88,-12 72,-2 58,2C74,6 90,14 104,28C80,20 56,14 30,10Z", RED)
    return "".join(
        (
            _wing(-4, 12, 168, 80, YELLOW, RED, flip=True),
            fork,
            shape("M-53,-6L-72,2L-53,8Z", YELLOW, 2.4),
            shape(body, YELLOW, 0),
            within("swallow", body, colours),
            line(body),
            _wing(0, -8, 12, 92, YELLOW, RED),
            eye(-41, -6, 5),
        )
    )


def phoenix() -> str:
    plumes = (
        (((150, 112), (180, 80), (150, 40), (196, 4)), RED),
        (((160, 130), (200, 110), (180, 60), (214, 40)), YELLOW),
        (((134, 108), (150, 70), (120, 44), (156, 2)), BLACK),
    )
    neck = "M66,112C70,84 104,76 124,92C146,108 176,104 204,88V190C176,204 134,196 110,174"
    neck += "C100,164 94,152 80,146C70,140 64,126 66,112Z"
    hackles = "".join(
        _feather(x, y, turn, length, fill, 12)
        for x, y, turn, length, fill in (
            (150, 120, 72, 62, GREEN),
            (152, 142, 92, 62, BLUE),
            (146, 160, 112, 62, GREEN),
            (120, 108, 84, 56, RED),
            (122, 126, 100, 58, RED),
            (116, 142, 118, 56, RED),
            (104, 150, 136, 52, RED),
        )
    )
    comb = "M68,104C54,94 60,78 74,84C68,64 88,58 94,76C96,54 120,56 114,78C126,66 142,78 126,96C106,86 84,90 68,104Z"
    face = "M66,112C70,88 104,82 122,98C134,112 130,138 112,148C92,156 64,140 66,112Z"
    return "".join(
        (
            *(shape(brush(curve, 10, 2, 16), fill, 2.6) for curve, fill in plumes),
            line(neck, WHITE, 8),
            shape(neck, BLACK),
            hackles,
            shape(comb, RED),
            shape("M72,136C56,150 58,176 72,176C88,174 90,154 86,140Z", RED),
            shape(face, ORANGE),
            shape("M68,128L36,146C50,150 66,146 78,138Z", YELLOW, 2.8),
            shape("M70,106C48,104 28,118 22,140C38,130 58,128 78,130C80,120 76,112 70,106Z", YELLOW),
            eye(96, 115, 10.5),
            line("M82,104Q96,98 114,108", BLACK, 4),
        )
    )
