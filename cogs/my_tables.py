"""`/games`: a person's tables on every server, and the open seats on this one."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.seeking.openings import load_openings
from cogs.table.service import TableService
from data.tables import posts
from render.screen import Screen
from render.table.my_tables import tables_screen


async def _page(interaction: Interaction, start: int) -> Screen:
    app, user_id, words = interaction.client, interaction.user.id, await acknowledge(interaction)
    matches = await app.store.open_tables_of(user_id)
    links = {match.table.id: await posts.link_to(app.db, match.table) for match in matches}
    return tables_screen(matches, links, user_id, start, words) + await load_openings(interaction)


class MyTables(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        """List your tables on every server, those that wait for you first."""
        await show(interaction, await _page(interaction, 0))


async def turn_page(click: Click) -> None:
    await redraw(click.interaction, await _page(click.interaction, number_in(click.argument)))


async def open_hand(click: Click) -> None:
    await click.interaction.client.service(TableService).show_hand(click.interaction, number_in(click.argument))


async def setup(app: App) -> None:
    app.route("games-page", turn_page)
    app.route("games-open", open_hand)
    await app.add_cog(MyTables())
