"""A finished match, stepped through with all hands open, and its record as a file."""

import io

import discord
import msgspec

from cogs.kit.app import Click, Interaction
from cogs.kit.layout import TEXT_LIMIT, act_button
from cogs.kit.replies import redraw, show, tell, words_for
from cogs.kit.routing import number_in
from cogs.table import wording
from cogs.table.desk import table_of
from data.tables.history import frame_of, record_of
from data.tables.match import Match
from render.presenter import presenter_of
from render.screen import Picture, Screen


async def replay_screen(interaction: Interaction, match: Match, number: int) -> Screen:
    app, words = interaction.client, await words_for(interaction)
    frame, table = await frame_of(app.db, match, number), match.table
    presenter, scene = presenter_of(table.game), wording.scene_of(table, words, app.icons)
    scene = wording.scene_then(scene, [one for one in table.handovers if one.move_number >= frame.number])
    heading = words("replay.title", table=wording.title(table, words), number=frame.number, last=table.move_number)
    lines = [wording.event_line(table, event, scene) for event in frame.events if event.audience is None]
    board = presenter.table(frame.state.view(None), scene)
    blocks: list[str | Picture] = [f"### {heading}" + "".join(f"\n> {line}" for line in lines[-4:] if line)]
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


async def replay(click: Click) -> None:
    await show(click.interaction, await replay_screen(click.interaction, await table_of(click), 0), click.subject)


async def frame(click: Click) -> None:
    number = number_in(click.argument.partition(".")[0])
    screen = await replay_screen(click.interaction, await table_of(click), number)
    await redraw(click.interaction, screen, click.subject)


async def record(click: Click) -> None:
    app, match = click.interaction.client, await table_of(click)
    kept = await record_of(app.db, match, wording.scene_of(match.table, click.words).names)
    name = f"hanpan-{match.table.game}-{match.table.id}.json"
    file = discord.File(io.BytesIO(msgspec.json.encode(kept)), name)
    await tell(click.interaction, click.words("replay.record", file=name), [file])


ROUTES = {"replay": replay, "frame": frame, "record": record}
