"""A finished match, stepped through, and its record as a file."""

import io

import discord
import msgspec

from cogs.kit.app import Click, Interaction
from cogs.kit.replies import as_preferred, redraw, show, tell, words_for
from cogs.kit.routing import number_in
from cogs.table.service import table_of
from data.tables.history import frame_of, record_of
from engine.table.match import Match
from render.screen import Screen
from render.table import wording
from render.table.replay import ALL, frame_screen, record_text


async def replay_screen(interaction: Interaction, match: Match, number: int, *, everything: bool = False) -> Screen:
    app, words = interaction.client, await words_for(interaction)
    shown = await frame_of(app.db, match, number)
    return await as_preferred(interaction, frame_screen(match.table, shown, words, app.icons, everything=everything))


async def replay(click: Click) -> None:
    await show(click.interaction, await replay_screen(click.interaction, await table_of(click), 0), click.subject)


async def frame(click: Click) -> None:
    number = number_in(click.argument.partition(".")[0])
    screen = await replay_screen(
        click.interaction, await table_of(click), number, everything=click.argument.endswith(ALL)
    )
    await redraw(click.interaction, screen, click.subject)


async def record(click: Click) -> None:
    app, match = click.interaction.client, await table_of(click)
    kept = await record_of(app.db, match, wording.scene_of(match.table, click.words).names)
    name = f"hanpan-{match.table.game}-{match.table.id}.json"
    file = discord.File(io.BytesIO(msgspec.json.encode(kept)), name)
    await tell(click.interaction, record_text(match.table, name, click.words), [file])


ROUTES = {"replay": replay, "frame": frame, "record": record}
