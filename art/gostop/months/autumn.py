"""The cards of September to December, each from the back of its picture to the front."""

from art.gostop import birds, creatures, things
from art.gostop.pen import (
    BLACK,
    BLUE,
    ORANGE,
    RED,
    YELLOW,
    Month,
    Point,
    at,
    box,
    line,
    shape,
)
from art.gostop.plants import (
    bough,
    chrysanthemum,
    foliage,
    maple,
    paulownia_leaf,
    paulownia_spike,
    willow,
)
from art.gostop.things import ribbon, stream


def september() -> Month:
    return {
        "A": [
            stream(206),
            foliage((80, 90, -70), (120, 96, 100), (110, 70, 30), (50, 110, -150)),
            chrysanthemum(60, 62, 1.05),
            chrysanthemum(146, 72, 0.9),
            at(100, 166, things.cup(), turn=-10, scale=1.06),
        ],
        "R": [
            foliage((46, 110, -170), (50, 80, 20), (156, 180, 10), (130, 240, -110), (60, 250, -24), (120, 300, 0)),
            chrysanthemum(46, 76, 0.86),
            chrysanthemum(152, 208, 0.95),
            ribbon(BLUE, "청단"),
        ],
        "J1": [
            line("M72,90Q70,220 100,300M134,180L100,300", BLACK, 7),
            foliage((96, 96, 62), (66, 120, -150), (84, 226, -56), (104, 270, 62), (100, 280, -62), (104, 306, 0)),
            chrysanthemum(72, 78, 1.22),
            chrysanthemum(132, 178, 1.18),
        ],
        "J2": [
            line("M130,90Q134,220 104,300M66,180L104,300", BLACK, 7),
            foliage((106, 96, -66), (136, 116, 156), (120, 226, 56), (96, 270, -62), (104, 280, 62), (100, 306, 0)),
            chrysanthemum(128, 76, 1.2),
            chrysanthemum(68, 178, 1.15, ORANGE, RED),
        ],
    }


def october() -> Month:
    def leaves(*places: Point, scale: float = 1.15) -> str:
        inks = (RED, BLACK, RED, YELLOW, RED, ORANGE)
        return "".join(
            maple(x, y, (index * 47 + 20) % 100 - 50, inks[index % 6], scale) for index, (x, y) in enumerate(places)
        )

    return {
        "A": [
            bough(12, (204, 20), (130, 36), (40, 16)),
            leaves((170, 116), (116, 32), (166, 48), (22, 30), (68, 24), (132, 84), scale=0.98),
            shape("M-5,305V276C50,264 140,264 205,276V305Z", BLACK),
            at(104, 182, creatures.stag(), scale=1.02),
        ],
        "R": [
            bough(12, (-4, 30), (60, 110), (150, 200), (170, 290)),
            leaves((44, 46), (166, 130), (36, 120), (40, 190), (160, 200), (164, 56), (112, 262), scale=1.15),
            ribbon(BLUE, "청단"),
        ],
        "J1": [
            bough(16, (110, 304), (90, 190), (110, 70)),
            leaves(
                (104, 78),
                (50, 122),
                (154, 128),
                (98, 146),
                (42, 188),
                (160, 196),
                (154, 262),
                (70, 250),
                (104, 214),
                scale=1.25,
            ),
        ],
        "J2": [
            bough(14, (-4, 20), (70, 80), (110, 170), (176, 230)),
            leaves((54, 62), (150, 162), (130, 88), (60, 138), (88, 210), (148, 240), scale=1.35),
        ],
    }


def november() -> Month:
    heap = paulownia_leaf(44, 186, 40, 0.86) + paulownia_leaf(156, 186, -40, 0.86) + paulownia_leaf(100, 238, 0, 1.05)
    spikes = paulownia_spike(46, 140, 66, -6) + paulownia_spike(100, 150, 104) + paulownia_spike(154, 140, 66, 6)
    return {
        "B": [
            paulownia_leaf(40, 236, 30, 0.85),
            paulownia_leaf(160, 240, -30, 0.85),
            paulownia_leaf(100, 266, 0, 0.9),
            birds.phoenix(),
        ],
        "D": [
            box(-5, 186, 210, 120, RED, 0, 3),
            paulownia_spike(48, 110, 50, -8),
            paulownia_spike(100, 110, 72),
            paulownia_spike(152, 110, 50, 8),
            paulownia_leaf(48, 148, 36, 0.7),
            paulownia_leaf(152, 148, -36, 0.7),
            paulownia_leaf(100, 170, 0, 0.82),
        ],
        "J1": [spikes, heap],
        "J2": [
            paulownia_spike(66, 140, 96, -6),
            paulownia_spike(138, 130, 70, 8),
            paulownia_leaf(140, 170, -24, 0.95),
            paulownia_leaf(52, 204, 26, 0.95),
            paulownia_leaf(124, 256, -6, 0.9),
        ],
    }


def december() -> Month:
    crown = shape("M-5,-5H205V20C160,44 120,22 80,36C50,46 20,40 -5,52Z", BLACK)
    return {
        "B": [
            stream(226),
            crown,
            willow(22, 140, -2),
            willow(52, 110, -2),
            at(8, 0, creatures.rain_man()),
            at(46, 212, creatures.frog(), turn=14, scale=0.95),
        ],
        "A": [
            crown,
            willow(26, 190, -4),
            willow(60, 90, -6),
            willow(104, 50, 0),
            willow(146, 60, 4),
            willow(178, 110, 2),
            stream(256),
            at(96, 186, birds.swallow(), turn=-28, scale=0.98),
        ],
        "R": [
            crown,
            willow(28, 190, -4),
            willow(64, 210, -10),
            willow(104, 240, 0),
            willow(140, 200, 6),
            willow(174, 210, 2),
            ribbon(turn=-17),
        ],
        "D": [things.storm()],
    }
