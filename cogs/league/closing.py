"""Closing a season, once its fixtures are finished or called off."""

from cogs.kit.replies import tell
from cogs.league.context import LeagueContext
from cogs.league.service import LeagueService
from cogs.league.standings import load_standings
from data.draws import DrawStore
from data.league import season_changes
from data.league.ranking_store import games_of
from engine.league.season import Season
from render.league.fixtures.closing import unfinished_screen
from render.league.standings_screen import StandingsChoice
from render.plain import plain


async def close_season(here: LeagueContext, season: Season) -> None:
    app, league, words = here.app, here.league, here.words
    await season_changes.require_closable(app.db, league, here.actor, season)
    if unfinished := await DrawStore(app.store).unfinished(league.guild_id, season.id):
        await here.whisper(unfinished_screen(season, unfinished, words))
        return
    async with app.db.writing() as tx:
        closed = await season_changes.close_season(tx, league, here.actor, season.id)
    await tell(here.interaction, words("league.done.close", name=plain(closed.name, 64)))
    public = await here.in_public()
    for game in await games_of(app.db, league.id):
        for kind in (await app.service(LeagueService).ranking_store.rankings(league.id, game)).totals.kinds(closed):
            await public.post(
                await load_standings(app, league, public.words, StandingsChoice(game, closed.id, kind.value))
            )
