"""What the cogs ask of tables: open one, find someone's, make a move at it."""

import re
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.permissions import missing_for_a_table
from cogs.kit.replies import (
    Explained,
    acknowledge,
    dismiss,
    guild_of,
    make_way,
    public_words,
    show,
    visitor_of,
    words_for,
)
from cogs.kit.sending.timeouts import in_time
from cogs.table.dm import DmTables
from cogs.table.publisher import Publisher
from cogs.table.reports import DeliveryReports
from cogs.table.timers import TableTimers
from data import preferences
from data.filing import season_setup
from engine.events import Seat
from engine.game import AnyGame
from engine.options import Setup, Value
from engine.refusal import Refusal
from engine.table import lobby, seats
from engine.table.match import MadeBy, Match
from engine.table.settings import ServerSettings
from engine.table.table import Status, Table, TableOptions, Visitor
from engine.time_zones import zone_of_locale
from render.language import Words
from render.presenter import presenter_of
from render.screen import MENU_LENGTH, Draft, Effect, Explain, Queue, Submit
from render.table import lessons, wording
from render.table.menu import leaving_confirmation
from render.table.night import zone_question
from render.table.seals import SEAL, deal_of, seal

TYPED_LIMIT = 200
THREAD_SECONDS = 10
_DECISION_TAG = re.compile(rf" @({SEAL})\b")
# What a seat may do in a deal at this moment, by seal.
Offers = Callable[[Match, Seat, int], Mapping[str, Callable[[], Effect]]]


class WouldResign(Exception):
    """The move would give up the match, so nothing is done until its player has been asked."""


def carry_out(match: Match, seat: Seat, deal: int, effect: Effect) -> None:
    if isinstance(effect, Submit | Queue):
        match.table.players[seat].taught += lessons.lessons_due(match, seat)
    match effect:
        case Submit(notation):
            move = match.game.read_move(notation)
            if seats.leaving_resigns(match, seat, move):
                raise WouldResign
            match.move(seat, move, MadeBy.PLAYER, deal)
        case Draft(text, lasting):
            match.set_draft(seat, text, deal, lasting=lasting)
        case Queue(order):
            match.set_order(seat, order, deal)
        case Explain(text):
            raise Explained(text)


def _amended(setup: Setup, preset: str | None, changes: Mapping[str, Value | None] | None) -> Setup:
    setup = replace(setup, preset=preset or setup.preset)
    for name, value in (changes or {}).items():
        setup = setup if value is None else setup.changed(name, value)
    return setup


async def show_zone_question(interaction: Interaction) -> None:
    app, words = interaction.client, await words_for(interaction)
    await show(interaction, zone_question(zone_of_locale(interaction.locale.value), app.clock.wall(), words))


