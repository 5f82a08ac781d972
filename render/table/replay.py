"""A finished match, a move at a time, with all hands open."""

from collections.abc import Mapping

from engine.table.replay import Frame
from engine.table.table import Table
from render.language import Words
from render.presenter import Scene, presenter_of
from render.screen import TEXT_LIMIT, Picture, Screen, act_button
from render.table import wording


def move_lines(table: Table, frame: Frame, scene: Scene) -> list[str]:
    """What the move did. There is always a line, even for a move that the table kept quiet about."""
    public = [wording.event_line(table, event, scene) for event in frame.events if event.audience is None]
    quiet = [presenter_of(table.game).replay_line(event, scene) for event in frame.events]
    if lines := list(filter(None, public if any(public) else quiet)):
        return lines
    if movers := [event.seat for event in frame.events if event.seat is not None]:
        return [scene.words("replay.moved", name=scene.name(movers[0]))]
    return [scene.words("replay.went_on" if frame.number else "replay.began")]


def frame_screen(table: Table, frame: Frame, words: Words, icons: Mapping[str, str]) -> Screen:
    presenter, scene = presenter_of(table.game), wording.scene_of(table, words, icons)
    scene = wording.scene_at_move(table, scene, frame.move_number)
    heading = words("replay.title", table=wording.title(table, words), number=frame.number, last=table.move_number)
    heading += f" · {words('deals.name', number=frame.deal)}" if frame.deal else ""
    lines = move_lines(table, frame, scene)
    board = presenter.table(frame.state.view(None), scene)
    blocks: list[str | Picture] = [f"### {heading}" + "".join(f"\n> {line}" for line in lines[-4:])]
    blocks.append(board.picture or board.text)
    for seat in range(frame.seats):
        if hand := presenter.hand(frame.state.view(seat), scene):
            name = f"**{scene.name(seat)}**"
            blocks += [name, hand.picture] if hand.picture else [f"{name}\n{hand.text}"[: TEXT_LIMIT // 16]]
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
            f"{max(target, 0)}.{index}",
            disabled=not (0 <= target <= table.move_number) or target == frame.number,
        )
        for index, (label, target) in enumerate(targets.items())
    )
    return *blocks, f"-# {words('replay.help')}", buttons, (act_button(words("table.record"), "record"),)
