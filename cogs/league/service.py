"""What the league's commands share: its rankings, and a worker of its own that keeps no computer player waiting."""

from discord.ext import commands

from cogs.kit.app import App
from cogs.kit.workers import Workers
from data.league.ranking_store import RankingStore


class LeagueService(commands.Cog):
    """A cog, so that its worker ends when the bot closes."""

    def __init__(self, app: App) -> None:
        self.workers = Workers(min(app.config.workers, 1))
        self.ranking_store = RankingStore(app.db, self.workers.run)

    async def cog_unload(self) -> None:
        self.workers.close()
