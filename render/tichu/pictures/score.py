"""The latest round's score sheet, the totals, and the rounds before."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.events import Seat
from engine.tichu.scoring import FORFEIT_POINTS, ONE_TWO_POINTS
from engine.tichu.view import RoundScore, TichuView, team_of
from render.drawing import Canvas
from render.drawing.captions import alt_text
from render.drawing.pieces import (
    BADGE,
    BANNER,
    GOLD,
    MARGIN,
    PAPER,
    SMALLEST_TEXT,
    TEAM_COLOURS,
    WIDTH,
    banner,
    squeezed,
    team_badge,
)
from render.numerals import number, signed
from render.presenter import Scene
from render.screen import Picture
from render.tichu.pictures import kit
from render.tichu.pictures.naming import TichuCaptions

_RECENT_ROUNDS = 6
_LEFT = MARGIN + 16
_COLUMNS = (530, 700)  # Their centres.
_LABEL_ROOM = 450
_HEAD, _LINE, _TOTALS, _HISTORY = 124, 42, 104, 122


@dataclass(frozen=True, slots=True)
class Line:
    """A row of the sheet, by team. A `part` explains the row above it."""

    label: str
    points: tuple[int | None, int | None]
    part: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    """All that is drawn, already in words."""

    verdict: str
    title: str
    goal: str
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    total_label: str
    totals: tuple[int, int]
    target: int
    history: tuple[tuple[str, tuple[int, int]], ...]


def score_picture(view: TichuView, scene: Scene) -> Picture:
    say, latest = TichuCaptions(scene), view.history[-1] if view.history else None
    recent = view.history[-_RECENT_ROUNDS:] if len(view.history) > 1 else ()
    sheet = Sheet(
        verdict=say.verdict(view) if view.match_over else "",
        title=say("sheet.title", round=latest.number) if latest else say("sheet.empty"),
        goal=say("sheet.goal", target=view.rules.target_score),
        names=say.drawn,
        lines=tuple(_lines(latest, say, say.short)) if latest else (),
        total_label=say("sheet.total"),
        totals=view.totals,
        target=view.rules.target_score,
        history=tuple((say("sheet.short_round", round=past.number), past.score) for past in recent),
    )
    sentences = [sheet.verdict, sheet.title, *(f"{say.team(team)}: {view.totals[team]}" for team in (0, 1))]
    told = list(_lines(latest, say, say.told.__getitem__)) if latest else []
    for line in told + [Line(say("sheet.title", round=past.number), past.score) for past in reversed(recent[:-1])]:
        gains = [f"{say.team_name(team)} {signed(gain)}" for team, gain in enumerate(line.points) if gain is not None]
        sentences.append(f"{line.label}: {', '.join(gains)}")
    return Picture(alt_text(sentences), _draw, (sheet,))


def _for_team(team: int, points: int) -> tuple[int | None, int | None]:
    return (None, points) if team else (points, None)


def _lines(score: RoundScore, say: TichuCaptions, name: Callable[[Seat], str]) -> Iterator[Line]:
    if score.offender is not None:
        yield Line(
            say("sheet.forfeit", name=name(score.offender)), _for_team(1 - team_of(score.offender), FORFEIT_POINTS)
        )
    if score.one_two is not None:
        yield Line(say("sheet.one_two"), _for_team(score.one_two, ONE_TWO_POINTS))
    if score.last is not None:
        hand = _for_team(1 - team_of(score.last), score.last_hand_points)
        tricks = _for_team(team_of(score.out[0]), score.last_trick_points)
        first, second = (score.card_points[team] - (hand[team] or 0) - (tricks[team] or 0) for team in (0, 1))
        yield Line(say("sheet.cards"), score.card_points)
        yield Line(say("sheet.tricks"), (first, second), part=True)
        yield Line(say("sheet.last_hand", name=name(score.last)), hand, part=True)
        yield Line(say("sheet.last_tricks", name=name(score.last)), tricks, part=True)
    for bet in score.calls:
        label = say(
            "sheet.made" if bet.points > 0 else "sheet.failed", name=name(bet.seat), call=say(f"call.{bet.call}")
        )
        yield Line(label, _for_team(team_of(bet.seat), bet.points))
    yield Line(say("sheet.round"), score.score)


def _draw(sheet: Sheet) -> bytes:
    top = BANNER if sheet.verdict else 0
    body = _LINE * len(sheet.lines) + 24 if sheet.lines else 0
    canvas = kit.new_canvas(top + _HEAD + body + _TOTALS + (_HISTORY if sheet.history else 0) + MARGIN)
    if sheet.verdict:
        banner(canvas, sheet.verdict)
    _head(canvas, sheet, top)
    _rows(canvas, sheet.lines, top + _HEAD)
    _totals(canvas, sheet, top + _HEAD + body)
    if sheet.history:
        _history(canvas, sheet, top + _HEAD + body + _TOTALS)
    return canvas.png()


def _head(canvas: Canvas, sheet: Sheet, top: int) -> None:
    squeezed(canvas, sheet.title, _LEFT, top + 64, 44, PAPER, 400)
    for seat, name in enumerate(sheet.names):
        team, middle = team_of(seat), top + 70 + 30 * (seat // 2)
        squeezed(canvas, name, _COLUMNS[team], middle, SMALLEST_TEXT, TEAM_COLOURS[team], 160, "centre")
    for team, centre in enumerate(_COLUMNS):
        team_badge(canvas, team, centre - BADGE // 2, top + 32)


def _rows(canvas: Canvas, lines: tuple[Line, ...], top: int) -> None:
    if lines:
        canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, _LINE * len(lines) + 16, kit.PLATE, 16)
    for row, line in enumerate(lines):
        middle, is_sum = top + 26 + row * _LINE, row == len(lines) - 1
        size, ink, indent = (SMALLEST_TEXT, kit.MIST, 20) if line.part else (28, PAPER, 0)
        if is_sum:
            canvas.box(_LEFT, middle - 20, WIDTH - 2 * _LEFT, 2, kit.NIGHT)
            middle, ink = middle + 6, GOLD
        squeezed(canvas, line.label, _LEFT + indent, middle, size, ink, _LABEL_ROOM - indent)
        for centre, gain in zip(_COLUMNS, line.points, strict=True):
            if gain is not None:
                text = number(gain) if line.part else signed(gain)
                canvas.text(text, centre + 40, middle, size + 2, kit.CORAL if gain < 0 else ink, "right")


def _totals(canvas: Canvas, sheet: Sheet, top: int) -> None:
    canvas.box(MARGIN, top, WIDTH - 2 * MARGIN, _TOTALS, kit.FELT, 16)
    canvas.text(sheet.total_label, _LEFT, top + 36, 34, PAPER)
    canvas.text(sheet.goal, _LEFT, top + 76, SMALLEST_TEXT, kit.MIST)
    for centre, total, colour in zip(_COLUMNS, sheet.totals, TEAM_COLOURS, strict=True):
        squeezed(canvas, number(total), centre, top + 40, 48, PAPER, 156, "centre")
        canvas.box(centre - 70, top + 72, 140, 12, kit.NIGHT, 6)
        canvas.box(centre - 70, top + 72, min(140, 140 * total // sheet.target), 12, colour, 6)


def _history(canvas: Canvas, sheet: Sheet, top: int) -> None:
    for team in (0, 1):
        team_badge(canvas, team, _LEFT, top + 64 + 38 * team)
    for column, (label, score) in enumerate(sheet.history):
        right = _LEFT + BADGE + 116 * (column + 1)
        canvas.text(label, right, top + 28, SMALLEST_TEXT, kit.MIST, "right")
        for team, gain in enumerate(score):
            canvas.text(signed(gain), right, top + 64 + 38 * team, 26, kit.CORAL if gain < 0 else PAPER, "right")
