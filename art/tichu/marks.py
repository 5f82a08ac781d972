"""Signs on the table that are not cards, each with the side of its square in pixels."""

from art.svg import disc, line, placed, shape
from art.tichu.inks import GOLD, INK, PAPER

_MIST = "#b4cdc9"
_ARROW = shape("M11 0-1 10V4H-11V-4H-1V-10Z", _MIST)
_DOWN = line("M0-8V8M-7 1 0 8 7 1", INK, 3.6)

MARKS = {
    **{
        name: (24, placed(_ARROW, x=12, y=12, turn=90 * quarter))
        for quarter, name in enumerate(("right", "down", "left", "up"))
    },
    "received": (36, disc(18, 18, 16.5, GOLD, INK, 2) + placed(_DOWN, x=18, y=18)),
    "given": (36, disc(18, 18, 16.5, PAPER, INK, 2) + placed(_DOWN, x=18, y=18, turn=180)),
}
