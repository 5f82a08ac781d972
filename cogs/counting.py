"""Keeps what tables say of their leagues true, and takes a lobby back to its season's options."""

from dataclasses import replace

from cogs.kit.app import App, Click
from cogs.kit.routing import number_in
from cogs.table.service import TableService, table_of
from data.filing import note_restating, tables_to_restate
from engine.refusal import Refusal
from engine.table import lobby

RESTATE_SECONDS = 10


async def restate_tables(app: App) -> None:
    """Storing a table has its verdicts worked out afresh, and shown."""
    for table_id in await tables_to_restate(app.db):
        async with app.db.writing() as tx:
            await note_restating(tx, table_id)
        async with app.store.changing(table_id, salvage=True):
            pass


async def use_season_options(click: Click) -> None:
    tables, league_id = click.interaction.client.service(TableService), number_in(click.argument)
    await table_of(click)
    await tables.publisher.keep_token(click.subject, click.interaction)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        lobby.require_host(match, visitor.user_id)
        setup = next((verdict.ruling.setup for verdict in match.verdicts if verdict.league_id == league_id), None)
        if setup is None:
            raise Refusal("table.stale")
        lobby.change_rules(match, visitor, setup=replace(setup, seats=match.table.rules.setup.seats))


async def setup(app: App) -> None:
    async def restate() -> None:
        await restate_tables(app)

    app.route("season-options", use_season_options)
    app.scheduler.every(RESTATE_SECONDS, restate)
