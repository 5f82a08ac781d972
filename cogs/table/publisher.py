"""Keeps every message of a table up to date with what is stored. Nothing else edits them."""

import asyncio
from collections import Counter, deque
from dataclasses import dataclass, field
from functools import partial

from cogs.kit.app import App, Interaction
from cogs.kit.replies import show_with_token, take_placeholder
from cogs.kit.sending.attempts import Attempts
from cogs.kit.sending.channels import Channels
from cogs.kit.sending.message import LastingMessage
from cogs.kit.sending.sender import Sender
from cogs.kit.sending.tokens import TOKEN_LIFE, ClickToken
from cogs.table.delivery import Answer, Delivery, Reports, TableMessage, addresses, role_of
from data.messages import Post
from data.tables import posts
from data.tables.posts import PUBLIC, Address, Role, main_address
from engine.table.match import Match
from engine.table.table import Trouble
from render.table.screens import private_screen

RESUMED_AT_ONCE = 8
POSTING_SECONDS = 3


@dataclass(slots=True)
class ActiveTable:
    """A table that was played lately. All of it can be rebuilt from the database."""

    match: Match
    used_at: float
    messages: dict[Address, TableMessage] = field(default_factory=dict)
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    loaded: bool = False
    started: int = 0  # The revision that its messages were last asked to show.
    marked: int = 0
    notices: dict[Address, int] = field(default_factory=dict)


def _key(table_id: int, address: Address) -> str:
    return f"table {table_id} {address[0]} {address[1]}"


