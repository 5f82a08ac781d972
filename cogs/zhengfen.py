"""`/zhengfen`."""

from discord import app_commands

from cogs.climbing import PassingCog
from cogs.kit.app import App, Interaction
from cogs.table.game_cog import pace_choices
from engine import zhengfen


class Zhengfen(PassingCog, group_name="zhengfen"):
    """Zheng Fen: shed your cards, and win the tricks that hold 5s, 10s and kings."""

    game = zhengfen.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        target: app_commands.Range[int, 5, 5000] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            target: The score that wins the match, usually 500
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.open_table(interaction, pace, thread, target=target)


async def setup(app: App) -> None:
    await app.add_cog(Zhengfen(app))
