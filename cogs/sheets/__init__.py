"""Sets up `/csv`, its controls and its chore."""

from cogs.kit.app import App
from cogs.league.visit import now_of
from cogs.sheets import importing
from cogs.sheets.commands import Sheets
from data.league.csv import uploads

CHORE_SECONDS = 600


async def setup(app: App) -> None:
    for name, handler in importing.ROUTES.items():
        app.route(name, handler)
    await app.add_cog(Sheets())

    async def drop_old_uploads() -> None:
        await uploads.drop_expired(app.db, now_of(app))

    app.scheduler.every(CHORE_SECONDS, drop_old_uploads)
