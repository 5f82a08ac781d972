"""Loading the history of changes, and turning its pages."""

from cogs.kit.app import Click
from cogs.league.arguments import numbers_in
from cogs.league.context import LeagueContext, click_context
from data.league import audit
from data.league.players import roster
from render.league.history import PAGE, history_screen
from render.league.paging import page_count
from render.screen import Screen


async def load_history(here: LeagueContext, number: int = 0, page: int = 0) -> Screen:
    db, words, league = here.app.db, here.words, here.league
    total = await audit.count(db, league.id, number or None)
    page = min(page, page_count(total, PAGE) - 1)
    trail = await audit.trail(db, league.id, number or None, PAGE, page * PAGE)
    return history_screen(league, await roster(db, league.id), trail, number, page, total, words)


async def open_history(click: Click) -> None:
    here = await click_context(click)
    await here.whisper(await load_history(here, numbers_in(click.argument, 1)[0]))


async def turn_history(click: Click) -> None:
    here, (number, page, _) = await click_context(click), numbers_in(click.argument, 3)
    await here.redraw(await load_history(here, number, page))


ROUTES = {"league-history-page": turn_history}
