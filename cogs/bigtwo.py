"""`/bigtwo`."""

from discord import app_commands

from cogs.climbing import PassingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import pace_choices
from engine import bigtwo


class Bigtwo(PassingCog, group_name="bigtwo"):
    """Big Two: shed thirteen cards as singles, pairs, triples and poker hands."""

    game = bigtwo.GAME
    usual_computers = 3

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 1, 100] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            rounds: How many rounds to play, usually 4
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, rounds=rounds)


async def setup(app: App) -> None:
    await app.add_cog(Bigtwo(app))
