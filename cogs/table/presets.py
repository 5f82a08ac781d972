"""The lobby's buttons that change the preset."""

from dataclasses import replace

from cogs.kit.app import Click
from cogs.table.service import TableService
from engine.table import lobby


async def choose_preset(click: Click) -> None:
    tables = click.interaction.client.service(TableService)
    await tables.publisher.keep_token(click.subject, click.interaction)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        lobby.change_rules(match, visitor, setup=replace(match.table.rules.setup, preset=click.argument))


ROUTES = {"preset": choose_preset}
