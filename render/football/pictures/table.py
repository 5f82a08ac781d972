"""The table's picture: scoreboard, field, commentary, and how the last play was read."""

from functools import cache, lru_cache

from engine.events import Event
from engine.football.box import Play
from engine.football.cards import FIELD_GOALS, RETURNS, Call, Special
from engine.football.events import Happened, Outcome, Verdict
from engine.football.view import Board, Phase
from render.drawing import Canvas, fit
from render.football.commentary import comment
from render.football.naming import Naming
from render.football.pictures import colours as c
from render.football.pictures import field, reading
from render.football.pictures.kit import (
    INNER,
    MARGIN,
    SMALL,
    WIDTH,
    draw_clock,
    line_width,
    new_canvas,
    on_night,
    scoreboard,
    squeezed,
)
from render.football.pictures.reading import Card, Shown
from render.language import Words
from render.numerals import signed

_SITUATION_Y, _FIELD_TOP = 106, 132
_COMMENT_Y = _FIELD_TOP + field.HEIGHT + 26
_READING_TOP = _COMMENT_Y + 90
HEIGHT = _READING_TOP + reading.HEIGHT + MARGIN
_NAME_ROOM = 150
_BANNERS = (Happened.TOUCHDOWN, Happened.SAFETY, Happened.HALFTIME, Happened.OVERTIME, Happened.DOWNS)
_SCORING_KICKS = (Happened.FIELD_GOAL, Happened.TWO_POINTS, Happened.ONSIDE)
_MINOR = (Happened.KICKOFF, Happened.QUARTER, Happened.RETURN, Happened.TOUCHBACK, Happened.TOSS)
_DIAGRAMS: dict[str, str] = {
    **dict.fromkeys((Special.KICKOFF, Special.LONG_PUNT, Special.SHORT_PUNT), "kick"),
    **dict.fromkeys(RETURNS, "return"),
    **dict.fromkeys((Special.FUMBLE, Special.ONSIDE), "loose"),
    Special.PENALTY: "flag",
}


@cache
def _backdrop() -> Canvas:
    canvas = new_canvas(HEIGHT)
    field.draw_field(canvas, _FIELD_TOP)
    return canvas


@lru_cache(maxsize=64)
def _scoreboard(names: tuple[str, ...], scores: tuple[int, int]) -> Canvas:
    canvas = new_canvas(_SITUATION_Y - 24)
    scoreboard(canvas, names, scores)
    return canvas


def draw_table(board: Board, names: tuple[str, ...], words: Words) -> bytes:
    say = Naming(words, tuple(fit(name, SMALL, _NAME_ROOM) for name in names))
    canvas = _backdrop().copy()
    canvas.image.paste(_scoreboard(names, board.scores).image)
    draw_clock(canvas, say.clock(board))
    _draw_situation(canvas, board, say)
    if board.phase not in (Phase.TOSS, Phase.OVER):
        label = say("picture.goal_line" if board.ball.goal_to_go else "picture.line")
        field.draw_markers(canvas, _FIELD_TOP, _markers(board, say), label)
    if board.last is not None:
        _draw_commentary(canvas, board.last.events, say)
    if board.last is not None and board.last.readings:
        reading.draw_reading(canvas, _READING_TOP, _shown(board, board.last, say))
    else:
        _draw_primer(canvas, say)
    return canvas.png()


def _draw_situation(canvas: Canvas, board: Board, say: Naming) -> None:
    colour = c.PAPER if board.phase in (Phase.TOSS, Phase.OVER) else c.TEAMS[board.ball.seat]
    width = on_night(canvas, say.situation(board), MARGIN + 2, _SITUATION_Y, 36, colour)
    if board.phase is Phase.DOWN:
        width += 16 + on_night(canvas, say.spot(board.ball.spot), MARGIN + 18 + width, _SITUATION_Y + 2, 28, c.PAPER)
        drive = board.drives[-1]
        summary = say("picture.drive", count=drive.plays, yards=signed(drive.yards))
        if drive.plays and line_width(summary, SMALL) < INNER - width - 16:
            on_night(canvas, summary, WIDTH - MARGIN - 2, _SITUATION_Y + 3, SMALL, c.MIST, align="right")


