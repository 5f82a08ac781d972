"""Each game's emblem, card back and felt. The scenery keeps to the sides, in shades of the felt, behind the cards."""

from collections.abc import Callable
from dataclasses import dataclass

from art.cardstock import WHOLE, framed
from art.climbing.inks import BROWN, GOLD, INK, PAPER, RED, bead, inked, mix, oval
from art.climbing.krass import COLOURS
from art.climbing.suits import pip
from art.svg import disc, label, line, mirrored, placed, rect, shape, tag
from render.climbing.pictures.table_layout import FELT
from render.climbing.pictures.theme import Theme

EMBLEM = (48, 48)
_HORIZON = 228  # Words are written on the flat ground beneath it.


@dataclass(frozen=True, slots=True)
class Shades:
    """A felt's colours. Scenery is drawn with the origin at the left end of the horizon."""

    light: str
    felt: str
    far: str
    near: str


def _gorge(shades: Shades) -> str:
    """A junk on its way upstream."""
    far = shape("M0-120C14-176 44-176 56-110C66-140 92-136 102-70C116-96 140-84 152-36Q190-30 230 0H0Z", shades.far)
    near = shape("M0-70C10-104 32-100 42-50C56-66 72-50 84 0H0Z", shades.near)
    sail = shape("M128-16V-66Q156-54 158-16ZM123-16V-52Q104-42 104-16Z", shades.light)
    boat = sail + line("M128-50 148-50M128-34 155-34", shades.far, 2) + shape("M94-14H168L156 2H106Z", shades.near)
    return far + near + boat + line("M70-150H120M92-138H150", shades.light, 6)


def _cash(x: float, y: float, radius: float, colour: str, hole: str) -> str:
    ring = disc(0, 0, 20, colour) + disc(0, 0, 16, "none", hole, 1.2) + rect(-5.5, -5.5, 11, 11, hole)
    return placed(ring, x=x, y=y, scale=radius / 20)


def _treasury(shades: Shades) -> str:
    """Strings and stacks of coins."""
    stacks = "".join(
        rect(x + 3 * (n % 2), -13 * n - 12, 46, 11, shades.near, 4)
        for x, height in ((12, 6), (64, 4), (116, 2))
        for n in range(height)
    )
    strings = "".join(
        line(f"M{x} -228V{low}", shades.far, 3) + _cash(x, low, radius, shades.light, shades.felt)
        for x, low, radius in ((38, -132, 27), (92, -104, 18))
    )
    return strings + stacks


def _village(shades: Shades) -> str:
    """The landlord's gate, under lanterns."""
    terraces = shape("M0-64Q80-76 130-44Q190-36 240 0H0Z", shades.far)
    roof = "M-10-104H70Q86-82 118-88Q110-68 88-68H-10Z"
    gate = shape(roof, shades.near) + shape("M0-70H84V0H62V-34A20 20 0 0 0 22-34V0H0Z", shades.near)
    lantern = tag("ellipse", rx=19, ry=15, fill=shades.light) + rect(-8, -19, 16, 38, shades.light, 2)
    lantern += line("M0 19V32", shades.light, 3) + line("M-6-13Q-13 0-6 13M6-13Q13 0 6 13", shades.felt, 1.5)
    return terraces + gate + line("M40-228V-170", shades.far, 2) + placed(lantern, x=40, y=-156)


def _sea(shades: Shades) -> str:
    """Waves, and the moon over them."""
    wave = disc(0, 0, 30, shades.far, shades.light, 2) + "".join(
        disc(0, 0, r, "none", shades.light, 2) for r in (20, 10)
    )
    rows = ((-72, 1), (-54, 2), (-36, 2), (-18, 3), (0, 3), (18, 4))
    return "".join(
        placed(wave, x=60 * n + 30 * (row % 2 == 0), y=y) for row, (y, count) in enumerate(rows) for n in range(count)
    ) + line("M22-150H78M48-136H112", shades.light, 8)


def _castle(shades: Shades) -> str:
    wall = shape("M0-52" + "h14v-10h14v10" * 6 + "V0H0Z", shades.far)
    tower = shape("M22 0V-92L14-102V-124H26V-114H38V-124H52V-114H64V-124H76V-102L68-92V0Z", shades.near)
    turret = shape("M104 0V-78H98L120-120 142-78H136V0Z", shades.near)
    flag = line("M45-124V-166", shades.near, 3) + shape("M47-166H84L74-156 84-146H47Z", shades.light)
    windows = shape("M39-60V-76A6 6 0 0 1 51-76V-60ZM115-44V-56A5 5 0 0 1 125-56V-44Z", shades.light)
    return wall + tower + turret + flag + windows


