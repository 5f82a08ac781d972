"""Sets up `/league`, `/league-admin`, `/fixture` and `/csv`, their controls and their chores."""

from cogs.kit.app import App
from cogs.league import cases, claims, fixtures, history, lists, pads, players, reporting, sheets, standings, timers
from cogs.league.admin import AdminCommands
from cogs.league.commands import LeagueCommands
from cogs.league.nicknames import Nicknames
from cogs.league.service import LeagueService


async def setup(app: App) -> None:
    for module in (cases, claims, history, lists, pads, players, reporting, standings):
        for name, handler in module.ROUTES.items():
            app.route(name, handler)
    for name, handler in (cases.MODAL_ROUTES | pads.MODAL_ROUTES).items():
        app.route(name, handler, defer=False)
    for cog in (app.service(LeagueService), Nicknames(app), LeagueCommands(), AdminCommands()):
        await app.add_cog(cog)

    timers.start(app)
    await fixtures.setup(app)
    await sheets.setup(app)