def _banner(events: tuple[Event, ...], say: Naming) -> str:
    kinds = [event.kind for event in events if event.kind in _BANNERS]
    kinds += [event.kind for event in events if event.kind in _SCORING_KICKS and event.detail == Verdict.GOOD]
    outcomes = [event.detail.split()[0] for event in events if event.kind == Happened.SNAP]
    kinds += [outcome for outcome in outcomes if outcome in (Outcome.INTERCEPTION, Outcome.FUMBLE)]
    return say(f"picture.banner.{kinds[0]}") if kinds else ""


def _markers(board: Board, say: Naming) -> field.Markers:
    ball, banner = board.ball, _banner(board.last.events, say) if board.last else ""
    if board.phase is Phase.TRY:
        return field.Markers(ball.seat, 104, None, board.drives[-1].spots, banner)
    trail = board.drives[-1].spots if board.phase is Phase.DOWN else ()
    return field.Markers(ball.seat, ball.spot, ball.line if board.at_snap else None, trail, banner)


def _wrapped(sentences: list[str]) -> list[str]:
    lines: list[str] = []
    for sentence in sentences:
        if lines and line_width(lines[-1], SMALL) + line_width(sentence, SMALL) + 8 <= INNER:
            lines[-1] += f" {sentence}"
        else:
            lines.append(sentence)
    return lines


def _draw_commentary(canvas: Canvas, events: tuple[Event, ...], say: Naming) -> None:
    """The first event is the headline. Where the others need more than two lines, the routine ones give way."""
    headline, *others = [(event.kind, text) for event in events if (text := comment(event, say))]
    for minor in _MINOR:
        if len(_wrapped([text for _, text in others])) > 2:
            others = [(kind, text) for kind, text in others if kind != minor]
    lines = _wrapped([text for _, text in others])[:2]
    top = _COMMENT_Y + 15 * (2 - len(lines))
    on_night(canvas, headline[1], WIDTH // 2, top, 30, c.GOLD, INNER, "centre")
    for number, line in enumerate(lines):
        on_night(canvas, line, WIDTH // 2, top + 35 + 30 * number, SMALL, c.PAPER, align="centre")


def _draw_primer(canvas: Canvas, say: Naming) -> None:
    canvas.box(MARGIN, _READING_TOP, INNER, reading.HEIGHT, c.SLATE, 12)
    for number, line in enumerate(say("picture.primer").splitlines()):
        size, colour = (26, c.PAPER) if number else (32, c.GOLD)
        squeezed(canvas, line, WIDTH // 2, _READING_TOP + 52 + 54 * number, size, colour, INNER - 24, "centre")


def _shown(board: Board, play: Play, say: Naming) -> Shown:
    first = play.readings[0]
    letters = tuple((letter, say(f"picture.letter.{letter}")) for letter in "FIGX")
    dice, sums = play.dice or (first.d10, *first.d12s), say.sums(first)
    right, result = None, ("", "")
    if first.defence:
        left = Card(say.card(first.card), first.card, c.RED)
        right = Card(say.card(first.defence), first.defence, c.BLUE, signed(first.modifier))
    else:
        title = say.card(Call.FIELD_GOAL) if first.card in FIELD_GOALS else say.chart(first.card)
        left = Card(title, _DIAGRAMS.get(first.card, "goal"), c.STEEL)
        cell = first.cell
        result = (say(f"letter.{cell}"), "") if isinstance(cell, str) else (str(cell), say("picture.yards", count=cell))
        if play.dice:
            sums = say.flag(play.dice), say("dice.fresh", d10=first.d10, first=first.d12s[0], second=first.d12s[1])
    chart, plain = board.charts.cells[first.card], first.card == Special.PENALTY
    return Shown(left, right, result, dice, sums, chart, (first.row, first.column), letters, plain)