class TableService:
    """One for the whole bot: `app.service(TableService)`."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.publisher = Publisher(app, DeliveryReports(app))
        self.timers = TableTimers(app)
        self.openers: dict[str, tuple[AnyGame, Setup]] = {}
        self.usual_computers: dict[str, int] = {}  # In a DM, by opener, where the fewest would make a poor game.
        self.dm = DmTables(self.publisher)
        app.store.on_change, app.store.on_deletion = self._changed, self.publisher.forget

    def _changed(self, match: Match, due_at: float | None) -> None:
        self.publisher.publish(match)
        self.timers.computers.look_ahead(match)
        if due_at is not None:
            self.app.scheduler.wake(due_at)

    async def require_channel(self, interaction: Interaction) -> ServerSettings:
        """Refuse a channel that the server has ruled out, or in which a table could not be shown."""
        server, channel = await preferences.server(self.app.db, guild_of(interaction)), interaction.channel
        in_thread = isinstance(channel, discord.Thread)
        if server.channels and not {interaction.channel_id, getattr(channel, "parent_id", None)} & set(server.channels):
            words, channels = await words_for(interaction), " ".join(f"<#{allowed}>" for allowed in server.channels)
            raise Explained(words("table.wrong_channel", channels=channels))
        if missing := missing_for_a_table(interaction.app_permissions, in_thread=in_thread):
            words = await words_for(interaction)
            names = words.listing([words(f"permission.{name}") for name in missing])
            raise Refusal("table.missing_permissions", permissions=names)
        return server

    async def new_table(self, guild_id: int, channel_id: int, opener: str, language: str) -> Table:
        """Not yet stored. It has what the channel last played, else the server's rules, else the game's."""
        (game, setup), server = self.openers[opener], await preferences.server(self.app.db, guild_id)
        rules = await preferences.habit(self.app.db, channel_id, opener)
        if rules is None:
            rules = server.rules.get(opener) or TableOptions(setup)
            rules = rules if server.turn_seconds is None else lobby.with_pace(game, rules, server.turn_seconds)
        table = Table(game.key, opener, guild_id, channel_id, language, rules)
        table.lobby_minutes, table.timeouts_allowed = server.lobby_minutes, server.timeouts_allowed
        return table

    async def follow_season(self, table: Table, user_id: int | None) -> None:
        """Comes after setting the pace, which may change the match's length."""
        setup = await season_setup(self.app.db, table, user_id, int(self.app.clock.wall().timestamp()))
        table.rules = replace(table.rules, setup=setup)

    async def open_lobby(
        self,
        interaction: Interaction,
        opener: str,
        *,
        changes: Mapping[str, Value | None] | None = None,
        preset: str | None = None,
        pace: int | None = None,
        thread: bool = False,
    ) -> None:
        """The options that a command names go before the season's, and those before any others."""
        game, setup = self.openers[opener]
        channel_id, guild_id = interaction.channel_id or 0, interaction.guild_id
        if guild_id is None:
            rules = await preferences.habit(self.app.db, channel_id, opener)
            rules = rules or TableOptions(setup, computers=self.usual_computers.get(opener, 1))
            await self.dm.begin(interaction, game, opener, replace(rules, setup=_amended(rules.setup, preset, changes)))
            return
        await self.require_channel(interaction)
        table = await self.new_table(guild_id, channel_id, opener, (await public_words(interaction)).language)
        table.rules = table.rules if pace is None else lobby.with_pace(game, table.rules, pace)
        await self.follow_season(table, interaction.user.id)
        table.rules = replace(table.rules, setup=_amended(table.rules.setup, preset, changes))
        game.check(table.rules.setup)
        await self.app.store.require_room(interaction.user.id, guild_id)
        if thread and isinstance(interaction.channel, discord.TextChannel):
            table.channel_id = await self._open_thread(interaction, table)
        await acknowledge(interaction, private=False)
        match = await self.create(interaction, table)
        # A follow-up would take the place of the public answer, until that has been edited.
        if match.table.rules.slow and await self.publisher.wait_until_shown(table.id):
            await self.ask_for_zone(interaction, match)

    async def ask_for_zone(self, interaction: Interaction, match: Match) -> None:
        """Once, when a person first sits at a slow table."""
        db, user_id = self.app.db, interaction.user.id
        settings = await preferences.personal(db, user_id)
        if match.table.rules.slow and not settings.zone_asked and settings.own_zone is None:
            await show_zone_question(interaction)
            await preferences.change_personal(db, user_id, zone_asked=True)

    async def _open_thread(self, interaction: Interaction, table: Table) -> int:
        words, held = await words_for(interaction), interaction.app_permissions
        needed = ("create_public_threads", "send_messages_in_threads", "read_message_history")
        if missing := [name for name in needed if not getattr(held, name)]:
            names = words.listing([words(f"permission.{name}") for name in missing])
            raise Refusal("table.missing_permissions", permissions=names)
        words = Words(table.language)
        game = presenter_of(table.game).title(table.rules.setup, words)
        message = await show(interaction, (words("lobby.in_thread", game=game),), private=False)
        await self.app.pacer.acquire()
        name = f"{game} · {(await visitor_of(interaction)).name}"
        try:
            # Discord has kept this waiting for minutes. The table then opens in the channel itself.
            return (await in_time(message.create_thread(name=name, auto_archive_duration=10080), THREAD_SECONDS)).id
        except TimeoutError:
            return table.channel_id

    async def create(self, interaction: Interaction, table: Table) -> Match:
        """Store a lobby with this person in it. A command's unused public answer becomes its message."""
        visitor, post = await visitor_of(interaction), self.publisher.take_answer(interaction, table.channel_id)
        adopt = None if post is None else partial(self.publisher.adopt, interaction=interaction)
        return await self.app.store.create(table, visitor, post, adopt)

    async def find(self, interaction: Interaction, game: AnyGame | None, number: int | None) -> Match:
        """The person's open table that a command means: the one named, else the one here, else the one that waits."""
        user_id = interaction.user.id
        tables = await self.app.store.open_tables_of(user_id)
        tables = [match for match in tables if game in (None, match.game) and number in (None, match.table.id)]
        if not tables:
            raise Refusal("table.none" if number is None else "table.not_yours", number=number or 0)
        tables = [match for match in tables if match.table.channel_id == interaction.channel_id] or tables
        tables = [match for match in tables if match.waits_on(user_id)] or tables
        if len(tables) > 1:
            raise Refusal("table.which", numbers=", ".join(str(match.table.id) for match in tables))
        return tables[0]

    @asynccontextmanager
    async def changing(self, interaction: Interaction, table_id: int) -> AsyncIterator[tuple[Match, Visitor]]:
        visitor = await visitor_of(interaction)
        async with self.app.store.changing(table_id) as match:
            yield match, visitor

    async def play(self, interaction: Interaction, table_id: int, sealed: str, offers: Offers) -> Effect | None:
        """The one way in for a person's move, whether tapped, typed or hinted. None if they were asked to confirm it.

        It is stale, and changes nothing, unless the seat is being offered its seal at this moment.
        """
        try:
            async with self.changing(interaction, table_id) as (match, visitor):
                seat, deal = match.attend(visitor), deal_of(sealed)
                self.publisher.share_displays(match)
                offered = offers(match, seat, deal) if deal in match.open_deals() else {}
                if sealed not in offered:
                    raise Refusal("table.stale")
                carry_out(match, seat, deal, effect := offered[sealed]())
        except WouldResign:
            await show(interaction, leaving_confirmation(match, await words_for(interaction)), table_id)
            return None
        return effect

    async def submit(self, interaction: Interaction, game: AnyGame, typed: str, number: int | None) -> None:
        """Make a typed move, such as "play 5 5 ph", in the deal that the player's panel shows."""
        await acknowledge(interaction)
        if len(typed) > TYPED_LIMIT:
            raise Refusal("table.too_long", count=TYPED_LIMIT)
        seen = await self.find(interaction, game, number)
        own = seen.seat_for(interaction.user.id)

        def offers(match: Match, seat: Seat, deal: int) -> dict[str, Callable[[], Effect]]:
            view, text = match.state_of(deal).view(seat), _DECISION_TAG.sub("", typed)
            return {seal(match, seat, deal): partial(presenter_of(game.key).interpret, view, text)}

        # A suggestion carries the seal of the decision that it was offered for.
        sealed, *_ = _DECISION_TAG.findall(typed) or [seal(seen, own, seen.table.players[own].open_deal)]
        if (effect := await self.play(interaction, seen.table.id, sealed, offers)) is None:
            return
        if interaction.guild_id is None and isinstance(effect, Submit) and seen.takes_dms(seen.table.players[own]):
            await dismiss(interaction)  # The panel just above shows the move.
        else:
            await self.publisher.open_panel(seen.table.id, interaction)

    async def suggest(self, interaction: Interaction, game: AnyGame, typed: str) -> list[app_commands.Choice[str]]:
        """Autocomplete. A list too long for Discord ends with an entry that says so."""
        words = await words_for(interaction)
        try:
            match = await self.find(interaction, game, interaction.namespace.table)
            seat = match.seat_for(interaction.user.id)
            deal = match.table.players[seat].open_deal
            view, tag = match.state_of(deal).view(seat), seal(match, seat, deal)
        except Refusal:
            return []
        found = presenter_of(game.key).suggest(view, wording.scene_of(match.table, words), typed[:TYPED_LIMIT])
        choices = [app_commands.Choice(name=entry.label[:100], value=f"{entry.text} @{tag}") for entry in found]
        if len(choices) > MENU_LENGTH:
            more = words("table.more_suggestions", count=len(choices) - MENU_LENGTH + 1)
            choices[MENU_LENGTH - 1 :] = [app_commands.Choice(name=more, value="…")]
        return choices

    async def suggest_tables(self, interaction: Interaction, game: AnyGame | None) -> list[app_commands.Choice[int]]:
        words, choices = await words_for(interaction), []
        for match in await self.app.store.open_tables_of(interaction.user.id):
            if game in (None, match.game):
                label = f"{wording.title(match.table, words)} · {', '.join(wording.scene_of(match.table, words).names)}"
                choices.append(app_commands.Choice(name=label[:100], value=match.table.id))
        return choices[:MENU_LENGTH]

    async def show_hand(self, interaction: Interaction, table_id: int) -> None:
        async with self.changing(interaction, table_id) as (match, visitor):
            match.greet(visitor)
            if match.snapshot is None:
                raise Refusal("table.not_begun")
        await self.publisher.open_panel(table_id, interaction)

    async def welcome(self, interaction: Interaction, match: Match) -> bool:
        """Show their hand at once to someone who has just been dealt in and gets no DM. Returns whether it did."""
        seat = match.table.seat_of(interaction.user.id)
        if seat is not None and match.table.rules.slow and await self.publisher.wait_until_shown(match.table.id):
            await self.ask_for_zone(interaction, match)
        dealt_in = match.table.status is Status.PLAYING
        if not dealt_in or seat is None or match.takes_dms(match.table.players[seat]):
            return False
        async with self.app.store.changing(match.table.id) as welcomed:
            welcomed.table.players[seat].notice = None  # The panel does what the mention would have.
        # Above a new table, the panel would be off a phone's screen.
        await self.publisher.wait_until_shown(match.table.id)
        await make_way(interaction)
        await self.publisher.open_panel(match.table.id, interaction)
        return True

    async def refresh_tables_of(self, user_id: int) -> None:
        """A person's settings have changed, and with them their panels and reminders."""
        for match in await self.app.store.open_tables_of(user_id):
            async with self.app.store.changing(match.table.id):
                pass


async def table_of(click: Click) -> Match:
    """The table that a control names. Outside its server, only its players know of it."""
    interaction = click.interaction
    match = await interaction.client.store.load(click.subject)
    if match.table.guild_id != interaction.guild_id and interaction.user.id not in match.table.member_ids():
        raise Refusal("table.unknown", number=click.subject)
    return match
