"""`/football`."""

from typing import Literal

from discord import app_commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge, tell, words_for
from cogs.table.game_cog import GameCog, TableNumber, pace_choices
from engine import football
from engine.football.charts.editions import charts_named
from engine.football.orders import Rest, Situation
from engine.refusal import Refusal
from render.football.guide import chart_text
from render.football.naming import Naming
from render.football.typed import amended_orders, charts_matching, suggest_cards

Choices = list[app_commands.Choice[str]]
RestChoice = Literal["ask", "routine", "all"]
_LONGEST_CHOICE = 100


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
        self, interaction: Interaction, cards: str, rest: RestChoice | None = None, table: TableNumber | None = None
    ) -> None:
        """Script your next few calls.

        Args:
            cards: Offence and defence cards in order, such as dive short bomb 43 blitz
            rest: Afterwards: ask you, leave routine calls to the computer, or leave it all of them
            table: Which table, if you sit at several
        """
        await self._amend_orders(interaction, table, rest, script=cards)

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
        rest: RestChoice | None = None,
        table: TableNumber | None = None,
    ) -> None:
        """Leave a game plan: offence and defence cards to draw from.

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
        lines = first, second_short, second_long, third_short, third_long, fourth
        await self._amend_orders(interaction, table, rest, plan=dict(zip(Situation, lines, strict=True)))

    async def _amend_orders(
        self,
        interaction: Interaction,
        table: int | None,
        rest: RestChoice | None,
        *,
        script: str = "",
        plan: dict[Situation, str] | None = None,
    ) -> None:
        """Unlike a typed move, this needs the orders that the player already has."""
        await acknowledge(interaction)
        table_id = (await self.desk.find(interaction, self.game, table)).table.id
        async with self.desk.changing(interaction, table_id) as (match, visitor):
            seat = match.attend(visitor)
            view, order = match.state.view(seat), match.table.players[seat].order
            amended = amended_orders(view, order, script=script, plan=plan, rest=Rest(rest) if rest else None)
            match.set_order(seat, amended.order)
        await self.desk.publisher.open_panel(table_id, interaction)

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