def _tartan(shades: Shades) -> str:
    squares = [(x, y) for x in range(5) for y in range(6) if x + y < 6 and (x + y) % 2 == 0]
    return "".join(rect(32 * x, -32 * y - 32, 32, 32, shades.light if x % 2 else shades.far) for x, y in squares)


def _harbour(shades: Shades) -> str:
    """Towers at night."""
    far = shape("M0-110H30V-150H42V-172H45V-150H58V-80H92V-118L122-138V-60H160V-36H200V0H0Z", shades.far)
    towers = ((8, 84), (52, 116), (104, 68), (146, 42))
    near = "".join(rect(x, -height, 34, height, shades.near) for x, height in towers)
    lit = [
        (x + 6 + 13 * (n % 2), 9 - height + 13 * (n // 2))
        for x, height in towers
        for n in range(height // 8)
        if (n + x) % 3
    ]
    return far + near + "".join(rect(x, y, 8, 6, shades.light) for x, y in lit)


_CARP = placed(
    inked("M0 10-10 23 0 20 10 23ZM-7-6-16 4-6 3ZM7-6 16 4 6 3Z", RED, 1.1),
    inked("M0-22C13-16 10 2 0 15C-10 2-13-16 0-22Z", GOLD),
    mirrored(disc(3.6, -14, 1.4, INK)),
    line("M-7-9Q0-5 7-9M-5-2Q-2 1 0-2Q2 1 5-2M-2.5 4Q0 7 2.5 4", BROWN, 1),
    turn=35,
)
_LANTERN = (
    line("M0-22V22", GOLD, 3)
    + inked("M-8-17H8V15H-8Z", GOLD)
    + oval(0, -1, 19, 13.5, RED)
    + line("M-5-13Q-14-1-5 11M5-13Q14-1 5 11M0-13V11", GOLD, 1.2)
)
_FAN = (
    inked("M0 17-23-4A31 31 0 0 1 23-4Z", PAPER)
    + shape("M0 17-9 8.5A12 12 0 0 1 9 8.5Z", GOLD)
    + disc(0, -4, 7, RED)
    + bead(0, 17, 2.5, GOLD)
)
_TOWER = inked("M-11 21V-5L-16-10V-21H-9V-15H-4V-21H4V-15H9V-21H16V-10L11-5V21Z", GOLD) + shape(
    "M-5 21V9A5 5 0 0 1 5 9V21Z", INK
)
_QUILT = placed(
    *(
        inked(f"M{x} {y}h15v15h-15Z", COLOURS[card])
        for x, y, card in ((-15, -15, "1"), (0, -15, "3"), (-15, 0, "8"), (0, 0, "5"))
    ),
    turn=45,
)

LOOKS: dict[str, tuple[str, Callable[[Shades], str]]] = {
    "shangyou": (_CARP, _gorge),
    "zhengfen": (_cash(0, 0, 21, GOLD, BROWN), _treasury),
    "doudizhu": (_LANTERN, _village),
    "daihinmin": (_FAN, _sea),
    "revolution": (placed(_FAN, turn=180), _sea),
    "dalmuti": (_TOWER, _castle),
    "krass": (_QUILT, _tartan),
    "bigtwo": (pip("S", 0, 0, 45, GOLD) + label("2", 0, 10, 25, INK), _harbour),
}


def emblem(name: str) -> str:
    return placed(LOOKS[name][0], x=EMBLEM[0] / 2, y=EMBLEM[1] / 2)


def back(name: str, theme: Theme) -> str:
    light = mix(theme.felt, PAPER, 0.3)
    lattice = "".join(line(f"M{x} 0l168 168M{x + 168} 0l-168 168", light, 1.4) for x in range(-164, 120, 20))
    border = tag("rect", x=4, y=4, width=112, height=160, rx=8, fill="none", stroke=PAPER, stroke_width=8)
    seal = disc(60, 84, 37, theme.night, GOLD, 3) + placed(LOOKS[name][0], x=60, y=84, scale=1.2)
    return framed(WHOLE, theme.felt, lattice, border, seal)


def felt(name: str, theme: Theme) -> str:
    width, height = FELT
    shades = Shades(
        mix(theme.felt, PAPER, 0.14), theme.felt, mix(theme.felt, theme.night, 0.24), mix(theme.felt, theme.night, 0.5)
    )
    side = LOOKS[name][1](shades)
    scenery = placed(side, y=_HORIZON) + placed(side, x=width, y=_HORIZON, flip=True)
    cloth = rect(0, 0, width, height, theme.felt) + scenery + rect(0, _HORIZON, width, height, shades.near)
    corners = tag("clipPath", rect(0, 0, width, height, INK, 16), id="felt")
    return corners + rect(0, 0, width, height, theme.night) + tag("g", cloth, clip_path="url(#felt)")
