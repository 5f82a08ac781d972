"""`/daihinmin`."""

from discord import app_commands

from cogs.climbing import ExchangingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import pace_choices
from engine import daihinmin


class Daihinmin(ExchangingCog, group_name="daihinmin"):
    """Daihinmin: shed your cards first, and take the loser's best cards next round."""

    game = daihinmin.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 0, 100] | None = None,
        jokers: app_commands.Range[int, 0, 2] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            rounds: How many rounds to play, usually 5. With 0, until you stop
            jokers: How many wild jokers to play with
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, rounds=rounds, jokers=jokers)


async def setup(app: App) -> None:
    await app.add_cog(Daihinmin(app))
