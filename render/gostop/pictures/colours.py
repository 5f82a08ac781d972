"""The blanket's colours, and the pairs of them that meet at an edge."""

BLANKET = "#4c5630"
PANEL = "#343c20"
WELL = "#272d17"
CREAM = "#fffdf6"
MUTED = "#c2c8a2"
INK = "#17130f"
GOLD = "#fbc416"
RED = "#d0241a"
BLUE = "#2a55c4"
GAIN = "#9fe08a"
LOSS = "#ffa494"

RAMPS = (
    *((ink, ground) for ink in (CREAM, MUTED, GOLD) for ground in (BLANKET, PANEL, WELL)),
    *((CREAM, ground) for ground in (INK, RED, BLUE)),
    *((ink, PANEL) for ink in (GAIN, LOSS, RED, BLUE, WELL, BLANKET)),
    (INK, GOLD),
    (RED, BLANKET),
)


def of_points(points: int) -> str:
    return GAIN if points > 0 else LOSS if points < 0 else MUTED
