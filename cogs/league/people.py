"""Whom a typed mention, number or name means."""

from contextlib import suppress

import discord

from cogs.league.nicknames import name_of
from cogs.league.visit import Visit
from data.league.players import Player, Roster, roster
from engine.league.typed import Named, read_players
from engine.refusal import Refusal


def player_of(players: Roster, named: Named, typed: str) -> Player:
    """As stored: a number may mean a guest who has been merged."""
    if named.user_id is not None:
        player = players.of_user(named.user_id)
    elif named.number is not None:
        player = players.players.get(named.number)
    else:
        player = players.named(named.name) or players.named(named.name.removeprefix("@"))
    if player is None:
        raise Refusal("league.no_results_yet") if named.user_id else Refusal("league.unknown_player", name=typed)
    return player


async def find_player(visit: Visit, typed: str | None) -> Player:
    """By mention, number or name. With nothing typed, whoever is asking."""
    named = Named(user_id=visit.actor.user_id)
    if typed:
        named = read_players(typed)[0][0] if typed.startswith(("<@", "#")) else Named(name=typed)
    return player_of(await roster(visit.app.db, visit.league.id), named, typed or "")


async def mentioned(visit: Visit, typed: str | None) -> dict[int, str]:
    """The names of the server's members who are mentioned in the text."""
    interaction, guild = visit.interaction, visit.interaction.guild
    wanted = {one.user_id for side in read_players(typed) for one in side if one.user_id} if typed else set()
    names = {}
    for user_id in sorted(wanted):
        with suppress(discord.NotFound):
            person = interaction.user
            if user_id != person.id:
                if guild is None or user_id >= 1 << 63:
                    raise Refusal("league.not_a_member")
                await visit.app.pacer.acquire()
                person = await guild.fetch_member(user_id)
            if person.bot:
                raise Refusal("league.no_bots")
            names[user_id] = name_of(person)
    return names
