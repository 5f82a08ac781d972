"""What each of a table's messages should show, and when it is posted anew or removed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from cogs.kit.sending.failures import Undelivered
from cogs.kit.sending.message import LastingMessage
from cogs.kit.sending.rings import Ring
from cogs.kit.sending.tokens import ClickToken
from data.messages import Post
from data.tables.posts import PUBLIC, Address, Role, main_address
from engine.table.dm import was_dealt_again
from engine.table.match import Match
from engine.table.table import Notice, Player, Status, Trouble
from render.language import Words
from render.screen import Screen
from render.table.news import news_screen
from render.table.notices import mention_line, notice_buttons, notice_line
from render.table.screens import private_screen, public_screen, words_of

BURIED_UNDER = 8
BYGONE_SECONDS = 3600
Latest = Callable[[], Match]


class Reports(Protocol):
    """Hears what became of a table's messages. `match` is the table as they showed it."""

    async def channel(self, match: Match, trouble: Trouble | None, missing: tuple[str, ...] = ()) -> None: ...

    async def unreached(self, match: Match, user_id: int, trouble: Trouble | None) -> None: ...

    async def dm_refused(self, match: Match, user_id: int, *, closed: bool) -> None: ...

    async def called(self, match: Match, user_id: int) -> None:
        """A player whom the others wait for has been sent a notice."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A message in a DM for a table to go on in, and the token that edits it."""

    post: Post
    token: ClickToken | None


@dataclass(slots=True)
class TableMessage:
    """A message with what the publisher remembers of it."""

    address: Address
    message: LastingMessage
    chatter: int = 0  # How much people had written in the channel when it was posted.
    ephemeral_id: int = 0
    answer: Answer | None = None  # Where it is to move before it is next shown.


def role_of(match: Match, player: Player) -> Role:
    """The message by which this player's notices come."""
    return Role.PANEL if match.takes_dms(player) else Role.MENTION


def addresses(match: Match) -> list[Address]:
    if match.table.in_dm:
        return [main_address(match.table)]
    people = match.table.people() if match.snapshot is not None else []
    news = [(Role.NEWS, 0)] if match.table.news_count else []
    return [PUBLIC, *news, *((role_of(match, player), player.user_id or 0) for player in people)]


class Delivery:
    """Makes one message show the latest state. `chatter` counts what people have written in the table's channel."""

    def __init__(self, target: TableMessage, latest: Latest, reports: Reports, chatter: int) -> None:
        self.target, self.message, self.latest, self.reports = target, target.message, latest, reports
        self.chatter = chatter
        self.match, (self.role, self.user_id) = latest(), target.address
        self._screens: dict[int, Screen] = {}

    def compose(self) -> Screen:
        """The latest screen, composed once however often it is asked for."""
        app, match = self.message.app, self.latest()
        if match.table.revision not in self._screens:
            screen = private_screen(app.icons, match, self.user_id) if self.user_id else public_screen(app.icons, match)
            self._screens[match.table.revision] = screen
        return self._screens[match.table.revision]

    async def run(self) -> None:
        table = self.match.table
        if table.server_gone or was_dealt_again(table):
            return
        seat = table.seat_of(self.user_id)
        player = None if seat is None else table.players[seat]
        bygone = table.closed_at is not None and self.match.clock.now() - table.closed_at > BYGONE_SECONDS
        bygone &= player is None or player.notice is not Notice.REMATCH
        try:
            if self.role is Role.EPHEMERAL:
                await self.message.edit(self.compose)
            elif table.in_dm:
                await self._dm_table()
            elif self.role is Role.NEWS:
                await self._news()
            elif self.user_id and (player is None or (bygone and self.role is Role.MENTION)):
                await self.message.withdraw()
            elif bygone and self.message.post is not None:
                await self.message.edit(self.compose)  # When a player is erased, say. It must not return to the chat.
            elif player is None:
                await self._table()
            else:
                await (self._panel if self.role is Role.PANEL else self._mention)(player)
        except Undelivered:
            if table.status is not Status.CLOSED:
                raise

    async def _table(self) -> None:
        table, message = self.match.table, self.message
        if table.trouble is Trouble.CHANNEL_GONE:
            return
        live = not table.rules.slow and table.status is not Status.CLOSED
        worn = live and (self.chatter - self.target.chatter >= BURIED_UNDER or message.costly_to_edit)
        try:
            anew = worn and hash(self.compose()) != message.shown
            if await message.show(table.channel_id, self.compose, notice=table.recalls, anew=anew):
                self.target.chatter = self.chatter
        except Undelivered as refusal:
            await self.reports.channel(self.match, refusal.trouble, refusal.missing)
            raise
        await self.reports.channel(self.match, None)

    async def _dm_table(self) -> None:
        """It never rings. If Discord refuses it, the player's next click or command brings a token that works."""
        if (answer := self.target.answer) is not None:
            await self.message.take_over(answer.post, answer.token)
            self.target.answer = None if self.target.answer is answer else self.target.answer
        with suppress(Undelivered):
            await self.message.show(self.match.table.channel_id, self.compose)

    async def _news(self) -> None:
        """Each is a new message that makes no sound. Only the result's is kept current, for its Rematch button."""
        table, message = self.match.table, self.message
        compose = partial(news_screen, self.match, message.app.icons)
        await message.recover()
        if table.news_count > message.notice:
            await message.show(table.channel_id, compose, notice=table.news_count, ring=Ring("", silent=True))
        elif table.status is Status.CLOSED:
            await message.edit(compose)

    async def _panel(self, player: Player) -> None:
        match, message = self.match, self.message
        if not match.wants_dms(player):
            await message.withdraw()
            return
        if not match.takes_dms(player):
            with suppress(Undelivered):
                await message.edit(self.compose)
            return
        words, notice, number = words_of(match, player), player.notice, player.notices
        line = notice_line(match, player, words) if notice else ""
        brief = notice is Notice.TURN and not match.table.rules.slow
        ring = Ring(line, silent=match.is_silent(player), rows=(notice_buttons(match, player, words),), brief=brief)
        try:
            rang = notice is not None and number > message.notice
            await message.show(None, self.compose, notice=number if notice else 0, ring=ring)
        except Undelivered as refusal:
            await self.reports.dm_refused(match, self.user_id, closed=refusal.trouble is Trouble.DMS_CLOSED)
            return
        await self._delivered(notice if rang else None)

    async def _mention(self, player: Player) -> None:
        match, notice = self.match, player.notice
        if match.takes_dms(player):
            await self.message.withdraw()
            return
        if notice in (None, Notice.TROUBLE):
            await self.message.withdraw()
            await self._delivered(None)
            return
        words = Words(match.table.language)
        line, quiet = mention_line(match, player, words), match.is_silent(player)
        ring = Ring(line, (self.user_id,), silent=quiet, rows=(notice_buttons(match, player, words),))
        try:
            posted = await self.message.say(match.table.channel_id, player.notices, ring)
        except Undelivered as refusal:
            await self.reports.unreached(match, self.user_id, refusal.trouble)
            raise
        await self._delivered(notice if posted else None)

    async def _delivered(self, notice: Notice | None) -> None:
        await self.reports.unreached(self.latest(), self.user_id, None)
        if notice in (Notice.TURN, Notice.WARNING, Notice.DEADLINE, Notice.DMS_CLOSED):
            await self.reports.called(self.match, self.user_id)
