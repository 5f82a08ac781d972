"""From what someone typed to a result, and back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from engine.game import AnyGame, Scoring
from engine.league.checks import check_sizes
from engine.league.league import League
from engine.league.moments import read_time
from engine.league.result import Attendance, Participant, Party, Result, with_places
from engine.league.roster import LeaguePlayer, Roster
from engine.league.typed import NamedPlayer, read_numbers, read_sides, spelled
from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Typed:
    """The fields of a report. In a correction, None keeps what the result has."""

    players: str | None = None
    points: str | None = None
    places: str | None = None
    time: str | None = None


def scored(game: AnyGame, sides: Sequence[Party], points: str | None, places: str | None) -> tuple[Party, ...]:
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
    if any(side.has(Attendance.NOSHOW) for side in sides):
        scores = [None] * len(sides)
    return with_places(
        replace(side, points=score, place=place) for side, score, place in zip(sides, scores, order, strict=True)
    )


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


def carried_over(old: Result, players: Roster, side: Party) -> Party:
    """Keep what cannot be typed: the id a merged player was entered with, their tallies, and whom they played for."""
    before = {players.current(one.player).id: one for party in old.sides for one in party.members}
    members = tuple(replace(before.get(one.player, one), status=one.status) for one in side.members)
    same = (party for party in old.sides if set(party.players) == {one.player for one in members})
    return replace(side, members=members, plays_for=next((party.plays_for for party in same), ()))


def player_meant(players: Roster, named: NamedPlayer) -> LeaguePlayer | None:
    """By number or by name. None is a name that the league does not know, which becomes a guest."""
    if named.number is not None:
        if named.number not in players.players:
            raise Refusal("league.unknown_player", name=f"#{named.number}")
        return players.current(named.number)
    known = players.named(named.name) or players.named(named.name.removeprefix("@"))
    if known is None and named.name.startswith(("@", "<@")):
        raise Refusal("league.typed.mention", name=named.name)
    return known


def named_sides(game: AnyGame, typed: str) -> Sequence[Sequence[NamedPlayer]]:
    """Refuses names that were typed with only spaces between them."""
    sides = read_sides(game, typed)
    named = [one for side in sides for one in side]
    if len(named) < game.seats[0] <= sum(len(one.name.split()) or 1 for one in named):
        raise Refusal("league.typed.one_name", name=next(one.name for one in named if len(one.name.split()) > 1))
    return sides


def corrected(
    league: League, old: Result, game: AnyGame, sides: Sequence[Party], was: Typed, typed: Typed, now: int
) -> Result:
    """`was` is the old result as typed. It supplies the fields that the correction leaves out."""
    points = was.points if typed.points is None else typed.points
    places = typed.places if typed.places is not None or typed.points is not None else was.places
    played_at = old.played_at if typed.time in (None, "", was.time) else read_time(league, typed.time, now)
    return replace(old, game=game.key, played_at=played_at, sides=scored(game, sides, points, places))


def player_of(players: Roster, named: NamedPlayer, typed: str) -> LeaguePlayer:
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
