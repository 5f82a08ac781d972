"""Loading what `/league about` shows."""

from cogs.league.context import LeagueContext
from data.league.players import roster
from data.league.seasons import seasons_of
from data.league.store import leagues_of
from engine.league.league import League
from engine.league.season import Season
from render.league.about import about_screen
from render.screen import Screen


async def load_about(here: LeagueContext, league: League, season: Season | None = None) -> Screen:
    db = here.app.db
    players, seasons = await roster(db, league.id), await seasons_of(db, league.id)
    return about_screen(league, players, seasons, season, await leagues_of(db, league.guild_id), here.actor, here.words)
