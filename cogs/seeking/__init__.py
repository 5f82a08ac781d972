"""Sets up "Who wants a game?": open seats, and pings for those who wait."""

from cogs.kit.app import App
from cogs.seeking import actions
from cogs.seeking.gathering import Gatherer

GATHER_SECONDS = 30


async def setup(app: App) -> None:
    for name, handler in actions.ROUTES.items():
        app.route(name, handler)
    app.scheduler.every(GATHER_SECONDS, app.service(Gatherer).gather_everywhere)
