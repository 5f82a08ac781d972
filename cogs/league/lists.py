"""Loading the lists of results and of what waits, and turning their pages."""

from cogs.kit.app import Click
from cogs.league.arguments import game_and_numbers, numbers_in
from cogs.league.context import LeagueContext, click_context, context_named_in
from data.league.listing import results_page
from data.league.players import roster
from data.league.reviews import unsettled
from render.league.lists import PAGE, pending_screen, results_screen
from render.screen import Screen


async def load_results(here: LeagueContext, game: str = "", player: int = 0, page: int = 0) -> Screen:
    db, words, league = here.app.db, here.words, here.league
    players = await roster(db, league.id)
    ids = players.ids_of(player) if player in players.players else []
    found, total = await results_page(db, league.id, game, ids, PAGE, page)
    players = await roster(db, league.id)  # Again, so that it has everyone in those results.
    return results_screen(league, players, found, game, player, page, total, words)


async def load_pending(here: LeagueContext, page: int = 0) -> Screen:
    db, league = here.app.db, here.league
    cases, players = await unsettled(db, league.id), await roster(db, league.id)
    busy = [other for other in await here.other_leagues() if await unsettled(db, other.id)]
    return pending_screen(league, players, cases, busy, page, here.words)


async def turn_results(click: Click) -> None:
    here, (game, (player, page, _)) = await click_context(click), game_and_numbers(click.argument, 3)
    await here.redraw(await load_results(here, game, player, page))


async def turn_pending(click: Click) -> None:
    here, argument = await context_named_in(click)
    await here.redraw(await load_pending(here, numbers_in(argument, 3)[1]))


ROUTES = {
    "league-results": turn_results,
    "league-pending": turn_pending,
}
