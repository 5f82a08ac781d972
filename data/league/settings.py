"""Making, changing and joining leagues."""

from dataclasses import replace

from data.database import Reader, Transaction
from data.league import audit
from data.league.players import acting_player
from data.league.store import default_league, find_league, league_by_id, leagues_of, next_revision
from engine.league.league import MOST_LEAGUES, Actor, League, changed_settings, checked_name
from engine.league.names import name_key
from engine.refusal import Refusal
from engine.time_zones import read_zone


async def unchecked_zones(db: Reader, guild_id: int | None = None) -> list[League]:
    """The leagues whose time zone was stored just as it was typed, in one server or in all."""
    sql = "SELECT guild_id, id FROM leagues WHERE NOT zone_checked AND zone != 'UTC' AND guild_id = ifnull(?, guild_id)"
    rows = await db.rows(sql, (guild_id,))
    return [await league_by_id(db, row["guild_id"], row["id"]) for row in rows]


async def mark_zone_checked(tx: Transaction, league_id: int) -> None:
    await tx.run("UPDATE leagues SET zone_checked = 1 WHERE id = ?", (league_id,))


async def _free_name(tx: Transaction, guild_id: int, name: str, league_id: int = 0) -> str:
    name = checked_name(name)
    other = await find_league(tx, guild_id, name)
    if other is not None and other.id != league_id:
        raise Refusal("league.name_taken", name=name)
    return name


async def create_league(tx: Transaction, guild_id: int, actor: Actor, name: str) -> League:
    """It starts with the default league's time zone and organisers."""
    actor.require_organiser()
    usual, name = await default_league(tx, guild_id), await _free_name(tx, guild_id, name)
    if len(await leagues_of(tx, guild_id)) > MOST_LEAGUES:
        raise Refusal("league.too_many", most=MOST_LEAGUES)
    league_id = await tx.value(
        "INSERT INTO leagues (guild_id, name, name_key, zone, zone_checked, organiser_role_id)"
        " SELECT guild_id, ?, ?, zone, zone_checked, organiser_role_id FROM leagues WHERE id = ? RETURNING id",
        (name, name_key(name), usual.id),
    )
    await audit.record(tx, league_id, actor, "create", after=name)
    return await league_by_id(tx, guild_id, league_id)


async def change_league(
    tx: Transaction,
    league: League,
    actor: Actor,
    *,
    name: str | None = None,
    zone: str | None = None,
    role_id: int | None = None,
    channel_id: int | None = None,
) -> League:
    """None leaves a setting as it is. A role or channel of 0 clears it."""
    actor.require_organiser()
    new = old = await league_by_id(tx, league.guild_id, league.id)
    if name is not None:
        old.require_named()
        new = replace(new, name=await _free_name(tx, old.guild_id, name, old.id))
    if zone is not None:
        new = replace(new, zone=read_zone(zone))
        await mark_zone_checked(tx, new.id)
    if role_id is not None:
        new = replace(new, organiser_role_id=role_id or None)
    if channel_id is not None:
        new = replace(new, channel_id=channel_id or None)
    await tx.run(
        "UPDATE leagues SET name = ?, name_key = ?, zone = ?, organiser_role_id = ?, channel_id = ? WHERE id = ?",
        (new.name, name_key(new.name), new.zone, new.organiser_role_id, new.channel_id, new.id),
    )
    for setting, before, after in changed_settings(old, new):
        await audit.record(tx, new.id, actor, setting, before=before, after=after)
    await next_revision(tx, new.id)
    return new


async def delete_league(tx: Transaction, league: League, actor: Actor) -> None:
    """Only a named league without results, so that no history is ever lost."""
    actor.require_organiser()
    league.require_named()
    if await tx.value("SELECT 1 FROM league_results WHERE league_id = ? LIMIT 1", (league.id,)):
        raise Refusal("league.has_results")
    await tx.run("DELETE FROM leagues WHERE id = ?", (league.id,))


async def set_joined(tx: Transaction, league: League, actor: Actor, joined: bool) -> None:
    """The bot files a match in a named league when all of its players have joined that league."""
    if not league.name:
        raise Refusal("league.everyone_is_in")
    await tx.run(
        "UPDATE league_players SET joined = ? WHERE id = ?", (joined, await acting_player(tx, league.id, actor))
    )
