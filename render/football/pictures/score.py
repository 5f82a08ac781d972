"""The box score and the drive chart."""

from engine.football.box import Drive, Ending
from engine.football.view import Board
from render.drawing import Canvas
from render.football.box_score import box_rows, quarter_points
from render.football.naming import Naming
from render.football.pictures import colours as c
from render.football.pictures.kit import (
    INNER,
    MARGIN,
    SCOREBOARD_HEIGHT,
    SMALL,
    WIDTH,
    draw_clock,
    new_canvas,
    scoreboard,
    sprite,
    squeezed,
)
from render.language import Words

MOST_DRIVES = 40
_ROW, _DRIVE_ROW = 38, 34
_FIELD_LEFT, _YARD, _END_ZONE = 96, 4.6, 18
_FIELD_RIGHT = _FIELD_LEFT + round(100 * _YARD)
_SCORES = (Ending.TOUCHDOWN, Ending.RETURN_TOUCHDOWN, Ending.FIELD_GOAL)


def draw_score(board: Board, names: tuple[str, ...], words: Words) -> bytes:
    say = Naming(words, names)
    quarters = quarter_points(board)
    rows = [(say("box.quarters"), *(" · ".join(str(points[seat]) for points in quarters) for seat in (0, 1)))]
    rows += box_rows(board, say)
    drives = [drive for drive in board.drives if drive.plays or drive.ending]
    chart_top = SCOREBOARD_HEIGHT + _ROW * len(rows) + 56
    shown = drives[-MOST_DRIVES:]
    canvas = new_canvas(chart_top + _DRIVE_ROW * len(shown) + 8 + MARGIN if shown else chart_top - 46)
    scoreboard(canvas, names, board.scores)
    draw_clock(canvas, say.clock(board))
    for number, (label, *values) in enumerate(rows):
        middle = SCOREBOARD_HEIGHT + _ROW * number + _ROW // 2
        if number % 2:
            canvas.box(MARGIN, middle - _ROW // 2, INNER, _ROW, c.SLATE, 8)
        canvas.text(label, WIDTH // 2, middle, SMALL, c.MIST, "centre")
        for x, value in zip((140, WIDTH - 140), values, strict=True):
            squeezed(canvas, value, x, middle, 28, c.PAPER, 250, "centre")
    if shown:
        title = say("box.drives") if shown == drives else say("box.last_drives", count=len(shown))
        canvas.text(title, WIDTH - MARGIN, chart_top - 22, 26, c.PAPER, "right")
        _draw_drives(canvas, chart_top, shown, say)
    return canvas.png()


def _x_of(drive: Drive, spot: int) -> int:
    return _FIELD_LEFT + round(_YARD * (100 - spot if drive.seat else spot))


def _draw_drives(canvas: Canvas, top: int, drives: list[Drive], say: Naming) -> None:
    height = _DRIVE_ROW * len(drives) + 8
    canvas.box(_FIELD_LEFT - _END_ZONE, top, _END_ZONE, height, c.TEAMS[0])
    canvas.box(_FIELD_RIGHT, top, _END_ZONE, height, c.TEAMS[1])
    for yard in range(0, 100, 10):
        x = _FIELD_LEFT + round(_YARD * yard)
        canvas.box(x, top, round(_YARD * 10), height, c.MOWN if yard % 20 else c.GRASS)
        if yard:
            canvas.text(str(min(yard, 100 - yard)), x, top - 18, 22, c.MIST, "centre")
    canvas.box((_FIELD_LEFT + _FIELD_RIGHT) // 2 - 1, top, 2, height, c.CHALK)
    quarter = 0
    for number, drive in enumerate(drives):
        middle = top + 4 + _DRIVE_ROW * number + _DRIVE_ROW // 2
        if drive.quarter != quarter:
            quarter = drive.quarter
            canvas.text(say.quarter(quarter, short=True), MARGIN, middle, SMALL, c.MIST)
        start, end = _x_of(drive, drive.spots[0]), _x_of(drive, drive.spots[-1])
        canvas.box(min(start, end) - 2, middle - 9, abs(end - start) + 4, 18, c.NIGHT)
        canvas.box(min(start, end), middle - 7, abs(end - start), 14, c.TEAMS[drive.seat] if drive.yards > 0 else c.RED)
        canvas.paste(sprite(f"arrow-{drive.seat}"), end - 12, middle - 16)
        colour = c.TEAMS[drive.seat] if drive.ending in _SCORES else c.MIST
        left = _FIELD_RIGHT + _END_ZONE + 12
        squeezed(canvas, say.ending(drive), left, middle, SMALL, colour, WIDTH - MARGIN - left)
