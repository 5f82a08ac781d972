"""Which season someone means."""

from cogs.league.visit import Visit
from data.league.seasons import seasons_of
from engine.league.names import name_key
from engine.league.season import ALL_TIME, Season
from engine.refusal import Refusal


def present_season(seasons: list[Season], now: int) -> Season:
    """The last to have begun, or else the first to come."""
    begun = [season for season in seasons if season.start <= now]
    return begun[-1] if begun else seasons[0] if seasons else ALL_TIME


def season_named(seasons: list[Season], name: str | None, now: int) -> Season:
    if not seasons:
        raise Refusal("league.season.none")
    if name is None:
        return present_season(seasons, now)
    season = next((season for season in seasons if name_key(season.name) == name_key(name)), None)
    if season is None:
        raise Refusal("league.season.unknown", name=name)
    return season


async def find_season(visit: Visit, name: str | None) -> Season:
    return season_named(await seasons_of(visit.app.db, visit.league.id), name, visit.actor.at)
