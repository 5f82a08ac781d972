"""Parts that the card games' pictures share. They are sized for 800 px, which a phone shows at about 330."""

from collections.abc import Callable, Sequence

from render.drawing.canvas import Align, Canvas
from render.drawing.lettering import fit, fitting_size
from render.drawing.palette import Colour
from render.drawing.sprite import Sprite

WIDTH, MARGIN = 800, 12
CARD_WIDTH, CARD_HEIGHT = 120, 168
SMALL_WIDTH, SMALL_HEIGHT = 36, 56
SMALLEST_TEXT = 24
BADGE = 34
BANNER = 76

PAPER, INK, GOLD = "#fffaf0", "#22202b", "#f7c548"
TEAM_COLOURS = ("#ee8a2f", "#8fd0f0")


def spread(count: int, room: int, card_width: int = CARD_WIDTH) -> range:
    """The left edges of a centred row of cards, which overlap only as much as they must."""
    step = min(card_width + 6, (room - card_width) // max(1, count - 1))
    left = (WIDTH - card_width - step * (count - 1)) // 2
    return range(left, left + step * count, step)


def small_width(count: int) -> int:
    return count * (SMALL_WIDTH - 1) + 1


def small_row(canvas: Canvas, cards: Sequence[Sprite], x: int, middle: int) -> None:
    for place, card in enumerate(cards):
        canvas.paste(card, x + place * (SMALL_WIDTH - 1), middle - SMALL_HEIGHT // 2)


def latest_plays(
    canvas: Canvas,
    plays: tuple[tuple[str, ...], ...],
    small: Callable[[str], Sprite],
    span: tuple[int, int],
    middle: int,
    colour: Colour,
) -> None:
    """The latest plays that fit between two edges, oldest first, after an ellipsis if there were more."""
    (left, right), gap, ellipsis = span, 12, 32
    shown = list(plays)
    while len(shown) > 1 and sum(small_width(len(cards)) + gap for cards in shown) > right - left - ellipsis:
        del shown[0]
    if shown:
        shown[0] = shown[0][-((right - left - ellipsis) // SMALL_WIDTH) :]
    if tuple(shown) != plays:
        canvas.text("…", left, middle, 26, colour)
        left += ellipsis
    for cards in shown:
        small_row(canvas, [small(card) for card in cards], left, middle)
        left += small_width(len(cards)) + gap


def team_badge(canvas: Canvas, team: int, x: int, middle: int) -> None:
    """The teams differ in letter and shape as well as in colour."""
    canvas.box(x, middle - BADGE // 2, BADGE, BADGE, TEAM_COLOURS[team], (BADGE // 2, 6)[team])
    canvas.text("AB"[team], x + BADGE // 2, middle, SMALLEST_TEXT, INK, "centre")


def squeezed(
    canvas: Canvas, text: str, x: int, y: int, size: int, colour: Colour, room: int, align: Align = "left"
) -> int:
    """Write text smaller if it needs to be, and only then cut it."""
    size = fitting_size(text, room, size, SMALLEST_TEXT)
    return canvas.text(fit(text, size, room), x, y, size, colour, align)


def banner(canvas: Canvas, verdict: str) -> None:
    """Who won, across the top of a score sheet."""
    canvas.box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, BANNER - MARGIN, GOLD, 16)
    squeezed(canvas, verdict, WIDTH // 2, (MARGIN + BANNER) // 2, 40, INK, WIDTH - 4 * MARGIN, "centre")
