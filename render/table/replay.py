"""A finished match, a move at a time, with the hand that moved or with all of them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from engine.events import Seat
from engine.set_deals import is_set_deal
from engine.shuffle import commitment
from engine.table.replay import Frame
from engine.table.table import Table
from render.language import Words
from render.presenter import Scene, presenter_of
from render.screen import Picture, Screen, act_button, joined
from render.table import wording
from render.table.match_screen import quoted

ALL = "all"


def move_lines(table: Table, frame: Frame, scene: Scene) -> list[str]:
    """What the move did. There is always a line, even for a move that the table kept quiet about."""
    public = [wording.event_line(table, event, scene) for event in frame.events if event.audience is None]
    quiet = [presenter_of(table.game).replay_line(event, scene) for event in frame.events]
    if lines := list(filter(None, public if any(public) else quiet)):
        return lines
    if movers := [event.seat for event in frame.events if event.seat is not None]:
        return [scene.words("replay.moved", name=scene.name(movers[0]))]
    return [scene.words("replay.went_on" if frame.number else "replay.began")]


def _hands(table: Table, frame: Frame, scene: Scene, seats: Iterable[Seat]) -> list[str | Picture]:
    blocks: list[str | Picture] = []
    for seat in seats:
        # Without icons, which are long, every hand fits in one message.
        if hand := presenter_of(table.game).hand(frame.state.view(seat), replace(scene, icons={})):
            blocks += [f"**{scene.name(seat)}**", hand.block()]
    return blocks


def _position(table: Table, frame: Frame, scene: Scene, *, everything: bool) -> list[str | Picture]:
    presenter = presenter_of(table.game)
    board = presenter.table(frame.state.view(None), scene).block()
    if everything:
        return [board, *_hands(table, frame, scene, range(frame.seats))]
    movers = [event.seat for event in frame.events if event.seat is not None] if frame.number else []
    seats = [*movers, *frame.state.waiting_on()][:1]
    if not (presenter.hand_shows_table and isinstance(board, Picture) and seats):
        return [board, *_hands(table, frame, scene, seats)]
    own = presenter.controls(frame.state.view(seats[0]), scene, "", "").picture
    return [board if own is None else replace(own, words=joined(board.words, own.words))]


def frame_screen(
    table: Table, frame: Frame, words: Words, icons: Mapping[str, str], *, everything: bool = False
) -> Screen:
    """The move is named last, just above the buttons that step through the moves."""
    scene = wording.scene_at_move(table, wording.scene_of(table, words, icons), frame.move_number)
    heading = words("replay.title", table=wording.title(table, words), number=frame.number, last=table.move_number)
    heading += f" · {words('deals.name', number=frame.deal)}" if frame.deal else ""
    blocks = _position(table, frame, scene, everything=everything)
    move = quoted(move_lines(table, frame, scene)[-4:])
    targets = {
        "⏮": max((deal for deal in frame.deals if deal < frame.number), default=0),
        "◀": frame.number - 1,
        "▶": frame.number + 1,
        "+10": min(frame.number + 10, table.move_number),
        "⏭": min((deal for deal in frame.deals if deal > frame.number), default=table.move_number),
    }
    buttons = tuple(
        act_button(
            label,
            "frame",
            f"{max(target, 0)}.{index}" + f".{ALL}" * everything,
            disabled=not (0 <= target <= table.move_number) or target == frame.number,
        )
        for index, (label, target) in enumerate(targets.items())
    )
    label, other = ("replay.less", "less") if everything else ("replay.all", ALL)
    tools = act_button(words(label), "frame", f"{frame.number}.{other}"), act_button(words("table.record"), "record")
    jumps = f"-# {words('replay.help')}" if not frame.number and len(frame.deals) > 1 else ""
    return f"### {heading}", *blocks, joined(jumps, move), buttons, tools


def record_text(table: Table, file: str, words: Words) -> str:
    if is_set_deal(table.secret):
        return words("lessons.record")
    shuffle = words("table.commitment", hash=commitment(table.secret)), words("table.secret", secret=table.secret)
    return joined(words("replay.record", file=file), *(f"-# {line}" for line in shuffle))
