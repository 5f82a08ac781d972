"""`/away`, and the answer to the question of a slow table's player: what is your time zone?"""

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.forms import open_form
from cogs.kit.replies import acknowledge, redraw, tell
from cogs.kit.routing import number_in
from cogs.table.service import TableService, show_zone_question
from data import preferences
from engine.table.away import MOST_DAYS
from engine.table.settings import USUAL_NIGHT
from engine.table.table import DAY
from engine.time_zones import read_zone
from render.forms import Field
from render.screen import Act
from render.table.night import away_answer, night_answer


async def go_away(interaction: Interaction, days: int) -> None:
    words, app, user_id = await acknowledge(interaction), interaction.client, interaction.user.id
    until = round(app.clock.wall().timestamp()) + min(days, MOST_DAYS) * DAY if days else None
    await preferences.change_personal(app.db, user_id, away_until=until)
    await app.service(TableService).refresh_tables_of(user_id)
    await tell(interaction, away_answer(until, await app.store.open_tables_of(user_id), user_id, words))


class Away(commands.Cog):
    """Works in DMs too."""

    @app_commands.command()
    async def away(self, interaction: Interaction, days: app_commands.Range[int, 0, 14]) -> None:
        """Stop your clocks at all slow tables for some days.

        Args:
            days: For how many days, up to 14. With 0, you are back
        """
        await go_away(interaction, days)


async def away_click(click: Click) -> None:
    await go_away(click.interaction, number_in(click.argument))


async def ask_zone(click: Click) -> None:
    await show_zone_question(click.interaction)


async def ask_other_zone(click: Click) -> None:
    field = Field(click.words("night.field"), hint=click.words("night.hint"))
    await open_form(click, click.words("night.other"), Act("night-zone"), {"zone": field})


async def set_zone(click: Click) -> None:
    app, user_id = click.interaction.client, click.interaction.user.id
    zone = read_zone(click.argument or click.fields()["zone"])
    changes = {"time_zone": zone, "zone_checked": True, "night_hours": USUAL_NIGHT}
    settings = await preferences.change_personal(app.db, user_id, **changes)
    await app.service(TableService).refresh_tables_of(user_id)
    await redraw(click.interaction, (night_answer(settings, click.words),))


async def setup(app: App) -> None:
    app.route("away", away_click)
    app.route("night", ask_zone)
    app.route("night-zone", set_zone)
    app.route("ask-night-zone", ask_other_zone, defer=False)
    await app.add_cog(Away())
