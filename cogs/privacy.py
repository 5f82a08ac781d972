"""`/privacy`: what is stored about a person, as a file or deleted."""

import io

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, redraw, show, tell
from data import privacy
from render.privacy import deletion_question, privacy_screen


class Privacy(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, download or delete what is stored about you."""
        await show(interaction, privacy_screen(await acknowledge(interaction)))


async def act(click: Click) -> None:
    interaction, words, store = click.interaction, click.words, click.interaction.client.store
    if click.argument == "export":
        file = discord.File(io.BytesIO(await privacy.export_person(store, interaction.user.id)), "hanpan-data.json")
        await tell(interaction, words("privacy.exported"), [file])
    elif click.argument == "ask":
        await redraw(interaction, deletion_question(words))
    elif click.argument == "delete":
        await privacy.erase_person(store, interaction.user.id)
        await redraw(interaction, (words("privacy.deleted"),))
    else:
        await redraw(interaction, privacy_screen(words))


async def setup(app: App) -> None:
    app.route("privacy", act)
    await app.add_cog(Privacy())
