"""Loading and saving tables. Every change to one is a single transaction."""

import lzma
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from random import SystemRandom
from sqlite3 import Row

import msgspec

from data import preferences
from data.database import Database, Reader, Transaction
from data.documents import new_secret, to_json
from data.messages import Post
from data.tables import careers, challenges, marks, packing, posts
from engine.game import Level
from engine.games import all_games
from engine.refusal import Refusal
from engine.snapshots import decode_deals, decode_state, encode_state
from engine.table import lobby, series, timing
from engine.table.clock import Clock
from engine.table.match import Match
from engine.table.report import MatchReport, match_report
from engine.table.settings import PersonalSettings
from engine.table.table import Ending, Status, Table, Visitor
from engine.table.verdict import Verdict

FileMatch = Callable[[Transaction, MatchReport], Awaitable[None]]
VerdictsOn = Callable[[Reader, Table, int], Awaitable[tuple[Verdict, ...]]]
TABLES_PER_PERSON = 25
TABLES_PER_SERVER = 500
# Before 0.21, no error of msgspec is a ValueError.
UNREADABLE = (ValueError, EOFError, msgspec.MsgspecError, lzma.LZMAError, zlib.error)

# One statement, so that a reader gets the table and its people's settings from the same commit.
_SELECT = """
    SELECT document, version, snapshot, (
        SELECT json_group_object(CAST(user_id AS TEXT), json(people.document))
        FROM members JOIN people USING (user_id) WHERE table_id = tables.id
    ) AS settings, packed FROM tables
"""


