"""`/dalmuti`."""

from typing import Literal

from discord import app_commands

from cogs.climbing import ExchangingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import TableNumber, pace_choices
from engine import dalmuti


class Dalmuti(ExchangingCog, group_name="dalmuti"):
    """The Great Dalmuti: shed your cards to rise from peon to ruler. Low numbers win."""

    game = dalmuti.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        rounds: app_commands.Range[int, 0, 100] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            rounds: How many rounds to play, usually 5. With 0, until you stop
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, rounds=rounds)

    @app_commands.command()
    async def revolution(
        self, interaction: Interaction, answer: Literal["no", "yes"], table: TableNumber | None = None
    ) -> None:
        """Say whether you call a revolution, which takes both jesters.

        Args:
            answer: Whether you show the jesters and cancel this round's tax
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"revolt {answer}", table)


async def setup(app: App) -> None:
    await app.add_cog(Dalmuti(app))
