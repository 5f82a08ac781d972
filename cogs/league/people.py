"""Whom a typed mention, number or name means."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress

import discord

from cogs.kit.sending.failures import NETWORK_ERRORS
from cogs.kit.sending.timeouts import in_time
from cogs.league.context import LeagueContext
from cogs.league.nicknames import name_of
from data.league.players import roster
from engine.league.entering import player_of
from engine.league.guests import Account, Fits, fitting_members, only_reading
from engine.league.names import name_key
from engine.league.result import PlayerId
from engine.league.roster import LeaguePlayer
from engine.league.typed import NamedPlayer, read_players
from engine.refusal import Refusal
from render.league.fits import EVERY_GUEST, NO_MEMBER

MOST_SEARCHES = 8  # For one report. They share the gateway's limit of 120 a minute.
MOST_FOUND = 25


async def find_player(here: LeagueContext, typed: str | None) -> LeaguePlayer:
    """By mention, number or name. With nothing typed, whoever is asking."""
    named = NamedPlayer(user_id=here.actor.user_id)
    if typed:
        named = read_players(typed)[0][0] if typed.startswith(("<@", "#")) else NamedPlayer(name=typed)
    return player_of(await roster(here.app.db, here.league.id), named, typed or "")


async def mentioned(here: LeagueContext, typed: str | None) -> dict[int, str]:
    """The names of the server's members who are mentioned in the text."""
    interaction, guild = here.interaction, here.interaction.guild
    wanted = {one.user_id for side in read_players(typed) for one in side if one.user_id} if typed else set()
    names = {}
    for user_id in sorted(wanted):
        with suppress(discord.NotFound):
            person = interaction.user
            if user_id != person.id:
                if guild is None or user_id >= 1 << 63:
                    raise Refusal("league.not_a_member")
                await here.app.pacer.acquire()
                person = await in_time(guild.fetch_member(user_id))
            if person.bot:
                raise Refusal("league.no_bots")
            names[user_id] = name_of(person)
    return names


async def _search(here: LeagueContext, names: Iterable[str]) -> list[Account]:
    """The members whose names begin like these. The bot has no member list, so Discord is asked."""
    people, guild = [here.interaction.user], here.interaction.guild
    if guild is not None:
        searches = [guild.query_members(name, limit=MOST_FOUND, cache=False) for name in [*names][:MOST_SEARCHES]]
        with suppress(*NETWORK_ERRORS):
            people += [one for found in await in_time(asyncio.gather(*searches)) for one in found if not one.bot]
    return [Account(one.id, name_of(one), (one.name, one.global_name or one.name)) for one in people]


async def members_named_in(here: LeagueContext, typed: str | None) -> list[Account]:
    """Those whom the names that the league does not know may mean."""
    players = (await roster(here.app.db, here.league.id)).players.values()
    known = {player.name_key for player in players if not player.unused}
    names = [one.name for side in read_players(typed) for one in side] if typed else []
    return await _search(here, (name for name in names if name_key(name) and name_key(name) not in known))


async def fits_among(here: LeagueContext, seated: Sequence[PlayerId]) -> Fits:
    players = await roster(here.app.db, here.league.id)
    found = await _search(here, (players.names[player] for player in seated if players.players[player].unused))
    return fitting_members(players, seated, found)


def answered(fits: Fits, guest: PlayerId, tag: int) -> dict[PlayerId, Account]:
    """The members whom a click puts in guests' places. It can name only those who are on offer."""
    if guest != EVERY_GUEST and tag == NO_MEMBER:
        return {}
    if guest != EVERY_GUEST:
        fits = {guest: [account for account in fits.get(guest, ()) if account.tag == tag]}
    if not (chosen := only_reading(fits)):
        raise Refusal("general.outdated")
    return chosen
