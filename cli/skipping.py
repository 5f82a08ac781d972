"""The demo's `/skip`, which lets hours go by so that slow play can be tried."""

import simcord
from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, show
from cogs.kit.routing import number_in
from engine.table.table import HOUR
from render.demo import skipped_screen

MOST_HOURS = 72
_NAME = app_commands.locale_str("skip", ko="건너뛰기")
_ABOUT = app_commands.locale_str(
    "Let some hours go by. Only the demo has this.", ko="몇 시간을 건너뛰어요. 데모 전용이에요."
)


class Skipping(commands.Cog):
    """The simulator does one thing at a time, so the hours pass after the command has been answered."""

    def __init__(self, app: App) -> None:
        self.app, self._hours = app, 0
        app.route("skip", self._again)

    @app_commands.command(name=_NAME, description=_ABOUT)
    @app_commands.describe(hours=app_commands.locale_str("How many", ko="몇 시간"))
    async def skip(self, interaction: Interaction, hours: app_commands.Range[int, 1, 72] = 4) -> None:
        await self._skip(interaction, hours)

    async def _again(self, click: Click) -> None:
        await self._skip(click.interaction, min(number_in(click.argument), MOST_HOURS))

    async def _skip(self, interaction: Interaction, hours: int) -> None:
        self._hours += hours
        await show(interaction, skipped_screen(hours, await acknowledge(interaction)))

    async def pass_hours(self, env: simcord.Env) -> None:
        """With its usual pulse, the bot would wake hundreds of times an hour."""
        clock, pulse = self.app.clock, self.app.clock.pulse
        while self._hours:
            self._hours, clock.pulse = self._hours - 1, HOUR
            try:
                await env.advance_time(HOUR)
            finally:
                clock.now()
                clock.pulse = pulse
                self.app.scheduler.wake()
