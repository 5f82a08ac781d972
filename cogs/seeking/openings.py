"""Loading the open seats and the waiting groups that one person can see."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

import discord

from cogs.kit.app import App, Interaction
from cogs.kit.replies import words_for
from cogs.seeking.sight import can_see
from cogs.table.service import TableService
from data.tables import posts, seekers
from data.tables.store import UNREADABLE
from engine.table.seeking import Seeker, is_open_to, people_needed
from render.language import Words
from render.presenter import presenter_of
from render.screen import Screen
from render.table.seeking import Group, Openings, openings_screen


def game_names(app: App, words: Words) -> dict[str, str]:
    openers = app.service(TableService).openers
    return {opener: presenter_of(game.key).title(setup, words) for opener, (game, setup) in openers.items()}


async def visible_among(interaction: Interaction, channel_ids: Iterable[int]) -> set[int]:
    app, member, here = interaction.client, interaction.user, interaction.channel_id
    if not isinstance(member, discord.Member):
        return set()
    return {one for one in set(channel_ids) if one == here or await can_see(app, member, one)}


async def load_openings(interaction: Interaction, start: int = 0) -> Screen:
    """Nothing in a DM."""
    app, guild_id, user_id = interaction.client, interaction.guild_id, interaction.user.id
    if guild_id is None:
        return ()
    now, openers, matches = int(app.clock.wall().timestamp()), app.service(TableService).openers, []
    for table_id in await seekers.tables_with_room(app.db, guild_id):
        with suppress(*UNREADABLE):
            match = await app.store.load(table_id)
            matches += [match] * is_open_to(match, user_id)
    waiting: dict[tuple[str, int], list[Seeker]] = defaultdict(list)
    for seeker in await seekers.of_server(app.db, guild_id):
        if seeker.is_waiting(now) and seeker.opener in openers:
            waiting[seeker.opener, seeker.channel_id].append(seeker)
    seen = await visible_among(interaction, [*(one.table.channel_id for one in matches), *(key[1] for key in waiting)])
    tables = [(one, await posts.link_to(app.db, one.table)) for one in matches if one.table.channel_id in seen]
    groups = []
    for (opener, channel_id), group in waiting.items():
        own = next((seeker.until for seeker in group if seeker.user_id == user_id), None)
        if channel_id in seen:
            groups.append(Group(opener, channel_id, len(group), people_needed(*openers[opener], openers.values()), own))
    words = await words_for(interaction)
    return openings_screen(Openings(user_id, tables, groups, game_names(app, words)), start, words)
