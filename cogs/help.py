"""`/help` and `/play`: what there is to play."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.kit.translator import command_name
from cogs.table.service import TableService
from engine.games import all_games
from engine.refusal import Refusal
from render.help import fitting_screen, help_screen


class Help(commands.Cog):
    """Made from the games that are installed."""

    @app_commands.command(name="help")
    async def overview(self, interaction: Interaction) -> None:
        """List the games and the commands."""
        words = await acknowledge(interaction)
        starts = {key: command_name(f"{key} start", words.language) for key in all_games()}
        await show(interaction, help_screen(starts, interaction.client.config.contact, words))

    @app_commands.command()
    async def play(self, interaction: Interaction, people: app_commands.Range[int, 1, 8] | None = None) -> None:
        """Find the games that fit the number of people.

        Args:
            people: How many want to play
        """
        await show(interaction, fitting_screen(people, await acknowledge(interaction)))


async def fitting(click: Click) -> None:
    await redraw(click.interaction, fitting_screen(number_in(click.argument), click.words))


async def open_lobby(click: Click) -> None:
    tables = click.interaction.client.service(TableService)
    if click.argument not in tables.openers:
        raise Refusal("general.outdated")
    await tables.open_lobby(click.interaction, click.argument)


async def setup(app: App) -> None:
    app.route("fitting", fitting)
    app.route("open-lobby", open_lobby)
    await app.add_cog(Help())
