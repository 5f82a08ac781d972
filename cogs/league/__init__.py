"""Sets up `/league` and `/league-admin`, their controls and their chores."""

from cogs.kit.app import App
from cogs.league import boards, cards, cases, claims, history, lists, notices, pads, players, reporting, standings
from cogs.league.admin import AdminCommands
from cogs.league.bookkeeper import Bookkeeper
from cogs.league.commands import LeagueCommands
from cogs.league.nicknames import Nicknames

CHORE_SECONDS = 10


async def setup(app: App) -> None:
    for module in (cases, claims, history, lists, pads, players, reporting, standings):
        for name, handler in module.ROUTES.items():
            app.route(name, handler)
    for name, handler in (cases.MODAL_ROUTES | pads.MODAL_ROUTES).items():
        app.route(name, handler, defer=False)
    for cog in (Bookkeeper(app), Nicknames(app), LeagueCommands(), AdminCommands()):
        await app.add_cog(cog)

    async def refresh_boards() -> None:
        await boards.refresh(app)

    async def refresh_cards() -> None:
        await cards.refresh_cards(app)

    async def call_organisers() -> None:
        await notices.call_organisers(app)

    app.scheduler.every(CHORE_SECONDS, refresh_boards)
    app.scheduler.every(CHORE_SECONDS, refresh_cards)
    app.scheduler.every(CHORE_SECONDS, call_organisers)