class TableStore:
    """`on_change` hears of each match after its commit, with the moment at which it next needs attention.

    `file_match` runs in the transaction that closes a match. `verdicts_on` says where a table counts.
    """

    def __init__(
        self,
        db: Database,
        clock: Clock,
        file_match: FileMatch,
        verdicts_on: VerdictsOn | None = None,
        *,
        direct_messages: bool = True,
    ) -> None:
        self.db = db
        self.direct_messages = direct_messages
        self.clock = clock
        self._file_match, self._verdicts_on = file_match, verdicts_on
        self.rng = SystemRandom()
        self.on_change: Callable[[Match, float | None], None] = lambda match, due_at: None
        self.on_deletion: Callable[[list[int]], None] = lambda table_ids: None

    def _match(self, row: Row, *, with_state: bool = True) -> Match:
        document, snapshot = row["document"], row["snapshot"] if with_state else None
        if snapshot == packing.PACKED:
            document, snapshot = packing.join_table(document, row["packed"])
        table = msgspec.json.decode(document, type=Table)
        decode = decode_deals if table.at_once > 1 else decode_state
        state = None if snapshot is None else decode(all_games()[table.game], snapshot, row["version"])
        settings = msgspec.json.decode(row["settings"], type=dict[int, PersonalSettings])
        return Match(table, state, self.clock, settings, self.direct_messages, self.rng)

    async def load(self, table_id: int, reader: Reader | None = None, *, salvage: bool = False) -> Match:
        """With `salvage`, a table whose game state cannot be read comes without one. That state stays stored."""
        row = await (reader or self.db).row(f"{_SELECT} WHERE id = ?", (table_id,))
        if row is None:
            raise Refusal("table.unknown", number=table_id)
        try:
            match = self._match(row)
        except UNREADABLE:
            if not salvage:
                raise
            match = self._match(row, with_state=False)
        await self._ask_leagues(reader or self.db, match)
        return match

    async def _ask_leagues(self, db: Reader, match: Match) -> None:
        table, match.verdicts = match.table, ()
        if self._verdicts_on is not None and table.status is not Status.PLAYING and not table.in_dm:
            match.verdicts = await self._verdicts_on(db, table, int(self.clock.wall().timestamp()))

    async def open_tables_of(self, user_id: int) -> list[Match]:
        """The lobbies and matches in which this person has a seat."""
        sql = f"{_SELECT} WHERE open AND id IN (SELECT table_id FROM members WHERE user_id = ?) ORDER BY id"
        matches = []
        for row in await self.db.rows(sql, (user_id,)):
            with suppress(*UNREADABLE):  # A table that cannot be read must not keep them from their others.
                matches.append(self._match(row))
        return [match for match in matches if any(player.user_id == user_id for player in match.table.people())]

    async def open_table_ids(self, guild_id: int, channel_id: int | None = None) -> list[int]:
        sql = "SELECT id FROM tables WHERE open AND guild_id = ?1 AND (?2 IS NULL OR channel_id = ?2) ORDER BY id"
        return [row["id"] for row in await self.db.rows(sql, (guild_id, channel_id))]

    async def last_finished(self, user_id: int) -> int | None:
        table_id: int | None = await self.db.value(
            "SELECT max(id) FROM members JOIN tables ON id = table_id"
            " WHERE user_id = ? AND NOT open AND snapshot IS NOT NULL AND document ->> '$.ending' != ?",
            (user_id, Ending.CANCELLED),
        )
        return table_id

    async def last_begun(self, channel_id: int | None, game: str) -> int | None:
        """The channel's newest match of a game, one in play before one that is over."""
        table_id: int | None = await self.db.value(
            "SELECT id FROM tables WHERE channel_id = ? AND game = ? AND snapshot IS NOT NULL"
            " ORDER BY open DESC, id DESC LIMIT 1",
            (channel_id, game),
        )
        return table_id

    async def require_room(self, user_id: int, guild_id: int | None = None) -> None:
        """Refuse a person who sits at too many tables, and a new table on a server that has too many."""
        if len(await self.open_tables_of(user_id)) >= TABLES_PER_PERSON:
            raise Refusal("limits.person_tables", count=TABLES_PER_PERSON)
        if guild_id is not None and len(await self.open_table_ids(guild_id)) >= TABLES_PER_SERVER:
            raise Refusal("limits.server_tables", count=TABLES_PER_SERVER)

    @asynccontextmanager
    async def changing(self, table_id: int, *, salvage: bool = False) -> AsyncIterator[Match]:
        """Load a table for the caller to change, then store it. An exception leaves everything as it was."""
        async with self.db.writing() as tx:
            match = await self.load(table_id, tx, salvage=salvage)
            before = match.table.status, match.table.member_ids()
            yield match
            due_at = await self._save(tx, match, *before)
        self.on_change(match, due_at)

    async def create(
        self,
        table: Table,
        opener: Visitor,
        post: Post | None = None,
        before_publishing: Callable[[Match], None] | None = None,
    ) -> Match:
        """Store a new lobby with its first player seated, and where its message is if it has one."""
        async with self.db.writing() as tx:
            match, due_at = await self._insert(tx, table, opener, None)
            if post is not None:
                await posts.keep_post(tx, post, table.id, posts.PUBLIC)
        if before_publishing is not None:
            before_publishing(match)
        self.on_change(match, due_at)
        return match

    async def create_empty(self, table: Table, alongside: Callable[[Transaction, int], Awaitable[None]]) -> None:
        """Store a lobby that nobody has joined yet. `alongside` gets its id, in the same transaction."""
        table.touched_at = self.clock.now()
        async with self.db.writing() as tx:
            match, due_at = await self._insert(tx, table, None, None)
            await alongside(tx, table.id)
        self.on_change(match, due_at)

    async def rematch(
        self,
        table_id: int,
        visitor: Visitor,
        level: Level | None = None,
        before_publishing: Callable[[Match], None] | None = None,
    ) -> int:
        """Open the finished table's rematch, or join it on one's old side if it is open. Returns its id."""
        async with self.db.writing() as tx:
            old = await self.load(table_id, tx)
            seat = old.table.seat_of(visitor.user_id)  # Someone who left a sitting may ask for another too.
            if seat is None:
                raise Refusal("table.not_seated")
            if old.table.status is not Status.CLOSED:
                raise Refusal("table.not_finished")
            team = seat % old.teams if old.teams else None
            visitor = replace(visitor, name=visitor.name or old.table.players[seat].name)  # A DM shows no name.
            match = None if old.table.rematch_id is None else await self.load(old.table.rematch_id, tx)
            # A lobby that closed has shown nothing of its secret, so another can take its place.
            if match is None or (match.snapshot is None and match.table.status is Status.CLOSED):
                if match is not None and match.table.ending is Ending.EXPIRED:
                    old.table.rematch_by = []  # So that the others are asked again.
                match, due_at = await self._insert(tx, lobby.rematch_of(old.table, visitor, level), visitor, team)
                old.table.rematch_id = match.table.id
            else:
                before = match.table.status, match.table.member_ids()
                lobby.join(match, visitor, team)
                due_at = await self._save(tx, match, *before)
            lobby.note_rematch(old, seat)
            old_due_at = await self._save(tx, old, Status.CLOSED, old.table.member_ids())
        if before_publishing is not None:
            before_publishing(match)
        self.on_change(old, old_due_at)
        self.on_change(match, due_at)
        return match.table.id

    async def _insert(
        self, tx: Transaction, table: Table, opener: Visitor | None, team: int | None
    ) -> tuple[Match, float | None]:
        if await tx.value("SELECT 1 FROM removals WHERE guild_id = ?", (table.guild_id,)):
            raise Refusal("table.server_gone")  # A panel in a DM still offers a rematch.
        table.talk = (await preferences.server(tx, table.guild_id)).talk
        table.secret, table.rematch_secret = table.secret or new_secret(), new_secret()
        match = Match(table, None, self.clock, direct_messages=self.direct_messages, rng=self.rng)
        match.game.check(table.rules.setup)
        if opener is not None:
            lobby.join(match, opener, team)
        table.id = await tx.value(
            "INSERT INTO tables (guild_id, channel_id, game, open, revision, document)"
            " VALUES (?, ?, ?, 1, 0, '') RETURNING id",
            (table.guild_id, table.channel_id, table.game),
        )
        if opener is not None:
            await challenges.enter(tx, table, opener.user_id)
        return match, await self._save(tx, match, Status.LOBBY, set())

    async def _save(
        self, tx: Transaction, match: Match, status_before: Status, members_before: set[int]
    ) -> float | None:
        table, version = match.table, match.game.version
        await self._save_members(tx, match, members_before)
        report = None
        if match.snapshot is not None and table.status is Status.CLOSED and status_before is not Status.CLOSED:
            report = match_report(table, match.game, match.state.result(), self.clock.wall())
            await marks.award(tx, match, report)
            if len(table.member_ids()) > 1:
                series.add_match(match, await _last_of_group(tx, table))
        for step in match.steps:
            made = table.id, step.number, step.seat, step.notation, step.made_by
            packed = zlib.compress(encode_state(step.state))
            tx.queue(
                "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*made, to_json(step.events), version, packed, step.deal),
            )
        if report is not None:
            await careers.note_end(tx, match)
        elif table.status is Status.PLAYING and status_before is Status.LOBBY:
            await careers.note_start(tx, table)
        await marks.keep(tx, match)
        await challenges.note_seal(tx, table)
        due_at = timing.reschedule(match)
        table.revision += 1
        snapshot = None if match.snapshot is None else encode_state(match.snapshot).decode()
        tx.queue(
            "UPDATE tables SET channel_id = :channel_id, open = :open, due_at = :due_at, revision = :revision,"
            " document = :document, version = iif(:snapshot IS NULL, version, :version),"
            " snapshot = coalesce(:snapshot, snapshot) WHERE id = :id",
            {
                "id": table.id,
                "channel_id": table.channel_id,
                "open": table.status is not Status.CLOSED,
                "due_at": due_at,
                "revision": table.revision,
                "document": to_json(table),
                "version": version,
                "snapshot": snapshot,
            },
        )
        if match.snapshot is not None and table.status is Status.CLOSED:
            tx.queue("REPLACE INTO packing_backlog VALUES (?)", (table.id,))
        if match.snapshot is not None and table.status is not status_before:
            if report is not None and not table.in_dm:
                await self._file_match(tx, replace(report, challenge=await challenges.finish(tx, match)))
            elif report is None and table.fixture_id is None:
                await preferences.keep_habit(tx, table)
        await self._ask_leagues(tx, match)
        await self.save_clock(tx)
        return due_at

    async def _save_members(self, tx: Transaction, match: Match, before: set[int]) -> None:
        table_id, members = match.table.id, match.table.member_ids()
        for user_id in before - members:
            await tx.run("DELETE FROM members WHERE table_id = ? AND user_id = ?", (table_id, user_id))
        for user_id in members - before:
            await tx.run("INSERT INTO members VALUES (?, ?)", (table_id, user_id))
            match.settings[user_id] = await preferences.personal(tx, user_id)

    async def save_clock(self, tx: Transaction) -> None:
        tx.queue("UPDATE clock SET now = ?", (self.clock.now(),))

    async def due(self, limit: int) -> list[tuple[int, float]]:
        """The tables that need attention soonest, and when."""
        sql = "SELECT id, due_at FROM tables WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?"
        return [(row["id"], row["due_at"]) for row in await self.db.rows(sql, (limit,))]


async def _last_of_group(db: Reader, table: Table) -> Table | None:
    """The last match of this game that the same players finished on this server."""
    people = [player.user_id for player in table.players if player.user_id]
    rows = await db.rows(
        "SELECT document FROM members JOIN tables ON id = table_id"
        " WHERE user_id IN (SELECT value FROM json_each(?)) AND guild_id = ? AND game = ? AND NOT open"
        " AND snapshot IS NOT NULL GROUP BY id HAVING count(*) = ? ORDER BY document ->> '$.closed_at' DESC LIMIT 20",
        (to_json(people), table.guild_id, table.game, len(people)),
    )
    earlier = (msgspec.json.decode(row["document"], type=Table) for row in rows)
    return next((other for other in earlier if series.is_same_group(other, table)), None)


async def saved_time(db: Reader) -> float:
    return float(await db.value("SELECT now FROM clock"))
