"""`/doudizhu`."""

from discord import app_commands

from cogs.climbing import Choices, PassingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import TableNumber, pace_choices
from engine import doudizhu


class Doudizhu(PassingCog, group_name="doudizhu"):
    """Dou Dizhu: one landlord races two peasants to shed their cards."""

    game = doudizhu.GAME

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
            rounds: How many rounds to play, usually 3
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, rounds=rounds)

    @app_commands.command()
    async def bid(self, interaction: Interaction, stake: str, table: TableNumber | None = None) -> None:
        """Bid to be the landlord.

        Args:
            stake: 1, 2 or 3, above the standing bid. 0 passes
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"bid {stake}", table)

    @bid.autocomplete("stake")
    async def _bids(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"bid {typed}")


async def setup(app: App) -> None:
    await app.add_cog(Doudizhu(app))
