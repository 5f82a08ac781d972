"""The commands that the climbing games share. Each game's own cog adds `start`."""

from typing import Literal

from discord import app_commands

from cogs.kit.app import Interaction
from cogs.table.game_cog import GameCog, TableNumber
from engine.options import Value

Choices = list[app_commands.Choice[str]]


class ClimbingCog(GameCog):
    """A game in which combinations are played."""

    async def open_table(
        self, interaction: Interaction, pace: int | None, thread: bool, **changes: Value | None
    ) -> None:
        await self.desk.open_lobby(interaction, self.game.key, changes=changes, pace=pace, thread=thread)

    @app_commands.command()
    async def play(self, interaction: Interaction, cards: str, table: TableNumber | None = None) -> None:
        """Play cards.

        Args:
            cards: Such as 5 5. The list shows what you can play
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"play {cards}", table)

    @play.autocomplete("cards")
    async def _plays(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"play {typed}")


class PassingCog(ClimbingCog):
    """A game in which one may pass."""

    @app_commands.command(name="pass")
    async def pass_(
        self,
        interaction: Interaction,
        queue: Literal["trick", "once", "unless", "cancel"] | None = None,
        table: TableNumber | None = None,
    ) -> None:
        """Pass, now or for the rest of this trick.

        Args:
            queue: Pass all this trick, once, or unless an opponent is nearly out; or cancel that
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"pass {queue or ''}", table)


class ExchangingCog(PassingCog):
    """A game in which cards change hands before play."""

    @app_commands.command()
    async def give(self, interaction: Interaction, cards: str, table: TableNumber | None = None) -> None:
        """Hand over the cards that you owe before play.

        Args:
            cards: The card or cards to give
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"give {cards}", table)

    @give.autocomplete("cards")
    async def _gifts(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"give {typed}")
