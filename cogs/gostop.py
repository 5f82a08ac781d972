"""`/gostop` and `/matgo`."""

from typing import Literal

from discord import app_commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, public_words, redraw, show, words_for
from cogs.table import solo
from cogs.table.game_cog import GameCog, TableNumber, pace_choices
from cogs.table.service import TableService
from engine import gostop
from engine.options import Setup
from render.gostop import pile_question
from render.gostop.real_cards import Question, Terms, score_deal, score_readings
from render.screen import Display

Preset = Literal["classic", "online", "missions"]
Deals = app_commands.Range[int, 0, 100]
Pile = app_commands.Range[str, 1, 300]
Choices = list[app_commands.Choice[str]]


class GoStop(GameCog, group_name="gostop"):
    """Go-Stop: match flower cards, collect sets, then go or stop."""

    game = gostop.GAME
    usual_computers = 2

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        preset: Preset | None = None,
        deals: Deals | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            preset: The rules: classic, online, or online with missions and pushing
            deals: How many deals to play. With 0, until the table stops
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.desk.open_lobby(
            interaction, self.game.key, preset=preset, changes={"hands": deals}, pace=pace, thread=thread
        )

    @app_commands.command()
    async def learn(self, interaction: Interaction) -> None:
        """Play two deals against an easy computer, and have each rule explained as it comes up."""
        await solo.learn(interaction, self.game)

    @app_commands.command()
    async def play(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Play a card, a shake, a bomb or a free flip.

        Args:
            card: Such as 3 bright, 11 double or flip
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"play {card}", table)

    @play.autocomplete("card")
    async def _plays(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"play {typed}")

    @app_commands.command()
    async def take(self, interaction: Interaction, card: str, table: TableNumber | None = None) -> None:
        """Choose which field card your flipped card takes.

        Args:
            card: The card to take
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"take {card}", table)

    @take.autocomplete("card")
    async def _takes(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"take {typed}")

    @app_commands.command()
    async def go(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Say Go, and play on for more.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "go", table)

    @app_commands.command()
    async def stop(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Say Stop, and collect.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "stop", table)

    @app_commands.command()
    async def collect(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Collect your win instead of pushing it.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "collect", table)

    @app_commands.command()
    async def push(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Set your win aside, and double the next deal.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "push", table)

    @app_commands.command()
    async def cup(
        self, interaction: Interaction, role: Literal["animal", "junk"], table: TableNumber | None = None
    ) -> None:
        """Say how the September cup counts.

        Args:
            role: As an animal, or as a double junk
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"cup {role}", table)

    @app_commands.command()
    async def chongtong(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Show the four of a month that you were dealt, and win at once.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "chongtong", table)

    @app_commands.command()
    async def seat(
        self,
        interaction: Interaction,
        choice: Literal["next", "in", "out", "leave", "stay"],
        table: TableNumber | None = None,
    ) -> None:
        """Ask for the next deal, play or sit out this one, or leave after it.

        Args:
            choice: Next deal; in or out of this deal; leave after it, or stay after all
            table: Which table, if you sit at several
        """
        await self.submit(interaction, choice, table)

    @app_commands.command()
    async def score(
        self,
        interaction: Interaction,
        winner: Pile,
        loser: Pile,
        loser2: Pile | None = None,
        loser3: Pile | None = None,
        gos: int = 0,
        shakes: int = 0,
        bombs: int = 0,
        gobak: int = 0,
        draws: int = 0,
        preset: Preset = "classic",
        target: int | None = None,
        mission: int = 1,
        pushes: int = 0,
    ) -> None:
        """Settle a deal that you played with real cards.

        Args:
            winner: The winner's pile: cards, or counts such as "3 brights, godori, junk 11"
            loser: A loser's pile, such as "brights 1, junk 4, cup"
            loser2: The second loser's pile
            loser3: The third loser's pile
            gos: How often the winner said Go
            shakes: The winner's shakes
            bombs: The winner's three-card bombs
            gobak: Which loser last said Go: 1, 2 or 3
            draws: Drawn deals in a row before this one
            preset: The rules: classic, online, or online with missions and pushing
            target: The points needed to go out, if not the usual
            mission: What the winner's mission multiplies by: 2, 3, 4 or 8
            pushes: Pushes in a row before this deal, with two players
        """
        words = await acknowledge(interaction, private=False)
        terms = Terms(gos, shakes, bombs, gobak, draws, preset, target, mission, pushes)
        await _answer(interaction, score_deal(words, (winner, loser, loser2, loser3), terms))


async def _answer(interaction: Interaction, outcome: Display | Question) -> None:
    """The settlement is for all to see, and a question only for whoever typed the piles."""
    if isinstance(outcome, Question):
        screen = pile_question.question_screen(outcome, await words_for(interaction))
        await (redraw if interaction.message else show)(interaction, screen)
        return
    await show(interaction, (outcome.text,), private=False)
    if interaction.message:
        await interaction.delete_original_response()


async def _choose_reading(click: Click) -> None:
    words = await public_words(click.interaction)
    await _answer(click.interaction, score_readings(words, *pile_question.chosen(click.argument)))


@app_commands.command()
@app_commands.choices(pace=pace_choices())
async def matgo(
    interaction: Interaction, deals: Deals | None = None, pace: int | None = None, thread: bool = False
) -> None:
    """Open a table of Matgo: Go-Stop for two, with the online rules.

    Args:
        deals: How many deals to play. With 0, until the table stops
        pace: How long each turn may take
        thread: Play in a thread of its own
    """
    await interaction.client.service(TableService).open_lobby(
        interaction, "matgo", changes={"hands": deals}, pace=pace, thread=thread
    )


async def setup(app: App) -> None:
    await app.add_cog(GoStop(app))
    app.service(TableService).openers["matgo"] = gostop.GAME, Setup("online", seats=2)
    app.tree.add_command(matgo)
    app.route(pile_question.ACT, _choose_reading)
