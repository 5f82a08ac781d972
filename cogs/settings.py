"""`/settings`: one person's choices."""

from typing import Any, Literal

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, tell, words_for
from cogs.kit.zone_choices import zone_choices
from cogs.table.service import TableService
from data import preferences
from engine.time_zones import read_zone
from render.language import LANGUAGE_NAMES
from render.settings import personal_summary

Hour = app_commands.Range[int, 0, 23]


class Settings(commands.GroupCog, group_name="settings"):
    """Your own settings, on every server."""

    async def _change(self, interaction: Interaction, **changes: Any) -> None:
        await acknowledge(interaction)
        settings = await preferences.change_personal(interaction.client.db, interaction.user.id, **changes)
        del interaction.extras["words"]  # The language may be what changed.
        await tell(interaction, personal_summary(settings, await words_for(interaction)))
        await interaction.client.service(TableService).refresh_tables_of(interaction.user.id)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show your settings."""
        words = await acknowledge(interaction)
        await tell(
            interaction, personal_summary(await preferences.personal(interaction.client.db, interaction.user.id), words)
        )

    @app_commands.command()
    async def language(self, interaction: Interaction, language: Literal["auto", "english", "korean"]) -> None:
        """Choose the language of what only you see.

        Args:
            language: With auto, the one that your Discord is set to
        """
        await self._change(interaction, language=LANGUAGE_NAMES.get(language))

    @app_commands.command()
    async def hand(self, interaction: Interaction, where: Literal["dm", "channel"]) -> None:
        """Choose where your hand and turn notices come.

        Args:
            where: By DM, or in the table's channel
        """
        await self._change(interaction, by_dm=where == "dm", dms_closed=False)

    @app_commands.command()
    async def pictures(self, interaction: Interaction, on: bool) -> None:
        """Choose between pictures and words alone, for a screen reader or a slow connection.

        Args:
            on: Whether your panels and replays have pictures
        """
        await self._change(interaction, pictures=on)

    @app_commands.command()
    async def autopass(self, interaction: Interaction, on: bool) -> None:
        """Have a pass made for you when you can play nothing.

        Args:
            on: Whether to pass for you
        """
        await self._change(interaction, auto_pass=on)

    @app_commands.command()
    async def reminders(self, interaction: Interaction, hours: app_commands.Range[int, 0, 168]) -> None:
        """Choose how often you are reminded of a turn that waits.

        Args:
            hours: Hours between reminders, or 0 for none
        """
        await self._change(interaction, remind_hours=hours)

    @app_commands.command()
    async def quiet(self, interaction: Interaction, start: Hour, end: Hour, zone: str) -> None:
        """Choose the hours in which nothing notifies you.

        Args:
            start: The hour at which they start, 0 to 23
            end: The hour at which they end. The same as the start turns them off
            zone: Your time zone, such as Seoul, New York or UTC+9
        """
        await acknowledge(interaction)
        hours = None if start == end else (start, end)
        changes = {"quiet_hours": hours, "night_hours": None, "time_zone": read_zone(zone), "zone_checked": True}
        await self._change(interaction, **changes)

    @quiet.autocomplete("zone")
    async def _suggest_zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await zone_choices(interaction, typed)


async def setup(app: App) -> None:
    await app.add_cog(Settings())
