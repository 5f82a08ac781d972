"""The lobby's controls, and the other ways into a table: rematch, a running sitting, an open seat."""

from cogs.kit.app import Click, Interaction
from cogs.kit.replies import show, tell, visitor_of
from cogs.kit.routing import number_in
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.rings import ring_for
from cogs.table.service import TableService, table_of
from data import removals
from data.tables import seekers
from engine.game import Level
from engine.refusal import Refusal
from engine.table import lobby, seats, seeking
from engine.table.table import Status
from render.language import Words
from render.plain import plain
from render.screen import Style, act_button
from render.table import wording


async def _keep_token(click: Click) -> TableService:
    tables = click.interaction.client.service(TableService)
    await tables.publisher.keep_token(click.subject, click.interaction)
    return tables


async def join_table(interaction: Interaction, table_id: int, team: int | None = None) -> None:
    """Sit down in a lobby, or in a sitting that is under way."""
    tables, store = interaction.client.service(TableService), interaction.client.store
    seen = await store.load(table_id)
    if seen.table.guild_id != interaction.guild_id:
        raise Refusal("table.unknown", number=table_id)
    if seen.table.seat_of(interaction.user.id) is None:
        await store.require_room(interaction.user.id)
    waiting = await seekers.of_server(store.db, seen.table.guild_id)
    async with tables.changing(interaction, table_id) as (match, visitor):
        if match.table.status is Status.PLAYING and match.game.sitting:
            seats.enter(match, visitor)
        else:
            seeking.require_unheld_seat(match, visitor.user_id, waiting, int(store.clock.wall().timestamp()))
            lobby.join(match, visitor, team)
    await tables.welcome(interaction, match)


async def begin_table(interaction: Interaction, table_id: int) -> None:
    tables = interaction.client.service(TableService)
    async with tables.changing(interaction, table_id) as (match, visitor):
        lobby.begin(match, visitor)
    await tables.welcome(interaction, match)


async def join(click: Click) -> None:
    await _keep_token(click)
    await join_table(click.interaction, click.subject, number_in(click.argument) if click.argument else None)


async def leave(click: Click) -> None:
    tables = await _keep_token(click)
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        lobby.leave(match, visitor.user_id)


async def computer(click: Click) -> None:
    tables, (change, _, seated) = await _keep_token(click), click.argument.partition(".")
    async with tables.changing(click.interaction, click.subject) as (match, visitor):
        lobby.require_host(match, visitor.user_id)
        if number_in(seated) != len(match.table.players):
            raise Refusal("table.stale")
        (lobby.add_computer if change == "add" else lobby.remove_computer)(match, visitor)


async def begin(click: Click) -> None:
    await _keep_token(click)
    await begin_table(click.interaction, click.subject)


async def invite(click: Click) -> None:
    """Mention those picked. A role is mentioned only if both this member and the bot may mention it."""
    interaction = click.interaction
    tables = await _keep_token(click)
    await tables.publisher.redraw(click.subject)  # This empties the menu again.
    match = await interaction.client.store.load(click.subject)
    match.seat_for(interaction.user.id)
    if match.table.status is not Status.LOBBY:
        raise Refusal("table.already_begun")
    resolved = click.data.get("resolved", {})
    users = [int(user_id) for user_id, user in resolved.get("users", {}).items() if not user.get("bot")]
    users = [user_id for user_id in users if match.table.seat_of(user_id) is None]
    roles, any_role = [], interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    for role_id, role in resolved.get("roles", {}).items():
        if int(role_id) == interaction.guild_id or not (role["mentionable"] or any_role):
            raise Refusal("lobby.role_not_mentionable", role=role["name"])
        roles.append(int(role_id))
    if not users and not roles:
        raise Refusal("lobby.nobody_to_invite")
    words = Words(match.table.language)
    who = " ".join([*(f"<@{user_id}>" for user_id in users), *(f"<@&{role_id}>" for role_id in roles)])
    name = plain((await visitor_of(interaction)).name)
    text = words("lobby.invitation", who=who, name=name, table=wording.title(match.table, words))
    screen = f"{text}\n-# {words('lobby.consent')}", (act_button(words("lobby.join"), "join", style=Style.MAIN),)
    line = words("push.invitation", name=name, table=wording.title(match.table, words))
    ring = await ring_for(interaction.client, line, users, roles)
    await show(interaction, screen, click.subject, private=False, ring=ring)


async def _require_member(interaction: Interaction, guild_id: int) -> None:
    """A panel in a DM outlives its owner's place on the server."""
    app = interaction.client
    if interaction.guild_id == guild_id or await removals.is_removed(app.db, guild_id):
        return  # The store refuses a removed server, and says so.
    if app.get_guild(guild_id) is None or not await app.service(Channels).member(guild_id, interaction.user.id):
        raise Refusal("lobby.not_on_server")


async def rematch(click: Click) -> None:
    interaction, store = click.interaction, click.interaction.client.store
    finished, level = await table_of(click), next((level for level in Level if level == click.argument), None)
    old = finished.table
    if old.in_dm:
        if interaction.channel_id != old.channel_id:
            raise Refusal("dm.only_there")
        await interaction.client.service(TableService).dm.rematch(interaction, finished, level)
        return
    await _require_member(interaction, old.guild_id)
    await store.require_room(interaction.user.id, old.guild_id)
    match = await store.load(await store.rematch(old.id, await visitor_of(interaction), level))
    if match.table.status is Status.LOBBY:
        title = wording.title(match.table, click.words)
        await tell(interaction, click.words("lobby.rematch_open", table=title, channel=f"<#{old.channel_id}>"))
    await interaction.client.service(TableService).welcome(interaction, match)


async def substitute(click: Click) -> None:
    await table_of(click)
    await _keep_token(click)
    await take_over_seat(click.interaction, click.subject, number_in(click.argument))


async def take_over_seat(interaction: Interaction, table_id: int, seat: int) -> None:
    tables = interaction.client.service(TableService)
    await tables.app.store.require_room(interaction.user.id)
    async with tables.changing(interaction, table_id) as (match, visitor):
        seats.substitute(match, visitor, seat)
    await tables.welcome(interaction, match)


ROUTES = {
    "join": join,
    "enter": join,
    "leave": leave,
    "computer": computer,
    "begin": begin,
    "invite": invite,
    "rematch": rematch,
    "substitute": substitute,
}
