"""The colours and the heading that all league pictures share. Sizes are chosen to read at 330 pixels wide."""

from functools import cache

from render.drawing import Canvas, Palette, drawable, fit

WIDTH, MARGIN, HEADING = 800, 24, 116
GROUND, STRIPE, GRID = "#1b2030", "#272e44", "#3c4561"
INK, FAINT = "#f4f6fb", "#a3adc7"
GOLD, SILVER, BRONZE = "#ffcf4d", "#ccd4e4", "#e39d62"
GOOD, BAD, BLUE, VIOLET = "#5fd39a", "#ff8585", "#66b8ff", "#c79bff"
LINES = (GOLD, BLUE, GOOD, BAD, VIOLET)


@cache
def palette() -> Palette:
    inks = (INK, FAINT, SILVER, BRONZE, *LINES)
    return Palette([GRID], [(ink, ground) for ink in inks for ground in (GROUND, STRIPE)] + [(STRIPE, GROUND)])


def sheet(height: int, title: str, subtitle: str) -> Canvas:
    canvas, room = Canvas(palette(), WIDTH, height, GROUND), WIDTH - 2 * MARGIN
    canvas.text(fit(title, 42, room), MARGIN, 44, 42, INK)
    canvas.text(fit(drawable(subtitle), 28, room), MARGIN, 90, 28, FAINT)
    return canvas
