"""`/cascadia`."""

import discord
from discord import app_commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, as_preferred, guild_of, redraw, show, tell, words_for
from cogs.kit.routing import number_in
from cogs.table import solo
from cogs.table.game_cog import GameCog, TableNumber, pace_choices
from cogs.table.service import table_of
from data.tables import marks
from data.tables.own_matches import latest_of
from engine import cascadia
from engine.cascadia.goals import next_scenario
from engine.cascadia.rules import CARD_SETS, RANDOM
from engine.events import Seat
from engine.options import Setup, Value
from engine.refusal import Refusal
from engine.table.match import Match
from render.cascadia import PRESENTER
from render.cascadia.progress import progress_text
from render.cascadia.screens import BOARD, board_screen, cards_screen
from render.language import Words
from render.screen import MENU_LENGTH, Screen
from render.table import wording

ScenarioNumber = app_commands.Range[int, 1, 15]
Choices = list[app_commands.Choice[str]]


def _card_choices() -> Choices:
    def name(cards: str, language: str) -> str:
        return Words(language)(f"cascadia.option.cards.value.{cards}")

    return [
        app_commands.Choice(name=app_commands.locale_str(name(cards, "en"), ko=name(cards, "ko")), value=cards)
        for cards in CARD_SETS
    ]


def _alone(**changes: Value) -> Setup:
    return Setup(cascadia.GAME.presets[0], 1, tuple(sorted(changes.items())))


async def _board_screen(interaction: Interaction, match: Match, seat: Seat) -> Screen:
    match.require_visible(interaction.user.id)
    scene = wording.scene_of(match.table, await words_for(interaction), interaction.client.icons)
    if match.game is not cascadia.GAME or seat not in range(len(scene.names)):
        raise Refusal("general.outdated")
    return await as_preferred(interaction, board_screen(match.state.view(None), scene, seat))


async def switch_board(click: Click) -> None:
    screen = await _board_screen(click.interaction, await table_of(click), number_in(click.argument))
    await redraw(click.interaction, screen, click.subject)


