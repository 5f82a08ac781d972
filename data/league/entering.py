"""Finding or adding the players whom a typed result names."""

from collections.abc import Mapping, Sequence

from data.database import Transaction
from data.league.players import acting_player, add_guest, member, roster
from engine.game import AnyGame
from engine.league.entering import Typed, as_typed, carried_over, corrected, named_sides, player_meant, scored
from engine.league.guests import Account
from engine.league.league import Actor, League
from engine.league.moments import read_time
from engine.league.names import name_key
from engine.league.result import Participant, Party, PlayerId, Result
from engine.league.typed import NamedPlayer
from engine.refusal import Refusal


async def resolve(
    tx: Transaction, league: League, actor: Actor, named: Sequence[NamedPlayer], members: Mapping[int, str]
) -> list[PlayerId]:
    """An unknown name becomes a guest. `members` has the names of the accounts mentioned."""
    await acting_player(tx, league.id, actor)
    players, found = await roster(tx, league.id), []
    guests: dict[str, PlayerId] = {}
    for one in named:
        if one.user_id is not None:
            if one.user_id not in members and players.of_user(one.user_id) is None:
                raise Refusal("league.not_a_member")
            found.append(await member(tx, league.id, one.user_id, members.get(one.user_id, "")))
        elif known := player_meant(players, one):
            found.append(known.id)
        else:
            if name_key(one.name) not in guests:
                guests[name_key(one.name)] = await add_guest(tx, league.id, one.name)
            found.append(guests[name_key(one.name)])
    return found


async def read_parties(
    tx: Transaction, league: League, actor: Actor, game: AnyGame, typed: str, members: Mapping[int, str]
) -> list[Party]:
    sides = named_sides(game, typed)
    named = [one for side in sides for one in side]
    ids = iter(await resolve(tx, league, actor, named, members))
    return [Party(tuple(Participant(next(ids), one.status) for one in side), None) for side in sides]


async def read_result(
    tx: Transaction, league: League, actor: Actor, game: AnyGame, typed: Typed, members: Mapping[int, str]
) -> Result:
    sides = await read_parties(tx, league, actor, game, typed.players or "", members)
    return Result(game.key, read_time(league, typed.time, actor.at), scored(game, sides, typed.points, typed.places))


async def read_correction(
    tx: Transaction, league: League, actor: Actor, old: Result, game: AnyGame, typed: Typed, members: Mapping[int, str]
) -> Result:
    if old.bye:
        raise Refusal("league.bye_stays")
    players = await roster(tx, league.id)
    was = as_typed(league, players, old)
    sides: Sequence[Party] = old.sides
    if typed.players not in (None, was.players):
        parties = await read_parties(tx, league, actor, game, typed.players or "", members)
        sides = [carried_over(old, players, side) for side in parties]
    return corrected(league, old, game, sides, was, typed, actor.at)


async def as_members(tx: Transaction, league_id: int, chosen: Mapping[PlayerId, Account]) -> dict[PlayerId, PlayerId]:
    return {guest: await member(tx, league_id, account.user_id, account.name) for guest, account in chosen.items()}
