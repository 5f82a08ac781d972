"""Which season someone means."""

from cogs.league.context import LeagueContext
from data.league.seasons import seasons_of
from engine.league.season import Season, season_named


async def find_season(here: LeagueContext, name: str | None) -> Season:
    return season_named(await seasons_of(here.app.db, here.league.id), name, here.actor.at)
