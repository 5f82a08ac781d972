"""Keeps every message of a table up to date with what is stored. Nothing else edits them."""

import asyncio
import logging
from collections import Counter, deque
from dataclasses import dataclass, field

import discord

from cogs.kit.app import App, Interaction
from cogs.kit.layout import lay_out
from cogs.kit.replies import NETWORK_ERRORS, take_placeholder
from cogs.table.delivery import Blocked, addresses, deliver, private_screen
from cogs.table.outlet import TOKEN_LIFE, Grip, Outlet, remove_leftover
from data.database import StorageTrouble
from data.tables import posts
from data.tables.match import Match
from data.tables.posts import PUBLIC, Address, Post, Role
from data.tables.table import HOUR, MINUTE, Status

log = logging.getLogger(__name__)
RESUMED_AT_ONCE = 8
SWEEP_SECONDS = 20
SWEPT_AT_ONCE = 20
POSTING_SECONDS = 3


@dataclass(slots=True)
class Board:
    """A table that was played lately. All of it can be rebuilt from the database."""

    match: Match
    used_at: float
    outlets: dict[Address, Outlet] = field(default_factory=dict)
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    loaded: bool = False
    marked: int = 0

    @property
    def current(self) -> bool:
        revision = self.match.table.revision
        return self.loaded and all(outlet.revision == revision and not outlet.dirty for outlet in self.outlets.values())


