"""Tables put into a database, through the product's own store, while no bot is running."""

import sqlite3
from contextlib import asynccontextmanager, closing
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import msgspec

from cogs.table.service import carry_out
from data.database import Database
from data.filing import file_match
from data.messages import Post
from data.tables.posts import PUBLIC, Role, keep_post
from data.tables.store import TableStore, saved_time
from engine.game import Level
from engine.games import all_games
from engine.table import lobby
from engine.table.clock import Clock
from engine.table.match import MadeBy, Match
from engine.table.table import DAY, LIVE, Table, TableOptions, Visitor
from tests.stub import payloads
from tests.stub.people import choices
from tests.stub.world import Message

SERVERS = 250
_FIRST_ID = 800_000_000_000_000_000
_PEOPLE = {"gostop": 3, "cascadia": 3}
_MOST_TAPS = 5000


def server_id(number):
    return _FIRST_ID + number % SERVERS


def channel_id(table_id):
    return _FIRST_ID + 10**7 + table_id


def common_channel_id(number):
    """The channel of `server_id(number)` that its idle tables share."""
    return channel_id(-(number % SERVERS))


def user_id(table_id, place):
    return _FIRST_ID + 10**9 + 10 * table_id + place


def seats_for(game):
    return _PEOPLE.get(game.key) or min(max(4, game.seats[0]), game.seats[-1])


def shortest_setup(game):
    setup, options = game.default_setup(), {option.name: option for option in game.options}
    for name, value in game.slow_changes:
        setup = setup.changed(name, 1 if options[name].allows(1) else value)
    return setup


def _rehearse(match, rng, moves):
    """The first so many moves that people and timers make on a copy of this match, leaving out the forced ones."""
    trial = Match(deepcopy(match.table), match.state, match.clock)
    for _ in range(_MOST_TAPS):
        if not trial.running or trial.table.move_number >= moves:
            break
        if waiting := trial.state.waiting_on():
            carry_out(trial, waiting[0], 0, rng.choice(choices(trial, waiting[0])).effect)
        else:
            trial.move(None, trial.state.timer().move, MadeBy.PLAYER)
    return [(step.seat, step.notation) for step in trial.steps if step.made_by is MadeBy.PLAYER]


def old_button(table_id):
    return f"hp:{table_id}:play:old"


@dataclass
class Seeder:
    """Every table has a channel and people of its own."""

    stub: object
    store: TableStore
    rng: object

    async def table(self, key, *, short=False, computers=0, made=0, left=None, pace=LIVE, level=Level.NORMAL):
        """Deal a match and play `made` moves of it, or all but about `left`. Returns its id."""
        game, table_id = all_games()[key], 1 + await self.store.db.value("SELECT ifnull(max(id), 0) FROM tables")
        setup = replace(shortest_setup(game) if short else game.default_setup(), seats=seats_for(game))
        rules = TableOptions(setup, pace, level=level, at_once=1)
        table = Table(key, key, server_id(table_id), channel_id(table_id), "en", rules)
        table.secret, self.stub.world.guild_of[table.channel_id] = self.rng.randbytes(32).hex(), table.guild_id
        ids = [user_id(table_id, place) for place in range(setup.seats - computers)]
        host, *guests = (Visitor(person, payloads.user(person)["username"], "en", person) for person in ids)
        await self.store.create(table, host)
        async with self.store.changing(table_id) as match:
            for guest in guests:
                lobby.join(match, guest)
            for _ in range(computers):
                lobby.add_computer(match, host)
            lobby.begin(match, host)
            moves = _rehearse(match, self.rng, made) if left is None else _rehearse(match, self.rng, _MOST_TAPS)[:-left]
            for seat, notation in moves:
                match.move(seat, game.read_move(notation), MadeBy.TIMEOUT)
        return table_id

    async def falls_due(self, table_id, seconds):
        """Have the time of those on turn, who have been warned, run out so long after the bot starts."""
        async with self.store.changing(table_id) as match:
            now = match.clock.now()
            for turn in filter(None, (player.turn for player in match.table.people())):
                turn.since, turn.grace, turn.noticed_at = (
                    now + seconds - match.table.rules.turn_seconds,
                    0,
                    now + seconds,
                )

    async def as_posted(self, table_id):
        """Give a table the messages of an earlier run. Each has just one button, which is out of date."""
        async with self.store.changing(table_id) as match:
            for player in match.table.people():
                player.notice = None
        channels = {(Role.PANEL, p.user_id): payloads.dm_channel_id(p.user_id) for p in match.table.people()}
        for address, channel in {PUBLIC: match.table.channel_id, **channels}.items():
            message = Message(self.stub.world.new_id(), channel, flags=payloads.COMPONENTS_V2)
            button = {"type": 2, "style": 1, "label": "Old", "custom_id": old_button(table_id)}
            message.fill([{"type": 1, "components": [button]}])
            self.stub.world.channels[channel][message.id] = message
            async with self.store.db.writing() as tx:
                await keep_post(tx, Post(channel, message.id, 1), table_id, address)
        async with self.store.db.writing() as tx:
            await tx.run("UPDATE tables SET published = revision WHERE id = ?", (table_id,))


@asynccontextmanager
async def seeding(stub, database, rng):
    db = await Database.open(database)
    try:
        async with db._turn:
            await db._writer.execute_fetchall("PRAGMA synchronous = OFF")
        clock = Clock(lambda: datetime.now(UTC), await saved_time(db), 5)
        clock.set_running(False)
        yield Seeder(stub, TableStore(db, clock, file_match), rng)
    finally:
        await db.close()


def multiply(database, models, count, rng, *, with_moves):
    """Add copies of these tables until `count` are open, so many `with_moves`. Their times come in a day or so."""
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        sql = "SELECT document, version, snapshot FROM tables WHERE id = ?"
        rows = [db.execute(sql, (model,)).fetchone() for model in models]
        rows = [(msgspec.json.decode(document, type=Table), *rest) for document, *rest in rows]
        last, present = db.execute("SELECT max(id), sum(open) FROM tables").fetchone()
        for table_id in range(last + 1, last + 1 + count - present):
            table, version, snapshot = rows[table_id % len(rows)]
            table.id, table.guild_id, table.channel_id = table_id, server_id(table_id), common_channel_id(table_id)
            for place, player in enumerate(table.players):
                player.user_id = table.host_id = user_id(table_id, place)
            place = table_id, table.guild_id, table.channel_id, table.game, rng.uniform(DAY / 2, DAY)
            content = table.revision, table.revision, msgspec.json.encode(table).decode(), version, snapshot
            db.execute(
                "INSERT INTO tables (id, guild_id, channel_id, game, due_at, open, revision, published, document,"
                " version, snapshot) VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?)",
                (*place, *content),
            )
            if table_id <= last + with_moves:
                db.execute(
                    "INSERT INTO moves SELECT ?, number, seat, notation, made_by, events, version, snapshot, deal"
                    " FROM moves WHERE table_id = ?",
                    (table_id, models[table_id % len(rows)]),
                )
            people = [player.user_id for player in table.players]
            db.executemany("INSERT INTO members VALUES (?, ?)", [(table_id, person) for person in people])
            posts = [(table_id, *address, 1, sum(address[1:], table_id), 1) for address in _addresses(people)]
            db.executemany("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?)", posts)


def _addresses(people):
    return [PUBLIC, *((Role.PANEL, person) for person in people)]
