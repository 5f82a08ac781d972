"""The plain line with which a message rings. A Components V2 message has no text for a lock screen."""

from collections.abc import Iterable
from dataclasses import dataclass

import discord

from cogs.kit.app import App
from data import preferences
from render.screen import Row


@dataclass(frozen=True, slots=True)
class Ring:
    """`line` says which game and why, and names no hidden card. `rows` stand under it while it is plain.

    A `brief` one is likely to be answered within minutes, and may stay plain until then.
    """

    line: str
    users: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()
    silent: bool = False
    rows: tuple[Row, ...] = ()
    brief: bool = False

    @property
    def content(self) -> str:
        """The mentions follow the first line, so that a lock screen has room for the reason."""
        first, newline, rest = self.line.partition("\n")
        names = [*(f"<@{user}>" for user in self.users), *(f"<@&{role}>" for role in self.roles)]
        return " ".join([first, *names]) + newline + rest

    @property
    def mentions(self) -> discord.AllowedMentions:
        users, roles = list(map(discord.Object, self.users)), list(map(discord.Object, self.roles))
        return discord.AllowedMentions(everyone=False, users=users, roles=roles, replied_user=False)


async def ring_for(app: App, line: str, users: Iterable[int] = (), roles: Iterable[int] = ()) -> Ring | None:
    """Mention these people and roles in a channel. Nobody's phone rings in their quiet hours."""
    users, roles, now = tuple(users), tuple(roles), app.clock.wall()
    awake = tuple([user for user in users if (await preferences.personal(app.db, user)).quiet_until(now) is None])
    if awake or roles:
        return Ring(line, awake, roles)
    return Ring(line, users, silent=True) if users else None
