"""Loading the standings, and turning their pages."""

from cogs.kit.app import App, Click
from cogs.league.arguments import game_and_numbers
from cogs.league.context import LeagueContext, context_named_in, unix_time
from cogs.league.service import LeagueService
from data.league.ranking_store import games_of
from engine.league.league import League
from render.language import Words
from render.league.standings_screen import (
    STANDINGS_ROUTE,
    StandingsChoice,
    no_standings_screen,
    other_standings_menu,
    standings_screen,
)
from render.screen import Screen


async def load_standings(app: App, league: League, words: Words, choice: StandingsChoice) -> Screen:
    games = await games_of(app.db, league.id)
    if not games and not choice.game:
        return no_standings_screen(league, words)
    rankings = await app.service(LeagueService).ranking_store.rankings(league.id, choice.game or games[0])
    return standings_screen(league, rankings, games, choice, unix_time(app), words)


async def standings_and_leagues(here: LeagueContext, choice: StandingsChoice) -> Screen:
    """With a way to the server's other leagues, which final and self-updating standings do without."""
    leagues = other_standings_menu(await here.other_leagues(), here.words)
    return await load_standings(here.app, here.league, here.words, choice) + leagues


async def turn_page(click: Click) -> None:
    here, argument = await context_named_in(click)
    game, (season_id, kind, page, _) = game_and_numbers(argument, 4)
    await here.redraw(await standings_and_leagues(here, StandingsChoice(game, season_id, kind, page)))


ROUTES = {STANDINGS_ROUTE: turn_page}
