"""The league's own worker, so that a long recount never keeps a computer player from thinking."""

from discord.ext import commands

from cogs.kit.app import App
from cogs.kit.workers import Workers
from data.league.ledgers import Ledgers


class Bookkeeper(commands.Cog):
    """A cog, so that its worker ends when the bot closes."""

    def __init__(self, app: App) -> None:
        self.workers = Workers(min(app.config.workers, 1))
        self.ledgers = Ledgers(app.db, self.workers.run)

    async def cog_unload(self) -> None:
        self.workers.close()


def bookkeeper_of(app: App) -> Bookkeeper:
    bookkeeper = app.get_cog(Bookkeeper.__name__)
    assert isinstance(bookkeeper, Bookkeeper)
    return bookkeeper


def ledgers_of(app: App) -> Ledgers:
    return bookkeeper_of(app).ledgers
