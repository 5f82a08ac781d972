"""The four suits. Each fills about 100 units round the origin, and has its own colour as well as its own shape."""

from art.climbing.inks import GREEN, INK, ORANGE, RED
from art.svg import placed, shape

COLOURS = {"S": INK, "H": RED, "D": ORANGE, "C": GREEN}
_OUTLINES = {
    "S": "M0-52C14-30 46-14 46 12C46 36 16 42 5 22Q7 42 19 50H-19Q-7 42-5 22C-16 42-46 36-46 12C-46-14-14-30 0-52Z",
    "H": "M0 49C-14 26-48 6-48-21C-48-52-8-55 0-25C8-55 48-52 48-21C48 6 14 26 0 49Z",
    "D": "M0-53Q18-23 42 0Q18 23 0 53Q-18 23-42 0Q-18-23 0-53Z",
    "C": "M-13-8A23 23 0 1 1 13-8A23 23 0 1 1 5 21Q7 42 19 50H-19Q-7 42-5 21A23 23 0 1 1-13-8Z",
}


def pip(suit: str, x: float, y: float, size: float, colour: str = "", turn: float = 0) -> str:
    return placed(shape(_OUTLINES[suit], colour or COLOURS[suit]), x=x, y=y, scale=size / 100, turn=turn)
