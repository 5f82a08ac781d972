"""Corrects results dated in the future, by the time that Discord puts on every interaction."""

from cogs.kit.app import App, Interaction
from data.league.misdated import redate
from engine.table.table import MINUTE


async def setup(app: App) -> None:
    checked_at = 0

    async def check_dates(interaction: Interaction) -> None:
        nonlocal checked_at
        now = int(interaction.created_at.timestamp())
        if now >= checked_at + MINUTE:
            checked_at = now
            app.scheduler.spawn(redate(app.db, now), "correcting results dated in the future")

    app.add_listener(check_dates, "on_interaction")
