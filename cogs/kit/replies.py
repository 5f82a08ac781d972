"""Answering a click or command, and the one place where errors become kind words."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import aiohttp
import discord
from discord import app_commands

from cogs.kit.app import Interaction
from cogs.kit.layout import Layout, lay_out, versions_of
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.failures import NETWORK_ERRORS, Failure, failure_of
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.tokens import ClickToken
from data import preferences
from engine.refusal import Refusal
from engine.table.table import Visitor
from render.language import LANGUAGES, Words, language_of
from render.plain import one_line, plain
from render.screen import Screen, in_words

T = TypeVar("T")
log = logging.getLogger(__name__)
_LONGEST_PHRASE = 200  # Someone may type the key of a whole page.
_UNCONFIRMED = "unconfirmed"  # In `extras`: the kind of an answer that arrived although its request failed.
_THINKING = "thinking"  # In `extras` while the placeholder is unused: whether it is private.


class Explained(Exception):
    """A refusal that is already in words."""


async def words_for(interaction: Interaction) -> Words:
    """The person's own setting, else their Discord language if we have it, else the server's setting."""
    if "words" not in interaction.extras:
        db, locale = interaction.client.db, interaction.locale.value
        language = (await preferences.personal(db, interaction.user.id)).language
        if language is None and locale.partition("-")[0] not in LANGUAGES and interaction.guild_id:
            language = (await preferences.server(db, interaction.guild_id)).language
        interaction.extras["words"] = Words(language or language_of(locale))
    words: Words = interaction.extras["words"]
    return words


async def as_preferred(interaction: Interaction, screen: Screen) -> Screen:
    """A game's private screen, in words alone if the person has turned pictures off."""
    settings = await preferences.personal(interaction.client.db, interaction.user.id)
    return screen if settings.pictures else in_words(screen)


async def public_words(interaction: Interaction) -> Words:
    """For what others see too: the server's setting, else the person's Discord language. Never their own setting."""
    server = await preferences.server(interaction.client.db, interaction.guild_id or 0)
    return Words(server.language or language_of(interaction.locale.value))


def buttons_on(message: discord.Message | None) -> dict[str, str]:
    """Each one's label, by its custom id."""
    rows = [row for row in (message.components if message else ()) if isinstance(row, discord.ActionRow)]
    buttons = [part for row in rows for part in row.children if isinstance(part, discord.Button)]
    return {button.custom_id or "": button.label or "" for button in buttons}


async def words_on(interaction: Interaction, label: str) -> Words:
    """The language of the public message that was clicked, told by its button whose label has this key."""
    labels = buttons_on(interaction.message).values()
    return next((words for words in map(Words, LANGUAGES) if words(label) in labels), await public_words(interaction))


async def visitor_of(interaction: Interaction) -> Visitor:
    """In a DM there is no nickname to see, so the name is empty and a table keeps the one it has."""
    user = interaction.user
    name = (one_line(user.display_name) or user.name) if interaction.guild_id else ""
    return Visitor(user.id, name, (await words_for(interaction)).language, interaction.id)


