"""`/shangyou`."""

from typing import Literal

from discord import app_commands

from cogs.climbing import Choices, ExchangingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import TableNumber, pace_choices
from engine import shangyou


class Shangyou(ExchangingCog, group_name="shangyou"):
    """Zheng Shangyou: shed your cards first, alone or in teams. Twos and jokers are wild."""

    game = shangyou.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        mode: Literal["solo", "teams4", "teams6"] | None = None,
        target: app_commands.Range[int, 1, 500] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            mode: Everyone alone, two against two, or three against three
            target: The score that wins the match, usually 11
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, mode=mode, target=target)

    @app_commands.command()
    async def take(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Take one of the two tribute cards that lie face up.

        Args:
            card: The card that you want
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"take {card}", table)

    @take.autocomplete("card")
    async def _tributes(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"take {typed}")


async def setup(app: App) -> None:
    await app.add_cog(Shangyou(app))
