"""`/privacy`: what is stored about a person, as a file or deleted."""

import io

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.layout import act_button
from cogs.kit.replies import acknowledge, redraw, show, tell
from data import privacy
from render.language import Words
from render.screen import Screen, Style


def _notice(words: Words) -> Screen:
    export = act_button(words("privacy.export"), "privacy", "export", Style.MAIN)
    return words("privacy.notice"), (export, act_button(words("privacy.delete"), "privacy", "ask", Style.RISKY))


class Privacy(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def privacy(self, interaction: Interaction) -> None:
        """See, download or delete what is stored about you."""
        await show(interaction, _notice(await acknowledge(interaction)))


async def act(click: Click) -> None:
    interaction, words, store = click.interaction, click.words, click.interaction.client.store
    if click.argument == "export":
        file = discord.File(io.BytesIO(await privacy.export_person(store, interaction.user.id)), "hanpan-data.json")
        await tell(interaction, words("privacy.exported"), [file])
    elif click.argument == "ask":
        delete = act_button(words("privacy.delete"), "privacy", "delete", Style.RISKY)
        await redraw(interaction, (words("privacy.question"), (delete, act_button(words("general.back"), "privacy"))))
    elif click.argument == "delete":
        await privacy.erase_person(store, interaction.user.id)
        await redraw(interaction, (words("privacy.deleted"),))
    else:
        await redraw(interaction, _notice(words))


async def setup(app: App) -> None:
    app.route("privacy", act)
    await app.add_cog(Privacy())
