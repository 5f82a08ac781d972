"""The commands that every game has. A game's cog adds `start` and its own moves."""

from typing import ClassVar

from discord import app_commands
from discord.ext import commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, show, tell
from cogs.table import match_actions
from cogs.table.service import TableService
from engine.game import AnyGame
from engine.table.table import TURN_SECONDS
from render.language import Words
from render.table import wording
from render.table.menu import confirmation
from render.table.rule_pages import rules_screen

TableNumber = app_commands.Range[int, 1, None]


def pace_choices() -> list[app_commands.Choice[int]]:
    english, korean = Words("en"), Words("ko")
    return [
        app_commands.Choice(
            name=app_commands.locale_str(wording.pace_name(seconds, english), ko=wording.pace_name(seconds, korean)),
            value=seconds,
        )
        for seconds in TURN_SECONDS
    ]


async def _suggest_tables(interaction: Interaction, current: str) -> list[app_commands.Choice[int]]:
    game = getattr(getattr(interaction.command, "binding", None), "game", None)
    return await interaction.client.service(TableService).suggest_tables(interaction, game)


def complete_shared_options(cog: commands.Cog) -> None:
    """Give every `table` option its list of the person's tables."""
    for command in cog.walk_app_commands():
        if isinstance(command, app_commands.Command) and command.get_parameter("table"):
            command.autocomplete("table")(_suggest_tables)


class GameCog(commands.GroupCog):
    """Holds no rule, no SQL and no state."""

    game: ClassVar[AnyGame]
    usual_computers: ClassVar[int] = 1  # In a DM. More are seated if the game needs them.

    def __init__(self, app: App) -> None:
        self.desk = app.service(TableService)
        self.desk.openers[self.game.key] = self.game, self.game.default_setup()
        self.desk.usual_computers[self.game.key] = self.usual_computers
        complete_shared_options(self)

    async def submit(self, interaction: Interaction, typed: str, table: int | None) -> None:
        await self.desk.submit(interaction, self.game, typed, table)

    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.desk.suggest(interaction, self.game, typed)

    @app_commands.command()
    async def hand(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Show your cards and buttons here, to you alone.

        Args:
            table: Which table, if you sit at several
        """
        await acknowledge(interaction)
        await self.desk.show_hand(interaction, (await self.desk.find(interaction, self.game, table)).table.id)

    @app_commands.command()
    async def scores(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Show the score sheet.

        Args:
            table: Which table, if you sit at several
        """
        await acknowledge(interaction)
        await match_actions.show_scores(interaction, await self.desk.find(interaction, self.game, table))

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        """Read the rules."""
        await show(interaction, rules_screen(self.game.key, await acknowledge(interaction)))

    @app_commands.command()
    async def resign(self, interaction: Interaction, confirm: bool = False, table: TableNumber | None = None) -> None:
        """Give up the match. It stops, and your side comes last.

        Args:
            confirm: Do it without being asked again
            table: Which table, if you sit at several
        """
        await self._stop(interaction, "resign", table, confirmed=confirm)

    @app_commands.command()
    async def end(self, interaction: Interaction, confirm: bool = False, table: TableNumber | None = None) -> None:
        """Propose to stop playing, or agree to it.

        Args:
            confirm: Do it without being asked again
            table: Which table, if you sit at several
        """
        await self._stop(interaction, "end", table, confirmed=confirm)

    async def _stop(self, interaction: Interaction, how: str, table: int | None, *, confirmed: bool) -> None:
        words = await acknowledge(interaction)
        match = await self.desk.find(interaction, self.game, table)
        match.require_playing()
        if confirmed:
            await tell(interaction, await match_actions.carry_out_choice(interaction, match.table.id, how))
        else:
            await show(interaction, confirmation(match, words, how), match.table.id)
