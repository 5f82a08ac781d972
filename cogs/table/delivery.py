"""What each kind of message should show, and when it is edited, posted anew or removed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.kit.app import App
from cogs.kit.permissions import missing_for_a_table
from cogs.kit.replies import NETWORK_ERRORS
from cogs.table import wording
from cogs.table.lobby_screen import lobby_screen
from cogs.table.match_screen import mention_screen, panel_screen, table_screen
from cogs.table.outlet import Outlet
from data import preferences
from data.tables import agreement, seats
from data.tables.match import Match
from data.tables.posts import PUBLIC, Address, Role
from data.tables.table import Notice, Player, Status
from render.language import Words
from render.screen import Screen

BURIED_UNDER = 8
BYGONE_SECONDS = 3600
UNKNOWN_CHANNEL, UNKNOWN_MEMBER, THREAD_LOCKED = 10003, 10007, 160005
DMS_REFUSED, NO_SHARED_SERVER = 50007, 50278
Latest = Callable[[], Match]


class Blocked(Exception):
    """The channel takes no message for now, and the players have been told."""


def gets_dms(app: App, match: Match, player: Player) -> bool:
    return app.config.direct_messages and match.takes_dms(player)


def addresses(app: App, match: Match) -> list[Address]:
    people = match.table.people() if match.snapshot is not None else []
    roles = [(Role.PANEL if gets_dms(app, match, player) else Role.MENTION, player.user_id or 0) for player in people]
    return [PUBLIC, *roles]


def _words(match: Match, player: Player) -> Words:
    return Words(match.settings_of(player).language or player.language)


def public_screen(app: App, match: Match) -> Screen:
    words = Words(match.table.language)
    return lobby_screen(match, words) if match.snapshot is None else table_screen(match, words, app.icons)


def private_screen(app: App, match: Match, user_id: int) -> Screen:
    seat = match.table.seat_of(user_id)
    if match.snapshot is None:
        return public_screen(app, match)
    if seat is None:
        words = Words(match.table.language)
        return (f"### {wording.title(match.table, words)}\n{words('table.you_left')}",)
    return panel_screen(match, seat, _words(match, match.table.players[seat]), app.icons)


def _composer(latest: Latest, screen_of: Callable[[Match], Screen]) -> Callable[[], Screen]:
    """Gives the latest screen, which is composed once however often one delivery asks for it."""
    screens: dict[int, Screen] = {}

    def compose() -> Screen:
        match = latest()
        if match.table.revision not in screens:
            screens[match.table.revision] = screen_of(match)
        return screens[match.table.revision]

    return compose


async def deliver(outlet: Outlet, latest: Latest, chatter: int) -> None:
    """Make one message show the latest state. `chatter` counts what people have written in the table's channel."""
    role, user_id = outlet.address
    if latest().table.server_gone:
        return
    if _is_bygone(latest()) and outlet.post is not None:
        await _touch_up(outlet, latest())
    elif role is Role.TABLE:
        await _deliver_table(outlet, latest, chatter)
    elif role is Role.PANEL:
        await _deliver_panel(outlet, latest)
    elif role is Role.MENTION:
        await _deliver_mention(outlet, latest())
    else:
        await outlet.edit(lambda: private_screen(outlet.app, latest(), user_id))


def _is_bygone(match: Match) -> bool:
    return match.table.closed_at is not None and match.clock.now() - match.table.closed_at > BYGONE_SECONDS


async def _touch_up(outlet: Outlet, match: Match) -> None:
    """A table that closed long ago changes when a player is erased, say. That must not bring it back to the chat."""
    app, (role, user_id) = outlet.app, outlet.address
    if role is Role.MENTION or (user_id and match.table.seat_of(user_id) is None):
        await _withdraw(outlet, seated=match.table.seat_of(user_id) is not None)
    elif outlet.posted:
        with suppress(discord.Forbidden, discord.NotFound):
            await outlet.edit(lambda: private_screen(app, match, user_id) if user_id else public_screen(app, match))


def _missing_permissions(app: App, channel_id: int) -> tuple[str, ...]:
    channel = app.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or channel.guild.me is None:
        return ()
    return missing_for_a_table(channel.permissions_for(channel.guild.me), in_thread=isinstance(channel, discord.Thread))


async def _set_trouble(app: App, match: Match, trouble: str, detail: tuple[str, ...] = ()) -> None:
    if (match.table.trouble, match.table.trouble_detail) == (trouble, detail):
        return
    async with app.store.changing(match.table.id) as changing:
        if changing.table.channel_id == match.table.channel_id:
            changing.table.trouble, changing.table.trouble_detail = trouble, detail
            for player in changing.table.people() if trouble else ():
                if not changing.is_here(player) and player.notice is None:
                    changing.notify(player, Notice.TROUBLE)


