"""The controls of "Who wants a game?"."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from cogs.kit.app import Click
from cogs.kit.replies import guild_of, public_words, redraw, tell
from cogs.kit.routing import number_in
from cogs.seeking.gathering import Gatherer
from cogs.seeking.openings import game_names, load_openings, visible_among
from cogs.table.lobby_actions import join_table, take_over_seat
from cogs.table.service import TableService
from data import preferences
from data.tables import posts, seekers
from engine.refusal import Refusal
from engine.table import lobby, seats
from engine.table.seeking import WISH_SECONDS, Seeker
from engine.table.table import MINUTE
from render.table import wording
from render.table.seeking import asked_line

_QUARTER = 15 * MINUTE  # Every time zone's hours begin on one.


async def _answer(click: Click, line: str) -> None:
    await redraw(click.interaction, (line, *await load_openings(click.interaction)))


async def _own(click: Click) -> list[Seeker]:
    everyone = await seekers.of_server(click.interaction.client.db, guild_of(click.interaction))
    return [seeker for seeker in everyone if seeker.user_id == click.interaction.user.id]


def _game_name(click: Click) -> str:
    if (name := game_names(click.interaction.client, click.words).get(click.argument)) is None:
        raise Refusal("general.outdated")
    return name


async def _table_line(click: Click, key: str, table_id: int) -> str:
    app = click.interaction.client
    table = (await app.store.load(table_id)).table
    return click.words(key, table=wording.title(table, click.words), link=await posts.link_to(app.db, table))


async def turn_page(click: Click) -> None:
    guild_of(click.interaction)
    await redraw(click.interaction, await load_openings(click.interaction, number_in(click.argument)))


async def take_seat(click: Click) -> None:
    interaction, table_id = click.interaction, number_in(click.argument)
    match = await interaction.client.store.load(table_id)
    if match.table.guild_id != guild_of(interaction) or not await visible_among(interaction, [match.table.channel_id]):
        raise Refusal("table.unknown", number=table_id)
    if open_seats := seats.open_seats(match):
        await take_over_seat(interaction, table_id, open_seats[0])
    else:
        await join_table(interaction, table_id)
    await _answer(click, await _table_line(click, "seeking.joined", table_id))


async def _where_to_wait(click: Click, now: int) -> int:
    """With the most others who wait for this game where the person can see them, or else here."""
    interaction, app = click.interaction, click.interaction.client
    waiting = Counter(
        seeker.channel_id
        for seeker in await seekers.of_server(app.db, guild_of(interaction))
        if seeker.opener == click.argument and seeker.user_id != interaction.user.id and now < seeker.until
    )
    if seen := await visible_among(interaction, waiting):
        return max(seen, key=lambda channel_id: (waiting[channel_id], channel_id == interaction.channel_id))
    await app.service(TableService).require_channel(interaction)
    return interaction.channel_id or 0


async def ask(click: Click) -> None:
    """Asking again gives three more hours."""
    interaction, app, name = click.interaction, click.interaction.client, _game_name(click)
    gatherer, guild_id, user_id = app.service(Gatherer), guild_of(interaction), interaction.user.id
    now, language = gatherer.now, (await public_words(interaction)).language
    await app.store.require_room(user_id, guild_id)
    wish = Seeker(
        guild_id, user_id, click.argument, await _where_to_wait(click, now), language, now, now + WISH_SECONDS
    )
    async with gatherer.turns[guild_id]:
        for old in await _own(click):
            if old.opener == wish.opener:
                wish = replace(old, until=wish.until) if old.table_id else replace(wish, called_at=old.called_at)
        async with app.db.writing() as tx:
            await seekers.add(tx, wish)
    await gatherer.gather(guild_id)
    if table_id := next((one.table_id for one in await _own(click) if one.opener == wish.opener), None):
        await _answer(click, await _table_line(click, "seeking.called", table_id))
        return
    settings = await preferences.personal(app.db, user_id)
    moments = (now, *range(now - now % _QUARTER + _QUARTER, wish.until, _QUARTER))
    quiet_from = next((one for one in moments if settings.quiet_until(datetime.fromtimestamp(one, UTC))), None)
    await _answer(click, asked_line(name, wish.until, quiet_from, click.words))


async def _withdraw(click: Click, opener: str | None, table_id: int | None) -> bool:
    gatherer, guild_id = click.interaction.client.service(Gatherer), guild_of(click.interaction)
    async with gatherer.turns[guild_id]:
        wishes = [one for one in await _own(click) if one.opener == opener or (table_id and one.table_id == table_id)]
        for seeker in wishes:
            await gatherer.change(seeker, seeker.withdrawn(gatherer.now))
    await gatherer.gather(guild_id)
    return bool(wishes)


async def cancel(click: Click) -> None:
    name = _game_name(click)
    await _withdraw(click, click.argument, None)
    await _answer(click, click.words("seeking.cancelled", game=name))


async def decline(click: Click) -> None:
    interaction = click.interaction
    if not await _withdraw(click, None, click.subject):
        raise Refusal("seeking.not_called")
    async with interaction.client.store.changing(click.subject) as match:
        if match.table.seat_of(interaction.user.id) is not None:
            lobby.leave(match, interaction.user.id)
    await tell(interaction, click.words("seeking.declined"))


ROUTES = {"seats": turn_page, "seat": take_seat, "seek": ask, "unseek": cancel, "not-now": decline}
