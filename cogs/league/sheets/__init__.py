"""Sets up `/csv`, its controls and its chores."""

from cogs.kit.app import App
from cogs.league.context import unix_time
from cogs.league.sheets import importing
from cogs.league.sheets.commands import Sheets
from data.league.csv import uploads
from data.league.csv.steps import finish_import, leagues_importing

CHORE_SECONDS, RESUME_SECONDS = 600, 10


async def setup(app: App) -> None:
    for name, handler in importing.ROUTES.items():
        app.route(name, handler)
    await app.add_cog(Sheets())

    async def drop_old_uploads() -> None:
        await uploads.drop_expired(app.db, unix_time(app))

    async def resume_imports() -> None:
        """Those that a stop or a full disk cut short."""
        for league_id in await leagues_importing(app.db):
            await finish_import(app.db, league_id)

    app.scheduler.every(CHORE_SECONDS, drop_old_uploads)
    app.scheduler.every(RESUME_SECONDS, resume_imports)
