"""What the decks with a corner index share: their three forms, the rim and the index."""

from art.svg import label, placed, rect, shape, tag
from render.drawing.pieces import CARD_HEIGHT, CARD_WIDTH, INK, SMALL_HEIGHT, SMALL_WIDTH

WHOLE, SMALL, SQUARE = (CARD_WIDTH, CARD_HEIGHT), (SMALL_WIDTH, SMALL_HEIGHT), (128, 128)
_CORNER_AND_RIM = {WHOLE: (11, 1.5), SMALL: (6, 1), SQUARE: (22, 3)}


def framed(box: tuple[int, int], ground: str, *children: str) -> str:
    radius, edge = _CORNER_AND_RIM[box]
    # The picture ends under the middle of the rim, so no seam shows on either side of it.
    inside = {"x": edge / 2, "y": edge / 2, "width": box[0] - edge, "height": box[1] - edge, "rx": radius - edge / 2}
    clipped = tag("g", rect(0, 0, *box, ground), *children, clip_path="url(#inside)")
    rim = tag("rect", **inside, fill="none", stroke=INK, stroke_width=edge)
    return tag("clipPath", tag("rect", **inside), id="inside") + clipped + rim


def index(text: str, x: float, y: float, size: float, colour: str, squeeze: float = 0.76) -> str:
    """A rank, with two digits drawn narrow enough for the room of one letter."""
    if len(text) == 1:
        return label(text, x, y, size, colour)
    digits = label(text, 0, 0, size, colour, letter_spacing=-size * 0.06, stroke=colour, stroke_width=size * 0.02)
    return tag("g", digits, transform=f"translate({x - size * 0.01} {y}) scale({squeeze} 1)")


def rays(x: float, y: float, count: int, inner: float, outer: float, colour: str) -> str:
    ray = shape(f"M-3 {-inner} 0 {-outer} 3 {-inner}Z", colour)
    return "".join(placed(ray, x=x, y=y, turn=360 * n / count) for n in range(count))
