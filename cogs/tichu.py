"""`/tichu`."""

from typing import Literal

from discord import app_commands

from cogs.kit.app import App, Interaction
from cogs.kit.replies import acknowledge
from cogs.table import solo
from cogs.table.game_cog import GameCog, TableNumber, pace_choices
from engine import tichu
from render.language import LANGUAGES, Words
from render.table import wording
from render.tichu.typed import opponent_named

Wish = Literal["none", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
Choices = list[app_commands.Choice[str]]


class Tichu(GameCog, group_name="tichu"):
    """Tichu: four players in two teams race to shed their cards."""

    game = tichu.GAME

    @app_commands.command()
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        target: app_commands.Range[int, 1, 10000] | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            target: The score that wins the match, usually 1000
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        await self.desk.open_lobby(
            interaction, self.game.key, changes={"target_score": target}, pace=pace, thread=thread
        )

    @app_commands.command()
    async def learn(self, interaction: Interaction) -> None:
        """Play one round with easy computers, and have each rule explained as it comes up."""
        await solo.learn(interaction, self.game)

    @app_commands.command()
    async def play(
        self, interaction: Interaction, cards: str, wish: Wish | None = None, table: TableNumber | None = None
    ) -> None:
        """Play cards.

        Args:
            cards: Such as 5 5 ph. Add "as 8" to say what the Phoenix is
            wish: With the Mahjong: the rank that you wish for
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"play {cards} wish {wish}" if wish else f"play {cards}", table)

    @play.autocomplete("cards")
    async def _plays(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"play {typed}")

    @app_commands.command(name="pass")
    async def pass_(
        self,
        interaction: Interaction,
        queue: Literal["once", "unless", "trick", "cancel"] | None = None,
        table: TableNumber | None = None,
    ) -> None:
        """Pass, now or for the rest of this trick.

        Args:
            queue: Pass once, unless there is danger, or all this trick; or cancel what is queued
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"pass {queue or ''}", table)

    @app_commands.command()
    async def out(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Queue your last combination, to be played on the first turn that it fits.

        Args:
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "out", table)

    @app_commands.command()
    async def bomb(self, interaction: Interaction, cards: str = "", table: TableNumber | None = None) -> None:
        """Play a bomb, even out of turn.

        Args:
            cards: Which bomb, if you hold several
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"bomb {cards}", table)

    @bomb.autocomplete("cards")
    async def _bombs(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"bomb {typed}")

    @app_commands.command()
    async def grand(
        self,
        interaction: Interaction,
        answer: Literal["no", "yes"],
        confirm: bool = False,
        table: TableNumber | None = None,
    ) -> None:
        """Say whether you call Grand Tichu, and get your last six cards.

        Args:
            answer: Whether you bet 200 points on going out first
            confirm: Do it without being asked again
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "grand yes confirm" if confirm and answer == "yes" else f"grand {answer}", table)

    @app_commands.command()
    async def call(self, interaction: Interaction, confirm: bool = False, table: TableNumber | None = None) -> None:
        """Call Tichu: bet 100 points on going out first.

        Args:
            confirm: Do it without being asked again
            table: Which table, if you sit at several
        """
        await self.submit(interaction, "tichu confirm" if confirm else "tichu", table)

    @app_commands.command()
    async def exchange(
        self, interaction: Interaction, next: str, partner: str, previous: str, table: TableNumber | None = None
    ) -> None:
        """Give one card to each other player. You can change it until all four have chosen.

        Args:
            next: The card for the opponent who plays after you
            partner: The card for your partner
            previous: The card for the opponent who plays before you
            table: Which table, if you sit at several
        """
        await self.submit(interaction, f"exchange {next} {partner} {previous}", table)

    @exchange.autocomplete("next")
    @exchange.autocomplete("partner")
    @exchange.autocomplete("previous")
    async def _gifts(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"exchange {typed}")

    @app_commands.command()
    async def gift(self, interaction: Interaction, to: str, table: TableNumber | None = None) -> None:
        """Give away the trick that your Dragon won.

        Args:
            to: The opponent who gets it
            table: Which table, if you sit at several
        """
        await acknowledge(interaction)
        match = await self.desk.find(interaction, self.game, table)
        match.require_playing()
        scenes = [wording.scene_of(match.table, Words(language)) for language in LANGUAGES]
        names = {
            seat: [f"<@{player.user_id}>", *(scene.names[seat] for scene in scenes)]
            for seat, player in enumerate(match.table.players)
        }
        taker = opponent_named(to, match.seat_for(interaction.user.id), names)
        await self.submit(interaction, f"gift {to if taker is None else taker}", table)

    @gift.autocomplete("to")
    async def _opponents(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, f"gift {typed}")


async def setup(app: App) -> None:
    await app.add_cog(Tichu(app))
