"""The cards of May to August, each from the back of its picture to the front."""

from art.gostop import birds, creatures, things
from art.gostop.pen import (
    BLACK,
    BLUE,
    GREEN,
    RED,
    WHITE,
    YELLOW,
    Month,
    at,
    box,
    disc,
    line,
    mirrored,
    shape,
)
from art.gostop.plants import (
    foliage,
    frond,
    hill,
    iris,
    iris_bud,
    peony,
    sword_leaf,
)
from art.gostop.things import cloud, ribbon, stream


def may() -> Month:
    def blades(*leaves: tuple[float, float, float]) -> str:
        return "".join(sword_leaf(*each, (GREEN, BLACK)[index % 2]) for index, each in enumerate(leaves))

    return {
        "A": [
            cloud(),
            blades((40, 14, 90), (70, 92, 70), (120, 104, 96), (150, 186, 70), (170, 190, 130), (20, 40, 130)),
            line("M56,110V220M142,100V200", BLACK, 5),
            stream(232),
            iris(56, 108, 0.92, -8),
            iris(142, 96, 0.88, 8),
            things.bridge(),
        ],
        "R": [
            blades(
                (50, 14, 120),
                (130, 186, 70),
                (80, 40, 140),
                (150, 160, 110),
                (110, 120, 130),
                (170, 192, 170),
                (30, 12, 190),
            ),
            line("M46,70Q44,200 66,300", BLACK, 5),
            iris(48, 66, 0.9, -10),
            ribbon(),
        ],
        "J1": [
            blades(
                (60, 16, 96),
                (140, 178, 40),
                (90, 52, 130),
                (110, 134, 120),
                (150, 190, 150),
                (40, 12, 190),
                (120, 98, 170),
            ),
            line("M88,90Q84,200 96,300", BLACK, 5),
            iris(88, 80, 1.3, -5),
        ],
        "J2": [
            blades(
                (130, 188, 130),
                (50, 14, 120),
                (100, 86, 30),
                (150, 160, 160),
                (70, 34, 170),
                (110, 126, 180),
                (80, 74, 160),
            ),
            line("M132,110Q130,200 116,300M44,84Q60,180 76,300", BLACK, 5),
            iris_bud(44, 82, -12),
            iris(132, 100, 1.2, 8),
        ],
    }


def june() -> Month:
    return {
        "A": [
            cloud(flip=True),
            foliage((70, 230, -60), (130, 230, 60), (70, 250, -110), (130, 250, 110), (100, 250, 180)),
            peony(102, 228, 0.98),
            at(62, 134, creatures.butterfly(BLUE), turn=-22, scale=0.98),
            at(140, 102, creatures.butterfly(BLUE), turn=26, scale=0.86),
        ],
        "R": [
            foliage((50, 110, -10), (44, 130, -160), (150, 190, 15), (130, 240, -120), (60, 240, -30), (130, 250, 130)),
            peony(46, 100, 0.66),
            peony(148, 212, 0.78),
            ribbon(BLUE, "청단"),
        ],
        "J1": [
            line("M100,160Q90,240 104,300", BLACK, 8),
            foliage(
                (80, 100, -36),
                (126, 104, 40),
                (76, 176, -104),
                (124, 176, 108),
                (98, 250, -64),
                (100, 256, 62),
                (100, 300, 0),
            ),
            peony(100, 138, 1.25),
        ],
        "J2": [
            line("M130,90Q130,220 100,300M70,190L100,300", BLACK, 7),
            foliage(
                (100, 84, -64),
                (140, 116, 160),
                (60, 166, -24),
                (100, 210, 84),
                (110, 270, 50),
                (100, 276, -70),
                (104, 310, 0),
            ),
            peony(130, 82, 0.88),
            peony(70, 190, 0.9),
        ],
    }


def july() -> Month:
    inks = (RED, RED, BLACK)
    ground = shape("M-5,305V280C50,266 140,266 205,282V305Z", BLACK)
    arching = [
        frond(((60, 300), (30, 220), (20, 130), (56, 70)), 12, 1.1, inks),
        frond(((96, 300), (76, 200), (84, 100), (146, 40)), 15, 1.15, (RED,)),
        frond(((120, 300), (116, 230), (128, 160), (168, 122)), 10, 1.1, inks),
        frond(((140, 300), (144, 260), (152, 230), (172, 210)), 5, 1, (RED,)),
    ]
    return {
        "A": [
            cloud(),
            frond(((40, 300), (20, 200), (20, 130), (44, 82)), 12, 1, inks),
            frond(((90, 300), (80, 200), (86, 120), (108, 76)), 13, 1, (RED,)),
            frond(((150, 300), (150, 200), (150, 130), (170, 82)), 12, 1, inks),
            ground,
            frond(((90, 300), (86, 280), (80, 266), (70, 254)), 3, 1, (RED,)),
            frond(((116, 300), (118, 280), (122, 266), (130, 256)), 3, 1, (RED,)),
            at(101, 176, creatures.boar(), turn=-4, scale=0.94),
        ],
        "R": [
            frond(((60, 300), (30, 220), (24, 130), (44, 50)), 14, 1.08, inks),
            frond(((130, 300), (160, 230), (176, 150), (166, 70)), 13, 1.08, inks),
            frond(((96, 300), (100, 200), (96, 100), (84, 36)), 15, 1, (RED,)),
            ground,
            ribbon(),
        ],
        "J1": [*arching, ground],
        "J2": [mirrored(*arching[:3]), ground],
    }


def august() -> Month:
    flock = ((140, 66, YELLOW, BLACK), (80, 116, RED, YELLOW), (142, 166, BLACK, YELLOW))
    return {
        "B": [box(0, 0, 200, 300, RED), disc(116, 116, 62, WHITE, 3), hill(96, 190)],
        "A": [hill(90, 190), *(at(x, y, birds.goose(body, wings), scale=0.88, turn=6) for x, y, body, wings in flock)],
        "J1": [hill(66, 136)],
        "J2": [hill(136, 136)],
    }