class Cascadia(GameCog, group_name="cascadia"):
    """Cascadia: lay habitat tiles and settle wildlife on them, alone or with up to three others."""

    game = cascadia.GAME

    async def _watched(self, interaction: Interaction, number: int | None, user_id: int) -> Match:
        """The table named, else this person's game in play, else their last one, else this channel's latest."""
        store, asker = self.desk.app.store, interaction.user.id
        if number is None:
            playing = [m for m in await store.open_tables_of(user_id) if m.game is self.game and m.snapshot is not None]
            playing.sort(key=lambda match: match.table.channel_id != interaction.channel_id)
            key, here = self.game.key, interaction.channel_id
            own = await latest_of(self.desk.app.db, user_id, key, here, elsewhere=user_id == asker)
            number = playing[0].table.id if playing else own or await store.last_begun(here, key)
        match = None if number is None else await store.load(number)
        if match is None or match.game is not self.game:
            raise Refusal("cascadia.no.table")
        if asker not in match.table.member_ids() and match.table.channel_id != interaction.channel_id:
            raise Refusal("cascadia.no.table")
        match.require_visible(asker)
        return match

    @app_commands.command()
    @app_commands.choices(cards=_card_choices())
    @app_commands.choices(pace=pace_choices())
    async def start(
        self,
        interaction: Interaction,
        cards: str | None = None,
        scenario: ScenarioNumber | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """Open a table in this channel.

        Args:
            cards: The scoring cards. All A suits a first game
            scenario: Play for the goals of a scenario, from 1 to 15
            pace: How long each turn may take
            thread: Play in a thread of its own
        """
        changes = {"cards": cards, "scenario": scenario or (0 if cards else None)}
        await self.desk.open_lobby(interaction, self.game.key, changes=changes, pace=pace, thread=thread)

    @app_commands.command()
    @app_commands.choices(cards=_card_choices())
    async def solo(self, interaction: Interaction, cards: str = RANDOM) -> None:
        """Play alone, for a rating.

        Args:
            cards: The scoring cards. All A suits a first game
        """
        await solo.play_alone(interaction, self.game, _alone(cards=cards))

    @app_commands.command()
    async def scenario(self, interaction: Interaction, number: ScenarioNumber | None = None) -> None:
        """Play a scenario alone.

        Args:
            number: From 1 to 15. Without it, the first that you have not completed
        """
        number = number or next_scenario(await marks.held(self.desk.app.db, interaction.user.id, self.game.key))
        await solo.play_alone(interaction, self.game, _alone(scenario=number))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        """Play today's puzzle: the same tiles for everyone on this server, and one try each."""
        await solo.play_daily(interaction, self.game, _alone())

    @app_commands.command()
    async def leaderboard(self, interaction: Interaction, share: bool = False) -> None:
        """Show the scores of the daily puzzle.

        Args:
            share: Show them to the whole channel
        """
        guild_of(interaction)
        words = await acknowledge(interaction, private=not share)
        await show(interaction, await solo.leaderboard_screen(interaction, self.game, words), private=not share)

    @app_commands.command()
    async def play(self, interaction: Interaction, turn: str, table: TableNumber | None = None) -> None:
        """Play a whole turn.

        Args:
            turn: The pair, the tile's cell and turn, and the animal's cell, such as 2 14c 7
            table: Which table, if you sit at several
        """
        await self.submit(interaction, turn, table)

    @play.autocomplete("turn")
    async def _turns(self, interaction: Interaction, typed: str) -> Choices:
        return await self.suggest(interaction, typed)

    @app_commands.command()
    async def board(
        self, interaction: Interaction, player: discord.User | None = None, table: TableNumber | None = None
    ) -> None:
        """Look at anyone's board, and at which animals score.

        Args:
            player: Whose board
            table: Which table, if there are several
        """
        await acknowledge(interaction)
        match = await self._watched(interaction, table, (player or interaction.user).id)
        seat = match.table.seat_of((player or interaction.user).id)
        if seat is None and player is not None:
            raise Refusal("cascadia.no.player", number=match.table.id)
        await show(interaction, await _board_screen(interaction, match, seat or 0), match.table.id)

    @app_commands.command()
    async def cards(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        """Show this game's scoring cards.

        Args:
            table: Which table, if there are several
        """
        words = await acknowledge(interaction)
        match = await self._watched(interaction, table, interaction.user.id)
        screen = cards_screen(match.state.view(None), wording.scene_of(match.table, words))
        await show(interaction, await as_preferred(interaction, screen))

    @app_commands.command()
    async def progress(self, interaction: Interaction) -> None:
        """Show your scenarios, achievements and title."""
        words = await acknowledge(interaction)
        held = await marks.held(self.desk.app.db, interaction.user.id, self.game.key)
        await show(interaction, (progress_text(held, words),))

    @app_commands.command()
    async def claim(self, interaction: Interaction, achievement: str) -> None:
        """Swap your latest achievement for another that the same board met.

        Args:
            achievement: The one that you would rather have
        """
        words, app, user_id = await acknowledge(interaction), self.desk.app, interaction.user.id
        table_id = await marks.latest_table(app.db, user_id, self.game.key)
        if table_id is None:
            raise Refusal("marks.not_on_offer")
        mark = PRESENTER.read_mark(achievement)
        async with app.store.changing(table_id) as match:
            await marks.claim(app.db, match, user_id, mark)
        await tell(interaction, words("marks.claimed", mark=PRESENTER.mark_name(mark, words)))

    @claim.autocomplete("achievement")
    async def _on_offer(self, interaction: Interaction, typed: str) -> Choices:
        words, app, user_id = await words_for(interaction), self.desk.app, interaction.user.id
        table_id = await marks.latest_table(app.db, user_id, self.game.key)
        offered = [] if table_id is None else await marks.on_offer(app.db, await app.store.load(table_id), user_id)
        named = [app_commands.Choice(name=PRESENTER.mark_name(mark, words)[:100], value=mark) for mark in offered]
        return [choice for choice in named if typed.casefold() in choice.name.casefold()][:MENU_LENGTH]


async def setup(app: App) -> None:
    app.route(BOARD, switch_board)
    await app.add_cog(Cascadia(app))
