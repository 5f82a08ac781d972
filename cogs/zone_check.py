"""Asks, once, those whose stored time zone is probably not the one that they meant."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.layout import lay_out
from cogs.kit.replies import answer_kind, note_answer, redraw, words_for
from cogs.kit.sending.failures import NETWORK_ERRORS
from cogs.league.context import actor_of, click_context
from cogs.table.service import TableService
from data import preferences
from data.league import settings
from engine.time_zones import probably_meant, read_zone, zone_label
from render.language import Words
from render.settings import KEEP_ZONE, PERSON_ZONE, doubtful_zone_screen

log = logging.getLogger(__name__)
ANSWER_SECONDS = 3  # Discord's limit, so by then the interaction has had its own answer.
_LEAGUE = "zone-league"


async def _can_follow_up(interaction: Interaction) -> bool:
    """A form has no follow-up, and one sent while a command is "thinking" would take the place of its answer."""
    kinds = discord.InteractionResponseType
    if answer_kind(interaction) is kinds.deferred_channel_message:
        with suppress(discord.NotFound):
            return not (await interaction.original_response()).flags.loading
    return answer_kind(interaction) not in (None, kinds.modal)


async def _ask(interaction: Interaction, stored: str, act: str, subject: int = 0, league: str = "") -> None:
    question = doubtful_zone_screen(stored, act, league, await words_for(interaction))
    layout = await lay_out(interaction.client, question, subject)
    note_answer(interaction)
    await interaction.followup.send(view=layout.view, ephemeral=True)


class ZoneCheck(commands.Cog):
    """Who is yet to be asked is read at start-up, so that nobody else's click costs a query."""

    def __init__(self, people: set[int], guilds: set[int]) -> None:
        self._people, self._guilds = people, guilds
        self._turn = asyncio.Lock()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        concerned = interaction.user.id in self._people or interaction.guild_id in self._guilds
        if concerned and interaction.type is not discord.InteractionType.autocomplete:
            interaction.client.scheduler.spawn(self._follow_up(interaction), "asking about a time zone")

    async def _follow_up(self, interaction: Interaction) -> None:
        await asyncio.sleep(ANSWER_SECONDS)
        try:
            async with self._turn:
                if interaction.user.id in self._people:
                    await self._ask_person(interaction)
                if interaction.guild_id in self._guilds:
                    await self._ask_organiser(interaction, interaction.guild_id or 0)
        except NETWORK_ERRORS as error:
            log.warning("A question about a time zone waits for the next click: %s", error)

    async def _ask_person(self, interaction: Interaction) -> None:
        db, user_id = interaction.client.db, interaction.user.id
        own = await preferences.personal(db, user_id)
        if not own.zone_checked and probably_meant(own.time_zone):
            if not await _can_follow_up(interaction):
                return
            await _ask(interaction, own.time_zone, PERSON_ZONE)
            await preferences.change_personal(db, user_id, zone_checked=True)
        self._people.discard(user_id)

    async def _ask_organiser(self, interaction: Interaction, guild_id: int) -> None:
        db = interaction.client.db
        leagues = [league for league in await settings.unchecked_zones(db, guild_id) if probably_meant(league.zone)]
        if not leagues:
            self._guilds.discard(guild_id)
        for league in leagues:
            if actor_of(interaction, league).organiser and await _can_follow_up(interaction):
                await _ask(interaction, league.zone, _LEAGUE, league.id, league.name)
                async with db.writing() as tx:
                    await settings.mark_zone_checked(tx, league.id)


def _now_in(zone: str, words: Words) -> str:
    return words("zone.check.done", zone=zone_label(zone))


async def _answer_for_person(click: Click) -> None:
    app, user_id = click.interaction.client, click.interaction.user.id
    if click.argument != KEEP_ZONE:
        await preferences.change_personal(app.db, user_id, time_zone=read_zone(click.argument), zone_checked=True)
        await app.service(TableService).refresh_tables_of(user_id)
    await redraw(click.interaction, (_now_in((await preferences.personal(app.db, user_id)).time_zone, click.words),))


async def _answer_for_league(click: Click) -> None:
    here = await click_context(click)
    if click.argument == KEEP_ZONE:
        await here.redraw((_now_in(here.league.zone, here.words),))
        return
    async with here.app.db.writing() as tx:
        league = await settings.change_league(tx, here.league, here.actor, zone=click.argument)
    await here.redraw((_now_in(league.zone, here.words), here.words("zone.check.dates_stay")))


async def setup(app: App) -> None:
    people = {user_id for user_id, zone in (await preferences.unchecked_zones(app.db)).items() if probably_meant(zone)}
    guilds = {league.guild_id for league in await settings.unchecked_zones(app.db) if probably_meant(league.zone)}
    await app.add_cog(ZoneCheck(people, guilds))
    app.route(PERSON_ZONE, _answer_for_person)
    app.route(_LEAGUE, _answer_for_league)
