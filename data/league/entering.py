"""Turning what someone typed into a result of their league."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from data.database import Transaction
from data.league.leagues import Actor, League
from data.league.moments import read_time
from data.league.players import Roster, acting_player, add_guest, member, roster
from engine.game import AnyGame, Scoring
from engine.league.checks import check_sizes
from engine.league.names import name_key
from engine.league.result import Participant, Party, PlayerId, Result, Status, with_places
from engine.league.typed import Named, read_numbers, read_sides, spelled
from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Typed:
    """The fields of a report. In a correction, None keeps what the result has."""

    players: str | None = None
    points: str | None = None
    places: str | None = None
    time: str | None = None


async def resolve(
    tx: Transaction, league: League, actor: Actor, named: Sequence[Named], members: Mapping[int, str]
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
        elif one.number is not None:
            if one.number not in players.players:
                raise Refusal("league.unknown_player", name=f"#{one.number}")
            found.append(players.current(one.number).id)
        elif known := players.named(one.name) or players.named(one.name.removeprefix("@")):
            found.append(known.id)
        elif one.name.startswith(("@", "<@")):
            raise Refusal("league.typed.mention", name=one.name)
        else:
            if name_key(one.name) not in guests:
                guests[name_key(one.name)] = await add_guest(tx, league.id, one.name)
            found.append(guests[name_key(one.name)])
    return found


async def read_parties(
    tx: Transaction, league: League, actor: Actor, game: AnyGame, typed: str, members: Mapping[int, str]
) -> list[Party]:
    sides = read_sides(game, typed)
    named = [one for side in sides for one in side]
    if len(named) < game.seats[0] <= sum(len(one.name.split()) or 1 for one in named):
        raise Refusal("league.typed.one_name", name=next(one.name for one in named if len(one.name.split()) > 1))
    ids = iter(await resolve(tx, league, actor, named, members))
    return [Party(tuple(Participant(next(ids), one.status) for one in side), None) for side in sides]


def _scored(game: AnyGame, sides: Sequence[Party], points: str | None, places: str | None) -> tuple[Party, ...]:
    sizes = tuple(len(side.members) for side in sides)
    check_sizes(game, sizes)
    scores: Sequence[int | None] = read_numbers(points, len(sides)) if points else [None] * len(sides)
    order: Sequence[int] = [0] * len(sides)
    if places:
        order = read_numbers(places, len(sides))
        if not all(1 <= place <= len(sides) for place in order):
            raise Refusal("league.check.places")
    elif not points and game.scoring_of(sizes) is Scoring.RANKED:
        order = range(1, len(sides) + 1)
    if any(side.has(Status.NOSHOW) for side in sides):
        scores = [None] * len(sides)
    return with_places(
        replace(side, points=score, place=place) for side, score, place in zip(sides, scores, order, strict=True)
    )


async def read_result(
    tx: Transaction, league: League, actor: Actor, game: AnyGame, typed: Typed, members: Mapping[int, str]
) -> Result:
    sides = await read_parties(tx, league, actor, game, typed.players or "", members)
    return Result(game.key, read_time(league, typed.time, actor.at), _scored(game, sides, typed.points, typed.places))


def as_typed(league: League, players: Roster, result: Result) -> Typed:
    """What someone would type to report this result. Places are given only where they do not follow from points."""

    def spell(one: Participant) -> str:
        player = players.current(one.player)
        text = spelled(player.name, player.id) if players.is_unique(player) else f"#{player.id}"
        return f"{text} ({one.status})" if one.status else text

    sides = result.sides
    usual = with_places(replace(side, place=0) for side in sides) == sides
    usual = usual and (result.no_show or sides[0].points is not None)
    return Typed(
        " vs ".join(" + ".join(map(spell, side.members)) for side in sides),
        " ".join(str(side.points) for side in sides if side.points is not None),
        "" if usual else " ".join(str(side.place) for side in sides),
        f"{datetime.fromtimestamp(result.played_at, league.timezone):%Y-%m-%d %H:%M}",
    )


def _carried_over(old: Result, players: Roster, side: Party) -> Party:
    """Keep what cannot be typed: the id a merged player was entered with, their tallies, and whom they played for."""
    before = {players.current(one.player).id: one for party in old.sides for one in party.members}
    members = tuple(replace(before.get(one.player, one), status=one.status) for one in side.members)
    same = (party for party in old.sides if set(party.players) == {one.player for one in members})
    return replace(side, members=members, plays_for=next((party.plays_for for party in same), ()))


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
        sides = [_carried_over(old, players, side) for side in parties]
    points = was.points if typed.points is None else typed.points
    places = typed.places if typed.places is not None or typed.points is not None else was.places
    played_at = old.played_at if typed.time in (None, "", was.time) else read_time(league, typed.time, actor.at)
    return replace(old, game=game.key, played_at=played_at, sides=_scored(game, sides, points, places))