class Publisher:
    """It opens no transaction on a table: what goes wrong goes to `reports`."""

    def __init__(self, app: App, reports: Reports) -> None:
        self.app, self._reports, self._sender = app, reports, app.service(Sender)
        self._tables: dict[int, ActiveTable] = {}
        self._chatter: Counter[int] = Counter()

    async def resume(self) -> None:
        """Take up the tables that a stop left half published, a few at a time so that live play comes first."""
        waiting = deque(await posts.unpublished(self.app.db))

        async def work_through() -> None:
            while waiting:
                await asyncio.wait([self.app.scheduler.spawn(self._resume(waiting.popleft()), "resuming a table")])

        for _ in range(RESUMED_AT_ONCE):
            self.app.scheduler.spawn(work_through(), "resuming tables")

    async def _resume(self, table_id: int) -> None:
        """Marked at once, or a bot that keeps crashing would redo the same tables and never reach the last."""
        await self._catch_up(table_id)
        active = self._tables[table_id]
        if tasks := [task for target in active.messages.values() if (task := self._sender.task_of(target.message.key))]:
            await asyncio.wait(tasks)
        if self._is_current(active):
            shown = {table_id: active.match.table.revision}
            async with self.app.db.writing() as tx:
                await posts.mark_published(tx, shown)

    def _is_current(self, active: ActiveTable) -> bool:
        """A message in two parts is not, since a restart would remove one of them."""
        messages = [target.message for target in active.messages.values()]
        behind = any(self._sender.is_behind(message.key) or message.split_until is not None for message in messages)
        return active.started == active.match.table.revision and not behind

    async def _catch_up(self, table_id: int) -> None:
        self._start(await self._active(table_id))

    def publish(self, match: Match) -> None:
        active = self._remember(match)
        if active.loaded:
            self._start(active)
        else:
            self.app.scheduler.spawn(self._catch_up(match.table.id), f"publishing table {match.table.id}")

    def share_displays(self, match: Match) -> None:
        """Let a freshly loaded table use what was composed for its messages."""
        if active := self._tables.get(match.table.id):
            match.displays = active.match.displays

    def _remember(self, match: Match) -> ActiveTable:
        now = self.app.clock.now()
        active = self._tables.setdefault(match.table.id, ActiveTable(match, now))
        if match.table.revision > active.match.table.revision:
            self.share_displays(match)
            active.match = match
        active.used_at = now
        self._chatter.setdefault(match.table.channel_id, 0)
        return active

    async def _active(self, table_id: int) -> ActiveTable:
        active = self._tables.get(table_id) or self._remember(await self.app.store.load(table_id))
        async with active.loading:
            if not active.loaded:
                for address, post in (await posts.posts_of(self.app.db, table_id)).items():
                    self._target(active, address).message.post = post
                attempts = await self.app.service(Attempts).open()
                for user_id in active.match.table.member_ids() if attempts else ():
                    for address in ((Role.PANEL, user_id), (Role.MENTION, user_id)):
                        if _key(table_id, address) in attempts:
                            self._target(active, address)
                active.loaded = True
        return active

    def _target(self, active: ActiveTable, address: Address) -> TableMessage:
        if address not in active.messages:
            table, (role, user_id) = active.match.table, address
            store = partial(posts.keep_post, table_id=table.id, address=address)
            message = LastingMessage(self.app, _key(table.id, address), table.id, store)
            message.replaces = role is not Role.NEWS
            message.recipient = user_id if role is Role.PANEL else None
            active.messages[address] = TableMessage(address, message, self._chatter[table.channel_id])
        return active.messages[address]

    def _start(self, active: ActiveTable) -> None:
        match = active.match
        active.started = match.table.revision
        for address in addresses(match):
            self._target(active, address)
        awaited = {match.table.players[seat].user_id for seat in match.state.waiting_on()} if match.running else set()
        for target in sorted(active.messages.values(), key=lambda target: target.address[1] not in awaited):
            target.message.urgent = target.address[1] in awaited
            self._update(active, target)
            if target.message.urgent:
                self._sender.hurry(target.message.key)

    def _update(self, active: ActiveTable, target: TableMessage, *, at_once: bool = False) -> None:
        async def deliver() -> None:
            chatter = self._chatter[active.match.table.channel_id]
            await Delivery(target, lambda: active.match, self._reports, chatter).run()

        def report_stall() -> None:
            self.app.scheduler.spawn(self._reports.unreached(active.match, user_id, Trouble.STALLED), "holding a clock")

        match, (role, user_id) = active.match, target.address
        seat = match.table.seat_of(user_id)
        player = None if seat is None else match.table.players[seat]
        # A new notice, or a table that was called to a channel, does not wait out an earlier failure.
        news = match.table.recalls + (player.notices if player else 0)
        at_once |= active.notices.get(target.address, news) != news
        active.notices[target.address] = news
        watched = player is not None and player.turn is not None and role_of(match, player) is role
        stall = report_stall if watched and not match.table.in_dm else None
        self._sender.update(target.message.key, match.table.guild_id, deliver, at_once=at_once, on_stall=stall)

    async def tidy(self) -> None:
        """Store which tables are fully shown, and the clock, and forget the tables that have gone quiet."""
        shown = {
            table_id: active.match.table.revision
            for table_id, active in self._tables.items()
            if self._is_current(active) and active.marked < active.match.table.revision
        }
        async with self.app.db.writing() as tx:
            await posts.mark_published(tx, shown)
            await self.app.store.save_clock(tx)
        now = self.app.clock.now()
        long_ago = now - TOKEN_LIFE.total_seconds()
        for table_id, active in list(self._tables.items()):
            for target in active.messages.values():
                if (target.message.split_until or now) < now:
                    target.message.forget_content()
                    self._update(active, target)
            active.marked = shown.get(table_id, active.marked)
            if active.marked == active.match.table.revision and self._is_current(active) and active.used_at < long_ago:
                del self._tables[table_id]
        channels = {active.match.table.channel_id for active in self._tables.values()}
        self._chatter = Counter({channel_id: self._chatter[channel_id] for channel_id in channels})

    def hear_chatter(self, channel_id: int) -> None:
        if channel_id in self._chatter:
            self._chatter[channel_id] += 1

    async def check_channels(self, guild_id: int, *, for_deletion: bool) -> None:
        """Find the server's tables whose channel has stopped taking messages, before anyone's time runs out."""
        channels = self.app.service(Channels)
        for channel_id in await posts.table_channels(self.app.db, guild_id):
            closed = bool(channels.missing_permissions(channel_id)) or channels.is_gone(channel_id)
            if not closed and not (for_deletion and self.app.get_channel(channel_id) is None):
                continue
            table_ids = await posts.untroubled_tables(self.app.db, guild_id, channel_id)
            if table_ids and (closed or await channels.has_vanished(channel_id)):
                for table_id in table_ids:
                    await self.redraw(table_id)

    async def redraw(self, table_id: int, address: Address = PUBLIC) -> None:
        """Send a message's content again, whatever it is thought to show."""
        active = await self._active(table_id)
        self._target(active, address).message.forget_content()
        self._update(active, active.messages[address], at_once=True)
        if active.started != active.match.table.revision:
            self._start(active)

    async def keep_token(self, table_id: int, interaction: Interaction) -> Address | None:
        """Keep a click's token for later edits, if it was on the table or a panel. Returns which it was."""
        active, clicked, user_id = await self._active(table_id), interaction.message, interaction.user.id
        if clicked is None:
            return None
        active.used_at = self.app.clock.now()
        if clicked.flags.ephemeral:
            if active.match.table.seat_of(user_id) is None:
                return None
            target = self._target(active, (Role.EPHEMERAL, user_id))
            if target.ephemeral_id != clicked.id:
                target.ephemeral_id = clicked.id
                target.message.forget_content()
        else:
            address = PUBLIC if interaction.guild_id else (Role.PANEL, user_id)
            post = active.messages[address].message.post if address in active.messages else None
            if post is None or post.message_id != clicked.id:
                return None
            target = active.messages[address]
        target.message.token = ClickToken(interaction)
        self._sender.retry(target.message.key)
        return target.address

    def take_answer(self, interaction: Interaction, channel_id: int) -> Post | None:
        """Claim a command's unused public answer, to be a new table's message."""
        taken = take_placeholder(interaction, private=False)
        return Post(channel_id, interaction.extras["message_id"], 0) if taken else None

    def adopt(self, match: Match, interaction: Interaction) -> None:
        """Edit a new table's message through the command that it answers. Called before it is first published."""
        self._target(self._remember(match), PUBLIC).message.token = ClickToken(interaction)

    def take_over(self, match: Match, answer: Answer | None) -> None:
        """Have a table in a DM go on in this message, from when it is next published."""
        self._target(self._remember(match), main_address(match.table)).answer = answer

    async def release(self, table_id: int, user_id: int) -> Answer | None:
        """The message of a table that was dealt again, once no edit of it is on its way."""
        target = self._target(await self._active(table_id), (Role.PANEL, user_id))
        if task := self._sender.task_of(target.message.key):
            await asyncio.wait([task])
        message = target.message
        return target.answer or (None if message.post is None else Answer(message.post, message.token))

    def forget(self, table_ids: list[int]) -> None:
        for table_id in table_ids:
            self._tables.pop(table_id, None)

    async def wait_until_shown(self, table_id: int) -> bool:
        """Give a table's message a moment to go out, so that what is sent next lands beneath it."""
        active = await self._active(table_id)
        if active.started != active.match.table.revision:
            self._start(active)
        message = active.messages[main_address(active.match.table)].message
        if (message.shown is None or active.match.table.in_dm) and (task := self._sender.task_of(message.key)):
            await asyncio.wait([task], timeout=POSTING_SECONDS)
        return message.shown is not None or not self._sender.is_behind(message.key)

    async def open_panel(self, table_id: int, interaction: Interaction) -> None:
        """Answer with a fresh ephemeral panel, in place of the person's last one."""
        active, user_id = await self._active(table_id), interaction.user.id
        screen = private_screen(self.app.icons, active.match, user_id)
        answer, token = await show_with_token(interaction, screen, table_id)
        target = self._target(active, (Role.EPHEMERAL, user_id))
        replaced, target.message.token = target.message.token, token
        target.message.forget_content()
        target.ephemeral_id, target.message.shown = answer.id, hash(screen)
        self._update(active, target, at_once=True)
        if replaced is not None and replaced.alive:
            await replaced.delete()
