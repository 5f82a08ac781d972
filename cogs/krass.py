"""`/krass`."""

from discord import app_commands

from cogs.climbing import Choices, ClimbingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import TableNumber, pace_choices
from engine import krass


class Krass(ClimbingCog, group_name="krass"):
    """Krass Kariert: shed a hand that you may never sort. The last one left loses a token."""

    game = krass.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        tokens: app_commands.Range[int, 1, 5] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            tokens: How many tokens each player starts with, usually 3
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, tokens=tokens)

    @app_commands.command()
    async def take(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Take a reserve card into your hand instead of playing.

        Args:
            card: Such as 9, or 9 #3 to make it your third card
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"take {card}", table)

    @take.autocomplete("card")
    async def _reserves(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"take {typed}")

    @app_commands.command()
    async def put(self, interaction: Interaction, place: str, table: TableNumber | None = None) -> None:
        """Put the card that you drew into your hand.

        Args:
            place: Where it goes, counting from 1 at the left
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"put {place}", table)

    @put.autocomplete("place")
    async def _places(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"put {typed}")


async def setup(app: App) -> None:
    await app.add_cog(Krass(app))
