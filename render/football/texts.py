"""The table, the private guide and the score sheet in words. They are enough to play by."""

from collections.abc import Iterator

from engine.football.ball import LAST_DOWN
from engine.football.box import Play
from engine.football.view import SEATS, Board, FootballView, Phase
from render.drawing.captions import ALT_LENGTH
from render.football.box_score import box_rows, quarter_points
from render.football.commentary import comment
from render.football.guide import guide
from render.football.naming import Naming
from render.numerals import signed

_LISTED_DRIVES = 12


def _score(board: Board, say: Naming) -> str:
    first, second = board.scores
    clock = " · ".join(filter(None, say.clock(board)))
    return f"{say.names[0]} {first} – {second} {say.names[1]} · {clock}"


def _position(board: Board, say: Naming) -> str:
    ball, name = board.ball, say.names[board.ball.seat]
    if board.phase is not Phase.DOWN:
        return say(f"table.{board.phase}", name=name, yards=say.yards(ball.to_go), deep=say.yards(-ball.spot))
    aim = "table.to_score" if ball.goal_to_go else "table.to_gain"
    position = say("table.down", name=name, down=say.situation(board), spot=say.spot(ball.spot))
    return f"{position} {say(aim, count=LAST_DOWN + 1 - ball.down, yards=say.yards(ball.to_go))}"


def _dice(play: Play, say: Naming) -> Iterator[str]:
    if play.dice:
        own, other, first, second = play.dice
        flag = "" if play.readings[0].defence else f" · {say.flag(play.dice)}"
        yield f"🔴{own} 🔵{other} 🟣{first} 🟣{second}{flag}"
    for reading in play.readings:
        cell = say(f"letter.{reading.cell}") if isinstance(reading.cell, str) else str(reading.cell)
        yield f"{say.chart(reading.card)} ({', '.join(say.sums(reading))}): {cell}"


def calls_line(view: FootballView, say: Naming) -> str:
    marks = (say("table.called" if view.called[seat] else "table.calling", name=say.names[seat]) for seat in SEATS)
    return " · ".join(marks)


def table_text(view: FootballView, say: Naming) -> str:
    board = view.board
    lines = [f"**{_score(board, say)}**", f"🏈 {_position(board, say)}"]
    if board.last is not None and board.last.readings:
        lines.append("-# " + " · ".join(_dice(board.last, say)))
    if board.at_snap:
        lines.append(calls_line(view, say))
    return "\n".join(lines)


def table_alt(board: Board, say: Naming) -> str:
    sentences = [f"{_score(board, say)}.", _position(board, say)]
    if board.last is not None:
        sentences += filter(None, (comment(event, say) for event in board.last.events))
        if board.last.readings and (snap := board.last.readings[0]).defence:
            cards = {"offence": say.card(snap.card), "defence": say.card(snap.defence)}
            sentences.append(say("picture.alt_snap", **cards, modifier=signed(snap.modifier)))
    return " ".join(sentences)[:ALT_LENGTH]


def guide_text(view: FootballView, say: Naming) -> str:
    heading = say("hand.attacking" if view.attacking else "hand.defending")
    return f"{heading}\n{guide(view.board.charts, say.words, attacking=view.attacking)}"


def _box_lines(board: Board, say: Naming) -> list[str]:
    quarters = ", ".join(f"{first}–{second}" for first, second in quarter_points(board))
    rows = [f"{label}: {first} | {second}" for label, first, second in box_rows(board, say)]
    return [f"{say('box.quarters')}: {quarters}", *rows]


def scores_text(board: Board, say: Naming) -> str:
    lines = [f"**{_score(board, say)}**", *_box_lines(board, say)]
    drives = [drive for drive in board.drives if drive.plays or drive.ending]
    if listed := drives[-_LISTED_DRIVES:]:
        lines.append(f"**{say('box.drives') if listed == drives else say('box.last_drives', count=len(listed))}**")
    for drive in listed:
        facts = say("box.drive", count=drive.plays, yards=signed(drive.yards), ending=say.ending(drive))
        lines.append(f"{say.quarter(drive.quarter, short=True)} {say.names[drive.seat]}: {facts}")
    return "\n".join(lines)


def scores_alt(board: Board, say: Naming) -> str:
    return ". ".join([_score(board, say), *_box_lines(board, say)])[:ALT_LENGTH]
