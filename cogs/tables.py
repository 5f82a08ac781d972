"""Sets up what all tables share: `/table`, their controls, the publisher and the clocks."""

from cogs.kit.app import App
from cogs.table import (
    hints,
    lessons,
    lobby_actions,
    match_actions,
    options_form,
    presets,
    replay,
    review,
    rule_pages,
    solo,
    talk,
)
from cogs.table.commands import Tables
from cogs.table.service import TableService

TIDY_SECONDS = 10
UNSEAL_SECONDS = 60


async def setup(app: App) -> None:
    tables = app.service(TableService)
    for module in (
        hints,
        lessons,
        lobby_actions,
        match_actions,
        options_form,
        presets,
        replay,
        review,
        rule_pages,
        talk,
    ):
        for name, handler in module.ROUTES.items():
            app.route(name, handler)
    for name, handler in (options_form.MODAL_ROUTES | talk.MODAL_ROUTES).items():
        app.route(name, handler, defer=False)
    await app.add_cog(Tables(app))
    app.scheduler.watch(tables.timers.start_due)
    app.scheduler.every(TIDY_SECONDS, tables.publisher.tidy)
    app.scheduler.every(UNSEAL_SECONDS, lambda: solo.unseal_due(app))
    await tables.publisher.resume()
