"""The field from above. Seat 0 always attacks to the right."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from engine.events import Seat
from engine.football.ball import END_ZONE, GOAL
from render.drawing import Canvas, text_width
from render.football.pictures import colours as c
from render.football.pictures.kit import INNER, MARGIN, SMALL, WIDTH, new_canvas, sprite

HEIGHT = 164
_YARD = INNER / (GOAL + 2 * END_ZONE)
_BALL_Y = 86


@dataclass(frozen=True, slots=True)
class Markers:
    """What lies on the field, in spots of the team with the ball."""

    seat: Seat
    spot: int
    line: int | None
    trail: tuple[int, ...]
    banner: str


def x_of(seat: Seat, spot: int) -> int:
    return MARGIN + round((END_ZONE + (GOAL - spot if seat else spot)) * _YARD)


def draw_turf(canvas: Canvas, top: int, height: int) -> None:
    for seat in (0, 1):
        canvas.box(WIDTH // 2 if seat else MARGIN, top, INNER // 2, height, c.TEAMS[seat], 12)
    for yard in range(0, GOAL, 10):
        canvas.box(x_of(0, yard), top, x_of(0, yard + 10) - x_of(0, yard), height, c.MOWN if yard % 20 else c.GRASS)
    for yard in range(0, GOAL + 1, 10):
        canvas.box(x_of(0, yard) - 1, top, 3 if yard % GOAL == 0 else 2, height, c.CHALK if yard % GOAL else c.PAPER)


def draw_field(canvas: Canvas, top: int) -> None:
    draw_turf(canvas, top, HEIGHT)
    for yard in range(5, GOAL, 10):
        for y in (top, top + 52, top + 112, top + HEIGHT - 8):
            canvas.box(x_of(0, yard) - 1, y, 2, 8, c.CHALK)
    for yard in range(10, GOAL, 10):
        x, y = x_of(0, yard), top + HEIGHT - 24
        canvas.box(x - 1, y - 14, 2, 28, c.GRASS)
        canvas.text(str(min(yard, GOAL - yard)), x, y, SMALL, c.PAPER, "centre")
    for x in (x_of(0, -5), x_of(0, GOAL + 5)):
        middle = top + HEIGHT // 2
        for box in ((-16, -30, 4, 36), (12, -30, 4, 36), (-16, 2, 32, 4), (-2, 4, 4, 26)):
            canvas.box(x + box[0], middle + box[1], box[2], box[3], c.NIGHT)


@lru_cache(maxsize=8)
def _flag(label: str) -> Canvas:
    canvas = new_canvas(34, text_width(label, SMALL) + 20)
    canvas.box(0, 0, canvas.width, canvas.height, c.GOLD)
    canvas.text(label, canvas.width // 2, 17, SMALL, c.NIGHT, "centre")
    return canvas


def draw_markers(canvas: Canvas, top: int, markers: Markers, line_label: str) -> None:
    seat, middle = markers.seat, top + _BALL_Y
    x, forward = x_of(seat, markers.spot), -1 if seat else 1
    if markers.line is not None:
        line_x = x_of(seat, markers.line)
        canvas.box(x - 2, top, 4, HEIGHT - 40, c.PAPER)
        canvas.box(line_x - 3, top, 6, HEIGHT - 40, c.GOLD)
        if not markers.banner:
            flag = _flag(line_label)
            # It flies towards the middle of the field, so that it never leaves the picture.
            canvas.image.paste(flag.image, (line_x - flag.width if line_x > WIDTH // 2 else line_x, top))
    _draw_trail(canvas, middle, seat, markers.trail)
    canvas.paste(sprite("ball"), min(max(x - 24, 0), WIDTH - 48), middle - 16)
    for distance in (40, 58):
        if x_of(0, 0) < x + forward * distance < x_of(0, GOAL):
            canvas.paste(sprite(f"arrow-{seat}"), x + forward * distance - 12, middle - 16)
    if markers.banner:
        canvas.pill(markers.banner, WIDTH // 2, top + 32, 34, c.GOLD, c.NIGHT, "centre")


def _draw_trail(canvas: Canvas, middle: int, seat: Seat, spots: tuple[int, ...]) -> None:
    """The drive so far: a band from where it began, notched where each play ended."""
    if len(spots) < 2:
        return
    places = [x_of(seat, spot) for spot in spots]
    canvas.box(min(places) - 3, middle - 11, max(places) - min(places) + 6, 22, c.NIGHT)
    for (before, after), ends in zip(pairwise(spots), pairwise(places), strict=True):
        colour = c.TEAMS[seat] if after > before else c.RED
        canvas.box(min(ends) - 1, middle - 8, abs(ends[1] - ends[0]) + 2, 16, c.NIGHT)
        canvas.box(min(ends) + 1, middle - 8, abs(ends[1] - ends[0]) - 2, 16, colour)