def guild_of(interaction: Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal("general.servers_only")
    return interaction.guild_id


def answer_kind(interaction: Interaction) -> discord.InteractionResponseType | None:
    """How the interaction has been answered, if at all, even when Discord's confirmation was lost on the way."""
    return interaction.response.type or interaction.extras.get(_UNCONFIRMED)


async def _defer(interaction: Interaction, *, private: bool, thinking: bool) -> int | None:
    """Returns the id of the "thinking" message. A hitch in the connection does not cost the player their click."""
    try:
        try:
            response = await interaction.response.defer(ephemeral=private, thinking=thinking)
        except (aiohttp.ClientError, OSError):
            response = await interaction.response.defer(ephemeral=private, thinking=thinking)
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.ALREADY_ANSWERED:
            raise
        # An earlier try did arrive. discord.py cannot be told so, and `answer_kind` makes up for that.
        kinds = discord.InteractionResponseType
        interaction.extras[_UNCONFIRMED] = kinds.deferred_channel_message if thinking else kinds.deferred_message_update
        return (await interaction.original_response()).id if thinking else None
    return None if response is None else response.message_id


async def acknowledge(interaction: Interaction, *, private: bool = True) -> Words:
    """Meet Discord's three seconds before any lock or drawing. A command shows "thinking" until it is answered.

    Returns the words for an answer of this visibility.
    """
    if answer_kind(interaction) is None:
        thinking = interaction.message is None
        message_id = await _defer(interaction, private=private, thinking=thinking)
        if thinking:
            interaction.extras[_THINKING] = private
            interaction.extras["message_id"] = message_id
    return await (words_for if private else public_words)(interaction)


def take_placeholder(interaction: Interaction, *, private: bool) -> bool:
    """Claim a command's "thinking" message, if it is unused and has this visibility."""
    if interaction.extras.get(_THINKING) is not private:
        return False
    del interaction.extras[_THINKING]
    return True


async def dismiss(interaction: Interaction) -> None:
    """Remove the "thinking" message, when the answer shows somewhere else."""
    if interaction.extras.pop(_THINKING, None) is not None:
        await interaction.delete_original_response()


async def make_way(interaction: Interaction) -> None:
    """Remove a "thinking" message that will not do. Until it is edited, a follow-up would only replace it."""
    if _THINKING in interaction.extras:
        await interaction.edit_original_response(content="…")
        await dismiss(interaction)


def note_answer(interaction: Interaction) -> None:
    """Call it for each new message that answers, so that no panel is sent in two parts around it."""
    interaction.client.service(Channels).note_message(interaction.channel_id or 0)


async def tell(interaction: Interaction, text: str, files: Sequence[discord.File] = ()) -> None:
    """Answer with text that only this person sees."""
    note_answer(interaction)
    if answer_kind(interaction) is None:
        await interaction.response.send_message(text, files=files, ephemeral=True)
    elif take_placeholder(interaction, private=True):
        await interaction.edit_original_response(content=text, attachments=files)
    else:
        await make_way(interaction)
        await interaction.followup.send(text, files=files, ephemeral=True)


async def _laid_out(
    interaction: Interaction, screen: Screen, subject: int, send: Callable[[Layout], Awaitable[T]]
) -> T:
    *with_pictures, words_alone = versions_of(screen)
    for version in with_pictures:
        try:
            return await send(await lay_out(interaction.client, version, subject))
        except discord.HTTPException as error:
            if failure_of(error) is not Failure.CONTENT_REFUSED:
                raise
    return await send(await lay_out(interaction.client, words_alone, subject))


async def show_with_token(
    interaction: Interaction, screen: Screen, subject: int = 0, *, private: bool = True, ring: Ring | None = None
) -> tuple[discord.Message, ClickToken]:
    """Answer with a new message. Returns it, and the token that edits it."""
    await acknowledge(interaction, private=private)
    note_answer(interaction)
    followup, nobody = interaction.followup, discord.AllowedMentions.none()
    message: discord.Message
    if ring is not None:
        await make_way(interaction)  # A placeholder that is edited notifies nobody.
        message = await followup.send(ring.content, allowed_mentions=ring.mentions, silent=ring.silent, wait=True)
        token = ClickToken(interaction, message.id)
    elif take_placeholder(interaction, private=private):
        token = ClickToken(interaction)
    else:

        async def send(layout: Layout) -> discord.Message:
            return await followup.send(
                view=layout.view, files=layout.files, ephemeral=private, allowed_mentions=nobody, wait=True
            )

        await make_way(interaction)
        message = await _laid_out(interaction, screen, subject, send)
        return message, ClickToken(interaction, message.id)
    return await _laid_out(interaction, screen, subject, token.edit), token


async def show(
    interaction: Interaction,
    screen: Screen,
    subject: int = 0,
    *,
    private: bool = True,
    ring: Ring | None = None,
) -> discord.Message:
    """Answer with a new message. Only a public one can ring, and it is never written in `words_for`."""
    return (await show_with_token(interaction, screen, subject, private=private, ring=ring))[0]


async def redraw(interaction: Interaction, screen: Screen, subject: int = 0) -> None:
    """Replace the message that was clicked. Not for lasting messages, which only the sender edits."""
    await acknowledge(interaction)
    await _laid_out(interaction, screen, subject, ClickToken(interaction).edit)


async def revise(interaction: Interaction, token: ClickToken, screen: Screen, subject: int = 0) -> None:
    """Replace an answer that `show_with_token` gave."""
    await _laid_out(interaction, screen, subject, token.edit)


def explain(refusal: Refusal, words: Words) -> str:
    """A detail that is itself a key of the catalogue is translated. Any other is shown as plain text."""

    def shown(value: str | int) -> str | int:
        if isinstance(value, int):
            return value
        phrase = str(words.template(value)) if value in words else ""
        return phrase if 0 < len(phrase) <= _LONGEST_PHRASE and "{" not in phrase else plain(value, 120)

    return words(refusal.reason, **{name: shown(value) for name, value in refusal.details.items()})


async def report(interaction: Interaction, error: BaseException) -> None:
    """Tell the person why nothing happened, and log what was not their doing."""
    refusal: Refusal | Explained
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, NETWORK_ERRORS) and getattr(error, "status", None) != 400:
        log.warning("Discord did not take an answer: %s", error)
        refusal = Refusal("general.network")
    elif isinstance(error, Refusal | Explained):
        refusal = error
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        refusal = Refusal("general.outdated")
    else:
        log.error("An interaction failed", exc_info=error)
        refusal = Refusal("general.failed")
    try:
        words = await words_for(interaction)
        await tell(interaction, explain(refusal, words) if isinstance(refusal, Refusal) else str(refusal))
    except NETWORK_ERRORS as failure:
        log.warning("Discord did not take an answer: %s", failure)
