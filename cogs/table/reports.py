"""Stores what the publisher reports: who cannot be reached, and why."""

from collections.abc import Callable
from contextlib import suppress
from math import inf

from cogs.kit.app import App
from cogs.kit.sending.channels import Channels
from data import preferences
from engine.events import Seat
from engine.refusal import Refusal
from engine.table import reach, turns
from engine.table.match import ROUNDING, Match
from engine.table.table import MINUTE, Notice, Player, Status, Trouble

UNANSWERED_SECONDS = MINUTE


class DeliveryReports:
    """A report that would change nothing opens no transaction."""

    def __init__(self, app: App) -> None:
        self.app = app
        self._unanswered: dict[tuple[int, int], tuple[float, int]] = {}  # By table and person: when, and which notice.
        app.scheduler.watch(self.ask_if_due)

    async def _change(self, seen: Match, user_id: int, change: Callable[[Match, Seat], None]) -> None:
        async with self.app.store.changing(seen.table.id) as match:
            if (seat := match.table.seat_of(user_id)) is not None:
                change(match, seat)

    async def channel(self, match: Match, trouble: Trouble | None, missing: tuple[str, ...] = ()) -> None:
        if (match.table.trouble, match.table.trouble_detail) != (trouble, missing):
            async with self.app.store.changing(match.table.id) as changing:
                if changing.table.channel_id == match.table.channel_id:
                    reach.set_channel_trouble(changing, trouble, missing)

    async def unreached(self, match: Match, user_id: int, trouble: Trouble | None) -> None:
        if (seat := match.table.seat_of(user_id)) is None:
            return
        player = match.table.players[seat]
        matters = trouble is None or player.turn is not None
        if matters and player.unreached != trouble and not (player.unreached and trouble is Trouble.STALLED):
            await self._change(match, user_id, lambda match, seat: reach.set_unreached(match, seat, trouble))

    async def dm_refused(self, match: Match, user_id: int, *, closed: bool) -> None:
        if closed:
            await preferences.change_personal(self.app.db, user_id, dms_closed=True)
        await self._change(match, user_id, lambda match, seat: reach.dm_refused(match, seat, closed=closed))

    async def called(self, match: Match, user_id: int) -> None:
        """Only a privileged intent would tell us that a member left, so we ask about one who keeps others waiting.

        At a live table, most answer their turn's notice in a moment, and need not be asked about.
        """
        table, seat = match.table, match.table.seat_of(user_id)
        if seat is None or len(table.people()) < 2 or table.status is not Status.PLAYING:
            return
        player, now = table.players[seat], self.app.clock.now()
        if table.rules.slow or player.notice is not Notice.TURN:
            self._unanswered.pop((table.id, user_id), None)
            await self._ask_about(match, user_id, player)
            return
        moment = now + min(UNANSWERED_SECONDS, ((turns.deadline(match, player) or inf) - now) / 2)
        self._unanswered[table.id, user_id] = moment, player.notices
        self.app.scheduler.wake(moment)

    async def ask_if_due(self) -> float | None:
        """The scheduler's watch. After a restart, the warning before their deadline asks instead."""
        now = self.app.clock.now()
        for key, (moment, notices) in list(self._unanswered.items()):
            if moment <= now + ROUNDING:
                del self._unanswered[key]
                self.app.scheduler.spawn(self._ask_if_unanswered(*key, notices), "asking about a member")
        return min((moment for moment, _ in self._unanswered.values()), default=None)

    async def _ask_if_unanswered(self, table_id: int, user_id: int, notices: int) -> None:
        with suppress(Refusal):  # The table was deleted.
            match = await self.app.store.load(table_id)
            for player in match.table.people():
                if (player.user_id, player.notices, player.notice) == (user_id, notices, Notice.TURN):
                    await self._ask_about(match, user_id, player)

    async def _ask_about(self, match: Match, user_id: int, player: Player) -> None:
        table = match.table
        member = await self.app.service(Channels).member(table.guild_id, user_id)
        if member is False:
            await self._change(match, user_id, reach.left_the_server)
        elif member is not True and not match.takes_dms(player) and not player.had_extra_time:
            channel = member.guild.get_channel_or_thread(table.channel_id)
            if channel is not None and not channel.permissions_for(member).view_channel:
                await self._change(match, user_id, reach.out_of_reach)