class Publisher:
    """Each message has its own task while it is behind, so that a slow one holds up no other."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._boards: dict[int, Board] = {}
        self._failed: dict[tuple[int, Address], Outlet] = {}
        self._chatter: Counter[int] = Counter()
        self._interrupted: set[int] = set()

    async def resume(self) -> None:
        """Take up the tables that a stop left half published, a few at a time so that live play comes first."""
        waiting = deque(await posts.unpublished(self.app.db))
        self._interrupted.update(waiting)

        async def work_through() -> None:
            while waiting:
                await asyncio.wait([self.app.scheduler.spawn(self._resume(waiting.popleft()), "resuming a table")])

        for _ in range(RESUMED_AT_ONCE):
            self.app.scheduler.spawn(work_through(), "resuming tables")
        self.app.scheduler.every(SWEEP_SECONDS, self._sweep)

    async def _resume(self, table_id: int) -> None:
        """Marked at once, or a bot that keeps crashing would redo the same tables and never reach the last."""
        await self._catch_up(table_id)
        if (board := self._boards[table_id]).current:
            shown = {table_id: board.match.table.revision}
            async with self.app.db.writing() as tx:
                await posts.mark_published(tx, shown)

    async def _sweep(self) -> None:
        """Delete the replaced messages that a stop or a failed request left standing."""
        for post in await posts.leftovers(self.app.db, SWEPT_AT_ONCE):
            await remove_leftover(self.app, post)

    async def _catch_up(self, table_id: int) -> None:
        board = await self._board(table_id)
        self._start(board)
        if tasks := [outlet.task for outlet in board.outlets.values() if outlet.task]:
            await asyncio.wait(tasks)

    def publish(self, match: Match) -> None:
        board = self._remember(match)
        if board.loaded:
            self._start(board)
        else:
            self.app.scheduler.spawn(self._catch_up(match.table.id), f"publishing table {match.table.id}")

    def _remember(self, match: Match) -> Board:
        now = self.app.clock.now()
        board = self._boards.setdefault(match.table.id, Board(match, now))
        if match.table.revision > board.match.table.revision:
            board.match = match
        board.used_at = now
        self._chatter.setdefault(match.table.channel_id, 0)
        return board

    async def _board(self, table_id: int) -> Board:
        board = self._boards.get(table_id) or self._remember(await self.app.store.load(table_id))
        async with board.loading:
            if not board.loaded:
                for address, post in (await posts.posts_of(self.app.db, table_id)).items():
                    self._outlet(board, address).post = post
                board.loaded = True
        return board

    def _outlet(self, board: Board, address: Address) -> Outlet:
        table = board.match.table
        if address not in board.outlets:
            doubtful, chatter = table.id in self._interrupted, self._chatter[table.channel_id]
            board.outlets[address] = Outlet(self.app, table.id, address, doubtful=doubtful, chatter=chatter)
        return board.outlets[address]

    def _start(self, board: Board) -> None:
        for address in addresses(self.app, board.match):
            self._outlet(board, address)
        match = board.match
        awaited = {match.table.players[seat].user_id for seat in match.state.waiting_on()} if match.running else set()
        for outlet in sorted(board.outlets.values(), key=lambda outlet: outlet.address[1] not in awaited):
            outlet.set_urgency(outlet.address[1] in awaited)
            if outlet.retry_at is None:
                self._run(board, outlet)

    def _run(self, board: Board, outlet: Outlet) -> None:
        outlet.retry_at = None
        self._failed.pop((outlet.table_id, outlet.address), None)
        if outlet.task is None or outlet.task.done():
            outlet.task = self.app.scheduler.spawn(self._follow(board, outlet), f"publishing table {outlet.table_id}")

    async def _follow(self, board: Board, outlet: Outlet) -> None:
        while outlet.dirty or outlet.revision < board.match.table.revision:
            table, outlet.dirty = board.match.table, False
            try:
                await deliver(outlet, lambda: board.match, self._chatter[table.channel_id])
            except Blocked:
                if table.status is not Status.CLOSED:
                    return self._back_off(outlet, MINUTE, HOUR)
            except (*NETWORK_ERRORS, StorageTrouble) as error:
                if not isinstance(error, discord.HTTPException) or error.status >= 429 or error.code == 40003:
                    log.warning("Table %d will be shown later: %s", table.id, error)
                    return self._back_off(outlet, 1, 5 * MINUTE, at_least=getattr(error, "retry_after", 0))
                log.error("Discord refused a message of table %d: %s", table.id, error)
            except Exception:
                log.exception("Table %d could not be shown", table.id)
            outlet.revision, outlet.failures = table.revision, 0
        return None

    def _back_off(self, outlet: Outlet, first: float, longest: float, at_least: float = 0) -> None:
        delay = max(at_least, min(longest, first * 2 ** min(outlet.failures, 12)))
        outlet.failures, outlet.dirty, outlet.retry_at = outlet.failures + 1, True, self.app.clock.now() + delay
        self._failed[outlet.table_id, outlet.address] = outlet
        self.app.scheduler.wake(outlet.retry_at)

    async def retry_due(self) -> float | None:
        now = self.app.clock.now()
        for outlet in list(self._failed.values()):
            if (outlet.retry_at or 0) <= now:
                self._run(self._boards[outlet.table_id], outlet)
        return min((outlet.retry_at or 0 for outlet in self._failed.values()), default=None)

    def retry_server(self, guild_id: int) -> None:
        """Permissions may have come back."""
        for outlet in list(self._failed.values()):
            if (board := self._boards[outlet.table_id]).match.table.guild_id == guild_id:
                self._run(board, outlet)

    async def tidy(self) -> None:
        """Store which tables are fully shown, and the clock, and forget the tables that have gone quiet."""
        shown = {
            table_id: board.match.table.revision
            for table_id, board in self._boards.items()
            if board.current and board.marked < board.match.table.revision
        }
        async with self.app.db.writing() as tx:
            await posts.mark_published(tx, shown)
            await self.app.store.save_clock(tx)
        long_ago = self.app.clock.now() - TOKEN_LIFE.total_seconds()
        for table_id, board in list(self._boards.items()):
            board.marked = shown.get(table_id, board.marked)
            idle = all(outlet.task is None or outlet.task.done() for outlet in board.outlets.values())
            if board.marked == board.match.table.revision and board.current and idle and board.used_at < long_ago:
                del self._boards[table_id]
                self._interrupted.discard(table_id)
        channels = {board.match.table.channel_id for board in self._boards.values()}
        self._chatter = Counter({channel_id: self._chatter[channel_id] for channel_id in channels})

    def hear_chatter(self, channel_id: int) -> None:
        if channel_id in self._chatter:
            self._chatter[channel_id] += 1

    async def redraw(self, table_id: int, address: Address = PUBLIC) -> None:
        """Send a message's content again, whatever it is thought to show."""
        board = await self._board(table_id)
        outlet = self._outlet(board, address)
        outlet.shown, outlet.dirty = None, True
        self._run(board, outlet)

    async def grip(self, table_id: int, interaction: Interaction) -> Address | None:
        """Keep a click's token for later edits, if it was on the table or a panel. Returns which it was."""
        board, message, user_id = await self._board(table_id), interaction.message, interaction.user.id
        if message is None:
            return None
        board.used_at = self.app.clock.now()
        if message.flags.ephemeral:
            if board.match.table.seat_of(user_id) is None:
                return None
            outlet = self._outlet(board, (Role.EPHEMERAL, user_id))
            if outlet.message_id != message.id:
                outlet.message_id, outlet.shown = message.id, None
        else:
            outlet = self._outlet(board, PUBLIC if interaction.guild_id else (Role.PANEL, user_id))
            if outlet.post is None or outlet.post.message_id != message.id:
                return None
        outlet.grip = Grip(interaction)
        if outlet.retry_at is not None:
            self._run(board, outlet)
        return outlet.address

    def adopt(self, match: Match, interaction: Interaction) -> Outlet | None:
        """Make a command's public answer the table's message. Called before the table is first published."""
        if not take_placeholder(interaction, private=False):
            return None
        outlet = self._outlet(self._remember(match), PUBLIC)
        outlet.post = Post(match.table.channel_id, interaction.extras["message_id"], match.table.recalls)
        outlet.grip = Grip(interaction)
        return outlet

    async def wait_until_posted(self, table_id: int) -> None:
        """Give a new table's message a moment to go out, so that what is sent next lands beneath it."""
        board = await self._board(table_id)
        self._start(board)
        if not (outlet := board.outlets[PUBLIC]).posted and outlet.task is not None:
            await asyncio.wait([outlet.task], timeout=POSTING_SECONDS)

    async def open_panel(self, table_id: int, interaction: Interaction) -> None:
        """Answer with a fresh ephemeral panel, in place of the person's last one."""
        board, user_id = await self._board(table_id), interaction.user.id
        screen = private_screen(self.app, board.match, user_id)
        layout = await lay_out(self.app, screen, table_id)
        message: discord.Message
        if take_placeholder(interaction, private=True):
            message = await interaction.edit_original_response(view=layout.view, attachments=layout.files)
            grip = Grip(interaction)
        else:
            message = await interaction.followup.send(view=layout.view, files=layout.files, ephemeral=True, wait=True)
            grip = Grip(interaction, message.id)
        outlet = self._outlet(board, (Role.EPHEMERAL, user_id))
        replaced, outlet.grip, outlet.message_id = outlet.grip, grip, message.id
        outlet.shown, outlet.dirty = hash(screen), True
        self._run(board, outlet)
        if replaced is not None and replaced.alive:
            await replaced.delete()
