"""The latest round's score sheet, with the totals and the winner."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.climbing.view import AnyView
from engine.events import Seat
from render.climbing.pictures.captions import ClimbingCaptions
from render.climbing.pictures.facts import PictureFacts
from render.climbing.pictures.painter import MARK, CardPainter
from render.climbing.pictures.table_layout import Role
from render.climbing.pictures.theme import CORAL, MIST, Theme
from render.drawing import text_width
from render.drawing.captions import alt_text
from render.drawing.pieces import (
    BADGE,
    BANNER,
    GOLD,
    MARGIN,
    PAPER,
    SMALLEST_TEXT,
    WIDTH,
    banner,
    squeezed,
    team_badge,
)
from render.numerals import number, signed
from render.screen import Picture

_LEFT, _RIGHT = MARGIN + 14, WIDTH - MARGIN - 14
_HEAD, _PITCH, _RECKONING = 80, 60, 46
_PLACE_COLUMN, _GAIN_EDGE, _TOTAL_WIDTH = 60, 632, 140
_TOTAL_LEFT = WIDTH - MARGIN - _TOTAL_WIDTH


@dataclass(frozen=True, slots=True)
class Line:
    """A seat or a team. In a team game the seats have no figures of their own."""

    place: str
    name: str
    team: int | None
    outcome: Role
    gain: int | None
    total: int | None
    best: bool


@dataclass(frozen=True, slots=True)
class ScoreLayout:
    """All that is drawn, already in words."""

    theme: Theme
    verdict: str
    title: str
    columns: tuple[str, str]
    lines: tuple[Line, ...]
    reckoning: str
    target: int


def score_picture(game: PictureFacts) -> Picture:
    view, say, theme = game.view, game.say, game.theme
    sheet = view.history[-1] if view.history else None
    target = getattr(view.rules, "target", 0)
    page = ScoreLayout(
        theme=theme,
        verdict=say.verdict(),
        title=say("sheet.title", round=sheet.number) if sheet else say("sheet.empty"),
        columns=(
            say("sheet.round") if sheet else "",
            say(f"sheet.total.{'target' if target else theme.tally}", target=target),
        ),
        lines=tuple(_lines(view, game, say, say.drawn)),
        reckoning=game.reckoning(sheet) if sheet else "",
        target=target,
    )
    sentences = [say.verdict(told=True), page.title]
    for line in _lines(view, game, say, say.told):
        team = say.team(line.team) if line.team is not None and line.total is None else ""
        gain = "" if line.gain is None else signed(line.gain)
        total = "" if line.total is None else say("alt.total", total=say(f"tally.{theme.tally}", count=line.total))
        facts = (line.place, team, line.outcome.text, gain, total)
        sentences.append(f"{line.name}: {', '.join(filter(None, facts))}")
    return Picture(alt_text([*sentences, page.reckoning]), _draw, (page,))


def _lines(view: AnyView, game: PictureFacts, say: ClimbingCaptions, names: tuple[str, ...]) -> Iterator[Line]:
    sheet, teams = view.history[-1] if view.history else None, view.rules.teams
    order = sheet.order if sheet else ()

    def figures(seat: Seat) -> tuple[int | None, int, bool]:
        total = view.totals[seat]
        best = seat in view.winners if view.match_over else total == max(view.totals) > min(view.totals)
        scores = sheet and (sheet.points[seat] or game.theme.tally == "points")
        return sheet.points[seat] if sheet and scores else None, total, best

    for team in range(teams):
        yield Line("", say.team(team), team, Role(), *figures(team))
    for seat in (*order, *(seat for seat in view.seating if seat not in order)):
        place = game.place(sheet, seat) if sheet and seat in order else ""
        outcome = game.outcome(sheet, seat) if sheet else Role()
        if teams:
            yield Line(place, names[seat], seat % teams, outcome, None, None, False)
        else:
            yield Line(place, names[seat], None, outcome, *figures(seat))


def _draw(page: ScoreLayout) -> bytes:
    top = BANNER if page.verdict else 0
    bottom = top + _HEAD + _PITCH * len(page.lines)
    painter = CardPainter(page.theme, bottom + (_RECKONING if page.reckoning else 0) + 8)
    canvas = painter.canvas
    if page.verdict:
        banner(canvas, page.verdict)
    canvas.paste(painter.own("emblem"), MARGIN + 4, top + 18)
    squeezed(canvas, page.title, MARGIN + 64, top + 42, 40, PAPER, 430)
    canvas.text(page.columns[0], _GAIN_EDGE, top + 56, SMALLEST_TEXT, MIST, "right")
    canvas.text(page.columns[1], _TOTAL_LEFT + _TOTAL_WIDTH // 2, top + 56, SMALLEST_TEXT, MIST, "centre")
    outcome_width = max(text_width(line.outcome.text, SMALLEST_TEXT) for line in page.lines)
    for row, line in enumerate(page.lines):
        _line(painter, page, line, top + _HEAD + row * _PITCH, outcome_width)
    squeezed(canvas, page.reckoning, WIDTH // 2, bottom + 22, 26, MIST, WIDTH - 2 * MARGIN, "centre")
    return canvas.png()


def _line(painter: CardPainter, page: ScoreLayout, line: Line, top: int, outcome_width: int) -> None:
    canvas, height, left = painter.canvas, _PITCH - 4, _LEFT
    middle, is_team = top + height // 2, line.team is not None and line.total is not None
    width = WIDTH - 2 * MARGIN - (0 if line.total is None else _TOTAL_WIDTH + 4)
    canvas.box(MARGIN, top, width, height, page.theme.felt if is_team else page.theme.plate, 12)
    if not is_team and any(other.place for other in page.lines):
        canvas.text(line.place, left, middle, 26, MIST)
        left += _PLACE_COLUMN
    if line.team is not None:
        team_badge(canvas, line.team, left, middle)
        left += BADGE + 10
    if line.outcome.mark:
        painter.mark(line.outcome.mark, left, middle)
        left += MARK + 8
    outcome_left = (_RIGHT if line.total is None else _GAIN_EDGE - 96) - outcome_width
    squeezed(canvas, line.name, left, middle, 30, PAPER, outcome_left - left - 14)
    canvas.text(line.outcome.text, outcome_left, middle, SMALLEST_TEXT, MIST)
    if line.gain is not None:
        ink = CORAL if line.gain < 0 else GOLD if line.gain else MIST
        squeezed(canvas, signed(line.gain), _GAIN_EDGE, middle, 32, ink, 90, "right")
    if line.total is not None:
        _total(painter, page, line.total, top, best=line.best)


def _total(painter: CardPainter, page: ScoreLayout, total: int, top: int, *, best: bool) -> None:
    canvas, middle, centre = painter.canvas, top + _PITCH // 2 - 2, _TOTAL_LEFT + _TOTAL_WIDTH // 2
    canvas.box(_TOTAL_LEFT, top, _TOTAL_WIDTH, _PITCH - 4, page.theme.felt, 12)
    if page.theme.counter and total:
        painter.counters(total, centre, middle)
        return
    squeezed(canvas, number(total), centre, middle - 6 * bool(page.target), 34, GOLD if best else PAPER, 124, "centre")
    if page.target:
        canvas.box(centre - 54, middle + 14, 108, 8, page.theme.night, 4)
        canvas.box(centre - 54, middle + 14, min(108, 108 * total // page.target), 8, GOLD, 4)
