"""`/help` and `/play`: what there is to play."""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, redraw, show
from cogs.kit.routing import number_in
from cogs.kit.translator import command_name
from cogs.seeking.openings import load_openings
from cogs.table.service import TableService
from engine.games import all_games
from engine.refusal import Refusal
from render.help import dm_games_screen, fitting_screen, help_screen

_ALONE = ("learn", "solo", "scenario")  # What games call the commands that need no lobby anywhere.


def _other_starts(app: App, language: str) -> list[str]:
    names = [opener for opener in app.service(TableService).openers if opener not in all_games()]
    names += [command.qualified_name for command in app.tree.walk_commands() if command.name in _ALONE]
    return [command_name(name, language) for name in names]


class Help(commands.Cog):
    """Made from the games that are installed."""

    @app_commands.command(name="help")
    async def overview(self, interaction: Interaction) -> None:
        """List the games and the commands."""
        words = await acknowledge(interaction)
        starts = {key: command_name(f"{key} start", words.language) for key in all_games()}
        in_dm = _other_starts(interaction.client, words.language) if interaction.guild_id is None else None
        await show(interaction, help_screen(starts, interaction.client.config.contact, words, in_dm))

    @app_commands.command()
    async def play(self, interaction: Interaction, people: app_commands.Range[int, 1, 8] | None = None) -> None:
        """Find the games that fit the number of people.

        Args:
            people: How many want to play
        """
        screen = dm_games_screen if interaction.guild_id is None else fitting_screen
        await show(interaction, screen(people, await acknowledge(interaction)) + await load_openings(interaction))


async def fitting(click: Click) -> None:
    screen = fitting_screen(number_in(click.argument), click.words)
    await redraw(click.interaction, screen + await load_openings(click.interaction))


async def open_lobby(click: Click) -> None:
    tables = click.interaction.client.service(TableService)
    if click.argument not in tables.openers:
        raise Refusal("general.outdated")
    await tables.open_lobby(click.interaction, click.argument)


async def setup(app: App) -> None:
    app.route("fitting", fitting)
    app.route("open-lobby", open_lobby)
    await app.add_cog(Help())
