"""Ratings over time. Matches are evenly spaced, so that a busy evening is as readable as a quiet month."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from math import ceil, floor

from babel.dates import format_date
from PIL import Image, ImageDraw

from engine.league.ratings import START_MU, Rating
from engine.league.result import PlayerId
from render.drawing import Canvas, Colour, Sprite, fit
from render.language import Words
from render.league import look
from render.league.wording import Names, provisional_note
from render.screen import Display, Picture

MOST_LINES = len(look.LINES)
_SMOOTHING, _THICKNESS, _PLOT_HEIGHT = 3, 5, 360
_STEPS = (10, 20, 25, 50, 100, 200, 250, 500, 1000, 5000)
Curve = tuple[tuple[float, float], ...]  # How far across, from 0 to 1, and the rating.


def curves(ratings: Sequence[Rating]) -> tuple[list[int], list[Curve]]:
    """The moments along the axis, and each rating's curve from the start that everyone has."""
    histories = [dict(rating.history()) for rating in ratings]
    moments = sorted({moment for history in histories for moment in history})
    across = {moment: index / len(moments) for index, moment in enumerate(moments, 1)}
    return moments, [
        ((across[min(history)] - 1 / len(moments), START_MU), *((across[at], mu) for at, mu in history.items()))
        for history in histories
    ]


def plot(canvas: Canvas, left: int, top: int, height: int, lines: Sequence[tuple[Curve, Colour]]) -> None:
    values = [mu for curve, _ in lines for _, mu in curve]
    step = next((step for step in _STEPS if (max(values) - min(values)) / step <= height / 90), _STEPS[-1])
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)
    width, edge = look.WIDTH - look.MARGIN - left - 8, 2 * _THICKNESS
    for level in range(low, high + 1, step):
        y = top + round(height * (high - level) / (high - low))
        canvas.box(left, y - 1, width, 2, look.GRID)
        canvas.text(str(level), left - 12, y, 26, look.FAINT, "right")
    for curve, colour in reversed(lines):
        mask = Image.new("L", ((width + 2 * edge) * _SMOOTHING, (height + 2 * edge) * _SMOOTHING))
        points = [
            ((edge + width * across) * _SMOOTHING, (edge + height * (high - mu) / (high - low)) * _SMOOTHING)
            for across, mu in curve
        ]
        pen = ImageDraw.Draw(mask)
        pen.line(points, 255, _THICKNESS * _SMOOTHING, joint="curve")
        pen.circle(points[-1], (edge - 1) * _SMOOTHING, 255)
        mask = mask.reduce(_SMOOTHING)
        ink = Image.new("RGBA", mask.size, colour)
        ink.putalpha(mask)
        canvas.paste(Sprite(ink, canvas.palette), left - edge, top - edge)


def draw(title: str, subtitle: str, dates: tuple[str, str], lines: tuple[tuple[str, str, Curve], ...]) -> bytes:
    top, left = look.HEADING + 30, 108
    legend = top + _PLOT_HEIGHT + 88
    canvas = look.sheet(legend + 48 * ((len(lines) + 1) // 2), title, subtitle)
    plot(canvas, left, top, _PLOT_HEIGHT, [(line[2], colour) for line, colour in zip(lines, look.LINES, strict=False)])
    canvas.text(dates[0], left, top + _PLOT_HEIGHT + 34, 26, look.FAINT)
    canvas.text(dates[1], look.WIDTH - look.MARGIN, top + _PLOT_HEIGHT + 34, 26, look.FAINT, "right")
    for index, ((name, shown, _), colour) in enumerate(zip(lines, look.LINES, strict=False)):
        x, y = look.MARGIN + index % 2 * 388, legend + index // 2 * 48
        width = canvas.pill(shown, x, y, 28, look.GROUND, colour)
        canvas.text(fit(name, 30, 352 - width), x + width + 12, y, 30, look.INK)
    return canvas.png()


def rating_chart(
    ratings: Mapping[PlayerId, Rating], title: str, subtitle: str, zone: tzinfo, names: Names, words: Words
) -> Display:
    moments, drawn = curves(list(ratings.values()))
    first, last = (format_date(datetime.fromtimestamp(moments[at], zone), locale=words.language) for at in (0, -1))
    lines = tuple(
        (names.drawn(player), rating.shown, curve)
        for (player, rating), curve in zip(ratings.items(), drawn, strict=True)
    )
    facts = {
        player: words("league.chart.line", rating=rating.shown, peak=f"{rating.peak:.0f}", count=rating.matches)
        for player, rating in ratings.items()
    }
    alt = f"{title}, {first} – {last}. " + "; ".join(f"{names.raw(player)}: {fact}" for player, fact in facts.items())
    told = [f"**{names.text(player)}** · {fact}" for player, fact in facts.items()]
    text = "\n".join(told + provisional_note(ratings.values(), words))
    return Display(text, Picture(alt, draw, (title, subtitle, (first, last), lines)))
