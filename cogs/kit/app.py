"""The client as cogs see it: Discord, and the services that all of them share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord.ext import commands

from cogs.kit.config import Config
from cogs.kit.pacing import Pacer
from cogs.kit.pictures import PictureCache
from cogs.kit.scheduler import Scheduler
from cogs.kit.throttle import Throttle
from cogs.kit.workers import Workers
from data.database import Database
from data.tables.store import TableStore
from engine.refusal import Refusal
from engine.table.clock import Clock
from render.language import Words

T = TypeVar("T")


class App(commands.AutoShardedBot):
    """bot.py fills these in before any cog is set up.

    A request that is not an answer to an interaction first awaits `pacer.acquire()`, to stay under the global limit.
    """

    config: Config
    db: Database
    clock: Clock
    store: TableStore
    scheduler: Scheduler
    workers: Workers
    pictures: PictureCache
    pacer: Pacer
    throttle: Throttle
    icons: dict[str, str]
    routes: dict[str, "Route"]
    shared: dict[object, Any]

    def service(self, kind: Callable[["App"], T]) -> T:
        """The bot's one instance of a class, made when it is first asked for."""
        if kind not in self.shared:
            self.shared[kind] = kind(self)
        instance: T = self.shared[kind]
        return instance

    def route(self, name: str, handler: Callable[["Click"], Awaitable[None]], *, defer: bool = True) -> None:
        """Handle the controls whose `Act` has this name, now and after any restart. Opening a modal needs no defer."""
        if name in self.routes:
            raise ValueError(f"two controls are named {name}")
        self.routes[name] = Route(handler, defer)


Interaction = discord.Interaction[App]


@dataclass(frozen=True, slots=True)
class Click:
    """A use of a control or modal. `subject` is the id of the table, league or whatever its screen was built for.

    Who clicked is `interaction.user`: nothing in a custom id is to be trusted.
    """

    interaction: Interaction
    words: Words
    subject: int
    argument: str

    @property
    def data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    def fields(self) -> dict[str, str]:
        """What was typed into a modal, by each input's custom id."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            raise Refusal("general.outdated")
        parts = [part for row in self.data["components"] for part in row.get("components") or [row["component"]]]
        return {part["custom_id"]: part.get("value") or "" for part in parts}


@dataclass(frozen=True, slots=True)
class Route:
    """A control's handler."""

    handler: Callable[[Click], Awaitable[None]]
    defer: bool
