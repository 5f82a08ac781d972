"""`/football`."""

from typing import Literal

from discord import app_commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, tell, words_for
from cogs.table.game_cog import GameCog, TableNumber, pace_choices
from engine import football
from engine.football.charts.editions import charts_named
from engine.refusal import Refusal
from render.football.guide import chart_text
from render.football.naming import Naming
from render.football.typed import charts_matching, suggest_cards

Choices = list[app_commands.Choice[str]]
Rest = Literal["ask", "routine", "all"]
_LONGEST_CHOICE = 100


def _orders(**clauses: str) -> str:
    return "orders " + ";".join(f"{name}={value}" for name, value in clauses.items() if value)


class Football(GameCog, group_name="football"):
    """Playbook Football: two players call plays in secret, and four dice decide them."""

    game = football.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        plays: app_commands.Range[int, 2, 32] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            plays: Plays in each of the four quarters, usually 16
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        changes = {"quarter_plays": plays}
        await self.desk.open_lobby(interaction, self.game.key, changes=changes, pace=pace, thread=thread)

    @app_commands.command()
    async def call(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Make your call, in secret: a play, a defence, a kick or a try.

        Args:
            card: Such as dive, blitz or fg
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"call {card}", table)

    @call.autocomplete("card")
    async def _calls(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"call {typed}")

    @app_commands.command()
    async def script(
        self, interaction: Interaction, cards: str, rest: Rest = "ask", table: TableNumber | None = None
    ) -> None:
        """Script your next few calls. This replaces your other orders.

        Args:
            cards: Offence and defence cards in order, such as dive short bomb 43 blitz
            rest: Afterwards: ask you, leave routine calls to the computer, or leave it all of them
            table: Which table, if you sit at several
        """
        await self.submit(interaction, _orders(script=cards, rest=rest), table)

    @app_commands.command()
    async def plan(
        self,
        interaction: Interaction,
        first: str = "",
        second_short: str = "",
        second_long: str = "",
        third_short: str = "",
        third_long: str = "",
        fourth: str = "",
        rest: Rest = "ask",
        table: TableNumber | None = None,
    ) -> None:
        """Leave a game plan: offence and defence cards to draw from. This replaces your other orders.

        Args:
            first: Cards for 1st down, such as tackle short 43 nickel
            second_short: Cards for 2nd down with 1 to 3 yards to go
            second_long: Cards for 2nd down with 4 or more to go
            third_short: Cards for 3rd down with 1 to 3 yards to go
            third_long: Cards for 3rd down with 4 or more to go
            fourth: Cards for 4th down. With an offence card here, you never kick on it
            rest: Other calls: ask you, leave routine ones to the computer, or leave it all of them
            table: Which table, if you sit at several
        """
        second = {"second_short": second_short, "second_long": second_long}
        third = {"third_short": third_short, "third_long": third_long}
        await self.submit(interaction, _orders(first=first, **second, **third, fourth=fourth, rest=rest), table)

    @script.autocomplete("cards")
    @plan.autocomplete("first")
    @plan.autocomplete("second_short")
    @plan.autocomplete("second_long")
    @plan.autocomplete("third_short")
    @plan.autocomplete("third_long")
    @plan.autocomplete("fourth")
    async def _cards(self, interaction: Interaction, typed: str) -> Choices:
        found = suggest_cards(Naming(await words_for(interaction)), typed)
        return [
            app_commands.Choice(
                name=entry.label if len(entry.label) <= _LONGEST_CHOICE else entry.text, value=entry.text
            )
            for entry in found
            if len(entry.text) <= _LONGEST_CHOICE
        ]

    @app_commands.command()
    async def cancel(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Cancel your script and your game plan.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "cancel", table)

    @app_commands.command()
    async def chart(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Show a card's chart and modifiers.

        Args:
            card: An offence card, a kick or a return
            table: Which table, if you sit at several
        """
        words, found = await acknowledge(interaction), charts_matching(card)
        if len(found) != 1:
            raise Refusal("football.refusal.unknown_chart")
        try:
            charts = (await self.desk.find(interaction, self.game, table)).state.view(None).board.charts
        except Refusal as refusal:
            if refusal.reason not in ("table.none", "table.not_begun"):
                raise
            charts = charts_named(football.GAME.edition)
        await tell(interaction, chart_text(charts, found[0], Naming(words)))

    @chart.autocomplete("card")
    async def _charts(self, interaction: Interaction, typed: str) -> Choices:
        say = Naming(await words_for(interaction))
        return [app_commands.Choice(name=say.chart(card), value=str(card)) for card in charts_matching(typed)]


async def setup(app: App) -> None:
    await app.add_cog(Football(app))
