"""Whom a typed mention, number or name means."""

from contextlib import suppress

import discord

from cogs.league.context import LeagueContext
from cogs.league.nicknames import name_of
from data.league.players import roster
from engine.league.entering import player_of
from engine.league.roster import LeaguePlayer
from engine.league.typed import NamedPlayer, read_players
from engine.refusal import Refusal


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
                person = await guild.fetch_member(user_id)
            if person.bot:
                raise Refusal("league.no_bots")
            names[user_id] = name_of(person)
    return names
