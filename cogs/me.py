"""`/me`: a person's own record."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, public_words, redraw, show
from cogs.kit.routing import number_in
from data.tables import career_backlog, careers
from engine.table.career import Career
from engine.table.table import HOUR, Status
from render.career.screen import career_screen, shared_screen
from render.screen import Screen


async def _careers(interaction: Interaction) -> list[Career]:
    await career_backlog.work_off(interaction.client.store, interaction.user.id)
    return await careers.of_person(interaction.client.db, interaction.user.id)


async def _page(interaction: Interaction, start: int) -> Screen:
    words, user = await acknowledge(interaction), interaction.user
    tables = await interaction.client.store.open_tables_of(user.id)
    under_way = sum(match.table.status is Status.PLAYING and not match.table.rules.guided for match in tables)
    can_share = interaction.guild_id is not None
    return career_screen(user.display_name, await _careers(interaction), start, under_way, words, can_share=can_share)


class Me(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def me(self, interaction: Interaction) -> None:
        """Show your record in every game, against computers too. Only you see it."""
        await show(interaction, await _page(interaction, 0))


async def open_record(click: Click) -> None:
    await show(click.interaction, await _page(click.interaction, 0))


async def turn_page(click: Click) -> None:
    await redraw(click.interaction, await _page(click.interaction, number_in(click.argument)))


async def share(click: Click) -> None:
    interaction, start = click.interaction, number_in(click.argument)
    name, words = interaction.user.display_name, await public_words(interaction)
    await show(interaction, shared_screen(name, await _careers(interaction), start, words), private=False)


async def setup(app: App) -> None:
    app.route("me", open_record)
    app.route("me-page", turn_page)
    app.route("me-share", share)
    await app.add_cog(Me())
    app.scheduler.every(HOUR, lambda: career_backlog.work_off(app.store))
