"""Hands each click and command to its handler. A control is known by its custom id alone, so it outlives restarts."""

import re

import discord
from discord import app_commands

from cogs.kit.app import App, Click, Interaction
from cogs.kit.layout import MENU, PREFIX
from cogs.kit.permissions import invite_link
from cogs.kit.replies import Explained, acknowledge, report, words_for
from engine.refusal import Refusal

_CUSTOM_ID = re.compile(rf"{PREFIX}:([0-9]{{1,19}}):([\w.-]+):(.*)", re.ASCII | re.DOTALL)


def read_control(custom_id: str, values: list[str]) -> tuple[int, str, str]:
    """The subject, the act's name and its argument. A menu carries the act in the value that was picked."""
    parts = _CUSTOM_ID.fullmatch(custom_id)
    if parts is None or int(parts[1]) >= 1 << 63:
        raise Refusal("general.outdated")
    name, argument = parts[2], parts[3]
    if name == MENU and values:
        name, _, argument = values[0].partition(":")
    return int(parts[1]), name, argument


def number_in(argument: str) -> int:
    if not (argument.isascii() and argument.isdecimal() and len(argument) <= 18):
        raise Refusal("general.outdated")
    return int(argument)


def _admit(interaction: Interaction) -> None:
    app = interaction.client
    app.throttle.admit(interaction.user.id, interaction.guild_id, app.clock.wall().timestamp())


async def _require_membership(interaction: Interaction) -> None:
    """An install without the `bot` scope brings the commands and no bot. One's own data is offered even there."""
    app, name = interaction.client, dict(interaction.data or {}).get("name")
    if interaction.guild_id is not None and app.get_guild(interaction.guild_id) is None and name != "privacy":
        words = await words_for(interaction)
        raise Explained(words("install.no_bot", link=invite_link(interaction.application_id)))


async def route_control(interaction: Interaction) -> None:
    if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
        return
    data = dict(interaction.data or {})
    try:
        _admit(interaction)
        values = data.get("values")
        subject, name, argument = read_control(str(data["custom_id"]), values if isinstance(values, list) else [])
        route = interaction.client.routes.get(name)
        if route is None:
            raise Refusal("general.outdated")
        words = await (acknowledge if route.defer else words_for)(interaction)
        await route.handler(Click(interaction, words, subject, argument))
    except Exception as error:
        await report(interaction, error)
    interaction.message = None  # The publisher keeps a click for its token, and the parsed message is most of its size.


class Tree(app_commands.CommandTree[App]):
    """Commands are throttled, and their errors answered, as clicks are."""

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        try:
            if interaction.type is not discord.InteractionType.autocomplete:
                _admit(interaction)
                await _require_membership(interaction)
        except (Refusal, Explained) as refusal:
            await report(interaction, refusal)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await report(interaction, error)