async def _deliver_table(outlet: Outlet, latest: Latest, chatter: int) -> None:
    app, match = outlet.app, latest()
    table, post = match.table, outlet.post
    if table.trouble == "channel_gone":
        return
    # Asking the cache first saves a 403, of which Discord tolerates only so many.
    if missing := _missing_permissions(app, table.channel_id):
        await _set_trouble(app, match, "permissions", missing)
        raise Blocked
    if post is not None and (post.channel_id, post.notice) != (table.channel_id, table.recalls):
        post = None
    live = not table.rules.slow and table.status is not Status.CLOSED
    worn = live and (chatter - outlet.chatter >= BURIED_UNDER or (outlet.old and not outlet.gripped))
    compose = _composer(latest, lambda match: public_screen(app, match))
    try:
        if post is None or (worn and hash(compose()) != outlet.shown) or not await outlet.edit(compose):
            await outlet.send(table.channel_id, compose, table.recalls, silent=outlet.post is not None)
            outlet.chatter = chatter
    except discord.HTTPException as error:
        if error.code == UNKNOWN_CHANNEL:
            await _set_trouble(app, match, "channel_gone")
            return
        if error.status != 403 and error.code != THREAD_LOCKED:
            raise
        await _set_trouble(app, match, "locked" if error.code == THREAD_LOCKED else "no_access")
        raise Blocked from error
    await _set_trouble(app, match, "")


def _pending_notice(outlet: Outlet, player: Player) -> bool:
    return player.notice is not None and player.notices > (outlet.post.notice if outlet.post else 0)


def _is_quiet(match: Match, player: Player) -> bool:
    return match.settings_of(player).quiet_until(match.clock.wall()) is not None


async def _deliver_panel(outlet: Outlet, latest: Latest) -> None:
    app, match, user_id = outlet.app, latest(), outlet.address[1]
    seat = match.table.seat_of(user_id)
    compose = _composer(latest, lambda match: private_screen(app, match, user_id))
    if seat is None or not gets_dms(app, match, match.table.players[seat]):
        await _withdraw(outlet, seated=seat is not None)
        return
    player = match.table.players[seat]
    notifying, notice, number = _pending_notice(outlet, player), player.notice, player.notices
    # A notice that has lapsed may yet have been sent. Sending it again finds that message, which else would go stale.
    unsure = outlet.doubtful and outlet.post is not None and number > outlet.post.notice
    try:
        if not notifying and not unsure and outlet.posted and await outlet.edit(compose):
            return
        if outlet.post is None:
            await app.pacer.acquire(urgent=outlet.urgent)
        channel_id = outlet.post.channel_id if outlet.post else (await app.create_dm(discord.Object(user_id))).id
        await outlet.send(channel_id, compose, number, silent=not notifying or _is_quiet(match, player))
    except discord.HTTPException as error:
        if error.code not in (DMS_REFUSED, NO_SHARED_SERVER):
            raise
        await _close_dms(app, match, user_id)
        notifying, notice = True, Notice.TURN
    if notifying and notice in (Notice.TURN, Notice.WARNING):
        await _check_membership(app, match, user_id)


async def _close_dms(app: App, match: Match, user_id: int) -> None:
    await preferences.change_personal(app.db, user_id, dms_closed=True)
    async with app.store.changing(match.table.id) as changing:
        if (seat := changing.table.seat_of(user_id)) is not None:
            changing.notify(changing.table.players[seat], Notice.DMS_CLOSED)


async def _check_membership(app: App, match: Match, user_id: int) -> None:
    """Only a privileged intent would tell us that a member left, so we ask about one who keeps others waiting."""
    guild = app.get_guild(match.table.guild_id)
    if guild is None or len(match.table.people()) < 2:
        return
    with suppress(*NETWORK_ERRORS):
        try:
            await app.pacer.acquire()
            await guild.fetch_member(user_id)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MEMBER:
                return
            async with app.store.changing(match.table.id) as changing:
                if (seat := changing.table.seat_of(user_id)) is not None:
                    seats.vanish(changing, seat)
                    agreement.conclude(changing)


async def _withdraw(outlet: Outlet, *, seated: bool) -> None:
    if outlet.post is not None and outlet.posted:
        before, withdrawn = outlet.post, replace(outlet.post, message_id=0)
        if seated:
            await outlet.keep(withdrawn, before)
        outlet.post = withdrawn
        await outlet.discard(before)


async def _deliver_mention(outlet: Outlet, match: Match) -> None:
    app, user_id = outlet.app, outlet.address[1]
    seat = match.table.seat_of(user_id)
    player = None if seat is None else match.table.players[seat]
    if seat is None or player is None or player.notice is None or gets_dms(app, match, player):
        await _withdraw(outlet, seated=seat is not None)
    elif _pending_notice(outlet, player) and not match.table.trouble:
        screen, notice = mention_screen(match, seat, _words(match, player)), player.notice
        try:
            await outlet.send(
                match.table.channel_id, lambda: screen, player.notices, silent=_is_quiet(match, player), mention=True
            )
        except (discord.Forbidden, discord.NotFound):
            return  # The table's own message finds out why, and says so.
        if notice in (Notice.TURN, Notice.WARNING):
            await _check_membership(app, match, user_id)
