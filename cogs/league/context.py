"""One person's command or click on one league."""

from dataclasses import dataclass

import discord

from cogs.kit.app import App, Click, Interaction
from cogs.kit.replies import acknowledge, answer_kind, guild_of, public_words, redraw, show, words_for, words_on
from cogs.kit.routing import number_in
from cogs.kit.sending.rings import Ring
from cogs.league.nicknames import name_of, note_name
from data.league.csv.steps import finish_import
from data.league.store import default_league, find_league, league_by_id, leagues_of, require_no_import
from engine.league.league import Actor, League
from engine.league.names import name_key
from engine.refusal import Refusal
from render.language import Words
from render.screen import Screen


@dataclass(frozen=True, slots=True)
class LeagueContext:
    """The league is always one of the server in which the interaction took place.

    `words` are the person's own, so only they see what this shows. For all to see, go `in_public`.
    """

    interaction: Interaction
    words: Words
    league: League
    actor: Actor

    @property
    def app(self) -> App:
        return self.interaction.client

    @property
    def on_private_message(self) -> bool:
        """Whether this is a click on a message that only this person sees."""
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def other_leagues(self) -> list[League]:
        return [one for one in await leagues_of(self.app.db, self.league.guild_id) if one.id != self.league.id]

    async def in_public(self) -> "PublicContext":
        return PublicContext(self.interaction, await public_words(self.interaction), self.league, self.actor)

    async def as_clicked(self, label: str) -> "LeagueContext":
        """For redrawing a message that may be public, in the language of its button whose label has this key."""
        if self.on_private_message:
            return self
        return PublicContext(self.interaction, await words_on(self.interaction, label), self.league, self.actor)

    async def whisper(self, screen: Screen) -> None:
        await show(self.interaction, screen, self.league.id)

    async def redraw(self, screen: Screen) -> None:
        """Replace the private message that was clicked. A public one stays as it is, and the reader gets a copy."""
        await (redraw if self.on_private_message else show)(self.interaction, screen, self.league.id)


@dataclass(frozen=True, slots=True)
class PublicContext(LeagueContext):
    """Its `words` are those for everyone, and it alone can post or change a public message."""

    async def post(self, screen: Screen, ring: Ring | None = None) -> discord.Message:
        return await show(self.interaction, screen, self.league.id, private=False, ring=ring)

    async def redraw(self, screen: Screen) -> None:
        await redraw(self.interaction, screen, self.league.id)


def actor_of(interaction: Interaction, league: League) -> Actor:
    user, role = interaction.user, league.organiser_role_id
    permissions = interaction.permissions
    has_role = role is not None and isinstance(user, discord.Member) and user.get_role(role) is not None
    organiser = permissions.manage_guild or permissions.administrator or has_role
    return Actor(user.id, name_of(user), unix_time(interaction.client), organiser)


def unix_time(app: App) -> int:
    return int(app.clock.wall().timestamp())


async def await_import(interaction: Interaction, league_id: int) -> None:
    """Nobody sees a part of an import. A click that opens a form cannot wait, as Discord wants the form at once."""
    wait = finish_import if answer_kind(interaction) is not None else require_no_import
    await wait(interaction.client.db, league_id)


async def command_context(interaction: Interaction, league_name: str | None) -> LeagueContext:
    """Acknowledge a command, and find the league that it names. No name is the server's default league."""
    guild_id, db = guild_of(interaction), interaction.client.db
    words = await acknowledge(interaction)
    league = await find_league(db, guild_id, league_name or "")
    if league is None:
        if league_name and name_key(league_name):
            raise Refusal("league.unknown", name=league_name)
        async with db.writing() as tx:
            league = await default_league(tx, guild_id)
    await await_import(interaction, league.id)
    await note_name(db, guild_id, interaction.user)
    return LeagueContext(interaction, words, league, actor_of(interaction, league))


async def public_context(interaction: Interaction, league_name: str | None) -> PublicContext:
    """For a command whose answer everyone sees."""
    guild_of(interaction)
    await acknowledge(interaction, private=False)
    return await (await command_context(interaction, league_name)).in_public()


async def click_context(click: Click, league_id: int = 0) -> LeagueContext:
    interaction = click.interaction
    league = await league_by_id(interaction.client.db, guild_of(interaction), league_id or click.subject)
    await await_import(interaction, league.id)
    return LeagueContext(interaction, await words_for(interaction), league, actor_of(interaction, league))


async def context_named_in(click: Click) -> tuple[LeagueContext, str]:
    """For an argument that may end in "/" and another league's id. Returns the rest of it too."""
    argument, _, league_id = click.argument.partition("/")
    return await click_context(click, number_in(league_id) if league_id else 0), argument
